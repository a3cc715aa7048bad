//! The axolotl's joints in the bind pose. It faces +z, so its left side is at +x.

use crate::lessons::prelude::*;

pub const HIPS: usize = 0;
pub const CHEST: usize = 1;
pub const HEAD: usize = 2;
pub const TAIL: [usize; 3] = [3, 4, 5];
pub const SHOULDER: usize = 6;
pub const ELBOW: usize = 7;
pub const FOREARM: usize = 8;
pub const WRIST: usize = 9;
pub const THIGH: usize = 10;
pub const KNEE: usize = 11;
pub const ANKLE: usize = 12;
pub const GILLS: usize = 13;

pub const UPPER_ARM: f32 = 0.4;
pub const LOWER_ARM: f32 = 0.5;
pub const ARM_RADIUS: f32 = 0.1;

/// Each joint of the middle and of the left side, with its parent. The right side follows them.
const JOINTS: [(usize, Vec3); 14] = [
    (HIPS, vec3(0.0, 0.8, 0.0)),
    (HIPS, vec3(0.0, 1.2, 0.0)),
    (CHEST, vec3(0.0, 1.62, 0.0)),
    (HIPS, vec3(0.0, 0.8, -0.3)),
    (TAIL[0], vec3(0.0, 0.8, -0.7)),
    (TAIL[1], vec3(0.0, 0.8, -1.1)),
    (CHEST, vec3(0.3, 1.4, 0.0)),
    (SHOULDER, vec3(0.7, 1.4, 0.0)),
    (ELBOW, vec3(0.95, 1.4, 0.0)),
    (FOREARM, vec3(1.2, 1.4, 0.0)),
    (HIPS, vec3(0.2, 0.72, 0.0)),
    (THIGH, vec3(0.2, 0.4, 0.0)),
    (KNEE, vec3(0.2, 0.1, 0.0)),
    (HEAD, vec3(0.48, 2.05, -0.08)),
];
const COUNT: usize = 2 * JOINTS.len() - SHOULDER;

/// The same joint on the right side.
pub const fn mirrored(joint: usize) -> usize {
    if joint < SHOULDER { joint } else { joint + JOINTS.len() - SHOULDER }
}

/// Of a joint of the middle or of the left side.
pub const fn place(joint: usize) -> Vec3 {
    JOINTS[joint].1
}

fn parent_and_place(joint: usize) -> (usize, Vec3) {
    JOINTS.get(joint).copied().unwrap_or_else(|| {
        let (parent, place) = JOINTS[joint + SHOULDER - JOINTS.len()];
        (mirrored(parent), place.with_x(-place.x))
    })
}

/// No joint is turned in the bind pose, so its inverse bind matrix only moves it to the origin.
pub fn nodes_and_joints() -> (Vec<RigNode>, Vec<Joint>) {
    let both = |joint| {
        let ((parent, at), mut rest) = (parent_and_place(joint), RigNode::UNMOVED);
        let parent = (joint != HIPS).then_some(parent);
        rest[0] = (at - parent.map_or(Vec3::ZERO, |it| parent_and_place(it).1)).extend(0.0);
        let node = RigNode { parent: parent.map(|it| it as u32), rest };
        (node, Joint { node: joint as u32, inverse_bind: Mat4::from_translation(-at) })
    };
    (0..COUNT).map(both).unzip()
}
