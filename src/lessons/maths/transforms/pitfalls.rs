use super::technique::multiply;
use crate::lessons::prelude::*;

/// The mistake `wrong_order`, in place of `compose`: the product is written in the order of the
/// list, so the last step acts first.
pub fn compose_as_listed(steps: &[Mat4]) -> Mat4 {
    steps.iter().fold(Mat4::IDENTITY, |so_far, &step| multiply(so_far, step))
}

/// The mistake `row_vectors`, in place of `apply`: the vector is a row on the left of a matrix that
/// was made for columns. It meets the transpose.
pub fn apply_to_row(m: Mat4, v: Vec4) -> Vec4 {
    m.row(0) * v.x + m.row(1) * v.y + m.row(2) * v.z + m.row(3) * v.w
}
