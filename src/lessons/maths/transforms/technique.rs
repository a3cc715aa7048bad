//! A 4 × 4 matrix moves, turns and stretches. Its columns say where the axes and the origin go.

use crate::lessons::prelude::*;

/// Takes the cells as they are printed, row by row. In memory they lie column by column.
pub fn matrix(rows: [[f32; 4]; 4]) -> Mat4 {
    Mat4::from_cols_array_2d(&rows).transpose()
}

pub fn translation(Vec3 { x, y, z }: Vec3) -> Mat4 {
    matrix([[1.0, 0.0, 0.0,   x],
            [0.0, 1.0, 0.0,   y],
            [0.0, 0.0, 1.0,   z],
            [0.0, 0.0, 0.0, 1.0]])
}

pub fn scaling(Vec3 { x, y, z }: Vec3) -> Mat4 {
    matrix([[  x, 0.0, 0.0, 0.0],
            [0.0,   y, 0.0, 0.0],
            [0.0, 0.0,   z, 0.0],
            [0.0, 0.0, 0.0, 1.0]])
}

pub fn rotation_x(degrees: f32) -> Mat4 {
    let (s, c) = degrees.to_radians().sin_cos();
    matrix([[1.0, 0.0, 0.0, 0.0],
            [0.0,   c,  -s, 0.0],
            [0.0,   s,   c, 0.0],
            [0.0, 0.0, 0.0, 1.0]])
}

#[exercise]
pub fn rotation_y(degrees: f32) -> Mat4 {
    let (s, c) = degrees.to_radians().sin_cos();
    matrix([[  c, 0.0,   s, 0.0],
            [0.0, 1.0, 0.0, 0.0],
            [ -s, 0.0,   c, 0.0],
            [0.0, 0.0, 0.0, 1.0]])
}

pub fn rotation_z(degrees: f32) -> Mat4 {
    let (s, c) = degrees.to_radians().sin_cos();
    matrix([[  c,  -s, 0.0, 0.0],
            [  s,   c, 0.0, 0.0],
            [0.0, 0.0, 1.0, 0.0],
            [0.0, 0.0, 0.0, 1.0]])
}

/// About any axis through the origin. About the zero vector, nothing turns.
pub fn rotation(axis: Vec3, degrees: f32) -> Mat4 {
    let Some(Vec3 { x, y, z }) = axis.try_normalize() else { return Mat4::IDENTITY };
    let (s, c) = degrees.to_radians().sin_cos();
    let t = 1.0 - c;
    matrix([[t*x*x + c,   t*x*y - s*z, t*x*z + s*y, 0.0],
            [t*x*y + s*z, t*y*y + c,   t*y*z - s*x, 0.0],
            [t*x*z - s*y, t*y*z + s*x, t*z*z + c,   0.0],
            [0.0,         0.0,         0.0,         1.0]])
}

/// The vector is a column on the right. Its w says how much of the translation it gets.
#[exercise]
pub fn apply(m: Mat4, v: Vec4) -> Vec4 {
    m.x_axis * v.x + m.y_axis * v.y + m.z_axis * v.z + m.w_axis * v.w
}

/// Each cell is a row of a, dotted with a column of b. In the product, b acts first.
pub fn multiply(a: Mat4, b: Mat4) -> Mat4 {
    matrix([0, 1, 2, 3].map(|row| [0, 1, 2, 3].map(|column| a.row(row).dot(b.col(column)))))
}

/// Columns become rows. That undoes a rotation, but not a move or a stretch.
pub fn transpose(m: Mat4) -> Mat4 {
    matrix(m.to_cols_array_2d())
}

/// The vector stands on the right, so each later step must join the product on the left.
pub fn compose(steps: &[Mat4]) -> Mat4 {
    steps.iter().fold(Mat4::IDENTITY, |so_far, &step| multiply(step, so_far))
}

/// Rotations turn about the origin. So take the centre there, turn, and take it back.
pub fn steps_about(centre: Vec3, degrees: f32) -> [Mat4; 3] {
    [translation(-centre), rotation_y(degrees), translation(centre)]
}

/// In a jointed model, a child's step acts before all of its parents', so it joins on the right.
pub fn push(stack: &mut Vec<Mat4>, step: Mat4) {
    stack.push(multiply(*stack.last().unwrap_or(&Mat4::IDENTITY), step));
}
