//! Keeps the cells that a student's function picks few enough to look at.

use crate::lessons::prelude::stand_in::ask;
use crate::lessons::prelude::*;

pub fn cells_under(feet: Vec2) -> Option<(IVec2, IVec2)> {
    let [first, last]: [IVec2; 2] = ask("cells_under", &[&feet])?;
    Some((first, last.min(first + 16)))
}
