//! A camera is two matrices. The view moves the world until the eye is at the origin, looking down
//! −z. The projection then squeezes a volume in front of the eye into the cube from −1 to 1.

use crate::lessons::prelude::*;

/// Lengths below this count as zero.
pub const TINY: f32 = 1e-4;

/// In eye space. The first four are measured on the near plane; near and far are distances ahead.
#[derive(Clone, Copy)]
pub struct Volume {
    pub left: f32,
    pub right: f32,
    pub bottom: f32,
    pub top: f32,
    pub near: f32,
    pub far: f32,
}

/// Most of depth's precision is spent just past the near plane, so keep that far from the eye.
pub fn volume([left, right, bottom, top]: [f32; 4], near: f32, far: f32) -> Volume {
    Volume { left, right, bottom, top, near, far }
}

/// glam lists a matrix by columns. This lets one be written as it is printed.
fn from_rows(rows: [[f32; 4]; 4]) -> Mat4 {
    Mat4::from_cols_array_2d(&rows).transpose()
}

/// Scales and shifts a box onto the cube. w stays 1, so distance does not change size.
#[rustfmt::skip]
pub fn ortho(Volume { left: l, right: r, bottom: b, top: t, near: n, far: f }: Volume) -> Mat4 {
    from_rows([
        [2.0 / (r - l), 0.0,           0.0,            -(r + l) / (r - l)],
        [0.0,           2.0 / (t - b), 0.0,            -(t + b) / (t - b)],
        [0.0,           0.0,           -2.0 / (f - n), -(f + n) / (f - n)],
        [0.0,           0.0,           0.0,            1.0],
    ])
}

/// The last row puts the distance ahead, −z, into w. Dividing by that makes far things small.
#[rustfmt::skip]
#[exercise]
pub fn frustum(Volume { left: l, right: r, bottom: b, top: t, near: n, far: f }: Volume) -> Mat4 {
    from_rows([
        [2.0 * n / (r - l), 0.0,               (r + l) / (r - l),  0.0],
        [0.0,               2.0 * n / (t - b), (t + b) / (t - b),  0.0],
        [0.0,               0.0,               -(f + n) / (f - n), -2.0 * f * n / (f - n)],
        [0.0,               0.0,               -1.0,               0.0],
    ])
}

/// The rows are the camera's own axes, so each measures a point along one of them, from the eye.
#[rustfmt::skip]
#[exercise]
pub fn look_at(eye: Vec3, target: Vec3, up: Vec3) -> Mat4 {
    let z = (eye - target).normalize_or_zero(); // backwards
    let x = up.cross(z).normalize_or_zero(); // to the right
    let y = z.cross(x); // `up`, made square to the view
    from_rows([
        [x.x, x.y, x.z, -x.dot(eye)],
        [y.x, y.y, y.z, -y.dot(eye)],
        [z.x, z.y, z.z, -z.dot(eye)],
        [0.0, 0.0, 0.0, 1.0],
    ])
}

/// An `up` along the line of sight cannot say which way is right, so another must stand in for it.
pub fn usable_up(up: Vec3, ahead: Vec3) -> Vec3 {
    let stand_in = if ahead.y.abs() > 0.9 { Vec3::NEG_Z } else { Vec3::Y };
    if up.cross(ahead).length() < TINY { stand_in } else { up }
}
