//! Two boxes are apart exactly when there is an axis along which their shadows leave a gap.

use crate::lessons::prelude::*;

/// An axis-aligned bounding box.
#[derive(Clone, Copy, Default)]
pub struct Aabb {
    pub min: Vec3,
    pub max: Vec3,
}

/// An oriented bounding box. An [`Aabb`] is one whose axes are the world's.
#[derive(Clone, Copy)]
pub struct Obb {
    pub centre: Vec3,
    pub half: Vec3,
    pub axes: [Vec3; 3],
}

#[derive(Clone, Copy)]
pub struct Interval {
    pub min: f32,
    pub max: f32,
}

pub fn box_around(points: impl IntoIterator<Item = Vec3>) -> Aabb {
    let grow = |all: Aabb, one: Aabb| Aabb { min: all.min.min(one.min), max: all.max.max(one.max) };
    points.into_iter().map(|at| Aabb { min: at, max: at }).reduce(grow).unwrap_or_default()
}

/// A model's own box, turned and moved along with the model.
pub fn place(own: Aabb, rotation: Quat, position: Vec3) -> Obb {
    let (centre, half) = ((own.min + own.max) / 2.0, (own.max - own.min) / 2.0);
    Obb { centre: position + rotation * centre, half, axes: Vec3::AXES.map(|axis| rotation * axis) }
}

/// The three bits of a corner's number say on which side it lies along each axis.
pub fn corners(obb: Obb) -> [Vec3; 8] {
    std::array::from_fn(|bits| {
        let arm = |i: usize| obb.axes[i] * obb.half[i] * [-1.0, 1.0][bits >> i & 1];
        obb.centre + arm(0) + arm(1) + arm(2)
    })
}

/// An aligned box for a turned model, from eight corners instead of all of its vertices.
pub fn refit(own: Aabb, rotation: Quat) -> Aabb {
    box_around(corners(place(own, Quat::IDENTITY, Vec3::ZERO)).map(|at| rotation * at))
}

/// The 15 axes to try: the three of `a`, the three of `b`, and the nine that are square to an edge
/// of each. Parallel edges have no such axis. Aligned boxes need only the first three.
pub fn axis_to_try(a: Obb, b: Obb, index: usize) -> Option<Vec3> {
    let axis = match index {
        0..3 => a.axes[index],
        3..6 => b.axes[index - 3],
        _ => a.axes[index / 3 - 2].cross(b.axes[index % 3]),
    };
    (axis.length_squared() > 1e-6).then(|| axis.normalize())
}

/// The stretch of the unit vector `axis` that a box covers.
#[exercise]
pub fn shadow(obb: Obb, axis: Vec3) -> Interval {
    let reach: f32 = (0..3).map(|i| obb.half[i] * obb.axes[i].dot(axis).abs()).sum();
    Interval { min: obb.centre.dot(axis) - reach, max: obb.centre.dot(axis) + reach }
}

/// The part that two shadows share. Where they share nothing it is inside out, and is the gap.
#[exercise(as shared_part)]
pub fn shared(a: Interval, b: Interval) -> Interval {
    Interval { min: a.min.max(b.min), max: a.max.min(b.max) }
}

/// A gap on one axis proves the boxes apart. If no axis has one, they hit.
pub fn apart(mut shared_on_each_axis: impl Iterator<Item = Interval>) -> bool {
    shared_on_each_axis.any(|part| part.min > part.max)
}
