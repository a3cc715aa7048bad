//! Between a quaternion and the other ways to write a turn.

use super::technique::{dot, from_axis_angle, product};
use crate::lessons::prelude::*;

pub fn to_matrix(q: Vec4) -> Mat3 {
    let ([x, y, z, w], s) = (q.to_array(), 2.0 / dot(q, q));
    Mat3::from_cols(
        vec3(1.0 - s * (y * y + z * z), s * (x * y + w * z), s * (x * z - w * y)),
        vec3(s * (x * y - w * z), 1.0 - s * (x * x + z * z), s * (y * z + w * x)),
        vec3(s * (x * z + w * y), s * (y * z - w * x), 1.0 - s * (x * x + y * y)),
    )
}

/// The diagonal gives the square of any one part, and the other cells give the rest divided by
/// it. Start from the largest part, so as never to divide by nearly 0. Also says which that was.
pub fn from_matrix(matrix: Mat3) -> (Vec4, usize) {
    let [[m00, m10, m20], [m01, m11, m21], [m02, m12, m22]] = matrix.to_cols_array_2d();
    // These are 4x·q, 4y·q, 4z·q and 4w·q.
    let multiples = [
        vec4(1.0 + m00 - m11 - m22, m01 + m10, m02 + m20, m21 - m12),
        vec4(m01 + m10, 1.0 - m00 + m11 - m22, m12 + m21, m02 - m20),
        vec4(m02 + m20, m12 + m21, 1.0 - m00 - m11 + m22, m10 - m01),
        vec4(m21 - m12, m02 - m20, m10 - m01, 1.0 + m00 + m11 + m22),
    ];
    let squares = Vec4::from([0, 1, 2, 3].map(|part| multiples[part][part]));
    let largest = squares.max_position();
    (multiples[largest] / (2.0 * squares[largest].sqrt()), largest)
}

/// In the order y, x, z.
pub fn from_euler(degrees: Vec3) -> Vec4 {
    let turn = |axis: usize| from_axis_angle(Vec3::AXES[axis], degrees[axis]);
    product(product(turn(1), turn(0)), turn(2))
}
