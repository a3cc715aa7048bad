use super::technique::*;
use super::*;
use crate::testing::{for_seeds, random_vec3};

fn random_track(rng: &mut Rng, property: Property) -> Track {
    let mut four = || Vec::from_iter((0..4).map(|_| random_vec3(rng, 1.0).extend(0.3).normalize()));
    let (values, arriving, leaving) = (four(), four(), four());
    let (times, interpolation) = (vec![0.5, 0.75, 2.0, 2.5], Interpolation::Cubic);
    Track { node: 0, property, interpolation, times, values, arriving, leaving }
}

/// Appendix C of the glTF 2.0 specification, as it is written there.
#[test]
fn a_track_follows_gltfs_formulas_and_holds_its_ends() {
    for_seeds(|rng| {
        let (track, t) = (random_track(rng, Property::Translation), between(rng, 0.0, 0.999));
        let (a, b, span, time) = (track.values[1], track.values[2], 1.25, 0.75 + 1.25 * t);
        let (t2, t3) = (t * t, t * t * t);
        let cubic = (2.0 * t3 - 3.0 * t2 + 1.0) * a
            + span * (t3 - 2.0 * t2 + t) * track.leaving[1]
            + (-2.0 * t3 + 3.0 * t2) * b
            + span * (t3 - t2) * track.arriving[2];
        let (angle, sign) = (a.dot(b).abs().acos(), a.dot(b).signum());
        let arc = ((angle * (1.0 - t)).sin() * a + sign * (angle * t).sin() * b) / angle.sin();
        let turning = Track { property: Property::Rotation, ..track.clone() };
        for (track, how, expected) in [
            (&track, Interpolation::Step, a),
            (&track, Interpolation::Linear, (1.0 - t) * a + t * b),
            (&track, Interpolation::Cubic, cubic),
            (&turning, Interpolation::Linear, arc),
            (&turning, Interpolation::Cubic, cubic.normalize()),
        ] {
            assert!(sample(track, how, time).abs_diff_eq(expected, 1e-4), "{how:?}");
            assert!(sample(track, how, 0.0).abs_diff_eq(track.values[0], 1e-5));
            assert!(sample(track, how, 9.0).abs_diff_eq(track.values[3], 1e-5));
        }
    });
}

#[test]
fn in_the_bind_pose_every_joints_matrix_is_the_identity() {
    let rig = axolotl::rig(0.14);
    let world = to_world(&rig.nodes, &pose::sampled(&rig, None), rig.root);
    for joint in &rig.joints {
        let matrix = joint_matrix(world[joint.node as usize], joint.inverse_bind);
        assert!(matrix.abs_diff_eq(Mat4::IDENTITY, 1e-6));
    }
    assert_eq!(rig.influences.len(), rig.model.vertices.len());
    assert!(rig.influences.iter().all(|it| it.weights.element_sum() > 0.999));
}

#[test]
fn the_wrist_comes_as_near_to_the_target_as_the_arm_allows_whatever_the_body_does() {
    let rig = axolotl::rig(0.14);
    for_seeds(|rng| {
        let clip = &rig.clips[rng.usize(..rig.clips.len())];
        let playing = Playing { clip, time: rng.f32() * clip.seconds, interpolation: None };
        let mut pose = pose::sampled(&rig, Some(playing));
        let target = skeleton::place(skeleton::SHOULDER) + random_vec3(rng, 0.8);
        let twist = between(rng, -180.0, 180.0);
        pose::steer_arm(&rig, &mut pose, &Params { target, twist, ..Params::default() });
        let world = to_world(&rig.nodes, &pose, rig.root);
        let distance = |joint: usize| world[joint].w_axis.truncate().distance(target);
        let d = distance(skeleton::SHOULDER);
        assert!((distance(skeleton::WRIST) - (d - d.clamp(0.1, 0.9)).abs()).abs() < 2e-3);
    });
}
