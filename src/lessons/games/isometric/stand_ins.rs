//! Lets a student's functions choose the range of cells, and their order.

use super::technique::{is_behind, to_cell};
use crate::lessons::prelude::stand_in::{ask, is_acting};
use crate::lessons::prelude::*;

/// A square of cells that reaches so far each way is still quick to draw.
const MOST_REACH: i32 = 128;

/// A student's `to_cell` can make the reach absurd too.
pub fn reach(screen: Vec2, tile: Vec2) -> Option<i32> {
    let by_inverse = || is_acting("to_cell").then(|| to_cell(screen / 2.0, tile).x.ceil() as i32);
    Some(ask("reach", &[&screen, &tile]).or_else(by_inverse)?.min(MOST_REACH))
}

/// Sorts by the student's `is_behind`, if any. It need not be a true order, which the standard
/// library's sorts would panic at.
pub fn sort(cells: &mut [IVec2]) {
    for end in (1..cells.len()).take_while(|_| is_acting("is_behind")) {
        let cell = cells[end];
        let place = cells[..end].partition_point(|it| is_behind(it.as_vec2(), cell.as_vec2()));
        cells.copy_within(place..end, place + 1);
        cells[place] = cell;
    }
}
