//! The first pass: the scene as the light sees it, keeping only the depths.

use glam::camera::rh::{proj::opengl::orthographic, view::look_at_mat4};

use crate::lessons::prelude::*;

/// The light's box reaches this far towards the sun from the origin, and as far the other way.
pub const REACH: f32 = 10.0;

/// The sun's rays are parallel, so its camera is orthographic. It sees `extent` to each side.
pub fn light_matrix(to_sun: Vec3, extent: f32) -> Mat4 {
    let view = look_at_mat4(to_sun * REACH, Vec3::ZERO, Vec3::Y);
    orthographic(-extent, extent, -extent, extent, 0.0, 2.0 * REACH) * view
}

/// The depth test leaves the nearest depth in each texel. The back of a closed shape is never the
/// nearest, so it is culled. A sheet with one side must cast a shadow whichever way it faces.
pub fn depth_only(is_closed: bool) -> State {
    let cull_face = is_closed.then_some(Face::Back);
    State {
        cull_face,
        depth_func: Some(Compare::Less),
        color_mask: [false; 4],
        ..State::GL_DEFAULT
    }
}
