use crate::lessons::prelude::*;

/// The mistake `short_range`, in place of `reach`: a whole screen's width of tiles each way sounds
/// like plenty, but it takes no account of the screen's height.
pub fn short_reach(screen: Vec2, tile: Vec2) -> i32 {
    (screen.x / tile.x) as i32
}

/// The mistake `wrong_order`, in place of `back_to_front`: the same order, the wrong way round.
/// What is far away is drawn last, over what is near.
#[inline]
pub fn front_to_back(cells: CellRange, mut draw: impl FnMut(IVec2)) {
    let CellRange { first, last } = cells;
    for row in (first.x + first.y..=last.x + last.y).rev() {
        for i in (first.x.max(row - last.y)..=last.x.min(row - first.y)).rev() {
            draw(ivec2(i, row - i));
        }
    }
}
