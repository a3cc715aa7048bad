//! The player steps from tile to tile along the grid's axes, which are the screen's diagonals.

use super::{Params, nearest, town};
use crate::lessons::prelude::*;

const TICKS_A_STEP: u32 = 40;
/// A step is shown in this many moves, so that each is a whole number of pixels both ways.
const MOVES_A_STEP: u32 = 8;

pub struct Walker {
    /// Whole steps taken from `params.player`.
    walked: IVec2,
    heading: IVec2,
    /// Into the present step; 0 when standing.
    ticks: u32,
}

impl Default for Walker {
    fn default() -> Self {
        Self { walked: IVec2::ZERO, heading: IVec2::X, ticks: 0 }
    }
}

impl Walker {
    fn tile(&self, params: &Params) -> IVec2 {
        (nearest(params.player) + self.walked).clamp(IVec2::ZERO, IVec2::splat(town::SIZE - 1))
    }

    pub fn position(&self, params: &Params) -> Vec2 {
        let progress = (self.ticks * MOVES_A_STEP / TICKS_A_STEP) as f32 / MOVES_A_STEP as f32;
        self.tile(params).as_vec2() + self.heading.as_vec2() * progress
    }

    pub fn source(&self) -> Rect {
        let row = tile_art::walker_row(self.heading.as_vec2());
        tile_art::walker_source(row, (self.ticks * 4).div_ceil(TICKS_A_STEP))
    }

    pub fn input(&mut self, params: &mut Params, input: &Input) {
        params.stroll &= input.keys.arrows() == Vec2::ZERO;
        // Where the reader has taken the player goes into the parameter, and so into the link.
        if !params.stroll && self.walked != IVec2::ZERO {
            params.player = self.tile(params).as_vec2();
            self.walked = IVec2::ZERO;
        }
    }

    pub fn update(&mut self, map: &TileMap, params: &Params, tick: &Tick) {
        if self.ticks == 0 {
            let Some(heading) = self.choose_heading(map, params, tick) else { return };
            self.heading = heading;
            // A link can put the player in a lake, and it must be able to wade out.
            let (here, next) = (self.tile(params), self.tile(params) + heading);
            if !map.bounds().contains(next)
                || (town::is_open(map, here) && !town::is_open(map, next))
            {
                return;
            }
        }
        self.ticks = (self.ticks + 1) % TICKS_A_STEP;
        if self.ticks == 0 {
            self.walked += self.heading;
        }
    }

    fn choose_heading(&self, map: &TileMap, params: &Params, tick: &Tick) -> Option<IVec2> {
        if params.stroll {
            // Taking every left turn leads round the town square.
            let left = -self.heading.perp();
            let ways = [left, self.heading, -left, -self.heading];
            return ways.into_iter().find(|&way| town::is_road(map, self.tile(params) + way));
        }
        let arrows = tick.keys.arrows().as_ivec2();
        [arrows * IVec2::X, arrows * IVec2::Y].into_iter().find(|&way| way != IVec2::ZERO)
    }
}
