//! How a particle is launched and blended, and the cpu engine: the shader's two sums, done for
//! every particle before the draw.

use glam::BVec4A;

use crate::lessons::prelude::*;

/// The azimuth runs from +z towards +x, and the elevation up from level. Both are in radians.
pub fn launch_velocity(azimuth: f32, elevation: f32, speed: f32) -> Vec3 {
    speed * vec3(elevation.cos() * azimuth.sin(), elevation.sin(), elevation.cos() * azimuth.cos())
}

/// Light adds up in any order, so nothing is sorted. The scenery hides sparks; sparks hide nothing.
pub fn glow() -> State {
    State { blend: Some(Blend::ADDITIVE), ..State::TRANSLUCENT }
}

/// The shader's `age`, in all four lanes of a SIMD register. A mask picks the case: births are
/// random, so a branch would be guessed wrongly.
#[inline(always)]
pub fn age_simd(clock: f32, birth: Vec4, period: f32) -> Vec4 {
    let t = clock - birth;
    Vec4::select(t.cmplt(Vec4::ZERO), t + period, t)
}

/// The shader's `place`, with x, y and z worked out at once. The age goes in w, for the colour to
/// follow.
#[inline(always)]
pub fn place_simd(start: Vec4, velocity: Vec4, gravity: f32, t: Vec4) -> Vec4 {
    let fall = Vec4::Y * (0.5 * gravity);
    let position = start + velocity * t - fall * (t * t);
    Vec4::select(BVec4A::new(true, true, true, false), position, t)
}
