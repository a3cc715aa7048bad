use glam::{Vec4, vec4};

use super::*;
use crate::testing::for_seeds;
use crate::world::{LitModel, PbrMaterial, PbrModel};

const MATERIAL: &str = "/materials/0";

fn open_whole(sample: &Sample) -> (PbrModel, Vec<&'static str>) {
    let files = Files::of(&[("a.glb", &sample.glb())]);
    let lit = LitModel::unmarshal(&model::read_lit(files.first()).unwrap().marshal());
    (lit.model.unwrap(), files.pass.take().notes.iter().map(|note| note.cause).collect())
}

fn with_normal_map() -> Sample {
    Sample::textured(1.0).with(&[(&format!("{MATERIAL}/normalTexture"), json!({ "index": 0 }))])
}

#[test]
fn every_factor_and_map_of_a_material_arrives() {
    let map = json!({ "index": 0 });
    let material = json!({
        "pbrMetallicRoughness": {
            "baseColorFactor": [1, 1, 1, 0.5],
            "metallicFactor": 0.25,
            "roughnessFactor": 0.75,
            "metallicRoughnessTexture": map,
        },
        "normalTexture": { "index": 0, "scale": 2 },
        "occlusionTexture": { "index": 0, "strength": 0.5 },
        "emissiveFactor": [1, 0.5, 0],
        "extensions": { "KHR_materials_emissive_strength": { "emissiveStrength": 4 } },
        "alphaMode": "MASK",
    });
    let (model, notes) =
        open_whole(&Sample::textured(1.0).with(&[("/materials", json!([material]))]));
    let it = model.parts[0].material;
    assert_eq!(notes, [""; 0]);
    assert_eq!(
        [it.metallic, it.roughness, it.normal_scale, it.occlusion_strength, it.alpha, it.cutoff],
        [0.25, 0.75, 2.0, 0.5, 0.5, 0.5]
    );
    assert_eq!((it.emissive, it.flags), (vec3(4.0, 2.0, 0.0), 0));
    assert_eq!(it.maps, [PbrMaterial::NO_MAP, 0, 0, PbrMaterial::NO_MAP, 0]);
    assert!((model.model.vertices[0].position.length() - 1.0).abs() < 1e-6);
}

#[test]
fn a_map_that_follows_other_coordinates_is_left_out_with_a_notice() {
    let other = json!({ "index": 0, "texCoord": 1 });
    let sample = Sample::textured(1.0).with(&[(&format!("{MATERIAL}/occlusionTexture"), other)]);
    let (model, notes) = open_whole(&sample);
    assert_eq!(notes, ["gltf.other_coordinates"]);
    assert_eq!(model.parts[0].material.maps[4], PbrMaterial::NO_MAP);
}

#[test]
fn a_tangent_runs_along_u_and_its_bitangent_up_the_picture_even_in_a_mirror() {
    let mut given = with_normal_map();
    let tangents = given.floats("VEC4", 4, &[1.0, 0.0, 0.0, 1.0].repeat(4));
    let normals = given.floats("VEC3", 4, &[0.0, 0.0, 1.0].repeat(4));
    for sample in
        [with_normal_map(), given.attribute("TANGENT", tangents).attribute("NORMAL", normals)]
    {
        for (x, expected) in [(1, vec4(1.0, 0.0, 0.0, 1.0)), (-1, vec4(-1.0, 0.0, 0.0, -1.0))] {
            let (model, _) = open_whole(&sample.with(&[("/nodes/0/scale", json!([x, 1, 1]))]));
            assert_eq!(model.tangents.len(), model.model.vertices.len());
            let is_right = |tangent: &Vec4| tangent.abs_diff_eq(expected, 1e-5);
            assert!(model.tangents.iter().all(is_right), "{:?}", model.tangents);
        }
    }
}

#[test]
fn blended_parts_come_last_and_one_material_is_one_part() {
    let primitive =
        |material| json!({ "attributes": { "POSITION": 0 }, "indices": 1, "material": material });
    let (model, _) = open_whole(&Sample::square().with(&[
        ("/materials", json!([{ "alphaMode": "BLEND" }, {}])),
        ("/meshes/0/primitives", json!([primitive(1), primitive(0), primitive(1)])),
    ]));
    let parts = model.parts.iter().map(|it| (it.triangles, it.material.is(PbrMaterial::BLENDED)));
    assert_eq!(Vec::from_iter(parts), [(4, false), (2, true)]);
}

#[test]
fn broken_triangles_leave_the_model_that_the_sound_ones_alone_give() {
    const COUNT: u8 = 12;
    for_seeds(|rng| {
        let mut sample = Sample::square();
        let mut numbers = |width| Vec::from_iter((0..width * COUNT).map(|_| rng.f32() - 0.5));
        let (mut positions, mut normals, tangents) = (numbers(3), numbers(3), numbers(4));
        // The last vertex has no position, and some have no normal.
        positions[3 * usize::from(COUNT) - 1] = f32::NAN;
        normals[..3 * rng.usize(..=usize::from(COUNT))].fill(0.0);
        let [positions, normals] = [positions, normals].map(|it| sample.floats("VEC3", 12, &it));
        let tangents = sample.floats("VEC4", 12, &tangents);
        let attributes = json!({ "POSITION": positions, "NORMAL": normals, "TANGENT": tangents });
        let mut triangles = Vec::from_iter((0..6).map(|_| [(); 3].map(|()| rng.u8(..=COUNT))));
        triangles.insert(rng.usize(..6), [0, 1, 2]);

        let mut corners = |triangles: &[[u8; 3]]| {
            let indices = sample.accessor("SCALAR", 5121, 3 * triangles.len(), &triangles.concat());
            let primitive = json!({ "attributes": attributes, "indices": indices });
            let twice = sample.with(&[("/meshes/0/primitives", json!([primitive, primitive]))]);
            let (lit, _) = open_whole(&twice);
            let corner = |&index: &u32| {
                let vertex = lit.model.vertices[index as usize];
                let tangent = lit.tangents.get(index as usize).copied().unwrap_or_default();
                (vertex.position, vertex.normal, tangent)
            };
            (lit.model.vertices.len(), Vec::from_iter(lit.model.indices.iter().map(corner)))
        };
        let with_broken = corners(&triangles);
        triangles.retain(|triangle| triangle.iter().all(|&vertex| vertex < COUNT - 1));
        assert_eq!(with_broken, corners(&triangles));
    });
}
