//! The atlas and the ids beside the result, and the marks that join one cell's id to its tile.

mod cursor;
mod footprint;
mod readouts;

use super::layout::{HEADING, Layout, MARGIN};
use super::palette::{Palette, Slots};
use super::{Params, Work, quads, tools};
use crate::lessons::prelude::*;
use cursor::mark;
use footprint::Footprint;

/// What shows through empty cells.
pub fn draw_backing(frame: &mut Frame, map: &TileMap) {
    let mut sketch = Sketch::new(frame);
    sketch.fill(&map.range_outline(map.bounds()), map.background.unwrap_or(STEEL));
    sketch.draw(frame, "diagram: the map's extent");
}

pub fn draw(
    frame: &mut Frame,
    layout: &Layout,
    tiles: &TileRenderer,
    work: &Work,
    params: &Params,
    scroll: Vec2,
) {
    let (map, cell) = (&work.map, tools::cursor(work, params));
    let index = tools::layer_index(map, params);
    let no_layer = Layer::new("", UVec2::ZERO);
    let layer = index.map_or(&no_layer, |index| &map.layers[index]);
    let number = tools::layer_number(map, index.unwrap_or(0));
    let grid = IdGrid::around(cell, layout.ids, map);
    cursor::draw(frame, work, params, grid.range);
    let size = map.bounds().size();
    frame.caption("result").value(params.tool.name()).value(size.x).value(size.y);

    frame.view_pixels();
    let palette = Palette::new(Slots::of(map, params), layout.atlas_room, scroll);
    let mut sketch = Sketch::new(frame);
    for pane in [layout.atlas.area, layout.ids].into_iter().chain(layout.memory) {
        sketch.fill(&pane.corners(), INK);
    }
    add_palette_backing(&mut sketch, layout, &palette);
    grid.add_to(&mut sketch, frame, layer, cell);
    add_tabs(&mut sketch, frame, layout, map, number);
    sketch.draw(frame, "diagram: the ids of one layer");
    frame.view(&Camera::pixels(layout.ids));
    let short = |name: &str| name.chars().take(14).collect::<String>();
    let key = if layout.ids.size().x > 200.0 && index.is_some() { "ids" } else { "ids_short" };
    frame.caption(key).value(number).value(short(&layer.name));

    frame.view(&layout.atlas);
    let (Slots { index, .. }, count) = (palette.slots, map.tilesets.len());
    let name = palette.slots.tileset().map_or("", |tileset| &tileset.name);
    frame
        .caption(if count > 1 { "atlases" } else { "atlas" })
        .value(index + 1)
        .value(count)
        .value(short(name));
    tiles.draw_loose(frame, "diagram: the atlas", map, &palette.tiles());

    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    let in_pane = |range| palette.rect(range).map(|rect| layout.atlas.project_rect(rect));
    if let Some(brush) = in_pane(palette.slots.brush(params)) {
        mark(&mut sketch, &brush.corners(), BLUE);
    }
    let slot = palette.slots.slot(layer.get(cell));
    if let Some(tile) = slot.and_then(|slot| in_pane(CellRange::at(slot, UVec2::ONE))) {
        mark(&mut sketch, &tile.corners(), AMBER);
        let rect = map.cell_rect(cell);
        let drawn = layout.result.project_rect(Rect::at(rect.min + layer.offset, rect.size()));
        if params.guides && layout.result.area.contains(drawn.centre()) {
            join(&mut sketch, tile, drawn);
        }
    }
    sketch.draw(frame, "diagram: from the id's tile to its cell");

    if map.cells_seen(layout.result.seen()).within(map.bounds()).is_empty() {
        frame.message("lost");
    } else if params.bleeding && layout.zoom * frame.screen.scale == 1.0 {
        frame.message("one_to_one");
    }

    let memory = Footprint::of(map);
    draw_memory(frame, layout.memory, &memory);
    readouts::report(frame, work, params, &memory);
}

/// With a bar along each side on which there is more to scroll to.
fn add_palette_backing(sketch: &mut Sketch, layout: &Layout, palette: &Palette) {
    let Some(rect) = palette.rect(palette.shown) else { return };
    let (rect, all) = (layout.atlas.project_rect(rect), palette.slots.count.as_vec2());
    sketch.fill(&rect.corners(), SLATE);
    let [from, to] = [palette.shown.first, palette.shown.last + 1]
        .map(|slot| rect.min + rect.size() * slot.as_vec2() / all);
    for axis in (0..2).filter(|&axis| palette.shown.size()[axis] < palette.slots.count[axis]) {
        let mut bar = Rect { min: rect.max + 2.0, max: rect.max + 6.0 };
        (bar.min[axis], bar.max[axis]) = (from[axis], to[axis].max(from[axis] + 4.0));
        sketch.panel(bar, 2.0, MIST);
    }
}

/// As many ids as fit, about the cursor.
struct IdGrid {
    range: CellRange,
    corner: Vec2,
    pitch: f32,
}

impl IdGrid {
    fn around(cell: IVec2, pane: Rect, map: &TileMap) -> Self {
        let room = (pane.size() - vec2(2.0 * MARGIN, HEADING + MARGIN / 2.0)).max(Vec2::ZERO);
        let last_gid = map.tilesets.last().map_or(0, |tileset| tileset.first_gid + tileset.count());
        let pitch = (room.x / 9.0).max(23.0).max(8.5 * (last_gid.max(1).ilog10() + 1) as f32 - 2.5);
        let bounds = map.bounds().with(CellRange::at(cell, UVec2::splat(map.infinite.into())));
        let count = (room / pitch + 0.01).as_ivec2().min(bounds.size());
        let first = (cell - count / 2).clamp(bounds.first, bounds.last + 1 - count);
        let corner = pane.min + vec2(MARGIN, HEADING);
        Self { range: CellRange { first, last: first + count - 1 }, corner, pitch }
    }

    fn add_to(&self, sketch: &mut Sketch, frame: &mut Frame, layer: &Layer, cursor: IVec2) {
        for cell in self.range.cells() {
            let corner = self.corner + (cell - self.range.first).as_vec2() * self.pitch;
            let (rect, id) = (Rect::at(corner, Vec2::splat(self.pitch)), layer.get(cell).id());
            let (backing, ink) = match id {
                _ if cell == cursor => (AMBER, INK),
                ..0 => (SLATE.alpha(0.5), MIST.mix(STEEL, 0.4)),
                _ => (SLATE, PAPER),
            };
            sketch.panel(rect.inset(1.0), 3.0, backing);
            frame.label("number", rect.centre(), ink).value(id).plain().side(Side::Centre);
        }
    }
}

fn add_tabs(sketch: &mut Sketch, frame: &mut Frame, layout: &Layout, map: &TileMap, chosen: usize) {
    let layers = Vec::from_iter(tools::tile_layers(map));
    for (index, tab) in layout.tabs(layers.len(), chosen) {
        let (backing, ink) = if index == chosen { (PAPER, INK) } else { (INK, PAPER) };
        let tab = tab.inset(1.0);
        sketch.panel(tab, 5.0, backing);
        if !layers[index].1.visible {
            sketch.line(tab.point(0.2, 0.8), tab.point(0.8, 0.2), Stroke::new(CORAL, 2.0));
        }
        frame.label("number", tab.centre(), ink).value(index).plain().side(Side::Centre);
    }
}

/// Two bars to one scale.
fn draw_memory(frame: &mut Frame, pane: Option<Rect>, memory: &Footprint) {
    let Some(pane) = pane else { return };
    let (tiled, mut sketch) = (memory.ids + memory.atlas, Sketch::new(frame));
    let per_byte = (pane.size().x - 2.0 * MARGIN) / tiled.max(memory.one_picture) as f32;
    for (key, top, bytes, color) in
        [("tiled", 2.0, tiled, TEAL), ("one_picture", 42.0, memory.one_picture, VIOLET)]
    {
        let corner = pane.min + vec2(MARGIN, top);
        let size = vec2((bytes as f32 * per_byte).max(2.0), 10.0);
        sketch.panel(Rect::at(corner + vec2(0.0, 19.0), size), 3.0, color);
        frame.label(key, corner, color).value(bytes.div_ceil(1024)).plain().side(Side::Corner);
    }
    sketch.draw(frame, "diagram: memory");
}

/// An arrow from the edge of one square to the edge of another.
fn join(sketch: &mut Sketch, from: Rect, to: Rect) {
    let along = to.centre() - from.centre();
    let to_edge = along / along.abs().max_element().max(1.0) / 2.0;
    let (tail, tip) = (from.centre() + to_edge * from.size(), to.centre() - to_edge * to.size());
    sketch.line(tail, tip, Stroke::new(INK.alpha(0.6), 4.0));
    sketch.arrow(tail, tip, Stroke::new(AMBER, 2.0));
}
