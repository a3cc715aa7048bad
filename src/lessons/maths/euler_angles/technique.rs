//! Any orientation is three turns about three axes, one inside the other like the rings of a
//! gimbal. The angles are easy to read, but two triples give each pose, and at a pole endless ones.

use crate::lessons::prelude::*;

/// The axes of the outer, middle and inner rings: 0 is x, 1 is y and 2 is z.
pub type Axes = [usize; 3];

/// Below this, the cosine of the middle angle is taken for zero.
pub const POLE: f32 = 1e-5;

/// A turn about x, y or z mixes the other two axes. Angles are in degrees throughout.
#[exercise]
pub fn rotation(axis: usize, degrees: f32) -> Mat3 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (next, last) = ((axis + 1) % 3, (axis + 2) % 3);
    let mut columns = Vec3::AXES;
    columns[next] = Vec3::AXES[next] * cos + Vec3::AXES[last] * sin;
    columns[last] = Vec3::AXES[last] * cos - Vec3::AXES[next] * sin;
    Mat3::from_cols(columns[0], columns[1], columns[2])
}

/// The orientation of each ring. A ring rides on the one outside it, and so joins on the right.
/// The last is the aeroplane's matrix.
pub fn rings([i, j, k]: Axes, angles: Vec3) -> [Mat3; 3] {
    let outer = rotation(i, angles[i]);
    let middle = outer * rotation(j, angles[j]);
    let inner = middle * rotation(k, angles[k]);
    [outer, middle, inner]
}

/// The cosine of the middle angle, give or take its sign. At zero, the gimbal is locked.
pub fn freedom([i, j, _]: Axes, matrix: Mat3) -> f32 {
    matrix.row(i)[i].hypot(matrix.row(i)[j])
}

/// The angles that make `matrix`, with the middle one within ±90°. For the order y, x, z:
///
/// ```text
///     ⎡      …            …       sin y cos x ⎤
///     ⎢ cos x sin z  cos x cos z    −sin x    ⎥
///     ⎣      …            …       cos y cos x ⎦
/// ```
///
/// The other orders shuffle the same five cells, and half of them flip the signs.
pub fn recover([i, j, k]: Axes, matrix: Mat3) -> Vec3 {
    let sign = if (i + 1) % 3 == j { 1.0 } else { -1.0 };
    let cell = |row: usize, column: usize| matrix.col(column)[row];
    let cos_middle = freedom([i, j, k], matrix);

    let mut angles = Vec3::ZERO;
    // asin of the lone cell would do, but it loses half its digits near a pole.
    angles[j] = f32::atan2(sign * cell(i, k), cos_middle);
    if cos_middle > POLE {
        angles[i] = f32::atan2(-sign * cell(j, k), cell(k, k));
        angles[k] = f32::atan2(-sign * cell(i, j), cell(i, i));
    } else {
        // Those four cells are all 0. The outer and inner rings share an axis, so only their sum
        // or difference can be known. Leave the inner at 0, and give the whole turn to the outer.
        angles[i] = f32::atan2(sign * cell(k, j), cell(j, j));
    }
    angles.map(f32::to_degrees)
}

/// The same pose, reached over the pole.
#[exercise]
pub fn other_solution([_, middle, _]: Axes, angles: Vec3) -> Vec3 {
    let mut other = angles + 180.0;
    other[middle] = 180.0 - angles[middle];
    other.map(|degrees| if degrees > 180.0 { degrees - 360.0 } else { degrees })
}
