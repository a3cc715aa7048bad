//! Names for the parts of `assets/pixel-art/submarine.png`. Ships and fish face right.

use crate::lessons::prelude::*;

pub const ATLAS: &str = "pixel-art/submarine.png";

pub const SHIP: Rect = Rect::new(0.0, 0.0, 48.0, 24.0);
pub const ISLAND: Rect = Rect::new(48.0, 0.0, 64.0, 24.0);
pub const WEED: Rect = Rect::new(112.0, 0.0, 16.0, 24.0);
pub const ROCK: Rect = Rect::new(144.0, 0.0, 16.0, 16.0);
pub const SUB: Rect = Rect::new(0.0, 24.0, 32.0, 16.0);
pub const TORPEDO: Rect = Rect::new(96.0, 24.0, 8.0, 16.0);
pub const BUOY: Rect = Rect::new(104.0, 24.0, 8.0, 16.0);
pub const CHARGE: Rect = Rect::new(112.0, 24.0, 8.0, 8.0);
pub const BUBBLE: Rect = Rect::new(120.0, 24.0, 8.0, 8.0);
pub const FISH: Rect = Rect::new(128.0, 24.0, 8.0, 8.0);
/// All white, for a flat colour.
pub const BLANK: Rect = Rect::new(136.0, 24.0, 8.0, 8.0);
pub const BLAST: Rect = Rect::new(0.0, 40.0, 32.0, 32.0);
pub const WAVES: Rect = Rect::new(128.0, 40.0, 32.0, 8.0);
pub const DITHER: Rect = Rect::new(128.0, 48.0, 32.0, 4.0);
pub const REEF: Rect = Rect::new(0.0, 72.0, 96.0, 32.0);
pub const BED: Rect = Rect::new(96.0, 72.0, 64.0, 16.0);
pub const CLOUD: Rect = Rect::new(96.0, 88.0, 48.0, 14.0);

/// Weed, submarines and blasts each have further pictures to the right of their first.
pub fn nth(first: Rect, index: u32) -> Rect {
    Rect::at(first.point(index as f32, 0.0), first.size())
}
