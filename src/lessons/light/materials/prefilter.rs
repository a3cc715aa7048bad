//! Image-based light. No fragment can add up all its surroundings, so that is done beforehand, in two
//! halves: the light blurred by each lobe, and a table of how much a lobe reflects in all.

use super::microfacets::{distribution, geometry, grazing};
use crate::lessons::prelude::*;

const SHARPEST_SIDE: u32 = 256;
const LEVELS: u32 = 6;
/// Up to here a lobe is about a texel wide, and a plain average is blur enough.
const AVERAGED_LEVELS: u32 = 3;
/// The surroundings are gathered into this many patches along each side of a face.
const PATCHES: u32 = 16;
const TABLE_SIDE: u32 = 32;

/// All the light from a small part of the surroundings, as if from one direction.
struct Patch {
    direction: Vec3,
    light: Vec3,
    solid_angle: f32,
}

fn towards(face: usize, texel: UVec2, side: u32) -> Vec3 {
    CubeMap::direction(face, (texel.as_vec2() + 0.5) / side as f32)
}

/// A patch's direction leans towards its brightest part, so that a sun stays in its place.
fn patches(cube: &CubeMap) -> Vec<Patch> {
    let block = cube.side / PATCHES;
    let patch = |index: u32| {
        let face = (index / (PATCHES * PATCHES)) as usize;
        let first = uvec2(index % PATCHES, index / PATCHES % PATCHES) * block;
        let mut sum = Patch { direction: Vec3::ZERO, light: Vec3::ZERO, solid_angle: 0.0 };
        for texel in (0..block * block).map(|at| first + uvec2(at % block, at / block)) {
            let way = towards(face, texel, cube.side);
            // A texel near a corner is further off and seen at a slant.
            let solid_angle = way.length_recip().powi(3);
            let light = cube.light(face, texel) * solid_angle;
            sum.direction += way * (light.element_sum() + 1e-9);
            sum.light += light;
            sum.solid_angle += solid_angle;
        }
        Patch { direction: sum.direction.normalize_or(Vec3::Y), ..sum }
    };
    (0..6 * PATCHES * PATCHES).map(patch).collect()
}

/// The average light in a lobe about `axis`. It is taken to be seen head on, so n and v are the axis.
fn blurred(patches: &[Patch], axis: Vec3, alpha: f32) -> Vec3 {
    let (mut light, mut total) = (Vec3::ZERO, 0.0);
    for patch in patches {
        let cosine = axis.dot(patch.direction);
        if cosine > 0.0 {
            let weight = distribution((0.5 + 0.5 * cosine).sqrt(), alpha) * cosine;
            light += patch.light * weight;
            total += patch.solid_angle * weight;
        }
    }
    light / total
}

/// The levels that `level_for` chooses among. At the last, D is the same all round, which leaves
/// the cosine that paint wants.
pub fn levels(surroundings: &CubeMap) -> Vec<CubeMap> {
    let mut levels = vec![surroundings.resized(SHARPEST_SIDE)];
    for level in 1..AVERAGED_LEVELS {
        levels.push(levels[level as usize - 1].resized(SHARPEST_SIDE >> level));
    }
    let patches = patches(&levels[levels.len() - 1]);
    for level in AVERAGED_LEVELS..LEVELS {
        let (side, alpha) = (SHARPEST_SIDE >> level, (level as f32 / 5.0).powi(4));
        levels.push(CubeMap::from_fn(side, &mut |face, texel| {
            blurred(&patches, towards(face, texel, side).normalize(), alpha)
        }));
    }
    levels
}

/// What a surface reflects of even light is `f0 · x + y`. The mirrors are visited in proportion to D.
pub fn reflectance(n_dot_v: f32, alpha: f32) -> Vec2 {
    const MIRRORS: u32 = 128;
    let v = vec3((1.0 - n_dot_v * n_dot_v).sqrt(), 0.0, n_dot_v);
    let mut sum = Vec2::ZERO;
    for mirror in 0..MIRRORS {
        let share = (mirror as f32 + 0.5) / MIRRORS as f32;
        let slope = alpha * (share / (1.0 - share)).sqrt();
        // The golden angle spreads them evenly round the normal.
        let h = (Vec2::from_angle(mirror as f32 * 2.399_963) * slope).extend(1.0).normalize();
        let l = (-v).reflect(h);
        if l.z > 0.0 {
            let weight = geometry(l.z, n_dot_v, alpha) * v.dot(h) / (h.z * n_dot_v);
            sum += weight * vec2(1.0 - grazing(v.dot(h)), grazing(v.dot(h)));
        }
    }
    sum / MIRRORS as f32
}

/// [`reflectance`], with N · V across it and the roughness down.
pub fn table() -> Image {
    Image::from_fn(UVec2::splat(TABLE_SIDE), |at| {
        let Vec2 { x: n_dot_v, y: roughness } = (at.as_vec2() + 0.5) / TABLE_SIDE as f32;
        let Vec2 { x, y } = reflectance(n_dot_v, roughness * roughness);
        Color::rgb(x, y, 0.0).bytes()
    })
}
