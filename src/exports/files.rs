//! What the module of formats exports. An instance opens or writes one file and is then dropped,
//! since wasm memory never shrinks.

use glam::uvec2;
use js_sys::Uint8Array;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::formats::{self, Diagnostic, Opening, Output};
use crate::world::Image;

#[wasm_bindgen]
#[derive(Default)]
pub struct Job(Opening);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self::default()
    }

    pub fn add(&mut self, path: &str, bytes: Vec<u8>) {
        self.0.add(path, bytes);
    }

    /// Says that the files are on a server, where these paths have been tried.
    pub fn set_tried(&mut self, paths: Vec<String>) {
        self.0.files.tried = Some(paths.into_iter().collect());
    }

    pub fn set_texture_side(&mut self, side: Option<u32>) {
        self.0.files.texture_side = side;
    }

    /// What the browser made of a picture. A width of 0 means that it failed.
    pub fn add_decoded(&mut self, file: Vec<u8>, width: u32, height: u32, rgba: &[u8]) {
        let image = (width > 0).then(|| Image::from_bytes(uvec2(width, height), rgba));
        self.0.files.decoded.insert(file, image);
    }

    /// Says in JSON what is needed first, or else how it went.
    pub fn read(&mut self, kind: &str, chosen: Option<String>) -> String {
        self.0.run(kind, chosen.as_deref()).to_string()
    }

    /// Says in JSON how it went.
    pub fn write(&mut self, format: &str, data: &[u8]) -> String {
        match formats::write(format, data) {
            Ok((file, notes)) => {
                self.0.output = vec![Output::bytes(file)];
                json!({ "notes": Vec::from_iter(notes.iter().map(Diagnostic::to_json)) })
            }
            Err(refusal) => json!({ "refusal": refusal.to_json() }),
        }
        .to_string()
    }

    /// The result of `read` or `write`, or the next picture to decode.
    pub fn take_output(&mut self) -> Option<Uint8Array> {
        /// Smaller pieces are gathered, since each copy is a call to the browser.
        const LARGE: usize = 1 << 16;
        let (output, mut length) = (self.0.output.pop()?, 0);
        output.pour(|piece| length += piece.len() as u32);
        let (array, mut filled) = (Uint8Array::new_with_length(length), 0);
        let mut copy = |piece: &[u8]| {
            let start = filled;
            filled += piece.len() as u32;
            array.subarray(start, filled).copy_from(piece);
        };
        let mut gathered = Vec::new();
        output.pour(|piece| {
            if gathered.len() + piece.len() > LARGE {
                copy(&gathered);
                gathered.clear();
            }
            if piece.len() > LARGE { copy(piece) } else { gathered.extend_from_slice(piece) }
        });
        copy(&gathered);
        Some(array)
    }
}
