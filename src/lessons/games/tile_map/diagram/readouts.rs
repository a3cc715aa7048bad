//! The numbers for the formulas, and the words that choose which formulas are true of this map.

use super::footprint::Footprint;
use super::tools::{self, Tool};
use super::{Params, Work, quads};
use crate::lessons::prelude::*;

pub fn report(frame: &mut Frame, work: &Work, params: &Params, memory: &Footprint) {
    let (map, at) = (&work.map, tools::cursor(work, params));
    let layer = tools::layer_index(map, params).map(|index| &map.layers[index]);
    let cell = layer.map_or(Cell::EMPTY, |layer| layer.get(at));
    frame.readout("at", at);
    frame.readout("id", cell.id());
    report_tile(frame, map, cell);

    let shape = match map.orientation {
        Orientation::Orthogonal if map.tile_size.x == map.tile_size.y => "square",
        Orientation::Orthogonal => "oblong",
        Orientation::Isometric => "diamond",
        Orientation::Staggered { .. } => "staggered",
    };
    frame.readout("shape", shape);
    frame.readout("cell_size", map.tile_size.as_vec2());
    frame.readout("destination", quads::cell_rect(map, at).min);
    frame.readout("columns", map.bounds().size().x);
    frame.readout("rows", map.bounds().size().y);
    frame.readout("layers", tools::tile_layers(map).count());
    frame.readout("pixels", map.rect_round(map.bounds()).size());
    frame.readout("atlas_bytes", memory.atlas);
    frame.readout("map_bytes", memory.ids + memory.atlas);
    frame.readout("picture_bytes", memory.one_picture);

    match layer {
        None => frame.message("no_layer"),
        Some(layer) if !layer.visible => frame.message("hidden"),
        _ if params.tool == Tool::Resize && map.infinite => frame.message("infinite"),
        _ if cell.gid() != 0 && map.tile(cell, 0.0).is_none() => frame.message("no_tile"),
        _ => {}
    }
}

fn report_tile(frame: &mut Frame, map: &TileMap, cell: Cell) {
    let found = map.tileset_of(cell).map(|(index, id)| (&map.tilesets[index], id));
    let found = found.and_then(|(tileset, id)| Some((tileset, quads::tile(tileset, id)?)));
    let (first_id, tile) = found.map(|(tileset, tile)| (tileset.first_gid - 1, tile)).unzip();
    let grid = found.and_then(|(tileset, _)| tileset.grid);
    let id = tile.map_or(0, |tile| tile.id);
    let cut = match grid {
        Some(TileGrid { margin: 0, spacing: 0, tile_size: UVec2 { x, y }, .. }) if x == y => {
            "plain"
        }
        Some(_) => "spaced",
        None => "listed",
    };
    frame.readout("holds", if found.is_some() { "tile" } else { "nothing" });
    frame.readout("tileset", if first_id.unwrap_or(0) == 0 { "first" } else { "later" });
    frame.readout("first_id", first_id.unwrap_or(0));
    frame.readout("own_id", id);
    frame.readout("cut", cut);
    frame.readout("atlas_columns", grid.map_or(0, |grid| grid.count.x));
    frame
        .readout("pitch", grid.map_or(UVec2::ZERO, |grid| grid.tile_size + grid.spacing).as_vec2());
    frame.readout("inset", grid.map_or(0, |grid| grid.margin));
    frame.readout("source", tile.map_or(Vec2::ZERO, |tile| tile.source.min));
}
