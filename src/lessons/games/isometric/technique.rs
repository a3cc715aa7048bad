//! An ordinary grid, turned by 45° and squashed to half its height. The axis i runs down to the
//! right and j down to the left, and a flat map starts to look solid. Throughout, `tile` is the
//! width and the height of one diamond.

use crate::lessons::prelude::*;

/// How far cell (i, j) is from cell (0, 0) on the screen. A step along either axis goes half a
/// diamond down. Along i it also goes half a diamond to the right, and along j to the left.
#[inline]
#[exercise]
pub fn to_screen(cell: Vec2, tile: Vec2) -> Vec2 {
    let (i, j) = (cell.x, cell.y);
    vec2(i - j, i + j) * tile / 2.0
}

/// The inverse, for a point that is `offset` from the middle of cell (0, 0). There `across` is
/// (i − j) / 2 and `down` is (i + j) / 2, so their sum is i and their difference is j.
#[exercise]
pub fn to_cell(offset: Vec2, tile: Vec2) -> Vec2 {
    let (across, down) = (offset.x / tile.x, offset.y / tile.y);
    vec2(down + across, down - across)
}

/// The middles of the diamonds are the whole numbers, so rounding finds the diamond of a point.
pub fn nearest(cell: Vec2) -> IVec2 {
    (cell + 0.5).floor().as_ivec2()
}

/// How many cells to draw each way from the player, who is in the middle of the screen. A corner
/// of the screen is the most cells away, and the inverse says how many: W / 2tw + H / 2th.
#[exercise(adapted)]
pub fn reach(screen: Vec2, tile: Vec2) -> i32 {
    to_cell(screen / 2.0, tile).x.ceil() as i32
}

/// The cells to draw. They are a square of the grid, and so a diamond round the screen.
pub fn visible_cells(player: Vec2, reach: i32) -> CellRange {
    CellRange { first: nearest(player) - reach, last: nearest(player) + reach }
}

/// A tall thing hides what stands behind it, so the rows of the screen are drawn from the top
/// down. The cells of one such row all have the same i + j.
#[inline]
pub fn back_to_front(cells: CellRange, mut draw: impl FnMut(IVec2)) {
    let CellRange { first, last } = cells;
    for row in first.x + first.y..=last.x + last.y {
        for i in first.x.max(row - last.y)..=last.x.min(row - first.y) {
            draw(ivec2(i, row - i));
        }
    }
}

/// The player takes a turn in that order, after every cell that is no lower on the screen.
#[exercise]
pub fn is_behind(cell: Vec2, player: Vec2) -> bool {
    cell.x + cell.y <= player.x + player.y
}
