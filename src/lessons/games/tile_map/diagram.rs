//! The atlas and the ids beside the result, and the marks that join one cell's id to its tile.

use super::editor::{self, Tool};
use super::layout::{HEADING, Layout, MARGIN};
use super::{Memory, Params, TILE, destination, source};
use crate::lessons::prelude::*;

/// What shows through empty cells.
#[track_caller]
pub fn draw_backing(frame: &mut Frame, map: &TileMap) {
    let mut sketch = Sketch::new(frame);
    sketch.fill(&covering(map.bounds()).corners(), STEEL);
    sketch.draw(frame, "diagram: the map's extent");
}

#[track_caller]
pub fn draw(frame: &mut Frame, layout: &Layout, atlas: &Texture, map: &TileMap, params: &Params) {
    let (cell, index) = (editor::cursor(map, params), editor::layer_index(map, params));
    let (layer, grid) = (&map.layers[index], IdGrid::around(cell, layout.ids, map));
    draw_cursor(frame, map, params, grid.range);
    frame.caption("result").value(params.tool.name()).value(map.size.x).value(map.size.y);

    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    for pane in [layout.atlas.area, layout.ids].into_iter().chain(layout.memory) {
        sketch.fill(&pane.corners(), INK);
    }
    let whole_atlas = Rect::at(Vec2::ZERO, atlas.size().as_vec2());
    sketch.fill(&layout.atlas.project_rect(whole_atlas).corners(), SLATE);
    grid.add_to(&mut sketch, frame, layer, cell);
    add_tabs(&mut sketch, frame, layout, map, index);
    sketch.draw(frame, "diagram: the ids of one layer");
    frame.view(&Camera::pixels(layout.ids));
    let name: String = layer.name.chars().take(16).collect();
    frame
        .caption(if layout.ids.size().x > 200.0 { "ids" } else { "ids_short" })
        .value(index)
        .value(name);

    frame.view(&layout.atlas);
    frame.caption("atlas");
    let mut sprites = Sprites::new(frame);
    sprites.add(whole_atlas, Vec2::ZERO);
    sprites.draw(frame, "diagram: the atlas", atlas);

    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    mark(&mut sketch, layout.atlas.project_rect(covering(editor::brush(params))), BLUE);
    let id = layer.get(cell).id();
    if id >= 0 {
        let tile = layout.atlas.project_rect(source(id));
        mark(&mut sketch, tile, AMBER);
        let drawn = layout.result.project_rect(destination(cell));
        if params.guides && layout.result.area.contains(drawn.centre()) {
            join(&mut sketch, tile, drawn);
        }
    }
    sketch.draw(frame, "diagram: from the id's tile to its cell");

    if !layer.visible {
        frame.message("hidden");
    } else if map.cells_seen(layout.result.seen()).within(map.bounds()).size().min_element() == 0 {
        frame.message("lost");
    } else if params.bleeding && layout.zoom * frame.screen.scale == 1.0 {
        frame.message("one_to_one");
    }
}

#[track_caller]
fn draw_cursor(frame: &mut Frame, map: &TileMap, params: &Params, listed: CellRange) {
    let cell = editor::cursor(map, params);
    let (rect, mut sketch) = (destination(cell), Sketch::new(frame));
    if params.tool == Tool::Resize {
        let size = covering(CellRange { first: IVec2::ZERO, last: cell });
        sketch.outline(&size.corners(), Stroke::new(PAPER, 2.0).dashed());
        frame.label("size", rect.max, PAPER).value(cell.x + 1).value(cell.y + 1);
    } else if params.guides {
        sketch.outline(&covering(listed).corners(), Stroke::new(PAPER.alpha(0.8), 1.5).dashed());
        for (key, from, color, side) in [
            ("x", vec2(0.0, rect.min.y), CORAL, Side::Below),
            ("y", vec2(rect.min.x, 0.0), LIME, Side::Right),
        ] {
            sketch.line(from, rect.min, Stroke::new(INK.alpha(0.8), 5.0));
            sketch.arrow(from, rect.min, Stroke::new(color, 2.0));
            frame.label(key, from.lerp(rect.min, 0.25), color).side(side);
        }
    }
    let brush = editor::brush(params).size();
    if params.tool == Tool::Brush && brush != IVec2::ONE {
        mark(&mut sketch, Rect::at(rect.min, brush.as_vec2() * TILE), BLUE);
    }
    mark(&mut sketch, rect, AMBER);
    sketch.draw(frame, "diagram: the cursor, and where its tile goes");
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
        let pitch = (room.x / 9.0).max(23.0);
        let count = (room / pitch + 0.01).as_ivec2().min(map.size.as_ivec2());
        let first = (cell - count / 2).clamp(IVec2::ZERO, map.size.as_ivec2() - count);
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
    for (index, layer) in map.layers.iter().enumerate() {
        let (backing, ink) = if index == chosen { (PAPER, INK) } else { (INK, PAPER) };
        let tab = layout.tab(index).inset(1.0);
        sketch.panel(tab, 5.0, backing);
        if !layer.visible {
            sketch.line(tab.point(0.2, 0.8), tab.point(0.8, 0.2), Stroke::new(CORAL, 2.0));
        }
        frame.label("number", tab.centre(), ink).value(index).plain().side(Side::Centre);
    }
}

/// Two bars to one scale.
#[track_caller]
pub fn draw_memory(frame: &mut Frame, pane: Option<Rect>, memory: &Memory) {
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

fn mark(sketch: &mut Sketch, rect: Rect, color: Color) {
    sketch.outline(&rect.corners(), Stroke::new(INK, 4.5));
    sketch.outline(&rect.corners(), Stroke::new(color, 2.5));
}

/// An arrow from the edge of one square to the edge of another.
fn join(sketch: &mut Sketch, from: Rect, to: Rect) {
    let along = to.centre() - from.centre();
    let to_edge = along / along.abs().max_element().max(1.0) / 2.0;
    let (tail, tip) = (from.centre() + to_edge * from.size(), to.centre() - to_edge * to.size());
    sketch.line(tail, tip, Stroke::new(INK.alpha(0.6), 4.0));
    sketch.arrow(tail, tip, Stroke::new(AMBER, 2.0));
}

fn covering(range: CellRange) -> Rect {
    Rect { min: destination(range.first).min, max: destination(range.last).max }
}
