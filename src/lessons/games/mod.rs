//! 2D games: maps, sprites, blending and collisions, then two whole games.

mod scrolling_map;

use super::Entry;

pub const LESSONS: &[Entry] = &[Entry::of::<scrolling_map::ScrollingMap>("scrolling-map")];
