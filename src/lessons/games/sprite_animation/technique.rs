//! A walk is a few small pictures shown in turn. The direction picks a row of the sheet, a clock
//! picks the column, and each new picture is drawn one stride further on.

use crate::input::Keys;
use crate::lessons::prelude::*;

/// The key that each row of the sheet is for, and the way that its pictures face.
pub const ROWS: [(Key, Vec2); 4] =
    [(Key::Up, Vec2::NEG_Y), (Key::Right, Vec2::X), (Key::Down, Vec2::Y), (Key::Left, Vec2::NEG_X)];
pub const STRIDE: f32 = 4.0;

/// Feet together, one foot forward, together again, the other foot: four beats from three columns.
#[exercise]
pub fn column(beat: u32) -> u32 {
    [1, 2, 1, 0][beat as usize % 4]
}

/// The rectangle of the sheet to copy.
#[exercise]
pub fn cell(column: u32, row: usize, size: Vec2) -> Rect {
    Rect::at(vec2(column as f32, row as f32) * size, size)
}

/// The row of the step to take now, if any. A new key steps at once, and wins over one that is
/// still held. A held key steps only when the game's own clock says that a frame is `due`.
pub fn next_step(keys: Keys, facing: usize, due: bool) -> Option<usize> {
    let pressed = (0..4).find(|&row| keys.pressed(ROWS[row].0));
    let held = [facing, 0, 1, 2, 3].into_iter().find(|&row| keys.held(ROWS[row].0));
    pressed.or(held.filter(|_| due))
}

/// The walker moves only when its picture changes, so the legs and the ground keep time.
#[exercise(as take_step)]
pub fn step(position: Vec2, row: usize) -> Vec2 {
    position + ROWS[row].1 * STRIDE
}

/// The furthest that a sprite may go. Its position is its top left corner, and the rest of it
/// needs room to the right and below.
#[exercise]
pub fn limit(screen: Vec2, sprite: Vec2) -> Vec2 {
    screen - sprite
}

#[exercise]
pub fn keep_within(position: Vec2, limit: Vec2) -> Vec2 {
    position.clamp(Vec2::ZERO, limit)
}
