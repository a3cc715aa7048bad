//! 2D games: maps, sprites, blending and collisions, then two whole games.

mod adventure;
mod collision_2d;
mod isometric;
mod parallax;
mod raster_ops;
mod scrolling_map;
mod sprite_animation;
mod sprite_batch;
mod submarine;
mod tile_map;
mod translucency;

use super::Entry;

pub const EDITOR: &[Entry] = &[Entry::editing::<tile_map::TileMapLesson>("tile-map")];

pub const MAPS: &[Entry] = &[
    Entry::opening::<scrolling_map::ScrollingMap>("scrolling-map"),
    Entry::opening::<parallax::Parallax>("parallax"),
    Entry::opening::<isometric::Isometric>("isometric"),
];

pub const COMPOSITING: &[Entry] = &[
    Entry::opening::<translucency::Translucency>("translucency"),
    Entry::of::<raster_ops::RasterOps>("raster-ops"),
];

pub const SPRITES: &[Entry] = &[
    Entry::opening::<sprite_animation::SpriteAnimation>("sprite-animation"),
    Entry::opening::<sprite_batch::SpriteBatch>("sprite-batch"),
    Entry::of::<collision_2d::Collision2d>("collision-2d"),
];

pub const PLAY: &[Entry] = &[
    Entry::of::<adventure::Adventure>("adventure"),
    Entry::of::<submarine::Submarine>("submarine"),
];
