//! What the reader does, and what the shell's services answer.

use glam::{uvec2, vec2};
use wasm_bindgen::prelude::*;

use super::Player;
use crate::input::Message;
use crate::json::ToJson;
use crate::world::Image;

#[wasm_bindgen]
impl Player {
    /// The pointer, in CSS pixels. NaN means that it has left.
    pub fn point(&mut self, x: f32, y: f32, down: bool) {
        self.0.point(Some(vec2(x, y)).filter(|at| at.is_finite()), down);
    }

    pub fn pan_and_zoom(&mut self, x: f32, y: f32, doublings: f32) {
        let pointer = &mut self.0.input_mut().pointer;
        pointer.panned += vec2(x, y);
        pointer.zoomed += doublings;
    }

    /// Whether the lesson has a use for the wheel just now.
    pub fn takes_zoom(&self) -> bool {
        self.0.takes_zoom()
    }

    pub fn key(&mut self, name: &str, down: bool) {
        self.0.key(name, down);
    }

    pub fn action(&mut self, name: String) {
        self.0.input_mut().actions.push(name);
    }

    /// Takes hold of a handle of the last frame. False if it has none by that name.
    pub fn grab(&mut self, key: &str, index: u32) -> bool {
        self.0.grab(key, index)
    }

    /// Moves the held handle to this offset from where it was grabbed.
    pub fn drag(&mut self, x: f32, y: f32, pushed: f32) {
        self.0.drag(vec2(x, y), pushed);
    }

    pub fn let_go(&mut self) {
        self.0.let_go();
    }

    /// A whole drag of a few pixels, for the keyboard.
    pub fn nudge(&mut self, key: &str, index: u32, x: f32, y: f32, pushed: f32) {
        self.0.nudge(key, index, vec2(x, y), pushed);
    }

    /// What the lesson has asked of the shell's services, as JSON pairs; `None` if nothing.
    pub fn take_requests(&mut self) -> Option<String> {
        Some(self.0.take_requests()).filter(|requests| !requests.is_empty()).map(|it| it.to_json())
    }

    /// A service's answer. A width of 0 means that it has no image.
    pub fn reply(&mut self, service: String, text: String, width: u32, height: u32, rgba: &[u8]) {
        let image = (width > 0).then(|| Image::from_bytes(uvec2(width, height), rgba));
        self.0.input_mut().replies.push(Message { service, text, image });
    }
}
