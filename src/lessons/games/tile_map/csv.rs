//! What a CSV grid does not say, the parameters do.

use super::{Params, Work};
use crate::lessons::prelude::*;
use level::EMPTY_ZERO;

const TILE_ZERO: Cell = Cell(1);

/// Returns whether the cells changed their size.
pub fn obey(work: &mut Work, params: &Params) -> bool {
    let Some(file) = work.file.as_mut().filter(|file| file.is_grid) else { return false };
    let is_uncut = file.is_uncut;
    if std::mem::replace(&mut file.zero_empty, params.zero_empty) != params.zero_empty {
        let (from, to) =
            if params.zero_empty { (TILE_ZERO, EMPTY_ZERO) } else { (EMPTY_ZERO, TILE_ZERO) };
        work.forget_past();
        work.reinterpret(&|map| {
            for layer in &mut map.layers {
                layer.clone().each_tile(&mut |place, cell| {
                    if cell == from {
                        layer.set(place, to);
                    }
                });
            }
        });
    }
    let (picture, tile_size) = (work.map.pictures[0].size, params.tile_size.as_uvec2());
    let grid = TileGrid::new(0, picture, tile_size, params.margin, params.spacing);
    let resized = is_uncut && tile_size != work.map.tile_size;
    if is_uncut && Some(grid) != work.map.tilesets[0].grid {
        work.reinterpret(&|map| {
            (map.tile_size, map.tilesets) = (tile_size, vec![Tileset::grid(grid)])
        });
    }
    resized
}

/// What a tool writes for a cell.
pub fn as_written(cell: Cell, zero_empty: bool) -> Cell {
    if zero_empty && (cell == TILE_ZERO || cell == Cell::EMPTY) { EMPTY_ZERO } else { cell }
}

/// A stored cell, which may have been painted while 0 meant the other thing.
pub fn as_read(cell: Cell, zero_empty: bool) -> Cell {
    match (cell, zero_empty) {
        (TILE_ZERO, true) => EMPTY_ZERO,
        (EMPTY_ZERO, false) => TILE_ZERO,
        _ => cell,
    }
}
