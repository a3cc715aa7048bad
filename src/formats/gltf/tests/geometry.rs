use glam::{Mat4, Quat};

use super::*;
use crate::testing::{for_seeds, random_vec3};

#[track_caller]
fn assert_faces(asset: &ModelAsset, normal: Vec3) {
    for [a, b, c] in asset.model.triangles() {
        let wound = (b.position - a.position).cross(c.position - a.position).normalize();
        assert!(wound.abs_diff_eq(normal, 1e-3), "wound towards {wound}, not {normal}");
        assert!(a.normal.abs_diff_eq(normal, 1e-3), "{}, not {normal}", a.normal);
    }
}

#[test]
fn every_way_to_save_a_model_gives_the_same_one() {
    let sample = Sample::textured(1.0);
    let expected = sample.model().marshal();
    let marked = [b"\xef\xbb\xbf", &sample.embedded()[..]].concat();
    let apart = sample.text(Some("my%20data/%E8%8D%89.bin"));
    let mut longer = [&sample.glb()[..], b"\x04\0\0\0MINE1234"].concat();
    let length = longer.len() as u32;
    longer[8..12].copy_from_slice(&length.to_le_bytes());
    let odd = sample.with(&[
        ("/accessors/0/count", json!(4.0)),
        ("/nodes/0/extras", json!("any value")),
        ("/bufferViews/0/byteStride", json!(0)),
        ("/scenes", json!(null)),
        ("/skins", json!([{ "joints": "broken, but not used" }])),
    ]);
    for given in [
        &[("A.GLTF", &marked[..])][..],
        &[("m/a.gltf", &apart), ("m/my data/草.bin", &sample.data)],
        &[("a.gltf", &apart), ("草.BIN", &sample.data)],
        &[("a.vrm", &longer)],
        &[("a.gltf", &odd.glb())],
        &[("a.glb", &sample.with(&[("/scenes", json!([])), ("/nodes", json!([]))]).embedded())],
    ] {
        let (asset, notes) = open(given).unwrap();
        assert!(asset.marshal() == expected && notes.is_empty(), "{}", given[0].0);
    }
}

#[test]
fn every_form_of_accessor_gives_the_same_square() {
    let expected = Sample::square().model();
    let mut sample = Sample::square();
    let woven = Vec::from_iter(SQUARE.chunks(3).flat_map(|at| [9.0, at[0], at[1], at[2], 9.0]));
    let strided = sample.floats("VEC3", 4, &woven);
    sample.json["accessors"][strided]["byteOffset"] = json!(4);
    sample.json["bufferViews"][strided]["byteStride"] = json!(20);
    let mut forms = vec![strided];
    for (component, one) in
        [(5120, &[127][..]), (5121, &[255]), (5122, &[255, 127]), (5123, &[255; 2])]
    {
        let bytes = SQUARE.iter().flat_map(|&at| one.iter().map(move |byte| byte * at as u8));
        let normalised = sample.accessor("VEC3", component, 4, &Vec::from_iter(bytes));
        sample.json["accessors"][normalised]["normalized"] = json!(true);
        forms.push(normalised);
    }
    forms.push(sample.accessor("VEC3", 5120, 4, &SQUARE.map(|at| (at - 1.0) as i8 as u8)));
    let over_wrong = sample.floats("VEC3", 4, &[&SQUARE[..3], &[7.0; 9]].concat());
    let over_zeros =
        sample.push("accessors", json!({ "type": "VEC3", "componentType": 5126, "count": 4 }));
    let (indices, values) =
        (sample.view(&[1, 2, 3]), sample.view(bytemuck::cast_slice(&SQUARE[3..])));
    for accessor in [over_wrong, over_zeros] {
        sample.json["accessors"][accessor]["sparse"] = json!({
            "count": 3,
            "indices": { "bufferView": indices, "componentType": 5121 },
            "values": { "bufferView": values },
        });
        forms.push(accessor);
    }
    sample.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
    for form in forms {
        assert!(
            sample.attribute("POSITION", form).model().marshal() == expected.marshal(),
            "{form}"
        );
    }
}

#[test]
fn strips_fans_and_bare_lists_are_wound_alike() {
    for (mode, order) in [(4, &[0_u32, 1, 2, 0, 2, 3][..]), (5, &[0, 1, 3, 2]), (6, &[0, 1, 2, 3])]
    {
        let mut sample = Sample::square().with(&[("/meshes/0/primitives/0/mode", json!(mode))]);
        let corners = order.iter().flat_map(|&at| SQUARE[3 * at as usize..][..3].to_vec());
        let bare = sample.floats("VEC3", order.len(), &Vec::from_iter(corners));
        let wide = sample.accessor("SCALAR", 5125, order.len(), bytemuck::cast_slice(order));
        for (positions, indices) in [(0, json!(wide)), (bare, json!(null))] {
            let changed = sample.with(&[("/meshes/0/primitives/0/indices", indices)]);
            let asset = changed.attribute("POSITION", positions).model();
            assert_eq!((asset.area, asset.model.triangle_count()), (1.0, 2));
            assert_faces(&asset, Vec3::Z);
        }
    }
}

#[test]
fn nested_transforms_move_area_normals_and_winding_together() {
    let mut sample = Sample::square();
    let normals = sample.floats("VEC3", 4, &[0.0, 0.0, 1.0].repeat(4));
    for_seeds(|rng| {
        let mut parts = || {
            let scale = random_vec3(rng, 1.0).map(|it| it + 0.5 * it.signum());
            (scale, Quat::from_scaled_axis(random_vec3(rng, 3.0)), random_vec3(rng, 9.0))
        };
        let ((scale, turn, shift), (a, b, c)) = (parts(), parts());
        let inner = Mat4::from_scale_rotation_translation(a, b, c);
        let nodes = json!([
            { "children": [1], "scale": scale.to_array(), "rotation": turn.to_array(), "translation": shift.to_array() },
            { "mesh": 0, "matrix": inner.to_cols_array() },
        ]);
        let whole = Mat4::from_scale_rotation_translation(scale, turn, shift) * inner;
        let area = whole.x_axis.truncate().cross(whole.y_axis.truncate()).length();
        for sample in [&sample, &sample.attribute("NORMAL", normals)] {
            let asset = sample.with(&[("/nodes", nodes.clone())]).model();
            assert!((asset.area / area - 1.0).abs() < 1e-4);
            assert_faces(
                &asset,
                whole.inverse().transpose().transform_vector3(Vec3::Z).normalize(),
            );
        }
    });
}

#[test]
fn the_default_scene_shows_a_shared_mesh_at_each_of_its_nodes_however_far_away() {
    let at = |x: f64| json!({ "mesh": 0, "translation": [1e9 + x, 0, 0] });
    let sample = Sample::square().with(&[
        ("/nodes", json!([{ "mesh": 0 }, at(0.0), at(3.0)])),
        ("/scenes", json!([{}, { "nodes": [1, 2] }])),
        ("/scene", json!(1)),
    ]);
    let (asset, notes) = sample.open().unwrap();
    assert_eq!(notes, ["gltf.scenes 2"]);
    assert_eq!((asset.area, asset.bounds().high), (2.0, vec3(1.0, 0.25, 0.0)));
}

#[test]
fn missing_normals_are_flat_even_where_faces_share_vertices() {
    let mut sample = Sample::square();
    let folded = sample.floats("VEC3", 4, &[&SQUARE[..11], &[0.1]].concat());
    for [a, b, c] in sample.attribute("POSITION", folded).model().model.triangles() {
        let flat = (b.position - a.position).cross(c.position - a.position).normalize();
        assert!([a, b, c].iter().all(|corner| corner.normal.abs_diff_eq(flat, 1e-5)));
    }
}

#[test]
fn morph_targets_have_the_weights_of_the_node_or_else_of_the_mesh() {
    let sample =
        Sample::square().with(&[("/meshes/0/primitives/0/targets", json!([{ "POSITION": 0 }]))]);
    assert_eq!(sample.model().area, 1.0);
    let sample = sample.with(&[("/meshes/0/weights", json!([0.5]))]);
    assert_eq!(sample.model().area, 2.25);
    assert_eq!(sample.with(&[("/nodes/0/weights", json!([2]))]).model().area, 9.0);
}

#[test]
fn a_skinned_mesh_follows_its_joints_and_not_its_node() {
    let mut sample = Sample::square();
    let joints = sample.accessor("VEC4", 5121, 4, &[0, 1, 0, 0].repeat(4));
    let (low, high) = ([1.0, 0.0, 0.0, 0.0], [0.5, 0.5, 0.0, 0.0]);
    let weights = sample.floats("VEC4", 4, &[low, low, high, high].concat());
    let unbind = [Mat4::IDENTITY, Mat4::from_translation(-Vec3::Y)];
    let unbind = sample.floats("MAT4", 2, bytemuck::cast_slice(&unbind));
    let sample = sample.attribute("JOINTS_0", joints).attribute("WEIGHTS_0", weights).with(&[
        ("/skins", json!([{ "joints": [1, 2], "inverseBindMatrices": unbind }])),
        ("/nodes", json!([{ "mesh": 0, "skin": 0, "scale": [9, 9, 9] }, { "children": [2] }, { "translation": [0, 5, 0] }])),
        ("/scenes/0/nodes", json!([0, 1])),
    ]);
    // The upper joint has risen by 4, and the top edge follows it half way.
    assert_eq!(sample.model().area, 3.0);
    let (asset, notes) = sample.with(&[("/scenes/0/nodes", json!([0]))]).open().unwrap();
    assert_eq!((asset.area, notes.join("; ")), (81.0, "skins[0] gltf.joint".into()));
}
