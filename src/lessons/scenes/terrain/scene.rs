//! The island that the lesson starts with, its two textures, and the sky and sea around it.

use super::Params;
use crate::lessons::prelude::*;

const SEA: Program = program!("terrain/sea.vert", "terrain/sea.frag", "terrain/sea.glsl");

/// A low sun brings out the shape of the land.
pub const AFTERNOON: Stage = Stage {
    to_sun: vec3(-0.86, 0.38, 0.34),
    sunlight: Color::hex(0xc4aa80),
    skylight: Color::hex(0x8c9bc0),
    ..Stage::DAY
};

pub fn light<'a>(params: &Params, frame: &'a mut Frame, program: &Program) -> Draw<'a> {
    let mut draw = AFTERNOON.light(frame, program);
    draw.uniform("u_horizon", AFTERNOON.horizon).uniform("u_sea", params.sea);
    draw
}

#[track_caller]
pub fn draw_sky_and_sea(params: &Params, frame: &mut Frame) {
    AFTERNOON.sky_of_view(frame);
    if params.sea {
        let corners = [-1500.0, -1500.0, 1500.0, -1500.0, -1500.0, 1500.0, 1500.0, 1500.0];
        let mut draw = light(params, frame, &SEA);
        draw.primitive(Primitive::TriangleStrip).stream("sea", &corners, &[2], State::GL_DEFAULT);
    }
}

pub fn island() -> HeightField {
    const SIDE: u32 = 257;
    let place = |index| uvec2(index % SIDE, index / SIDE).as_vec2() / 128.0 - 1.0;
    let heights: Vec<f32> = (0..SIDE * SIDE).map(|index| elevation(place(index))).collect();
    let summit = heights.iter().copied().fold(0.0, f32::max);
    let greys = heights.iter().map(|height| (height / summit * 65_535.0).round() as u16);
    HeightField::new(UVec2::splat(SIDE), u16::MAX, greys.collect())
}

/// Gentle meadows, on which terraces will show, under a range of peaks. `place` is within ±1.
fn elevation(place: Vec2) -> f32 {
    let wander = vec2(noise::fractal(place * 2.4, 4, 11), noise::fractal(place * 2.4, 4, 23));
    let bent = place + (wander - 0.5) * 0.5;
    let inland = (1.0 - smoothstep(0.6, 1.2, bent.length()))
        * (1.0 - smoothstep(0.84, 1.0, place.abs().max_element()));
    let meadows = 0.07 + 0.06 * noise::value(place * 2.2 + 7.0, 5) + 0.035 * place.x;
    let lake = 1.0 - smoothstep(0.0, 0.3, bent.distance(vec2(-0.42, 0.56)));

    let peak = |x, y, radius: f32, height: f32| {
        let near = (1.0 - place.lerp(bent, 0.5).distance(vec2(x, y)) / radius).max(0.0);
        height * near * near.sqrt()
    };
    let range =
        peak(-0.08, -0.32, 0.6, 1.0) + peak(0.42, -0.18, 0.46, 0.7) + peak(-0.5, -0.1, 0.38, 0.55);
    inland * (meadows * (1.0 - 0.85 * lake) + range * (0.42 + 0.75 * ridges(place * 3.1)))
}

/// Noise folded about its middle, so that it has sharp crests. Finer layers gather on them.
fn ridges(mut point: Vec2) -> f32 {
    let (mut sum, mut strength, mut crest) = (0.0, 0.55, 1.0);
    for octave in 0..5 {
        let fold = 1.0 - (2.0 * noise::value(point, 40 + octave) - 1.0).abs();
        sum += strength * fold * fold * crest;
        crest = 0.45 + 0.55 * fold;
        strength *= 0.52;
        // Turning each layer hides the noise's square lattice.
        point = vec2(1.6, 1.25).rotate(point);
    }
    sum
}

const TEXELS: u32 = 256;

/// Smooth noise that repeats with the texture, in cells of this many texels.
fn mottle(texel: UVec2, cell: UVec2, seed: u32) -> f32 {
    let within = (texel % cell).as_vec2() / cell.as_vec2();
    let corner = |x, y| {
        let at = ((texel / cell + uvec2(x, y)) % (TEXELS / cell)).as_ivec2();
        noise::hash(at.x, at.y, seed)
    };
    let row = |y| corner(0, y).lerp(corner(1, y), smoothstep(0.0, 1.0, within.x));
    row(0).lerp(row(1), smoothstep(0.0, 1.0, within.y))
}

/// Broad patches of two colours under a fine grain, which is what sparkles without mipmaps.
fn material(dark: Color, light: Color, patch: UVec2, seed: u32) -> Image {
    Image::from_fn(UVec2::splat(TEXELS), |texel| {
        let patches = 0.7 * mottle(texel, patch, seed)
            + 0.15 * mottle(texel, patch / 4, seed + 1)
            + 0.15 * mottle(texel, UVec2::splat(4), seed + 2);
        let grain = 0.62 + 0.76 * mottle(texel, UVec2::ONE, seed + 3);
        let [r, g, b] = (dark.mix(light, smoothstep(0.15, 0.85, patches)).vec3() * grain).into();
        Color::rgb(r, g, b).bytes()
    })
}

pub fn grass() -> Image {
    material(Color::hex(0x5a9c48), Color::hex(0x80b250), uvec2(64, 64), 1)
}

pub fn rock() -> Image {
    material(Color::hex(0x9a8580), Color::hex(0xcdbfb4), uvec2(64, 32), 9)
}
