//! What a player never sees: the map beyond the screen, and the edge of the drawn range.

use super::{Params, TILE};
use crate::lessons::prelude::*;

/// CSS pixels to one of the map's.
pub fn zoom(canvas: Screen, params: &Params) -> f32 {
    let screen = uvec2(params.width, params.height).as_vec2();
    let room = canvas.area().size();
    // The overview's zoom is fixed, so that the screen's corner stays under a dragging pointer.
    let fits = if params.overview { room / vec2(318.0, 199.0) } else { room / screen };
    canvas.whole_zoom(fits.min_element())
}

#[track_caller]
pub fn draw_surroundings(
    frame: &mut Frame,
    tiles: &TileRenderer,
    map: &TileMap,
    view: Rect,
    params: &Params,
) {
    let canvas = frame.camera().seen();
    if params.overview {
        for layer in &map.layers {
            tiles.draw(
                frame,
                "diagram: the map beyond the screen",
                map,
                layer,
                map.cells_seen(canvas),
            );
        }
    }
    let on_map =
        Rect { min: view.min.max(Vec2::ZERO), max: view.max.min(map.size.as_vec2() * TILE) };
    let mut sketch = Sketch::new(frame);
    sketch.fill(&canvas.corners(), SLATE.alpha(0.76)).fill(&on_map.corners(), CORAL);
    sketch.draw(frame, "diagram: dim it, and blank the screen");
}

#[track_caller]
pub fn draw_guides(frame: &mut Frame, range: CellRange, view: Rect, params: &Params) {
    let mut sketch = Sketch::new(frame);
    if !params.overview {
        sketch.fill_outside(view, INK);
        return sketch.draw(frame, "diagram: hide what is off the screen");
    }

    let drawn = Rect { min: range.first.as_vec2() * TILE, max: (range.last + 1).as_vec2() * TILE };
    let grid = Stroke::new(INK.alpha(0.16), 1.0);
    for x in (range.first.x..=range.last.x).map(|column| column as f32 * TILE.x) {
        sketch.line(vec2(x, drawn.min.y), vec2(x, drawn.max.y), grid);
    }
    for y in (range.first.y..=range.last.y).map(|row| row as f32 * TILE.y) {
        sketch.line(vec2(drawn.min.x, y), vec2(drawn.max.x, y), grid);
    }
    sketch.outline(&drawn.corners(), Stroke::new(AMBER, 2.0));
    for (key, tile, side) in
        [("first", range.first, Side::Above), ("last", range.last, Side::Below)]
    {
        let cell = Rect::at(tile.as_vec2() * TILE, TILE);
        sketch.panel(cell, 0.0, AMBER.alpha(0.55));
        frame.label(key, cell.point(0.5, f32::from(side == Side::Below)), AMBER).side(side);
    }
    sketch
        .outline(&view.corners(), Stroke::new(INK.alpha(0.7), 5.0))
        .outline(&view.corners(), Stroke::new(BLUE, 3.0));
    sketch.dot(view.centre(), 4.5, INK).dot(view.centre(), 3.0, TEAL);
    sketch.draw(frame, "diagram: the screen and the drawn range");

    frame.label("screen", view.point(0.5, 0.0), BLUE);
    frame.label("player", view.centre(), TEAL).side(Side::Below);
    frame.handle("corner", view.max, BLUE);
}
