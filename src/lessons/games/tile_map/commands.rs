//! The editor's buttons, and the keys that do the same.

use super::palette::Slots;
use super::tools::{self, Tool};
use super::{Params, Work, layout, scene};
use crate::lessons::prelude::*;

/// The editor takes the arrows, Space, + and −.
pub const KEYS: &[Key] = {
    use Key::*;
    &[Up, Right, Down, Left, Space, Enter, Plus, Minus, Undo, Redo]
};

pub const ACTIONS: &[&str] = &[
    "undo",
    "redo",
    "fit",
    "add_layer",
    "remove_layer",
    "raise_layer",
    "hide_layer",
    "next_tileset",
    "clear",
    "village",
];

pub fn obey(work: &mut Work, params: &mut Params, input: &Input) {
    if input.action("undo") || input.keys.typed(Key::Undo) {
        work.undo();
    }
    if input.action("redo") || input.keys.typed(Key::Redo) {
        work.redo();
    }
    if input.keys.pressed(Key::Enter) {
        params.tool = Tool::ALL[(params.tool as usize + 1) % Tool::ALL.len()];
    }
    if input.action("next_tileset") {
        next_tileset(&work.map, params);
    }
    if input.action("clear") {
        work.replace(if work.file.is_some() {
            cleared(&work.map)
        } else {
            scene::blank(work.map.size)
        });
    }
    if input.action("village") {
        work.replace(work.first());
    }
    if input.action("fit") || input.action("village") {
        layout::fit(work, params, input.screen);
    }
    if let Some(chosen) = change_layers(tools::layer_index(&work.map, params), work, input) {
        params.layer = tools::layer_number(&work.map, chosen) as u32;
        work.settle();
    }
}

/// Sets the view, the cursor and the brush for a map that has just been opened. A link that opens
/// a file may have chosen them too, so `as_linked` sets only those that it left alone.
pub fn begin(work: &Work, params: &mut Params, as_linked: bool) {
    let (map, usual, mut wanted) = (&work.map, Params::default(), Params::default());
    if let Some(file) = &work.file {
        let shown =
            tools::tile_layers(map).find(|(_, layer)| layer.visible).map(|(index, _)| index);
        let (cell, tile) = shown.and_then(|index| near_the_middle(map, &map.layers[index])).unzip();
        wanted.layer = tools::layer_number(map, shown.unwrap_or(0)) as u32;
        wanted.cell = cell.unwrap_or_else(|| map.middle_cell()).as_vec2();
        // Near the cursor's tile in the atlas, but not it, or a first stroke would change nothing.
        let mut beside =
            tile.into_iter().flat_map(|tile| [tile.id() + 1, tile.id() - 1, tile.id()]);
        wanted.tile =
            beside.find(|&id| map.tile(Cell::from_id(id), 0.0).is_some()).unwrap_or(0) as u32;
        wanted.csv = file.is_grid;
        // A large map does not fit in the view, and its middle may be empty.
        let is_large = map.bounds().size().max_element() > 100;
        wanted.centre =
            if is_large { map.cell_rect(wanted.cell.as_ivec2()) } else { work.home }.centre();
    }
    macro_rules! set {
        ($($name:ident),+) => {$(
            if !as_linked || params.$name == usual.$name {
                params.$name = wanted.$name;
            }
        )+};
    }
    set!(layer, tile, brush, cell, zoom, centre, csv);
}

/// A tile, so that the formulas have something to show.
fn near_the_middle(map: &TileMap, layer: &Layer) -> Option<(IVec2, Cell)> {
    let middle = map.middle_cell();
    let near = CellRange::at(middle, UVec2::ONE).grown(32).cells().map(|at| (at, layer.get(at)));
    near.filter(|(_, cell)| cell.gid() != 0).min_by_key(|(at, _)| at.distance_squared(middle))
}

pub fn next_tileset(map: &TileMap, params: &mut Params) {
    let later = map.tilesets.iter().cycle().skip(Slots::of(map, params).index + 1);
    let mut firsts =
        later.take(map.tilesets.len()).filter_map(|it| Some(it.first_gid + it.nth(0)?.id));
    if let Some(gid) = firsts.next() {
        (params.tile, params.brush) = (gid - 1, Vec2::ONE);
    }
}

/// With no tiles. Its objects and pictures stay.
fn cleared(map: &TileMap) -> TileMap {
    let clear = |layer: &Layer| layer.reframed(CellRange::EMPTY).reframed(layer.bounds());
    TileMap { layers: map.layers.iter().map(clear).collect(), ..map.clone() }
}

/// Returns the index of the layer to go on with, if anything was asked for.
fn change_layers(index: Option<usize>, work: &mut Work, input: &Input) -> Option<usize> {
    let (map, most) =
        (&work.map, if work.file.is_some() { usize::MAX } else { level::MOST_LAYERS as usize });
    let like = index.map_or(CellRange::EMPTY, |index| map.layers[index].bounds());
    let bounds = if map.infinite { like } else { map.bounds() };
    let may_add = input.action("add_layer")
        && map.layers.len() < most
        && work.allows(bounds, level::cost(bounds));
    let layers = &mut work.map.layers;
    if may_add {
        let mut names = ('A'..='Z').map(String::from);
        let name = names.find(|name| layers.iter().all(|layer| layer.name != *name))?;
        let above = index.map_or(layers.len(), |index| index + 1);
        layers.insert(above, Layer::covering(&name, bounds));
        return Some(above);
    }
    let index = index?;
    if input.action("remove_layer") {
        layers.remove(index);
        if !layers.iter().any(Layer::has_cells) {
            layers.insert(index, Layer::covering("A", bounds));
        }
        Some(layers[..index].iter().rposition(Layer::has_cells).unwrap_or(0))
    } else if input.action("raise_layer") && index + 1 < layers.len() {
        layers.swap(index, index + 1);
        Some(index + 1)
    } else if input.action("hide_layer") {
        layers[index].visible ^= true;
        Some(index)
    } else {
        None
    }
}
