//! The player steps from tile to tile along the grid's axes, which are the screen's diagonals.

use super::sight::Sight;
use super::technique::nearest;
use super::{Params, scene};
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
    /// Only the town has roads to follow and walls to stop at.
    in_town: bool,
}

impl Walker {
    pub fn new(in_town: bool) -> Self {
        Self { walked: IVec2::ZERO, heading: IVec2::X, ticks: 0, in_town }
    }

    fn tile(&self, map: &TileMap, params: &Params) -> IVec2 {
        (nearest(params.player) + self.walked).clamp(map.bounds().first, map.bounds().last)
    }

    pub fn position(&self, map: &TileMap, params: &Params) -> Vec2 {
        let progress = (self.ticks * MOVES_A_STEP / TICKS_A_STEP) as f32 / MOVES_A_STEP as f32;
        self.tile(map, params).as_vec2() + self.heading.as_vec2() * progress
    }

    #[track_caller]
    pub fn draw(&self, frame: &mut Frame, sheet: &Texture, sight: &Sight) {
        let row = tile_art::walker_row(self.heading.as_vec2());
        let source = tile_art::walker_source(row, (self.ticks * 4).div_ceil(TICKS_A_STEP));
        let place = Rect::at(sight.screen / 2.0 - vec2(8.0, 21.0), source.size());
        let mut sprites = Sprites::new(frame);
        sprites.quad(source, place.corners().map(|corner| sight.on_map(corner)), WHITE);
        sprites.draw(frame, "the player, at its own depth", sheet);
    }

    pub fn input(&mut self, map: &TileMap, params: &mut Params, input: &Input) {
        params.stroll &= input.keys.arrows() == Vec2::ZERO;
        // Where the reader has taken the player goes into the parameter, and so into the link.
        if !params.stroll && self.walked != IVec2::ZERO {
            params.player = self.tile(map, params).as_vec2();
            self.walked = IVec2::ZERO;
        }
    }

    pub fn update(&mut self, map: &TileMap, params: &Params, tick: &Tick) {
        if self.ticks == 0 {
            let Some(heading) = self.choose_heading(map, params, tick) else { return };
            self.heading = heading;
            // A link can put the player in a lake, and it must be able to wade out.
            let (here, next) = (self.tile(map, params), self.tile(map, params) + heading);
            if !map.bounds().contains(next)
                || (self.in_town && scene::is_open(map, here) && !scene::is_open(map, next))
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
            let is_road = |way: &IVec2| {
                let next = self.tile(map, params) + *way;
                if self.in_town {
                    return scene::is_road(map, next);
                }
                // Elsewhere, the road is a small square that starts where the player did.
                let Vec2 { x, y } = (self.walked + *way).as_vec2() - 1.5;
                map.bounds().contains(next) && x.abs().max(y.abs()) == 1.5
            };
            return [left, self.heading, -left, -self.heading].into_iter().find(is_road);
        }
        let arrows = tick.keys.arrows().as_ivec2();
        [arrows * IVec2::X, arrows * IVec2::Y].into_iter().find(|&way| way != IVec2::ZERO)
    }
}
