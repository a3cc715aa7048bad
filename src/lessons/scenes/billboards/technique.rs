//! A billboard is a picture on a rectangle. Turned towards the eye in every frame, it is never seen
//! from the side, and so passes for something solid.

use crate::lessons::prelude::*;

/// Two triangles, as steps along `right` and `up` from the foot of the trunk.
pub const CORNERS: [Vec2; 6] = [
    vec2(-0.5, 0.0),
    vec2(0.5, 0.0),
    vec2(0.5, 1.0),
    vec2(-0.5, 0.0),
    vec2(0.5, 1.0),
    vec2(-0.5, 1.0),
];

/// How a rectangle is turned. All three are of unit length, and square to one another.
#[derive(Clone, Copy)]
pub struct Axes {
    pub right: Vec3,
    pub up: Vec3,
    pub normal: Vec3,
}

/// A tree must stay upright, so it ignores how high the eye is and turns only about its trunk.
#[exercise]
pub fn cylindrical_normal(foot: Vec3, eye: Vec3) -> Vec3 {
    (eye - foot).with_y(0.0).normalize_or(Vec3::Z)
}

/// This one also leans back to face an eye above it, which suits smoke or a spark.
pub fn spherical_normal(foot: Vec3, eye: Vec3) -> Vec3 {
    (eye - foot).normalize_or(Vec3::Z)
}

/// A cross product is square to both of its factors, so `right` comes out level.
pub fn axes(normal: Vec3) -> Axes {
    // With the eye straight overhead the cross product is zero, and any level axis will do.
    let right = Vec3::Y.cross(normal).normalize_or(Vec3::X);
    Axes { right, up: normal.cross(right), normal }
}

/// Where one of the `CORNERS` lies in the world. `size` is the width and the height.
#[inline]
#[exercise]
pub fn corner(foot: Vec3, size: Vec2, axes: Axes, step: Vec2) -> Vec3 {
    let step = step * size;
    foot + axes.right * step.x + axes.up * step.y
}

/// Blending lays each picture over what is there already, so the furthest must be drawn first.
/// Each of the `planes` is a rectangle's foot and its normal.
pub fn drawing_order(planes: &[(Vec3, Vec3)], eye: Vec3) -> Vec<usize> {
    // Measuring to the plane also puts fixed, parallel rectangles in the right order.
    let distance = |&(foot, normal): &(Vec3, Vec3)| (eye - foot).dot(normal).abs();
    let distances = Vec::from_iter(planes.iter().map(distance));
    let mut order = Vec::from_iter(0..planes.len());
    order.sort_unstable_by(|&a, &b| distances[b].total_cmp(&distances[a]));
    order
}

/// Solid things hide a billboard, but it writes no depth itself: most of its rectangle is clear.
pub fn blended() -> State {
    State {
        depth_func: Some(Compare::LessEqual),
        depth_mask: false,
        blend: Some(Blend::PREMULTIPLIED),
        ..State::GL_DEFAULT
    }
}
