//! What the GPU's sampler does for one fragment, worked out here for the close-up and read-outs.

use super::super::Params;
use crate::lessons::prelude::*;

/// The texel that stands in for `index`, in a row or column of `count`.
pub fn wrap(index: i32, count: u32, mode: Wrap) -> u32 {
    let count = count as i32;
    let inside = match mode {
        Wrap::Repeat => index.rem_euclid(count),
        Wrap::Clamp => index.clamp(0, count - 1),
        Wrap::Mirror => index.rem_euclid(2 * count).min((-1 - index).rem_euclid(2 * count)),
    };
    inside as u32
}

/// The four texels whose centres surround `uv`, not yet wrapped, and the weight of each.
pub fn taps(uv: Vec2, size: UVec2, filter: Filter) -> [(IVec2, f32); 4] {
    // Texel i reaches from i to i + 1, so its centre is at i + ½.
    let point = uv * size.as_vec2() - 0.5;
    let first = point.floor();
    let past = if filter == Filter::Nearest { (point - first).round() } else { point - first };
    [
        (ivec2(0, 0), (1.0 - past.x) * (1.0 - past.y)),
        (ivec2(1, 0), past.x * (1.0 - past.y)),
        (ivec2(0, 1), (1.0 - past.x) * past.y),
        (ivec2(1, 1), past.x * past.y),
    ]
    .map(|(step, weight)| (first.as_ivec2() + step, weight))
}

/// What GLSL's `texture()` does, and whether it had to shrink the picture to do so.
pub fn sample(image: &Image, sampler: Sampler, at: &Fragment) -> Sample {
    let texels = |step: Vec2| (step * image.size.as_vec2()).length();
    let texels_per_pixel = texels(at.uv_steps[0]).max(texels(at.uv_steps[1]));
    let filter = if texels_per_pixel > 1.0 { sampler.min } else { sampler.mag };

    let (taps, mut color) = (taps(at.uv, image.size, filter), Vec3::ZERO);
    for (texel, weight) in taps {
        let column = wrap(texel.x, image.size.x, sampler.wrap_s);
        let row = wrap(texel.y, image.size.y, sampler.wrap_t);
        color += Color::from_bytes(image.pixel(uvec2(column, row))).vec3() * weight;
    }
    Sample { texels_per_pixel, filter, taps, color }
}

pub struct Sample {
    pub texels_per_pixel: f32,
    pub filter: Filter,
    pub taps: [(IVec2, f32); 4],
    pub color: Vec3,
}

pub struct Fragment {
    /// Of the corners A, B and C.
    pub weights: Vec3,
    pub uv: Vec2,
    /// How uv changes on the way to the next pixel across, and the next one down.
    pub uv_steps: [Vec2; 2],
}

pub fn interpolate([a, b, c]: [Vec2; 3], weights: Vec3) -> Vec2 {
    a * weights.x + b * weights.y + c * weights.z
}

/// The probe's fragment, when a pixel is `pixel` wide. `None` if the triangle has no area.
pub fn fragment(params: &Params, pixel: f32) -> Option<Fragment> {
    let weights =
        within_triangle(vec3(1.0 - params.probe.element_sum(), params.probe.x, params.probe.y));
    let step = |direction: Vec2| {
        let weights = barycentric((params.a + direction).xyz(), params.positions().map(Vec2::xyz))?;
        Some((interpolate(params.uvs(), weights) - params.uv_a) * pixel)
    };
    let uv_steps = [step(Vec2::X)?, step(Vec2::Y)?];
    Some(Fragment { weights, uv: interpolate(params.uvs(), weights), uv_steps })
}
