use super::*;
use crate::testing::{for_seeds, mutate};

#[track_caller]
fn refusal(given: &[(&str, &[u8])]) -> String {
    open(given).err().expect("it opened")
}

#[test]
fn what_cannot_be_shown_is_refused_with_its_place_and_cause() {
    let doubling = (1..40).map(|next| json!({ "children": [next, next] })).chain([json!({})]);
    let zeros = |count: u32| json!([{ "type": "VEC3", "componentType": 5126, "count": count }, Sample::square().json["accessors"][1]]);
    let bare = json!([{ "attributes": { "POSITION": 0 } }]);
    for (changes, expected) in [
        (&[("/asset/version", json!("1.0"))][..], "gltf.version 1.0"),
        (&[("/asset/minVersion", json!("2.1"))], "gltf.version 2.1"),
        (&[("/asset", json!(null))], "gltf.unknown"),
        (
            &[(
                "/extensionsRequired",
                json!(["KHR_texture_transform", "KHR_draco_mesh_compression"]),
            )],
            "gltf.required KHR_draco_mesh_compression",
        ),
        (&[("/scene", json!(1))], "scene gltf.index scenes[1]|1"),
        (&[("/scenes", json!([{}]))], "gltf.no_meshes"),
        (&[("/nodes/0/children", json!([0]))], "nodes[0] gltf.cycle"),
        (&[("/nodes/0/children", json!([0])), ("/scenes", json!(null))], "nodes[0] gltf.cycle"),
        (&[("/nodes/0/mesh", json!(7))], "nodes[0] gltf.index meshes[7]|1"),
        (&[("/nodes/0/scale", json!([1, "a", 1]))], "nodes[0].scale[1] gltf.value \"a\""),
        (&[("/nodes/0/scale", json!([0, 1, 1]))], "model.no_area"),
        (&[("/nodes/0/translation", json!([1e20, 0, 0]))], "model.too_large 1.0e20"),
        (&[("/meshes/0/primitives/0/mode", json!(1))], "model.no_faces"),
        (&[("/meshes/0/primitives/0/mode", json!(9))], "meshes[0].primitives[0].mode gltf.value 9"),
        (&[("/accessors/0/count", json!(null))], "accessors[0].count value.missing"),
        (&[("/accessors/0/type", json!("VEC2"))], "accessors[0].type gltf.value \"VEC2\""),
        (&[("/accessors/0/count", json!(4e9))], "accessors[0] gltf.beyond 48000000000|48"),
        (&[("/accessors/0/count", json!(0))], "gltf.vertex 0|0"),
        (&[("/bufferViews/0/byteLength", json!(99))], "bufferViews[0] gltf.beyond 99|56"),
        (&[("/accessors", zeros(u32::MAX))], "limit.vertices 16"),
        (
            &[("/accessors", zeros(6_000_003)), ("/meshes/0/primitives", bare.clone())],
            "limit.triangles 2",
        ),
        (
            &[
                ("/accessors", zeros(3_000_000)),
                ("/meshes/0/primitives", bare.clone()),
                ("/meshes/0/primitives/0/targets", json!(vec![json!({ "POSITION": 0 }); 99])),
                ("/meshes/0/weights", json!(vec![1; 99])),
            ],
            "limit.reads 100",
        ),
        (&[("/nodes", doubling.collect())], "nodes limit.items 1"),
    ] {
        assert_eq!(refusal(&[("a.glb", &Sample::square().with(changes).glb())]), expected);
    }
}

#[test]
fn a_damaged_container_is_refused() {
    let sample = Sample::square();
    let glb = sample.glb();
    for length in 4..glb.len() {
        assert_eq!(refusal(&[("a.glb", &glb[..length])]), "cut_short", "{length}");
    }
    let crowded = format!("{{\"a\": [{}0]}}", "0,".repeat(5_000_000));
    for (bytes, expected) in [
        (&b"glTF\x01\0\0\0\0\0\0\0"[..], "gltf.version 1"),
        (b"version https://git-lfs", "gltf.unknown"),
        (b"{\"asset\": {},}", "1:13 json.last_comma"),
        (&sample.text(Some("a%20b.bin")), "buffers[0] companion.missing a b.bin"),
        (&sample.text(Some("data:;base64,?")), "buffers[0] gltf.base64"),
        (&sample.text(None), "buffers[0] gltf.no_data"),
        (crowded.as_bytes(), "limit.values 5"),
    ] {
        assert_eq!(refusal(&[("a.gltf", bytes)]), expected);
    }
}

#[test]
fn a_model_opens_without_what_is_flawed_or_cannot_be_drawn() {
    let mut sample = Sample::textured(1.0);
    let zeros = sample.floats("VEC3", 4, &[0.0; 12]);
    let holed = sample.floats("VEC3", 4, &[&SQUARE[..11], &[f32::NAN]].concat());
    let short = sample.floats("VEC3", 3, &[1.0; 9]);
    let stray = sample.accessor("SCALAR", 5121, 6, &[0, 1, 2, 0, 2, 4]);
    let set = |pointer, value| sample.with(&[(pointer, value)]);
    let lights = json!(["KHR_lights_punctual"]);
    let points = json!({ "attributes": { "POSITION": 0 }, "mode": 0 });
    let primitives = json!([points, sample.json.pointer(PRIMITIVE)]);
    for (sample, triangles, expected) in [
        (sample.attribute("NORMAL", zeros), 2, "model.normals"),
        (sample.attribute("COLOR_0", short), 2, "accessors[5] gltf.too_few 3|4"),
        (sample.attribute("POSITION", holed), 1, "model.number NaN; model.broken_faces 1"),
        (
            set("/meshes/0/primitives/0/indices", json!(stray)),
            1,
            "gltf.vertex 4|4; model.broken_faces 1",
        ),
        (set("/accessors/1/count", json!(5)), 1, "model.thin_faces"),
        (set("/meshes/0/primitives", primitives), 2, "model.points"),
        (set("/meshes/0/primitives/0/attributes/TEXCOORD_0", json!(null)), 2, "model.no_uvs"),
        (set("/textures/0/source", json!(3)), 2, "gltf.index images[3]|1"),
        (set("/images/0/bufferView", json!(0)), 2, "images[0] picture.unknown"),
        (set("/materials/0/alphaMode", json!("BLEND")), 2, "gltf.alpha"),
        (set("/materials/0/normalTexture", json!({ "index": 0 })), 2, "gltf.unshown normalTexture"),
        (set("/animations", json!([{}])), 2, "gltf.animations"),
        (
            sample.with(&[("/extensionsUsed", lights.clone()), ("/extensionsRequired", lights)]),
            2,
            "gltf.extension KHR_lights_punctual",
        ),
    ] {
        let (asset, notes) = sample.open().unwrap();
        assert_eq!((asset.model.triangle_count(), &*notes.join("; ")), (triangles, expected));
    }
}

/// A file that has some of everything.
fn busy() -> Sample {
    let mut sample = Sample::textured(2.0);
    let four = sample.accessor("VEC4", 5121, 4, &[0, 1, 0, 1].repeat(4));
    let matrices = sample.floats("MAT4", 2, &glam::Mat4::IDENTITY.to_cols_array().repeat(2));
    let attributes = json!({
        "POSITION": 0, "NORMAL": 0, "TEXCOORD_0": 2, "COLOR_0": four, "JOINTS_0": four, "WEIGHTS_0": four,
    });
    let sparse = json!({
        "count": 2, "indices": { "bufferView": 1, "componentType": 5121 }, "values": { "bufferView": 0 },
    });
    sample.with(&[
        ("/meshes/0/primitives/0/attributes", attributes),
        ("/meshes/0/primitives/0/mode", json!(5)),
        ("/meshes/0/primitives/0/targets", json!([{ "POSITION": 0, "NORMAL": 0 }])),
        ("/meshes/0/weights", json!([1])),
        ("/accessors/0/sparse", sparse),
        ("/bufferViews/0/byteStride", json!(12)),
        ("/samplers", json!([{ "wrapS": 33648, "wrapT": 33071 }])),
        ("/skins", json!([{ "joints": [0, 1], "inverseBindMatrices": matrices }])),
        (
            "/nodes",
            json!([{ "mesh": 0, "skin": 0, "children": [1] }, { "mesh": 0, "scale": [1, 2, 3] }]),
        ),
    ])
}

fn pointers(value: &Value, own: String, all: &mut Vec<String>) {
    let fields = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
    let items = value.as_array().into_iter().flatten().enumerate();
    for (key, inner) in fields.chain(items.map(|(at, it)| (at.to_string(), it))) {
        pointers(inner, format!("{own}/{key}"), all);
    }
    all.extend(Some(own).filter(|own| !own.is_empty()));
}

#[test]
fn no_damage_causes_a_panic_or_a_number_that_is_not_one() {
    let good = busy();
    assert_eq!(good.open().unwrap().0.model.triangle_count(), 8);
    let mut places = Vec::new();
    pointers(&good.json, String::new(), &mut places);
    let values = json!([
        0,
        1,
        2,
        3,
        5,
        -1,
        0.5,
        5120,
        5126,
        u32::MAX,
        u64::MAX,
        1e-300,
        1e300,
        "MAT4",
        null,
        [],
        {}
    ]);
    let mut opened = 0;
    for_seeds(|rng| {
        let mut files = vec![mutate(rng, &good.glb()), mutate(rng, &good.embedded())];
        for _ in 0..12 {
            let mut sample = good.clone();
            for _ in 0..rng.u8(1..3) {
                if let Some(value) = sample.json.pointer_mut(rng.choice(&places).unwrap()) {
                    *value = rng.choice(values.as_array().unwrap()).unwrap().clone();
                }
                let at = rng.usize(..sample.data.len());
                sample.data[at] = rng.u8(..);
            }
            files.push(sample.glb());
        }
        for (asset, _) in files.iter().filter_map(|file| open(&[("a.glb", file)]).ok()) {
            opened += 1;
            assert!(asset.area.is_finite());
            for vertex in asset.model.triangles().flatten() {
                assert!(vertex.position.abs().max_element() < 1.001 && vertex.position.is_finite());
                assert!(vertex.normal.is_normalized() && vertex.uv.is_finite());
                assert_eq!(vertex.color, vertex.color.clamp(Vec3::ZERO, Vec3::ONE));
            }
        }
    });
    assert!(opened > 1000, "only {opened} got past the first checks");
}
