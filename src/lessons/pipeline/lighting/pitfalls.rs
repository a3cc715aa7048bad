use crate::lessons::prelude::*;

/// The mistake `scaled_normals`, in place of `normal_matrix`: normals are stretched as positions
/// are, and no longer stand square to the surface.
pub fn model_matrix_for_normals(model: Mat4) -> Mat3 {
    Mat3::from_mat4(model)
}
