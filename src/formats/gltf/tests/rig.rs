use glam::{Mat4, Quat, Vec4, vec4};

use super::*;
use crate::testing::{for_seeds, mutate};
use crate::world::{Influence, Interpolation, Property, Rig};

fn open_file(name: &str, bytes: &[u8]) -> Result<(Rig, String), &'static str> {
    let files = Files::of(&[(name, bytes)]);
    let rig = model::read_rigged(files.first()).map_err(|refusal| refusal.cause)?;
    let notes = files.pass.take().notes.into_iter().map(|it| format!("{} {}", it.place, it.cause));
    Ok((Rig::unmarshal(&rig.marshal()), Vec::from_iter(notes).join(";").trim().into()))
}

fn open_rig(sample: &Sample) -> (Rig, String) {
    open_file("a.glb", &sample.glb()).unwrap()
}

/// The square on two joints, listed child first. The upper one, node 1, has risen by 4.
fn skinned() -> Sample {
    let mut sample = Sample::square();
    let joints = sample.accessor("VEC4", 5121, 4, &[1, 0, 0, 0].repeat(4));
    let (low, high) = ([1.0, 0.0, 0.0, 0.0], [0.5, 1.5, 0.0, 0.0]);
    let weights = sample.floats("VEC4", 4, &[low, low, high, high].concat());
    let unbind = [Mat4::from_translation(-Vec3::Y), Mat4::IDENTITY];
    let unbind = sample.floats("MAT4", 2, bytemuck::cast_slice(&unbind));
    let mesh = json!({ "mesh": 0, "skin": 0, "scale": [9, 9, 9] });
    sample.attribute("JOINTS_0", joints).attribute("WEIGHTS_0", weights).with(&[
        ("/skins", json!([{ "joints": [1, 2], "inverseBindMatrices": unbind }])),
        ("/nodes", json!([mesh, { "translation": [0, 5, 0] }, { "children": [1] }])),
        ("/scenes/0/nodes", json!([0, 2])),
    ])
}

/// With one channel, whose keys are at 0.5 and 2 seconds.
fn animated(mut sample: Sample, node: usize, path: &str, how: &str, values: &[f32]) -> Sample {
    let input = sample.floats("SCALAR", 2, &[0.5, 2.0]);
    let (kind, width) = if path == "rotation" { ("VEC4", 4) } else { ("VEC3", 3) };
    let output = sample.floats(kind, values.len() / width, values);
    let animation = json!({
        "name": "Hop",
        "samplers": [{ "input": input, "output": output, "interpolation": how }],
        "channels": [{ "sampler": 0, "target": { "node": node, "path": path } }],
    });
    sample.with(&[("/animations", json!([animation]))])
}

fn hopping() -> Sample {
    animated(skinned(), 1, "translation", "LINEAR", &[0.0, 1.0, 0.0, 0.0, 3.0, 0.0])
}

#[test]
fn a_skin_stays_in_its_bind_pose_with_parents_first_and_weights_that_sum_to_one() {
    let (rig, notes) = open_rig(&hopping());
    assert_eq!(notes, "");
    assert_eq!(rig.model.vertices[2].position, vec3(1.0, 1.0, 0.0));
    assert_eq!(Vec::from_iter(rig.nodes.iter().map(|it| it.parent)), [None, None, Some(1)]);
    assert_eq!(Vec::from_iter(rig.joints.iter().map(|it| it.node)), [2, 1]);
    assert_eq!(rig.joints[0].inverse_bind, Mat4::from_translation(-Vec3::Y));
    assert_eq!(
        rig.influences[2],
        Influence { joints: Vec4::Y, weights: vec4(0.75, 0.25, 0.0, 0.0) }
    );
    // The top edge follows three quarters of the rise, so the square is 4 high at rest.
    assert_eq!(rig.area, 4.0);
    assert!(rig.root.transform_point3(vec3(0.5, 4.0, 0.0)).abs_diff_eq(Vec3::Y * 2.4, 1e-6));
    let (clip, track) = (&rig.clips[0], &rig.clips[0].tracks[0]);
    assert_eq!((&*clip.name, clip.seconds, track.node), ("Hop", 2.0, 2));
}

#[test]
fn each_interpolation_arrives_with_its_keys_on_a_node_with_no_skin() {
    let numbers = Vec::from_iter((0..18).map(|number| number as f32));
    let track = |path, how, values| {
        let (mut rig, notes) = open_rig(&animated(Sample::square(), 0, path, how, values));
        assert_eq!((&*notes, rig.joints.len(), rig.influences[3]), ("", 1, Influence::only(0)));
        rig.clips.remove(0).tracks.remove(0)
    };
    let firsts = |list: &[Vec4]| Vec::from_iter(list.iter().map(|it| it.x));
    let step = track("scale", "STEP", &numbers[..6]);
    assert_eq!((step.property, step.interpolation), (Property::Scale, Interpolation::Step));
    assert_eq!((firsts(&step.values), step.times), (vec![0.0, 3.0], vec![0.5, 2.0]));
    let linear = track("rotation", "LINEAR", &[0.0, 0.0, 0.0, 2.0, 0.0, 0.5, 0.0, 0.0]);
    assert_eq!(
        (linear.interpolation, linear.values),
        (Interpolation::Linear, vec![Vec4::W, Vec4::Y])
    );
    let cubic = track("translation", "CUBICSPLINE", &numbers);
    assert_eq!(cubic.interpolation, Interpolation::Cubic);
    assert_eq!(
        [cubic.arriving, cubic.values, cubic.leaving].map(|list| firsts(&list)),
        [[0.0, 9.0], [3.0, 12.0], [6.0, 15.0]]
    );
}

#[test]
fn a_nodes_matrix_is_taken_apart_even_if_it_mirrors_or_flattens() {
    let turn = Quat::from_rotation_x(0.7);
    for scale in [vec3(2.0, -3.0, 4.0), vec3(2.0, 3.0, 0.0)] {
        let matrix = Mat4::from_scale_rotation_translation(scale, turn, Vec3::ONE);
        let sample = Sample::square().with(&[("/nodes/0/matrix", json!(matrix.to_cols_array()))]);
        let [at, turn, scale] = open_rig(&sample).0.nodes[0].rest;
        let again = Mat4::from_scale_rotation_translation(
            scale.truncate(),
            Quat::from_vec4(turn),
            at.truncate(),
        );
        assert!(again.abs_diff_eq(matrix, 1e-5), "{again}");
    }
}

#[test]
fn a_model_that_cannot_move_opens_with_a_notice() {
    assert_eq!(open_rig(&Sample::textured(1.0)).1, "model.no_rig");
    assert_eq!(open_rig(&Sample::textured(1.0)).0.parts[0].picture, Some(0));
    assert_eq!(open_rig(&skinned()).1, "gltf.no_clips");
    let no_nodes = Sample::square().with(&[("/nodes", json!([])), ("/scenes", json!([]))]);
    assert_eq!(open_rig(&no_nodes).0.nodes.len(), 1);
    let (rig, notes) = open_file("a.obj", b"v 0 0 0\nv 4 0 0\nv 0 1 0\nf 1 2 3").unwrap();
    assert_eq!((rig.area, &*notes), (2.0, "model.no_rig"));
}

#[test]
fn a_broken_channel_is_left_out_and_named() {
    let (channel, sampler) = ("/animations/0/channels/0", "/animations/0/samplers/0");
    let mut sample = hopping();
    let [backwards, endless] =
        [[2.0, 1.0], [0.0, f32::INFINITY]].map(|times| sample.floats("SCALAR", 2, &times));
    let huge = json!({ "type": "SCALAR", "componentType": 5126, "count": 4_000_000_000_u32 });
    let huge = sample.push("accessors", huge);
    for (holder, key, value, expected) in [
        (channel, "sampler", json!(1), "channels[0].sampler value.whole"),
        (channel, "target/node", json!(9), "channels[0].target gltf.index"),
        (channel, "target/path", json!("colour"), "target.path gltf.value"),
        (channel, "target/path", json!("weights"), "gltf.morphing"),
        (channel, "target/path", json!("rotation"), ".type gltf.value"),
        (sampler, "interpolation", json!("SMOOTH"), "interpolation gltf.value"),
        (sampler, "interpolation", json!("CUBICSPLINE"), "gltf.too_few"),
        (sampler, "input", json!(backwards), "samplers[0] gltf.times"),
        (sampler, "input", json!(endless), "samplers[0] model.number"),
        (sampler, "input", json!(huge), "limit.keys"),
    ] {
        let (rig, notes) = open_rig(&sample.with(&[(&format!("{holder}/{key}"), value)]));
        assert!(
            rig.clips.is_empty() && notes.ends_with(&format!("{expected}; gltf.no_clips")),
            "{notes}"
        );
    }
}

#[test]
fn of_more_than_four_joints_the_strongest_are_kept() {
    let mut sample = hopping();
    let joints = sample.accessor("VEC4", 5121, 4, &[0, 0, 0, 200].repeat(4));
    let weights = sample.floats("VEC4", 4, &[4.0, 0.1, 2.0, 9.0].repeat(4));
    let (rig, notes) =
        open_rig(&sample.attribute("JOINTS_1", joints).attribute("WEIGHTS_1", weights));
    assert_eq!(notes, "gltf.influences");
    assert_eq!(rig.influences[2].weights, vec4(4.0, 2.0, 1.5, 0.5) / 8.0);
}

#[test]
fn too_many_joints_are_refused() {
    let many = json!([{ "joints": vec![1; 100_001] }]);
    assert_eq!(
        open_file("a.glb", &skinned().with(&[("/skins", many)]).glb()).err(),
        Some("limit.joints")
    );
}

#[test]
fn whatever_opens_of_a_damaged_file_is_safe_to_pose() {
    let file = hopping().embedded();
    for_seeds(|rng| {
        let Ok((rig, _)) = open_file("a.gltf", &mutate(rng, &file)) else { return };
        assert_eq!(rig.influences.len(), rig.model.vertices.len());
        assert!(rig.influences.iter().all(|it| it.joints.max_element() < rig.joints.len() as f32));
        assert!(rig.nodes.iter().zip(0..).all(|(node, own)| node.parent < Some(own)));
        let tracks = rig.clips.iter().flat_map(|clip| &clip.tracks).map(|track| track.node);
        let mut nodes = rig.joints.iter().map(|joint| joint.node).chain(tracks);
        assert!(nodes.all(|node| (node as usize) < rig.nodes.len()) && rig.root.is_finite());
    });
}
