//! The lesson's shaders, and the reader's edits to them.

use wasm_bindgen::prelude::*;

use super::Player;
use crate::gl;
use crate::json::ToJson;

#[wasm_bindgen]
impl Player {
    /// The original text of the shaders drawn with so far, or of `all`, as a JSON object.
    pub fn shaders(&mut self, all: bool) -> String {
        self.0.shaders(all).to_json()
    }

    /// The paths of those that the last frame drew with, as JSON.
    pub fn shaders_in_frame(&self) -> String {
        self.0.shaders_in_frame().to_json()
    }

    /// Has the sandbox run a course's shader as its original, or gives the error as JSON.
    pub fn author(&mut self, id: &str, scene: &str, source: &str) -> Option<String> {
        self.0.author(id, scene, source).map(|fault| fault.to_json())
    }

    /// Replaces all edits. If they do not compile for the programs drawn with so far, or for
    /// `all`, nothing changes and the error comes back as JSON.
    pub fn set_edits(
        &mut self,
        paths: Vec<String>,
        texts: Vec<String>,
        all: bool,
    ) -> Option<String> {
        self.0
            .set_edits(gl::Edits(paths.into_iter().zip(texts).collect()), all)
            .map(|fault| fault.to_json())
    }

    /// The error that kept the edits out of some draw of the last frame, as JSON.
    pub fn shader_error(&self) -> Option<String> {
        self.0.shader_error().map(|fault| fault.to_json())
    }
}
