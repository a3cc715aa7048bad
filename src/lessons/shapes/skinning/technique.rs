//! From keys to a pose, and from a pose to one matrix for each joint. The shader does the rest.

use crate::lessons::prelude::*;

/// The keys before and after a time, and how far it is from one to the other, from 0 to 1.
pub fn keys_around(times: &[f32], time: f32) -> (usize, usize, f32) {
    let passed = times.partition_point(|&key| key <= time);
    let (before, after) = (passed.saturating_sub(1), passed.min(times.len() - 1));
    let span = times[after] - times[before];
    (before, after, if span > 0.0 { (time - times[before]) / span } else { 0.0 })
}

/// A rotation goes round the shorter arc. A translation or a scale goes in a straight line.
pub fn mix(property: Property, a: Vec4, b: Vec4, t: f32) -> Vec4 {
    match property {
        Property::Rotation => Quat::from_vec4(a).slerp(Quat::from_vec4(b), t).into(),
        _ => a.lerp(b, t),
    }
}

/// The cubic from `a` to `b` with a given slope at each end. They are `span` seconds apart.
#[exercise]
pub fn hermite(a: Vec4, leaving: Vec4, b: Vec4, arriving: Vec4, span: f32, t: f32) -> Vec4 {
    let eased = t * t * (3.0 - 2.0 * t);
    a.lerp(b, eased) + span * t * (1.0 - t) * ((1.0 - t) * leaving - t * arriving)
}

/// A track's value at any time.
pub fn sample(track: &Track, interpolation: Interpolation, time: f32) -> Vec4 {
    let (i, j, t) = keys_around(&track.times, time);
    let (a, b, span) = (track.values[i], track.values[j], track.times[j] - track.times[i]);
    let value = match interpolation {
        Interpolation::Step => a,
        Interpolation::Linear => mix(track.property, a, b, t),
        Interpolation::Cubic => hermite(a, track.leaving[i], b, track.arriving[j], span, t),
    };
    if track.property == Property::Rotation { value.normalize_or(Vec4::W) } else { value }
}

/// Each node's matrix in the world. A parent comes before its children, so one pass does it.
pub fn to_world(nodes: &[RigNode], pose: &[Local], root: Mat4) -> Vec<Mat4> {
    let mut world: Vec<Mat4> = Vec::new();
    for (node, [translation, rotation, scale]) in nodes.iter().zip(pose) {
        let local = Mat4::from_translation(translation.truncate())
            * Mat4::from_quat(Quat::from_vec4(*rotation))
            * Mat4::from_scale(scale.truncate());
        let parent = node.parent.map_or(root, |parent| world[parent as usize]);
        world.push(parent * local);
    }
    world
}

/// Takes a vertex of the bind pose into the joint's own space, and from there to the world.
pub fn joint_matrix(world: Mat4, inverse_bind: Mat4) -> Mat4 {
    world * inverse_bind
}

/// The turns of the forearm and of the wrist about the arm. Together they make `angle`.
pub fn shared_twist(angle: f32) -> [Quat; 2] {
    [Quat::from_rotation_x(angle / 2.0), Quat::from_rotation_x(angle / 2.0)]
}

/// Where the elbow must be for the hand to reach `target`. It points as near to `pole` as it can.
#[exercise]
pub fn elbow_at(shoulder: Vec3, target: Vec3, pole: Vec3, upper: f32, lower: f32) -> Vec3 {
    let forward = (target - shoulder).normalize_or(Vec3::X);
    let d = shoulder.distance(target).max((upper - lower).abs()).min(upper + lower);
    let along = (upper * upper - lower * lower + d * d) / (2.0 * d);
    let aside = (upper * upper - along * along).max(0.0).sqrt();
    let side = (pole - forward * pole.dot(forward)).normalize_or(forward.any_orthonormal_vector());
    shoulder + forward * along + side * aside
}
