//! The sky is a picture on a small box or dome around the camera. It is drawn first and writes no
//! depth, so everything covers it. It travels with the eye, so it never comes any nearer.

use crate::lessons::prelude::*;

/// Each square's name, the axis that it lies across, and which way is up in its picture.
pub const FACES: [(&str, Vec3, Vec3); 6] = [
    ("px", Vec3::X, Vec3::Y),
    ("nx", Vec3::NEG_X, Vec3::Y),
    ("py", Vec3::Y, Vec3::Z),
    ("ny", Vec3::NEG_Y, Vec3::NEG_Z),
    ("pz", Vec3::Z, Vec3::Y),
    ("nz", Vec3::NEG_Z, Vec3::Y),
];

/// The point of a square that wears the texel (u, v). Seen from inside the box, u runs to the right
/// and v runs down.
#[exercise]
pub fn box_point(axis: Vec3, up: Vec3, u: f32, v: f32) -> Vec3 {
    let right = axis.cross(up);
    axis + right * (2.0 * u - 1.0) + up * (1.0 - 2.0 * v)
}

/// The dome wears a panorama: u goes once round, and v from overhead down to the horizon.
pub fn dome_point(u: f32, v: f32) -> Vec3 {
    direction(360.0 * u, 90.0 * (1.0 - v))
}

/// In degrees: `heading` from −z towards +x, and `tilt` above level.
#[exercise]
pub fn direction(heading: f32, tilt: f32) -> Vec3 {
    let (heading, tilt) = (heading.to_radians(), tilt.to_radians());
    vec3(heading.sin() * tilt.cos(), tilt.sin(), -heading.cos() * tilt.cos())
}

/// The view subtracts the eye's position from everything. Adding it here cancels that, and this is
/// all that keeps the sky far away.
#[exercise]
pub fn around_the_eye(eye: Vec3, size: f32) -> Mat4 {
    Mat4::from_translation(eye) * Mat4::from_scale(Vec3::splat(size))
}

/// With no depth test there are no depth writes, so the size of the sky does not matter.
pub fn backdrop() -> State {
    State { depth_func: None, cull_face: Some(Face::Back), ..State::GL_DEFAULT }
}

/// At a picture's edge the filter reaches half a texel beyond it, and must find that edge again.
pub fn face_sampler() -> Sampler {
    Sampler::TRILINEAR.wrapping(Wrap::Clamp)
}

/// A panorama's left and right edges really do meet, so it alone should repeat.
pub fn panorama_sampler() -> Sampler {
    Sampler { wrap_s: Wrap::Repeat, ..Sampler::TRILINEAR }
}
