//! A square of masonry that repeats, as heights and as colours. Its first row is at the bottom.

use crate::lessons::prelude::*;

pub const SIDE: i32 = 256;
/// Its width in the world.
pub const WIDTH: f32 = 1.6;
const COURSES: f32 = 4.0;
const STONES: f32 = 3.0;

pub struct Stonework {
    /// From 0 in the mortar to 1 on the proudest stone.
    pub heights: Vec<f32>,
    pub colors: Image,
}

impl Stonework {
    pub fn new() -> Self {
        let mut heights = Vec::new();
        let colors = Image::from_fn(UVec2::splat(SIDE as u32), |at| {
            let (height, color) = stone((at.as_vec2() + 0.5) / SIDE as f32);
            heights.push(height);
            color.bytes()
        });
        Self { heights, colors }
    }

    pub fn height(&self, texel: IVec2) -> f32 {
        self.heights[(texel.y.rem_euclid(SIDE) * SIDE + texel.x.rem_euclid(SIDE)) as usize]
    }

    /// Between texels, as a linear filter gives it.
    pub fn height_at(&self, uv: Vec2) -> f32 {
        let at = uv * SIDE as f32 - 0.5;
        let (corner, share) = (at.floor().as_ivec2(), at - at.floor());
        let row =
            |y| self.height(corner + ivec2(0, y)).lerp(self.height(corner + ivec2(1, y)), share.x);
        row(0).lerp(row(1), share.y)
    }
}

fn stone(uv: Vec2) -> (f32, Color) {
    let course = (uv.y * COURSES) as i32;
    let along = uv.x * STONES + 0.5 * (course % 2) as f32 + 0.3 * noise::hash(course, 0, 1);
    let [tint, shade, proud] = [2, 3, 4].map(|salt| noise::hash(along as i32 % 3, course, salt));
    let half = WIDTH / 2.0 / vec2(STONES, COURSES);
    let within = (vec2(along, uv.y * COURSES).fract() * 2.0 - 1.0) * half;
    // Noise of the stone's own does not break where the square repeats.
    let grain = |scale: f32| noise::fractal(within * scale + 90.0 * tint, 2, 5) - 0.5;

    const CORNER: f32 = 0.09;
    let inside = CORNER - (within.abs() - half + CORNER).max(Vec2::ZERO).length();
    let inside = inside - 0.012 + 0.022 * grain(9.0);
    let bevel = smoothstep(0.0, 0.075, inside);
    let height = bevel * (0.72 + 0.14 * proud + 0.3 * grain(8.0) + 0.06 * grain(40.0));
    let color = Color::hex(0xb9a488).mix(Color::hex(0xb0745a), tint * tint);
    let color = color.mix(Color::hex(0x7d7f8a), 0.55 * shade + 0.3 * grain(22.0));
    (height.clamp(0.0, 1.0), Color::hex(0x6b645e).mix(color, smoothstep(-0.004, 0.012, inside)))
}
