//! What both rasterisers are given: corners in pixels, and the paint between them.

use super::technique::snap;
use super::{Paint, Params, SIDE, Topic};
use crate::lessons::prelude::*;

pub const CORNER_COLORS: [Color; 4] = [CORAL, LIME, BLUE, VIOLET];

#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Vec2,
    /// Its distance from the eye, along the line of sight.
    pub w: f32,
    pub color: Vec3,
    pub uv: Vec2,
}

impl Corner {
    pub fn floats(self) -> [f32; 8] {
        let Self { at, w, color, uv } = self;
        [at.x, at.y, w, color.x, color.y, color.z, uv.x, uv.y]
    }
}

pub struct Scene {
    /// In pixels.
    pub side: i32,
    /// ABC, and then ADB.
    pub triangles: Vec<[Corner; 3]>,
    pub line: Option<[IVec2; 2]>,
    /// How much darker the dark squares are.
    pub chequer: f32,
}

impl Scene {
    pub fn new(params: &Params) -> Self {
        let places = [params.a, params.b, params.c, params.d];
        let places = places.map(|place| snap(place * params.detail as f32));
        let (count, has_line) = match params.topic {
            Topic::All => (2, true),
            Topic::Line => (0, true),
            Topic::Ties => (2, false),
            Topic::Edges | Topic::Weights => (1, false),
        };
        let w = if count == 2 { distances(places) } else { [1.0; 4] };
        let triangle = |&(corners, flat): &([usize; 3], Color)| {
            corners.map(|i| Corner {
                at: places[i],
                w: w[i],
                color: match params.paint {
                    Paint::Flat => flat.vec3() * 0.42,
                    _ => CORNER_COLORS[i].vec3() * 0.85,
                },
                uv: [Vec2::ZERO, Vec2::ONE, Vec2::Y, Vec2::X][i],
            })
        };
        Self {
            side: SIDE * params.detail,
            triangles: [([0, 1, 2], BLUE), ([0, 3, 1], CORAL)][..count]
                .iter()
                .map(triangle)
                .collect(),
            line: has_line.then(|| [params.from, params.to].map(|end| pixel_of(end, params))),
            chequer: if params.paint == Paint::Chequer { 0.7 } else { 0.0 },
        }
    }
}

/// The pixel in the middle of a big one.
pub fn pixel_of(big: Vec2, params: &Params) -> IVec2 {
    big.as_ivec2() * params.detail + params.detail / 2
}

/// How far away A, B, C and D must be, for ADBC to be the picture of a flat square: each in
/// proportion to the area between the other three. No square looks dented or crossed.
pub fn distances([a, b, c, d]: [Vec2; 4]) -> [f32; 4] {
    let areas = [(d, b, c), (c, a, d), (a, d, b), (b, c, a)];
    let areas = Vec4::from(areas.map(|(p, q, r)| (q - p).perp_dot(r - p)));
    let areas = areas * areas.x.signum();
    let least = areas.min_element();
    if least > 0.0 { (areas / least).min(Vec4::splat(30.0)).into() } else { [1.0; 4] }
}

/// The same as `painted.frag`.
pub fn painted(color: Vec3, uv: Vec2, chequer: f32) -> Vec3 {
    let wave = |x: f32| ((2.0 * x + 0.25).rem_euclid(1.0) - 0.5).abs() * 4.0 - 1.0;
    let [across, down] = [uv.x, uv.y].map(|x| (32.0 * wave(x.clamp(0.02, 0.98))).clamp(-1.0, 1.0));
    color * (1.0 - chequer * (0.5 - 0.5 * across * down))
}

/// The triangles of a line: its two end pixels, and a band between their centres that is one pixel
/// high, or one wide if it is steep. GL's own lines differ from one device to the next.
pub fn band(ends: [IVec2; 2]) -> Vec<[f32; 8]> {
    let [from, to] = ends.map(|end| end.as_vec2() + 0.5);
    let size = (to - from).abs();
    let half = if size.x >= size.y { Vec2::Y } else { Vec2::X } / 2.0;
    let [first, last] = [from, to].map(|end| Rect::around(end, Vec2::ONE).corners());
    let mut vertices = Vec::new();
    for quad in [first, last, [from - half, to - half, to + half, from + half]] {
        let corner = |i: usize| Corner { at: quad[i], w: 1.0, color: TEAL.vec3(), uv: Vec2::ZERO };
        vertices.extend([0, 1, 2, 0, 2, 3].map(|i| corner(i).floats()));
    }
    vertices
}
