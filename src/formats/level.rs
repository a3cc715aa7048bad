//! What the map editor opens and saves: Tiled maps and CSV grids.

use super::{Diagnostic, File, Written, csv_grid, tiled};
use crate::world::level::Level;
use crate::world::{Marshal, TileMap};

pub fn rank(file: File) -> Option<u8> {
    tiled::rank(file).or_else(|| csv_grid::rank(file))
}

pub fn read(file: File) -> Result<Level, Diagnostic> {
    if csv_grid::is_grid(file) {
        return csv_grid::read(file);
    }
    Ok(Level { map: tiled::read_to_edit(file)?, is_grid: false, is_uncut: false })
}

/// `data` is the index of the layer being edited, then the map.
pub fn write(format: &str, data: &[u8]) -> Written {
    let (layer, map) = data.split_at(size_of::<u32>());
    let (layer, map) = (u32::unmarshal(layer), TileMap::unmarshal(map));
    match format {
        "tmx" => tiled::write_tmx(&map),
        "tmj" => tiled::write_json(&map),
        "csv" => csv_grid::write(&map, layer as usize),
        _ => tiled::write_atlas(&map),
    }
}
