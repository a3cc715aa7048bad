//! Geometry with no knowledge of GL or of any lesson.

mod barycentric;
mod camera;
mod color;
pub mod noise;
pub mod palette;
mod rect;

pub use barycentric::{barycentric, within_triangle};
pub use camera::{Camera, Orbit, Point, Ray};
pub use color::Color;
pub use rect::{PixelRect, Rect, Screen};

/// Eases from 0 at `low` to 1 at `high`, as GLSL's function of the same name.
pub fn smoothstep(low: f32, high: f32, x: f32) -> f32 {
    let t = ((x - low) / (high - low)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A random number in `[low, high)`.
pub fn between(rng: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.f32()
}
