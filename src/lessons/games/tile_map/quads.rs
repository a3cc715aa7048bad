//! Hands the technique to the tile renderer, which calls it for each quad that it builds.

use super::{pitfalls, technique};
use crate::lessons::prelude::*;

pub static RIGHT: TileRules =
    TileRules { tile, cell_rect, sample_limits: technique::sample_limits };
pub static BLEEDING: TileRules = TileRules { tile, cell_rect, sample_limits: pitfalls::no_limits };

/// A collection of pictures has no rows to count along, and lists its tiles instead.
pub fn tile(tileset: &Tileset, id: u32) -> Option<Tile> {
    let Some(TileGrid { picture, tile_size, margin, spacing, count }) = tileset.grid else {
        return tileset.tile(id);
    };
    (u64::from(id) < u64::from(count.x) * u64::from(count.y)).then(|| {
        let size = tile_size.as_vec2();
        let corner = technique::source(id, count.x, size, margin as f32, spacing as f32);
        Tile { id, picture, source: Rect::at(corner, size) }
    })
}

/// The isometric lesson has more on grids that are not square.
pub fn cell_rect(map: &TileMap, cell: IVec2) -> Rect {
    if map.orientation != Orientation::Orthogonal {
        return map.cell_rect(cell);
    }
    let size = map.tile_size.as_vec2();
    Rect::at(technique::destination(cell, size), size)
}
