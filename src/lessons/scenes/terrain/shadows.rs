//! The picture also gives shadows: walk towards the sun, and see how nearly the land blocks it.
//! The walk is too long to take for every vertex of every frame, so it is kept as a small texture.

use super::land::{self, Land};
use crate::lessons::prelude::*;

/// Shadows are soft, so they need less detail than the land.
const MOST_TEXELS_A_SIDE: u32 = 257;

pub fn size(field: &HeightField) -> UVec2 {
    field.size().min(UVec2::splat(MOST_TEXELS_A_SIDE))
}

/// White in full sun. As with the heights, the centres of the outer texels lie on the edge.
pub fn sunshine(land: &Land, to_sun: Vec3) -> Image {
    let (size, field) = (size(land.field), land.field);
    let (pixels_a_texel, black) = (land::cells(field) / (size - 1).as_vec2(), land.height(0.0));
    let rise_a_grey = (land.height(field.max().into()) - black) / f32::from(field.max());
    // Each step is longer than the one before. It has a way across the picture, and a length.
    let steps: [_; 10] = std::array::from_fn(|step| {
        let along = 2.0 * 1.45f32.powi(step as i32);
        ((to_sun.xz() * along / land.cell()).round().as_ivec2(), along)
    });
    Image::from_fn(size, |texel| {
        let pixel = (texel.as_vec2() * pixels_a_texel + 0.5).as_uvec2();
        let here = f32::from(field.grey(pixel));
        let mut clearance = 1.0f32;
        for &(way, along) in &steps {
            let there = f32::from(field.grey(pixel.saturating_add_signed(way)));
            clearance = clearance.min(to_sun.y - (there - here) * rise_a_grey / along);
        }
        [(255.0 * smoothstep(-0.1, 0.12, clearance) + 0.5) as u8; 4]
    })
}
