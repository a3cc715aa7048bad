//! A live cube map is the scene drawn six times, from the middle of the shiny thing.

use glam::camera::rh::{proj::opengl::perspective, view::look_at_mat4};

use crate::lessons::prelude::*;

/// For each face in GL's order: where its camera looks, and which way is up for it. A face keeps
/// its top row first and a framebuffer its bottom row, so the four sides are drawn upside down.
const FACES: [(Vec3, Vec3); 6] = [
    (Vec3::X, Vec3::NEG_Y),
    (Vec3::NEG_X, Vec3::NEG_Y),
    (Vec3::Y, Vec3::Z),
    (Vec3::NEG_Y, Vec3::NEG_Z),
    (Vec3::Z, Vec3::NEG_Y),
    (Vec3::NEG_Z, Vec3::NEG_Y),
];

pub fn face_view(face: usize, centre: Vec3) -> Mat4 {
    let (forward, up) = FACES[face];
    look_at_mat4(centre, centre + forward, up)
}

/// A square of exactly 90°, so that the faces meet with no gap and no overlap.
pub fn face_projection() -> Mat4 {
    perspective(90f32.to_radians(), 1.0, 0.1, 20.0)
}
