//! What a module of lessons exports.

use glam::{uvec2, vec2};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use crate::input::{Message, Timing};
use crate::lessons::Change;
use crate::math::Screen;
use crate::player::Aside;
use crate::world::Image;
use crate::{gl, player};

/// Every lesson of this module with its parameters, as JSON.
#[wasm_bindgen]
pub fn catalog() -> String {
    player::catalog()
}

/// A lesson's work on its way out; see `Player::export_part`.
#[wasm_bindgen]
pub struct Export(player::Export);

#[wasm_bindgen]
impl Export {
    pub fn parts(&self) -> u32 {
        self.0.parts()
    }
}

/// One running lesson.
#[wasm_bindgen]
pub struct Player(player::Player);

#[wasm_bindgen]
impl Player {
    /// Add the lesson's art and set its parameters, then call `restart`.
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: &str) -> Result<Player, String> {
        console_error_panic_hook::set_once();
        player::Player::new(lesson).map(Self)
    }

    pub fn add_art(&mut self, path: String, width: u32, height: u32, rgba: &[u8]) {
        self.0.setup.add_art(path, Image::from_bytes(uvec2(width, height), rgba));
    }

    /// Shows what the module of formats has read or, with nothing, the built-in subject again.
    pub fn open(&mut self, file: Option<Vec<u8>>) {
        self.0.open(file.as_deref());
    }

    /// Whether the reader's work has changed since this was last asked, and if so whether that
    /// swept away what was there.
    pub fn take_work_change(&mut self) -> Option<bool> {
        self.0.take_work_change().map(|change| change == Change::Wipe)
    }

    /// What the reader has sculpted or painted, as it is stored. Empty if that is nothing.
    pub fn work(&mut self) -> Vec<u8> {
        self.0.work()
    }

    /// Takes on what differs between two results of `work`, or says why not: `damaged` or `newer`.
    pub fn merge_work(&mut self, base: &[u8], other: &[u8], undoable: bool) -> Option<String> {
        self.0.merge_work(base, other, undoable).err().map(|cause| cause.name().into())
    }

    /// What the module of formats needs to write one of the lesson's `EXPORTS`.
    pub fn export(&mut self, format: &str) -> Result<Export, String> {
        Ok(Export(self.0.export(format)?))
    }

    /// End to end, the parts are the writer's input.
    pub fn export_part(&mut self, export: &mut Export, part: u32) -> Result<Vec<u8>, String> {
        Ok(self.0.export_part(&mut export.0, part)?)
    }

    /// Back to tick 0, with the same parameters.
    pub fn restart(&mut self, seed: u32) {
        self.0.restart(seed);
    }

    /// Every parameter as a link would write it, in a JSON object.
    pub fn params(&self) -> String {
        self.0.params()
    }

    /// Why `set_param` would refuse this: `name`, `form` or `range`.
    pub fn check_param(&self, name: &str, text: &str) -> Option<String> {
        self.0.check_param(name, text).err().map(String::from)
    }

    pub fn set_param(&mut self, name: &str, text: &str) -> Result<(), String> {
        Ok(self.0.set_param(name, text)?)
    }

    /// Sets checked values, and whatever a pitfall among them needs. Returns the old values of
    /// those others, as a JSON object.
    pub fn apply(&mut self, names: Vec<String>, texts: Vec<String>) -> Result<String, String> {
        Ok(self.0.apply(&Vec::from_iter(names.into_iter().zip(texts)))?)
    }

    /// Which parameters are `idle`, `overridden` and `pinned`, as JSON.
    pub fn standing(&self) -> String {
        self.0.standing()
    }

    /// Whether a drag or a key has changed a parameter since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.0.params_changed)
    }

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
        self.0.take_requests()
    }

    /// A service's answer. A width of 0 means that it has no image.
    pub fn reply(&mut self, service: String, text: String, width: u32, height: u32, rgba: &[u8]) {
        let image = (width > 0).then(|| Image::from_bytes(uvec2(width, height), rgba));
        self.0.input_mut().replies.push(Message { service, text, image });
    }

    pub fn report_timing(&mut self, work: f32, interval: f32) {
        self.0.report_timing(Timing { work, interval });
    }

    /// Takes the input, then runs the ticks due after `seconds`, for at most `budget` milliseconds.
    pub fn advance(&mut self, seconds: f64, budget: f64) {
        self.0.advance(seconds, budget);
    }

    /// Runs up to `ticks` ticks within `budget` milliseconds, and says how many it ran.
    pub fn step(&mut self, ticks: u32, budget: f64) -> u32 {
        self.0.step(ticks, budget)
    }

    /// What happened on the way to this tick, for a link. `None` if it is too much for one.
    pub fn replay(&self) -> Option<String> {
        self.0.replay()
    }

    /// Restarts, and has the coming ticks meet what `replay` gave. False if that is unreadable.
    pub fn begin_replay(&mut self, text: &str) -> bool {
        self.0.begin_replay(text)
    }

    /// Brings back the parameters that `begin_replay` found.
    pub fn end_replay(&mut self) {
        self.0.end_replay();
    }

    pub fn tick(&self) -> u32 {
        self.0.tick()
    }

    /// Whether ticks change the picture.
    pub fn moves(&self) -> bool {
        self.0.moves()
    }

    /// Draws to the canvas if anything has changed, and says whether it did.
    pub fn render(&mut self) -> Result<bool, String> {
        self.0.render(Aside::Never)
    }

    /// As `render`. But on a slow device, or for a huge model, the frame is drawn aside.
    pub fn render_gently(&mut self, is_slow: bool) -> Result<bool, String> {
        self.0.render(if is_slow { Aside::Always } else { Aside::IfHeavy })
    }

    /// Whether the GPU is done with the frame drawn aside, if there is one.
    pub fn aside_is_ready(&self) -> Option<bool> {
        self.0.aside_is_ready()
    }

    /// Puts that frame on the canvas.
    pub fn present(&mut self) {
        self.0.present();
    }

    /// Whether the last frame drawn has any label, handle or message.
    pub fn has_overlay(&self) -> bool {
        self.0.has_overlay()
    }

    /// The labels, handles and read-outs of the last frame drawn, as JSON.
    pub fn notes(&mut self) -> js_sys::JsString {
        self.0.notes().into()
    }

    /// The current frame with one sample a pixel, as RGBA bytes, top row first.
    pub fn capture(&mut self, width: u32, height: u32) -> Result<Vec<u8>, String> {
        Ok(self.0.capture(uvec2(width, height))?.pixels.into_flattened())
    }

    /// The canvas's picture at its best and at this size, as `capture`. `notes` are then of it.
    pub fn figure(&mut self, width: u32, height: u32) -> Result<Vec<u8>, String> {
        Ok(self.0.figure(width, height)?.pixels.into_flattened())
    }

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
        self.0.stop()
    }

    /// The frame's clears and draws as JSON; with `calls`, each with the GL calls that it makes.
    pub fn draws(&mut self, calls: bool) -> Result<String, String> {
        Ok(self.0.inspect()?.list(calls))
    }

    /// One draw's calls, state, uniforms and textures, as JSON.
    pub fn describe(&mut self, draw: u32) -> Result<String, String> {
        Ok(self.0.inspect()?.describe(draw as usize))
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
        Ok(self.0.inspect()?.legend())
    }

    /// The square of the buffer on show that reaches this far about a pixel.
    pub fn magnify(&mut self, x: u32, y: u32, reach: u32) -> Result<Vec<u8>, String> {
        Ok(self.0.inspect()?.magnify(uvec2(x, y), reach).pixels.into_flattened())
    }

    /// The history of a pixel, counted from the top left, as JSON.
    pub fn explain_pixel(&mut self, x: u32, y: u32) -> Result<String, String> {
        Ok(self.0.inspect()?.explain(uvec2(x, y)))
    }

    /// The original text of the shaders drawn with so far, or of `all`, as a JSON object.
    pub fn shaders(&mut self, all: bool) -> String {
        self.0.shaders(all)
    }

    /// The paths of those that the last frame drew with, as JSON.
    pub fn shaders_in_frame(&self) -> String {
        self.0.shaders_in_frame()
    }

    /// Replaces all edits. If they do not compile for the programs drawn with so far, or for
    /// `all`, nothing changes and the error comes back as JSON.
    pub fn set_edits(
        &mut self,
        paths: Vec<String>,
        texts: Vec<String>,
        all: bool,
    ) -> Option<String> {
        self.0.set_edits(gl::Edits(paths.into_iter().zip(texts).collect()), all)
    }

    /// The error that kept the edits out of some draw of the last frame, as JSON.
    pub fn shader_error(&self) -> Option<String> {
        self.0.shader_error()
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
