//! The light is worked out in the shaders. All that they need from here is a way to turn normals.

use crate::lessons::prelude::*;

/// Stretching a surface along x makes its slopes gentler, so its normals must lean less towards x.
/// The inverse transpose turns as the model does, but divides by the scale.
pub fn normal_matrix(model: Mat4) -> Mat3 {
    Mat3::from_mat4(model).inverse().transpose()
}
