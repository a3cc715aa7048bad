//! The player: how it looks, and where it strolls.

use super::{Params, ScrollingMap};
use crate::lessons::prelude::*;

impl ScrollingMap {
    #[track_caller]
    pub(super) fn draw_walker(&self, frame: &mut Frame, sheet: &Texture, player: Vec2) {
        let (row, steps) = (tile_art::walker_row(self.heading), (self.distance / 4.0) as u32);
        let place = Rect::at(player - vec2(8.0, 22.0), tile_art::WALKER_SIZE);
        let mut walker = Sprites::new(frame);
        walker.quad(
            tile_art::walker_source(row, steps),
            place.corners().map(|at| at * self.shrink),
            WHITE,
        );
        walker.draw(frame, "the player, always in the middle", sheet);
    }

    /// Along the road, turning back every twelve seconds.
    pub(super) fn stroll_heading(&self, params: &Params, tick: &Tick) -> Vec2 {
        let x = self.player(params).x / self.map.cell_size().x;
        let slope = (countryside::road_y(x + 0.1) - countryside::road_y(x - 0.1)) / 0.2;
        vec2(1.0, if self.own { 0.0 } else { slope }).normalize()
            * if (tick.time() + 6.0) % 24.0 < 12.0 { 0.45 } else { -0.45 }
    }
}
