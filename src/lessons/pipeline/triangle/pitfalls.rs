use glam::camera::rh::proj::opengl::perspective;

use super::technique::{FAR, Layout, NEAR};
use crate::lessons::prelude::*;

/// The mistake `wrong_stride`, in place of `layout`: the stride counts the position and forgets the
/// colour, so the second vertex starts in the middle of the first.
pub fn short_stride() -> Layout {
    Layout { attributes: [3, 3], stride: 3 * 4 }
}

/// The mistake `ignore_aspect`, in place of `projection`: the camera sees a square, whatever the
/// shape of the viewport.
pub fn square_projection(degrees: f32, _width: f32, _height: f32) -> Mat4 {
    perspective(degrees.to_radians(), 1.0, NEAR, FAR)
}
