//! What each tool does to the map, and where it can.

use super::fill::Region;
use super::palette::Slots;
use super::{Params, Work, csv};
use crate::lessons::prelude::*;

choices! {
    Tool {
        Brush = "brush",
        Fill = "fill",
        Erase = "erase",
        Pick = "pick",
        Resize = "resize",
        Pan = "pan",
    }
}

/// How far beyond its cells an infinite map can be painted on. It grows in blocks of this side.
const GROWTH: i32 = 16;

/// With their indices among all the layers.
pub fn tile_layers(map: &TileMap) -> impl Iterator<Item = (usize, &Layer)> {
    map.layers.iter().enumerate().filter(|(_, layer)| layer.has_cells())
}

/// A link or an undo can ask for a layer that is not there, and a file need have none.
pub fn layer_index(map: &TileMap, params: &Params) -> Option<usize> {
    tile_layers(map).take(params.layer as usize + 1).last().map(|(index, _)| index)
}

/// The reverse of [`layer_index`].
pub fn layer_number(map: &TileMap, index: usize) -> usize {
    tile_layers(map).take_while(|(other, _)| *other < index).count()
}

/// By which the cursor moves with its layer.
pub fn layer_offset(map: &TileMap, params: &Params) -> Vec2 {
    layer_index(map, params).map_or(Vec2::ZERO, |index| map.layers[index].offset)
}

/// The cells that the cursor can be on.
pub fn reach(work: &Work, params: &Params) -> CellRange {
    match params.tool {
        _ if work.map.infinite => work.map.bounds().grown(GROWTH),
        Tool::Resize => CellRange::at(IVec2::ZERO, UVec2::splat(work.longest_side())),
        _ => work.map.bounds(),
    }
}

pub fn cursor(work: &Work, params: &Params) -> IVec2 {
    let CellRange { first, last } = reach(work, params);
    params.cell.floor().as_ivec2().clamp(first, last)
}

/// `start` is where the stroke began.
pub fn apply(cell: IVec2, start: IVec2, work: &mut Work, params: &mut Params) {
    let reach = reach(work, params);
    if params.tool == Tool::Resize {
        return resize((cell.clamp(reach.first, reach.last) + 1).as_uvec2(), work);
    }
    let Some(index) = layer_index(&work.map, params) else { return };
    let (old, visible) = (work.map.layers[index].get(cell), work.map.layers[index].visible);
    let zero_empty = work.file.as_ref().is_some_and(|file| file.zero_empty);

    // A brush of several tiles repeats from the start of the stroke, so trees stay whole.
    let slots = Slots::of(&work.map, params);
    let brush = slots.brush(params);
    let as_written = |slot| Some(csv::as_written(slots.cell(slot)?, zero_empty));
    let tiles = Vec::from_iter(brush.cells().map(as_written));
    let within_brush = |cell: IVec2| (cell - start).rem_euclid(brush.size());
    let brush_row = |y| &tiles[(y * brush.size().x) as usize..][..brush.size().x as usize];
    match params.tool {
        Tool::Pick if old.id() >= 0 => (params.tile, params.brush) = (old.id() as u32, Vec2::ONE),
        _ if !visible || !reach.grown(GROWTH).contains(cell) => {}
        Tool::Brush => {
            let block = CellRange::at(cell - within_brush(cell), brush.size().as_uvec2());
            let layer = make_room(work, index, block.within(reach));
            for (cell, tile) in block.cells().zip(&tiles) {
                tile.inspect(|&tile| layer.set(cell, tile));
            }
        }
        Tool::Fill if cell == start => {
            let (orientation, bounds) = (work.map.orientation, work.map.bounds());
            let layer = make_room(work, index, bounds);
            Region::around(cell, layer, orientation).paint(layer, &|first| {
                let IVec2 { x, y } = within_brush(first);
                [&brush_row(y)[x as usize..], &brush_row(y)[..x as usize]].concat()
            });
        }
        Tool::Erase if old.id() >= 0 => {
            work.map.layers[index].set(cell, csv::as_written(Cell::EMPTY, zero_empty));
        }
        _ => {}
    }
}

/// A file's layer may be smaller than its map. It grows to cover `range`, if the limits allow.
fn make_room(work: &mut Work, index: usize, range: CellRange) -> &mut Layer {
    let bounds = work.map.layers[index].bounds();
    if bounds.with(range) != bounds {
        let wanted = bounds.with(if work.map.infinite { range.in_blocks(GROWTH) } else { range });
        if work.allows(wanted, level::cost(wanted) - level::cost(bounds)) {
            work.map.layers[index] = work.map.layers[index].reframed(wanted);
        }
    }
    &mut work.map.layers[index]
}

/// From the map as it was, so that dragging in and out again loses nothing.
fn resize(size: UVec2, work: &mut Work) {
    let range = CellRange::at(IVec2::ZERO, size);
    let growth = tile_layers(&work.map)
        .map(|(_, layer)| level::cost(range).saturating_sub(level::cost(layer.bounds())));
    if !work.map.infinite && size != work.map.size && work.allows(range, growth.sum()) {
        let resized =
            |layer: &Layer| if layer.has_cells() { layer.reframed(range) } else { layer.clone() };
        work.map.layers = work.settled().layers.iter().map(resized).collect();
        work.map.size = size;
    }
}
