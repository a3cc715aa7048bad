//! GL knows nothing of letters. The browser draws the lines into a bitmap, the bitmap becomes a
//! texture, and the texture goes on a rectangle in the scene like any other.

use crate::lessons::prelude::*;

/// Letters stand on their baseline, so the first needs room above it for the tallest of them.
/// Like the font's size, this is in texels, and it counts down from the top of the bitmap.
pub fn first_baseline(font_size: u32) -> u32 {
    font_size * 21 / 20
}

/// From one baseline to the next there must also be room for the tails of g, j and p.
pub fn line_step(font_size: u32) -> u32 {
    font_size * 7 / 5
}

/// Where there is no ink, a bitmap is clear black, and the filter mixes that black into the edge of
/// every letter. If each colour is stored times its alpha, that mixture is exactly the right one.
pub fn texels(bitmap: &Image) -> Image {
    let times = |level: u8, alpha: u8| ((u32::from(level) * u32::from(alpha) + 127) / 255) as u8;
    let premultiply = |&[r, g, b, a]: &[u8; 4]| [times(r, a), times(g, a), times(b, a), a];
    Image { size: bitmap.size, pixels: bitmap.pixels.iter().map(premultiply).collect() }
}

/// The texels have been weighted by their alpha already, and must not be again.
pub fn blend() -> Blend {
    Blend::new(Factor::One, Factor::OneMinusSrcAlpha)
}

/// The rectangle is as large as fits in `room`. It has the bitmap's shape, or the letters would be
/// stretched.
#[exercise]
pub fn rectangle_size(bitmap_size: Vec2, room: Vec2) -> Vec2 {
    bitmap_size * (room / bitmap_size).min_element()
}

/// The corners run clockwise from the top left. A bitmap's y runs down and the world's runs up, so
/// the top row goes at the larger y.
pub fn rectangle_corners(centre: Vec3, size: Vec2) -> [Vec3; 4] {
    let Vec2 { x, y } = size / 2.0;
    [vec2(-x, y), vec2(x, y), vec2(x, -y), vec2(-x, -y)].map(|step| centre + step.extend(0.0))
}

/// Two triangles make the rectangle. Each vertex is a corner, then its place on the bitmap.
pub fn vertices(corners: [Vec3; 4], uvs: [Vec2; 4]) -> [[f32; 5]; 6] {
    [0, 3, 2, 0, 2, 1].map(|index| {
        let (position, uv) = (corners[index], uvs[index]);
        [position.x, position.y, position.z, uv.x, uv.y]
    })
}
