//! The picture on the wall: mountains over a lake at dusk. It is nearly all middle tones, which a
//! wrong curve changes most.

use crate::lessons::prelude::*;

const SIZE: UVec2 = uvec2(480, 300);
/// Places are in heights of the picture, from its top left.
const SHORE: f32 = 0.7;
const SUN: Vec2 = vec2(0.8, 0.33);
/// From far to near: how high each range stands at the picture's edge, and its colour.
const RANGES: [(f32, Color); 3] =
    [(0.5, Color::hex(0xc98aa6)), (0.36, Color::hex(0x8f6fa8)), (0.2, Color::hex(0x55558f))];

/// The y of each range's ridge. They all dip towards the sun.
fn ridges(x: f32) -> [f32; 3] {
    [0, 1, 2].map(|range| {
        let rough = noise::fractal(vec2(4.0 * x, 0.5), 4, 20 + range as u32);
        SHORE - RANGES[range].0 * (0.2 + 0.6 * (x - SUN.x).abs() + 0.55 * rough)
    })
}

/// 0 outside an edge and 1 inside, over the width of a texel.
fn covered(depth: f32) -> f32 {
    (depth * SIZE.y as f32 + 0.5).clamp(0.0, 1.0)
}

fn above_the_shore(at: Vec2, ridges: [f32; 3]) -> Color {
    let sky = Color::hex(0x6f86d6)
        .mix(Color::hex(0xf59a9a), smoothstep(-0.05, 0.3, at.y))
        .mix(Color::hex(0xffd27a), smoothstep(0.22, 0.5, at.y));
    let from_sun = at.distance(SUN);
    let glow = 0.7 * (1.0 - smoothstep(0.0, 0.4, from_sun)).powi(2);
    let mut color = sky.mix(Color::hex(0xffe9a8), glow).mix(PAPER, covered(0.095 - from_sun));
    for (ridge, (_, rock)) in ridges.into_iter().zip(RANGES) {
        let misty = rock.mix(Color::hex(0xf7b59b), 0.4 * smoothstep(0.0, 0.3, at.y - ridge));
        color = color.mix(misty, covered(at.y - ridge));
    }
    color
}

pub fn dusk() -> Image {
    let place = |texel: u32| (texel as f32 + 0.5) / SIZE.y as f32;
    let skyline = Vec::from_iter((0..SIZE.x).map(|column| ridges(place(column))));
    Image::from_fn(SIZE, |texel| {
        let (at, ridges) = (vec2(place(texel.x), place(texel.y)), skyline[texel.x as usize]);
        let depth = at.y - SHORE;
        if depth < 0.0 {
            return above_the_shore(at, ridges).bytes();
        }
        let ripple = noise::value(at * vec2(7.0, 110.0), 9) - 0.5;
        let mirrored = vec2(at.x + 0.5 * depth * ripple, SHORE - depth * (1.7 + 0.5 * ripple));
        above_the_shore(mirrored, ridges).mix(WATER, 0.22 + 0.5 * depth).bytes()
    })
}
