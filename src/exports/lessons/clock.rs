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
