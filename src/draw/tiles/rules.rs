//! The steps from a cell to its quad that a lesson may take over, so that its own code draws.

use glam::IVec2;

use crate::math::Rect;
use crate::world::{Tile, TileMap, Tileset};

/// They run when quads are built. Keep them in a `static`: kept quads know theirs by its address.
pub struct TileRules {
    /// Which texels a tileset's id stands for.
    pub tile: fn(&Tileset, u32) -> Option<Tile>,
    /// Where a cell is, in the map's pixels.
    pub cell_rect: fn(&TileMap, IVec2) -> Rect,
    /// From a tile's rectangle in the atlas to the one that its samples are kept within.
    pub sample_limits: fn(Rect) -> Rect,
}

impl TileRules {
    pub const USUAL: Self = Self {
        tile: Tileset::tile,
        cell_rect: TileMap::cell_rect,
        sample_limits: |Rect { min, max }| Rect { min: min + 0.5, max: max - 0.5 },
    };
}
