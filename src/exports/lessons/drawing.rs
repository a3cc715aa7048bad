//! The context, the canvas, and what a frame has for the page.

use glam::uvec2;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use super::Player;
use crate::gl;
use crate::json::ToJson;
use crate::math::Screen;

#[wasm_bindgen]
impl Player {
    /// Gives the player a context, new or restored. Without one it still simulates.
    pub fn attach(&mut self, context: WebGl2RenderingContext) {
        self.0.attach(Some(gl::Gl::new(context)));
    }

    pub fn detach(&mut self) {
        self.0.attach(None);
    }

    /// The canvas in device pixels, and how many of them make a CSS pixel.
    pub fn resize(&mut self, width: u32, height: u32, scale: f32, multisample: bool) {
        self.0.resize(Screen { pixels: uvec2(width, height), scale }, multisample);
    }

    /// Draws fewer pixels and stretches them over the canvas. `capture` and the inspector ignore it.
    pub fn set_resolution(&mut self, share: f32) {
        self.0.set_resolution(share);
    }

    /// Leaves out these parts of the picture: draws, labels, handles or colours, one on each line.
    pub fn omit(&mut self, parts: String) {
        self.0.omit(parts);
    }

    /// Dims all but these parts, which are named as for `omit`.
    pub fn light_up(&mut self, parts: String) {
        self.0.light_up(parts);
    }

    /// Whether the GPU is done with the frame drawn offscreen, if there is one.
    pub fn offscreen_is_ready(&self) -> Option<bool> {
        self.0.offscreen_is_ready()
    }

    /// Puts that frame on the canvas.
    pub fn present(&mut self) {
        self.0.present();
    }

    /// The labels, handles and read-outs of the last frame drawn, as JSON.
    pub fn notes(&self) -> js_sys::JsString {
        self.0.notes().to_json().into()
    }

    /// The current frame with one sample a pixel, as RGBA bytes, top row first.
    pub fn capture(&mut self, width: u32, height: u32) -> Result<Vec<u8>, String> {
        Ok(self.0.capture(uvec2(width, height))?.pixels.into_flattened())
    }

    /// The canvas's picture at its best and at this size, as `capture`. `notes` are then of it.
    pub fn figure(&mut self, width: u32, height: u32) -> Result<Vec<u8>, String> {
        Ok(self.0.figure(width, height)?.pixels.into_flattened())
    }

    /// For tests: what is wrong with the last frame drawn, such as a GL error or a NaN.
    #[cfg(debug_assertions)]
    pub fn faults(&mut self) -> Vec<String> {
        self.0.faults()
    }

    /// For tests: a summary of the last frame's draws that differs whenever they do.
    #[cfg(debug_assertions)]
    pub fn outline(&self) -> String {
        self.0.outline()
    }
}
