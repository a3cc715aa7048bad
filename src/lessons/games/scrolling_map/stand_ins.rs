//! Keeps a student's range to a size that can be drawn.

use crate::lessons::prelude::stand_in::ask;
use crate::lessons::prelude::*;

/// Beyond the screen's edge: more tiles than the overview shows.
const SPARE: f32 = 64.0;

pub fn visible_range(centre: f32, screen: f32, tile: f32, count: i32) -> Option<IVec2> {
    let range: IVec2 = ask("visible_range", &[&centre, &screen, &tile, &count])?;
    let (middle, reach) = (centre / tile, screen / 2.0 / tile + SPARE);
    Some(range.map(|end| end.max((middle - reach) as i32).min((middle + reach) as i32)))
}
