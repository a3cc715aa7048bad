//! Geometry with no knowledge of GL or of any lesson.

mod barycentric;
mod camera;
mod color;
pub mod noise;
pub mod palette;
mod rect;

use glam::{Mat4, Vec3, Vec4, vec4};

pub use barycentric::{barycentric, within_triangle};
pub use camera::{Camera, Orbit, Point, Ray};
pub use color::Color;
pub use rect::{PixelRect, Rect, Screen};

/// Eases from 0 at `low` to 1 at `high`, as GLSL's function of the same name.
pub fn smoothstep(low: f32, high: f32, x: f32) -> f32 {
    let t = ((x - low) / (high - low)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Takes a point to its shadow on y = 0. The light must be above the horizon.
pub fn flatten_along(to_light: Vec3) -> Mat4 {
    let slant = to_light / to_light.y;
    Mat4::from_cols(Vec4::X, vec4(-slant.x, 0.0, -slant.z, 0.0), Vec4::Z, Vec4::W)
}

/// A random number in `[low, high)`.
pub fn between(rng: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.f32()
}
