//! 2D games: maps, sprites, blending and collisions, then two whole games.

mod adventure;
mod scrolling_map;
mod submarine;

use super::Entry;

pub const LESSONS: &[Entry] = &[
    Entry::of::<scrolling_map::ScrollingMap>("scrolling-map"),
    Entry::of::<adventure::Adventure>("adventure"),
    Entry::of::<submarine::Submarine>("submarine"),
];
