//! Questions about the current frame. Each answer's JSON is a shape of `reports`.

use glam::{ivec2, uvec2};
use wasm_bindgen::prelude::*;

use super::Player;
use crate::json::ToJson;
use crate::world::Marshal;

#[wasm_bindgen]
impl Player {
    /// Shows a buffer instead of the picture, and stops after one draw. `exact` turns off multisampling.
    pub fn set_view(&mut self, buffer: &str, last_draw: Option<u32>, exact: bool) {
        self.0.set_view(buffer, last_draw, exact);
    }

    /// After `set_view`: in every view that has a draw of this name, the frame stops there.
    pub fn name_stop(&mut self, name: Option<String>) {
        self.0.name_stop(name);
    }

    /// The `number` and `name` of the draw that the last frame stopped after, as JSON.
    pub fn stop(&self) -> Option<String> {
        self.0.stop().map(|stop| stop.to_json())
    }

    /// The frame's clears and draws as JSON; with `calls`, each with the GL calls that it makes.
    pub fn draws(&mut self, calls: bool) -> Result<String, String> {
        Ok(self.0.inspect()?.list(calls).to_json())
    }

    /// One draw's calls, state, uniforms and textures, as JSON.
    pub fn describe(&mut self, draw: u32) -> Result<String, String> {
        Ok(self.0.inspect()?.describe(draw as usize).to_json())
    }

    /// The picture after each of these draws, in rising order, small and one above another.
    pub fn thumbnails(
        &mut self,
        draws: &[u32],
        width: u32,
        height: u32,
    ) -> Result<Vec<u8>, String> {
        Ok(self.0.inspect()?.thumbnails(draws, uvec2(width, height)).pixels.into_flattened())
    }

    /// The values in the buffer on show, each with its colour and its share of the pixels, as JSON.
    pub fn legend(&mut self) -> Result<String, String> {
        Ok(self.0.inspect()?.legend().to_json())
    }

    /// The square of the buffer on show that reaches this far about a pixel.
    pub fn magnify(&mut self, x: u32, y: u32, reach: u32) -> Result<Vec<u8>, String> {
        Ok(self.0.inspect()?.magnify(uvec2(x, y), reach).pixels.into_flattened())
    }

    /// The history of a pixel, counted from the top left, as JSON.
    pub fn explain_pixel(&mut self, x: u32, y: u32) -> Result<String, String> {
        Ok(self.0.inspect()?.explain(uvec2(x, y)).to_json())
    }

    /// A draw's last fragment on a pixel, for the debugger's module, unless it has none there.
    pub fn fragment(&mut self, x: u32, y: u32, draw: usize) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.inspect()?.fragment(uvec2(x, y), draw).map(|fragment| fragment.marshal()))
    }

    /// Straight after `fragment`: the bytes of the four floats of a texel that the draw can read.
    pub fn texel(
        &mut self,
        draw: usize,
        uniform: usize,
        level: i32,
        x: i32,
        y: i32,
        face: usize,
    ) -> Option<Vec<u8>> {
        Some(
            self.0
                .inspect_again()?
                .texel(draw, uniform, level, ivec2(x, y), face)?
                .pixels
                .into_flattened(),
        )
    }

    /// One draw with another fragment shader: its pixels, top row first, and last its width.
    pub fn redraw(&mut self, draw: usize, source: String, tested: bool) -> Result<Vec<u8>, String> {
        let mut image = self.0.inspect()?.redraw(draw, source, tested)?;
        image.pixels.push(image.size.x.to_le_bytes());
        Ok(image.pixels.into_flattened())
    }
}
