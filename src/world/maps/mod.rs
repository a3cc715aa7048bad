//! Tile maps: cells, layers, tilesets, and where each lies.

mod cell;
mod chunks;
mod layer;
mod layer_kind;
pub mod level;
mod map_extent;
mod map_grid;
mod tile_map;
mod tileset;

pub use cell::{Cell, CellRange};
pub use layer::Layer;
pub use layer_kind::{Backdrop, LayerKind, TileObject};
pub use map_grid::Orientation;
pub use tile_map::TileMap;
pub use tileset::{Animation, AnimationFrame, Tile, TileGrid, Tileset};
