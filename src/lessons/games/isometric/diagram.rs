//! What a player never sees: the drawn range beyond the screen, the axes, and the picked tile.

use super::Params;
use super::scene::TILE;
use super::sight::{Sight, middle_of, screen_to_tile};
use crate::lessons::prelude::*;

fn screen_size(params: &Params) -> Vec2 {
    uvec2(params.width, params.height).as_vec2()
}

/// CSS pixels to one of the game's.
fn zoom(canvas: Screen, params: &Params) -> f32 {
    // The overview's zoom is fixed, so that the screen's corner stays under a dragging pointer.
    let wanted = if params.overview { vec2(312.0, 222.0) } else { screen_size(params) };
    canvas.whole_zoom((canvas.area().size() / wanted).min_element())
}

/// Looks at the game's screen, which is `view` in a world of `shrink` units to each of its pixels.
pub fn camera(canvas: Screen, params: &Params, view: Rect, shrink: f32) -> Camera {
    Camera::pixel_art(canvas, canvas.area(), view.centre(), zoom(canvas, params) / shrink)
}

pub fn drag_handles(params: &mut Params, input: &Input) {
    let pointer = input.pointer;
    let touched = pointer.position.filter(|_| pointer.down || pointer.released);
    if let Some(at) = input.drag("point").map(|drag| drag.to).or(touched) {
        let screen = Rect::at(Vec2::ZERO, screen_size(params));
        let point = camera(input.screen, params, screen, 1.0).unproject(at);
        params.point = point.round().min(screen_size(params));
    }
    if let Some(drag) = input.drag("corner") {
        let size = (drag.to - input.screen.area().centre()) * 2.0 / zoom(input.screen, params);
        [params.width, params.height] = size.round().as_uvec2().to_array();
    }
}

/// Coral shows where a tile is missing. But a reader's map may have holes of its own.
pub fn draw_bare_screen(frame: &mut Frame, &Sight { map, view, range, .. }: &Sight, own: bool) {
    let scissor = Some(frame.screen.pixel_rect(frame.camera().project_rect(view)));
    let mut sketch = Sketch::new(frame);
    if own {
        sketch.fill(&view.corners(), map.background.unwrap_or(STEEL));
        sketch.missed_cells(map, map.cells_touching(view), range, CORAL);
    } else {
        // A little inside the edge, which the diamonds' own pixels follow only roughly.
        let middle = map.rect_round(map.bounds()).centre();
        sketch
            .fill(&map.range_outline(map.bounds()).map(|corner| corner.lerp(middle, 0.002)), CORAL);
    }
    sketch.draw_with(frame, "diagram: blank the screen", State { scissor, ..State::OVERLAY });
}

pub fn draw_guides(frame: &mut Frame, sight: &Sight, picked: IVec2, params: &Params) {
    let (&Sight { map, view, player, shrink, .. }, mut sketch) = (sight, Sketch::new(frame));
    let inner = view.corners();
    sketch.fill_outside(view, INK.alpha(if params.overview { 0.68 } else { 1.0 }));
    if params.overview {
        let drawn = map.range_outline(sight.range);
        sketch.outline(&drawn, Stroke::new(VIOLET, 2.0));
        sketch.outline(&inner, Stroke::new(INK.alpha(0.7), 5.0));
        sketch.outline(&inner, Stroke::new(BLUE, 3.0));
        let on_edge = (view.size().y / 2.0 + 12.0 * shrink) / (drawn[2].y - drawn[1].y);
        let at = if sight.is_diamonds() {
            drawn[1].lerp(drawn[0], on_edge.min(1.0))
        } else {
            view.point(1.0, 0.1)
        };
        frame.label("range", at, VIOLET).side(Side::Right);
        frame.label("screen", view.point(0.5, 1.0), BLUE).side(Side::Below);
        frame.handle("corner", view.max, BLUE);
    }

    let (tile, rectangle) = (map.cell_outline(picked), map.cell_rect(picked));
    sketch.fill(&tile, AMBER.alpha(0.45)).outline(&tile, Stroke::new(INK.alpha(0.8), 4.5));
    sketch.outline(&tile, Stroke::new(AMBER, 2.5));
    sketch.outline(&rectangle.corners(), Stroke::new(INK, 1.2).dashed());
    sketch.dot(rectangle.min, 4.5, INK).dot(rectangle.min, 3.0, AMBER);

    let turn = player.with_x(picked.x as f32);
    for (key, from, to, color) in [("i", player, turn, CORAL), ("j", turn, picked.as_vec2(), LIME)]
    {
        let (from, to) = (middle_of(map, from), middle_of(map, to));
        if from != to {
            sketch.line(from, to, Stroke::new(INK.alpha(0.8), 5.5));
            sketch.arrow(from, to, Stroke::new(color, 2.5));
            frame.label(key, from.midpoint(to) + vec2(4.0 * shrink, 0.0), color).side(Side::Right);
        }
    }
    sketch.draw(frame, "diagram: the screen, the range and the picked tile");
    frame.label("picked", rectangle.point(0.5, 1.0), AMBER).side(Side::Below);
    frame.handle("point", sight.on_map(params.point.min(sight.screen)), TEAL);
}

/// Three tiles as they are in the atlas, with their green corners.
pub fn draw_atlas(frame: &mut Frame, atlas: &Texture, params: &Params) {
    if !params.overview {
        return;
    }
    let (source, zoom) =
        (Rect::at(TILE * vec2(4.0, 0.0), TILE * vec2(3.0, 1.0)), zoom(frame.screen, params));
    let area = frame.area().inset(10.0).place(source.size() * zoom, Vec2::Y);
    frame.view(&Camera::pixel_art(frame.screen, area, source.centre(), zoom));
    let mut sprites = Sprites::new(frame);
    sprites.add(source, source.min);
    sprites.draw(frame, "diagram: tiles with their key colour", atlas);
    frame.label("atlas", source.point(0.3, 0.0), PAPER);
}

/// The numbers for the formulas.
pub fn report(frame: &mut Frame, sight: &Sight, point: Vec2, picked: IVec2) {
    let map = sight.map;
    frame.readout("grid", if sight.is_diamonds() { "diamonds" } else { "other" });
    frame.readout("tile", sight.tile);
    frame.readout("half", sight.tile / 2.0);
    frame.readout("twice", sight.tile * 2.0);
    frame.readout("map_tile", map.cell_size());
    frame.readout("scaled", u8::from(sight.shrink != 1.0));
    frame.readout("from_middle", point - sight.screen / 2.0);
    frame.readout("fractional", screen_to_tile(point, sight.tile, sight.screen));
    frame.readout("picked", picked);
    frame.readout("relative", picked.as_vec2() - sight.player);
    frame.readout("corner", sight.place(picked));
    frame.readout("reach", sight.reach);
    frame.readout("drawn", sight.range.within(map.bounds()).count());
    frame.readout("total", map.bounds().count());
}
