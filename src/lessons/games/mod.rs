//! 2D games: maps, sprites, blending and collisions, then two whole games.

mod adventure;
mod isometric;
mod parallax;
mod scrolling_map;
mod submarine;
mod tile_map;

use super::Entry;

pub const LESSONS: &[Entry] = &[
    Entry::of::<tile_map::TileMapLesson>("tile-map"),
    Entry::of::<scrolling_map::ScrollingMap>("scrolling-map"),
    Entry::of::<parallax::Parallax>("parallax"),
    Entry::of::<isometric::Isometric>("isometric"),
    Entry::of::<adventure::Adventure>("adventure"),
    Entry::of::<submarine::Submarine>("submarine"),
];
