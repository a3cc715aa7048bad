//! One moment's pose: two clips are sampled and blended, and then the reader has a say in one arm.

use super::skeleton::*;
use super::{Params, pitfalls, technique};
use crate::lessons::prelude::*;

/// The way that the elbow would rather point.
const POLE: Vec3 = vec3(0.3, -1.0, -0.3);
const ROTATION: usize = Property::Rotation as usize;

/// A clip, and how it is played.
#[derive(Clone, Copy)]
pub struct Playing<'a> {
    pub clip: &'a Clip,
    pub time: f32,
    /// In place of each track's own.
    pub interpolation: Option<Interpolation>,
}

impl Playing<'_> {
    pub fn sample(&self, track: &Track) -> Vec4 {
        technique::sample(track, self.interpolation.unwrap_or(track.interpolation), self.time)
    }
}

/// What has no track stays at rest.
pub fn sampled(rig: &Rig, playing: Option<Playing>) -> Vec<Local> {
    let mut pose = Vec::from_iter(rig.nodes.iter().map(|node| node.rest));
    if let Some(playing) = playing {
        for track in &playing.clip.tracks {
            pose[track.node as usize][track.property as usize] = playing.sample(track);
        }
    }
    pose
}

pub fn blend(pose: &mut [Local], other: &[Local], share: f32) {
    for (own, other) in pose.iter_mut().zip(other) {
        for property in [Property::Translation, Property::Rotation, Property::Scale] {
            let at = property as usize;
            own[at] = technique::mix(property, own[at], other[at], share);
        }
    }
}

fn turn(joint: &mut Local, by: Quat) {
    joint[ROTATION] = (Quat::from_vec4(joint[ROTATION]) * by).into();
}

/// The axolotl's left arm.
pub fn steer_arm(rig: &Rig, pose: &mut [Local], params: &Params) {
    if params.reach {
        let shoulder = technique::to_world(&rig.nodes, pose, rig.root)[SHOULDER].w_axis.truncate();
        let elbow = technique::elbow_at(shoulder, params.target, POLE, UPPER_ARM, LOWER_ARM);
        aim(rig, pose, SHOULDER, elbow);
        aim(rig, pose, ELBOW, params.target);
    } else {
        turn(&mut pose[SHOULDER], Quat::from_rotation_z(params.shoulder.to_radians()));
        turn(&mut pose[ELBOW], Quat::from_rotation_z(params.elbow.to_radians()));
    }
    let twist =
        if params.twisted_wrist { pitfalls::all_at_the_wrist } else { technique::shared_twist };
    let [forearm, wrist] = twist(params.twist.to_radians());
    turn(&mut pose[FOREARM], forearm);
    turn(&mut pose[WRIST], wrist);
}

/// Turns a joint so that its bone, which lies along its own x, points at `goal`.
fn aim(rig: &Rig, pose: &mut [Local], joint: usize, goal: Vec3) {
    pose[joint][ROTATION] = Quat::IDENTITY.into();
    let world = technique::to_world(&rig.nodes, pose, rig.root)[joint];
    let direction = world.inverse().transform_point3(goal).normalize_or(Vec3::X);
    pose[joint][ROTATION] = Quat::from_rotation_arc(Vec3::X, direction).into();
}
