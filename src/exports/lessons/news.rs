//! The calls of each frame. A call from the page costs, so each answers all that it may be asked.

use wasm_bindgen::prelude::*;

use super::Player;
use crate::player::Offscreen;

/// The bits of an answer.
#[wasm_bindgen]
pub enum News {
    /// Ticks change the picture.
    Moves = 1,
    /// A drag or a key has changed a parameter.
    HasChanged = 2,
    HasRequests = 4,
    /// The lesson wants `report_timing`.
    TakesTiming = 8,
    /// There was something new to draw. The bits below are of that frame.
    Drew = 16,
    WentOffscreen = 32,
    /// It has a label, a handle or a message.
    HasOverlay = 64,
}

impl News {
    fn when(self, holds: bool) -> u8 {
        self as u8 * u8::from(holds)
    }
}

#[wasm_bindgen]
impl Player {
    /// Takes the input, then runs the ticks due after `seconds`, for at most `budget` milliseconds.
    pub fn advance(&mut self, seconds: f64, budget: f64) -> u8 {
        let player = &mut self.0;
        player.advance(seconds, budget);
        News::Moves.when(player.moves())
            | News::HasChanged.when(std::mem::take(&mut player.params_changed))
            | News::HasRequests.when(player.has_requests())
            | News::TakesTiming.when(player.takes_timing())
    }

    /// Draws to the canvas if anything has changed.
    pub fn render(&mut self) -> u8 {
        self.draw(Offscreen::Never)
    }

    /// `advance`, then `render`. But on a slow device, or for a huge model, it draws offscreen.
    pub fn animate(&mut self, seconds: f64, budget: f64, is_slow: bool) -> u8 {
        let offscreen = if is_slow { Offscreen::Always } else { Offscreen::IfHeavy };
        self.advance(seconds, budget) | self.draw(offscreen)
    }

    fn draw(&mut self, offscreen: Offscreen) -> u8 {
        self.0.render(offscreen).map_or(0, |rendered| {
            News::Drew as u8
                | News::WentOffscreen.when(rendered.is_offscreen)
                | News::HasOverlay.when(rendered.has_overlay)
        })
    }
}
