//! 2D games: maps, sprites, blending and collisions, then two whole games.

mod tile_map;
mod scrolling_map;
mod parallax;
mod isometric;
mod adventure;
mod submarine;

use super::Entry;

pub const LESSONS: &[Entry] = &[
    Entry::of::<tile_map::TileMapLesson>("tile-map"),
    Entry::of::<scrolling_map::ScrollingMap>("scrolling-map"),
    Entry::of::<parallax::Parallax>("parallax"),
    Entry::of::<isometric::Isometric>("isometric"),
    Entry::of::<adventure::Adventure>("adventure"),
    Entry::of::<submarine::Submarine>("submarine"),
];
