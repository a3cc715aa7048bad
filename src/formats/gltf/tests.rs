mod flaws;
mod geometry;
mod paint;
mod pbr;
mod rig;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::{Vec3, vec3};
use serde_json::{Value, json};

use crate::formats::model::samples::{paint_at, quarters};
use crate::formats::{Diagnostic, Files, model};
use crate::world::{Marshal, ModelAsset};

const SQUARE: [f32; 12] = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0];
const PRIMITIVE: &str = "/meshes/0/primitives/0";

/// A file in the making.
#[derive(Clone)]
struct Sample {
    json: Value,
    data: Vec<u8>,
}

impl Sample {
    /// A unit square that faces +z. Its accessors are the positions and then the indices.
    fn square() -> Self {
        let json = json!({
            "asset": { "version": "2.0" },
            "scenes": [{ "nodes": [0] }],
            "nodes": [{ "mesh": 0 }],
            "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "indices": 1 }] }],
            "accessors": [],
            "bufferViews": [],
        });
        let mut sample = Self { json, data: Vec::new() };
        sample.floats("VEC3", 4, &SQUARE);
        sample.accessor("SCALAR", 5121, 6, &[0, 1, 2, 0, 2, 3]);
        sample
    }

    /// The square with [`quarters`] upright on it, and coordinates that run from 0 to `reach`.
    fn textured(reach: f32) -> Self {
        let mut sample = Self::square();
        let uvs = sample.floats("VEC2", 4, &[0.0, reach, reach, reach, reach, 0.0, 0.0, 0.0]);
        let view = sample.view(&quarters());
        sample.attribute("TEXCOORD_0", uvs).with(&[
            ("/images", json!([{ "bufferView": view, "mimeType": "image/png" }])),
            ("/samplers", json!([{}])),
            ("/textures", json!([{ "source": 0, "sampler": 0 }])),
            (
                "/materials",
                json!([{ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }]),
            ),
            ("/meshes/0/primitives/0/material", json!(0)),
        ])
    }

    fn push(&mut self, list: &str, item: Value) -> usize {
        let list = self.json[list].as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }

    fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({ "buffer": 0, "byteOffset": self.data.len(), "byteLength": bytes.len() });
        self.data.extend(bytes);
        self.data.resize(self.data.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    fn accessor(&mut self, kind: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.view(bytes);
        let accessor =
            json!({ "bufferView": view, "type": kind, "componentType": component, "count": count });
        self.push("accessors", accessor)
    }

    fn floats(&mut self, kind: &str, count: usize, numbers: &[f32]) -> usize {
        self.accessor(kind, 5126, count, bytemuck::cast_slice(numbers))
    }

    fn attribute(&self, name: &str, accessor: usize) -> Self {
        self.with(&[(&format!("{PRIMITIVE}/attributes/{name}"), json!(accessor))])
    }

    /// A copy with these fields set, each named by a JSON pointer.
    fn with(&self, changes: &[(&str, Value)]) -> Self {
        let mut sample = self.clone();
        for (pointer, value) in changes {
            let (holder, key) = pointer.rsplit_once('/').unwrap();
            sample.json.pointer_mut(holder).expect(pointer)[key] = value.clone();
        }
        sample
    }

    fn text(&self, uri: Option<&str>) -> Vec<u8> {
        let mut json = self.json.clone();
        json["buffers"] = json!([{ "uri": uri, "byteLength": self.data.len() }]);
        json.to_string().into()
    }

    fn embedded(&self) -> Vec<u8> {
        self.text(Some(&format!(
            "data:application/gltf-buffer;base64,{}",
            STANDARD.encode(&self.data)
        )))
    }

    fn glb(&self) -> Vec<u8> {
        let mut text = self.text(None);
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let header = [*b"glTF", word(2), word(28 + text.len() + self.data.len())].concat();
        let chunk = |kind: &[u8], data: &[u8]| [&word(data.len()), kind, data].concat();
        [header, chunk(b"JSON", &text), chunk(b"BIN\0", &self.data)].concat()
    }

    fn open(&self) -> Result<(ModelAsset, Vec<String>), String> {
        open(&[("a.glb", &self.glb())])
    }

    /// It must open with no notice.
    #[track_caller]
    fn model(&self) -> ModelAsset {
        let (asset, notes) = self.open().unwrap();
        assert_eq!(notes, [""; 0]);
        asset
    }
}

/// As a lesson gets it, with the notes.
fn open(given: &[(&str, &[u8])]) -> Result<(ModelAsset, Vec<String>), String> {
    let said = |Diagnostic { place, cause, values, .. }| {
        format!("{place} {cause} {}", values.join("|")).trim().to_owned()
    };
    let files = Files::of(given);
    let asset = model::read(files.first()).map_err(said)?;
    let notes = files.pass.take().notes.into_iter().map(said).collect();
    Ok((ModelAsset::unmarshal(&asset.marshal()), notes))
}
