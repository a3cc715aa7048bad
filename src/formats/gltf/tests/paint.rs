use std::f32::consts::FRAC_PI_2;

use super::*;

const INFO: &str = "/materials/0/pbrMetallicRoughness/baseColorTexture";

/// The initials of the colours at the centres of `side` × `side` cells, row by row from the top.
fn look(asset: &ModelAsset, side: u8) -> String {
    let centre = |at: u8| (f32::from(at) + 0.5) / f32::from(side);
    let initial = |x, y| match paint_at(asset, centre(x), 1.0 - centre(y)) {
        Vec3::X => 'r',
        Vec3::Y => 'g',
        Vec3::Z => 'b',
        Vec3::ONE => 'w',
        _ => '?',
    };
    let row = |y| String::from_iter((0..side).map(|x| initial(x, y)));
    Vec::from_iter((0..side).map(row)).join(" ")
}

#[test]
fn linear_colours_are_multiplied_and_then_stored_as_srgb() {
    let mut sample = Sample::square();
    assert!(!sample.model().painted);
    let colors = sample.accessor("VEC4", 5121, 4, &[255, 128, 255, 255].repeat(4));
    let asset = sample
        .attribute("COLOR_0", colors)
        .with(&[
            (
                "/materials",
                json!([{ "pbrMetallicRoughness": { "baseColorFactor": [0.5, 0.5, 0.002, 1] } }]),
            ),
            ("/meshes/0/primitives/0/material", json!(0)),
        ])
        .model();
    assert!(asset.painted);
    assert_eq!(paint_at(&asset, 0.5, 0.5), vec3(0.74, 0.54, 0.03));
}

#[test]
fn a_texture_is_upright_wherever_its_picture_is_kept() {
    let sample = Sample::textured(1.0);
    let at = |uri: &str| sample.with(&[("/images", json!([{ "uri": uri }]))]);
    let glossy =
        json!({ "KHR_materials_pbrSpecularGlossiness": { "diffuseTexture": { "index": 0 } } });
    for sample in [
        sample.clone(),
        at(&format!("data:image/png;base64,{}", STANDARD.encode(quarters()))),
        at("art/my%20paint.png"),
        sample.with(&[(
            "/textures",
            json!([{ "extensions": { "EXT_texture_webp": { "source": 0 } } }]),
        )]),
        sample.with(&[("/materials", json!([{ "extensions": glossy }]))]),
    ] {
        let (asset, notes) =
            open(&[("a.glb", &sample.glb()), ("art/my paint.png", &quarters())]).unwrap();
        assert_eq!((look(&asset, 2), notes), ("rg bw".into(), vec![]));
    }
    let (asset, notes) = at("my%20paint.png").open().unwrap();
    assert_eq!(look(&asset, 2), "ww ww");
    assert_eq!(notes, ["images[0] companion.missing my paint.png"]);
}

#[test]
fn a_texture_follows_its_own_set_of_coordinates_and_its_transform() {
    let mut sample = Sample::textured(1.0);
    let mirrored = sample.floats("VEC2", 4, &[1.0, 1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0]);
    let sample = sample.attribute("TEXCOORD_1", mirrored);
    let second = sample.with(&[(&format!("{INFO}/texCoord"), json!(1))]);
    assert_eq!(look(&second.model(), 2), "gr wb");
    for (transform, expected) in [
        (json!({ "texCoord": 1 }), "gr wb"),
        (json!({ "offset": [0.5, 0], "scale": [0.5, 1] }), "gg ww"),
        (json!({ "offset": [0, 1], "rotation": FRAC_PI_2 }), "br wg"),
    ] {
        let extensions = json!({ "KHR_texture_transform": transform });
        let moved = sample.with(&[(&format!("{INFO}/extensions"), extensions)]);
        assert_eq!(look(&moved.model(), 2), expected);
    }
}

#[test]
fn each_axis_wraps_in_its_own_way() {
    let (repeat, clamp, mirror) = (10497, 33071, 33648);
    for (along_u, along_v, expected) in [
        (repeat, repeat, "rgrg bwbw rgrg bwbw"),
        (clamp, clamp, "rggg bwww bwww bwww"),
        (mirror, repeat, "rggr bwwb rggr bwwb"),
        (repeat, clamp, "rgrg bwbw bwbw bwbw"),
        (clamp, mirror, "rggg bwww bwww rggg"),
    ] {
        for filter in [9728, 9729] {
            let sampler = json!([{ "wrapS": along_u, "wrapT": along_v, "magFilter": filter }]);
            let asset = Sample::textured(2.0).with(&[("/samplers", sampler)]).model();
            assert_eq!(look(&asset, 4), expected);
            let side = asset.pictures[asset.parts[0].picture.unwrap() as usize].size.min_element();
            assert_eq!(side >= 64, filter == 9728, "only square texels are enlarged");
        }
    }
}
