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

pub const EDITOR: &[Entry] = &[Entry::of::<tile_map::TileMapLesson>("tile-map")];

pub const MAPS: &[Entry] = &[
    Entry::of::<scrolling_map::ScrollingMap>("scrolling-map"),
    Entry::of::<parallax::Parallax>("parallax"),
    Entry::of::<isometric::Isometric>("isometric"),
];

pub const SPRITES: &[Entry] = &[
    Entry::of::<translucency::Translucency>("translucency"),
    Entry::of::<raster_ops::RasterOps>("raster-ops"),
    Entry::of::<sprite_animation::SpriteAnimation>("sprite-animation"),
    Entry::of::<sprite_batch::SpriteBatch>("sprite-batch"),
];

pub const PLAY: &[Entry] = &[
    Entry::of::<collision_2d::Collision2d>("collision-2d"),
    Entry::of::<adventure::Adventure>("adventure"),
    Entry::of::<submarine::Submarine>("submarine"),
];
