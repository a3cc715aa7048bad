//! What a player never sees: the map beyond the screen, and the edge of the drawn range.

use super::technique::map_to_screen;
use super::{Params, ScrollingMap};
use crate::lessons::prelude::*;

/// CSS pixels to one of the screen's.
pub fn zoom(canvas: Screen, map: &TileMap, params: &Params) -> f32 {
    let screen = uvec2(params.width, params.height).as_vec2();
    let room = canvas.area().size();
    // The diamond round a screen is twice as large.
    let overview =
        vec2(318.0, 199.0) * if map.orientation == Orientation::Isometric { 2.0 } else { 1.0 };
    // The overview's zoom is fixed, so that the screen's corner stays under a dragging pointer.
    let fits = if params.overview { room / overview } else { room / screen };
    canvas.whole_zoom(fits.min_element())
}

pub fn draw_surroundings(
    frame: &mut Frame,
    tiles: &TileRenderer,
    lesson: &ScrollingMap,
    view: Rect,
    params: &Params,
) {
    let (map, camera) = (&lesson.map, frame.camera());
    if params.overview {
        tiles.draw_map(frame, "diagram: the map beyond the screen", map, params.objects);
        let mut sketch = Sketch::new(frame);
        sketch.fill_outside(view, SLATE.alpha(0.76));
        sketch.draw(frame, "diagram: dim it");
    }

    // Coral shows where a tile is missing. But a reader's map may have holes of its own.
    let extent = map.rect_round(map.bounds());
    let (blank, color) = match lesson.own {
        true => (view, map.background.unwrap_or(STEEL).alpha(1.0)),
        false => (Rect { min: view.min.max(extent.min), max: view.max.min(extent.max) }, CORAL),
    };
    let scissor = frame.screen.pixel_rect(camera.project_rect(blank));
    frame.clear("diagram: blank the screen", Clear::color(color).within(scissor));
    if lesson.own && params.half_screen {
        let mut sketch = Sketch::new(frame);
        sketch.missed_cells(map, map.cells_touching(view), lesson.range(view, params), CORAL);
        let state = State { scissor: Some(scissor), ..State::OVERLAY };
        sketch.draw_with(frame, "diagram: the cells that are missed", state);
    }
}

pub fn draw_guides(frame: &mut Frame, lesson: &ScrollingMap, view: Rect, params: &Params) {
    let mut sketch = Sketch::new(frame);
    if !params.overview {
        if view.size().cmplt(frame.camera().seen().size() - 0.01).any() {
            sketch.fill_outside(view, INK);
        }
        return sketch.draw(frame, "diagram: hide what is off the screen");
    }

    let (map, range) = (&lesson.map, lesson.range(view, params));
    let layers = map.layers.iter().filter(|layer| layer.visible && layer.has_cells());
    let widest =
        layers.map(|layer| lesson.range_of(layer, view, params)).fold(range, CellRange::with);
    if widest != range {
        sketch.outline(&map.range_outline(widest), Stroke::new(AMBER, 1.5).dashed());
    }
    if !range.is_empty() {
        sketch.grid(map, range, Stroke::new(INK.alpha(0.16), 1.0));
        sketch.outline(&map.range_outline(range), Stroke::new(AMBER, 2.0));
        let within_sight = frame.camera().seen().inset(16.0 * lesson.shrink);
        for (key, cell, side) in
            [("first", range.first, Side::Above), ("last", range.last, Side::Below)]
        {
            sketch.fill(&map.cell_outline(cell), AMBER.alpha(0.55));
            let mut at = map.cell_rect(cell).point(0.5, f32::from(side == Side::Below));
            // A diamond's ends may lie far beyond the canvas.
            if map.orientation == Orientation::Isometric {
                at = at.max(within_sight.min).min(within_sight.max);
            }
            frame.label(key, at, AMBER).side(side);
        }
    }
    sketch
        .outline(&view.corners(), Stroke::new(INK.alpha(0.7), 5.0))
        .outline(&view.corners(), Stroke::new(BLUE, 3.0));
    let player = lesson.player(params) * lesson.shrink;
    if lesson.clamped_camera(params).is_some() {
        sketch.dot(view.centre(), 6.5, INK).dot(view.centre(), 5.0, VIOLET);
        frame.label("camera", view.centre(), VIOLET).side(Side::Right);
    }
    sketch.dot(player, 4.5, INK).dot(player, 3.0, TEAL);
    sketch.draw(frame, "diagram: the screen and the drawn range");

    frame.label("screen", view.point(0.5, 0.0), BLUE);
    frame.label("player", player, TEAL).side(Side::Below);
    frame.handle("corner", view.max, BLUE);
}

/// The numbers for the formulas.
pub fn report(frame: &mut Frame, lesson: &ScrollingMap, range: CellRange, params: &Params) {
    let (map, player) = (&lesson.map, lesson.player(params));
    let screen = uvec2(params.width, params.height).as_vec2();
    let tile = map.cell_size() / lesson.shrink;
    frame.readout(
        "grid",
        if map.orientation == Orientation::Orthogonal { "square" } else { "other" },
    );
    frame.readout("tile", tile);
    frame.readout("map_tile", map.cell_size());
    frame.readout("scaled", u8::from(lesson.shrink != 1.0));
    frame.readout("p", player);
    let camera = lesson.clamped_camera(params);
    if let Some(camera) = camera {
        frame.readout("c", camera);
    }
    frame.readout("first", range.first);
    frame.readout("last", range.last);
    let corner = range.first.as_vec2() * tile;
    frame.readout("first_on_screen", map_to_screen(corner, camera.unwrap_or(player), screen));
    frame.readout("drawn", range.count());
    frame.readout("total", map.bounds().count());
}
