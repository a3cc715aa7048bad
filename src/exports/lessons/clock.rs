//! Time: running, seeking, and the way to a paused moment.

use wasm_bindgen::prelude::*;

use super::Player;
use crate::input::Timing;

#[wasm_bindgen]
impl Player {
    /// Back to tick 0, with the same parameters.
    pub fn restart(&mut self, seed: u32) {
        self.0.restart(seed);
    }

    /// Takes the input, then runs the ticks due after `seconds`, for at most `budget` milliseconds.
    /// Each call from the page costs, so this one also answers in bits: 1 for `moves`, 2 if a drag
    /// or a key has changed a parameter since the last, 4 if there are requests to take, and 8 if
    /// the lesson wants `report_timing`.
    pub fn advance(&mut self, seconds: f64, budget: f64) -> u8 {
        self.0.advance(seconds, budget);
        let player = &mut self.0;
        u8::from(player.moves())
            | u8::from(std::mem::take(&mut player.params_changed)) << 1
            | u8::from(player.has_requests()) << 2
            | u8::from(player.takes_timing()) << 3
    }

    /// Runs up to `ticks` ticks within `budget` milliseconds, and says how many it ran.
    pub fn step(&mut self, ticks: u32, budget: f64) -> u32 {
        self.0.step(ticks, budget)
    }

    pub fn tick(&self) -> u32 {
        self.0.tick()
    }

    /// Whether ticks change the picture.
    pub fn moves(&self) -> bool {
        self.0.moves()
    }

    pub fn report_timing(&mut self, work: f32, interval: f32) {
        self.0.report_timing(Timing { work, interval });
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
}
