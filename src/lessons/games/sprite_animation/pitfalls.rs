use super::technique::ROWS;
use crate::input::Keys;
use crate::lessons::prelude::*;

/// The mistake `key_repeat`, in place of `next_step`: there is a step for each key event, whenever
/// the system cares to send one.
pub fn step_on_key_event(keys: Keys, _: usize, _: bool) -> Option<usize> {
    (0..4).find(|&row| keys.typed(ROWS[row].0))
}

/// The mistake `clamp_to_screen`, in place of `limit`: the corner stays on the screen, but the rest
/// of the sprite does not.
pub fn limit_of_corner(screen: Vec2, _: Vec2) -> Vec2 {
    screen
}
