//! What a player never sees: the drawn range beyond the screen, the axes, and the picked tile.

use super::{Params, TILE, tile_to_screen, town};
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

/// Looks at the game's screen, whose top left corner is at `corner` in the world.
pub fn camera(canvas: Screen, params: &Params, corner: Vec2) -> Camera {
    let centre = corner + screen_size(params) / 2.0;
    Camera::pixel_art(canvas, canvas.area(), centre, zoom(canvas, params))
}

pub fn drag_handles(params: &mut Params, input: &Input) {
    let pointer = input.pointer;
    let touched = pointer.position.filter(|_| pointer.down || pointer.released);
    if let Some(at) = input.drag("point").map(|drag| drag.to).or(touched) {
        let point = camera(input.screen, params, Vec2::ZERO).unproject(at);
        params.point = point.round().min(screen_size(params));
    }
    if let Some(drag) = input.drag("corner") {
        let size = (drag.to - input.screen.area().centre()) * 2.0 / zoom(input.screen, params);
        [params.width, params.height] = size.round().as_uvec2().to_array();
    }
}

/// The corners of a block of tiles, `margin` tiles out from the middles of the outermost.
fn diamond(range: CellRange, margin: f32, player: Vec2, screen: Vec2) -> [Vec2; 4] {
    let block = Rect { min: range.first.as_vec2() - margin, max: range.last.as_vec2() + margin };
    block.corners().map(|tile| tile_to_screen(tile - player, TILE, screen) + TILE / 2.0)
}

/// Coral wherever the screen is on the map, so that a missing tile shows.
#[track_caller]
pub fn draw_bare_screen(frame: &mut Frame, player: Vec2, screen: Vec2) {
    let on_canvas = frame.camera().project_rect(Rect::at(Vec2::ZERO, screen));
    let scissor = Some(frame.screen.pixel_rect(on_canvas));
    let map = CellRange { first: IVec2::ZERO, last: IVec2::splat(town::SIZE - 1) };
    let mut sketch = Sketch::new(frame);
    sketch.fill(&diamond(map, 0.4, player, screen), CORAL);
    sketch.draw_with(frame, "diagram: blank the screen", State { scissor, ..State::OVERLAY });
}

#[track_caller]
pub fn draw_guides(
    frame: &mut Frame,
    player: Vec2,
    range: CellRange,
    picked: IVec2,
    params: &Params,
) {
    let (screen, mut sketch) = (screen_size(params), Sketch::new(frame));
    let view = Rect::at(Vec2::ZERO, screen);
    let (outer, inner) = (view.inset(-4000.0).corners(), view.corners());
    for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        let veil = INK.alpha(if params.overview { 0.68 } else { 1.0 });
        sketch.fill(&[outer[side], outer[next], inner[next], inner[side]], veil);
    }
    if params.overview {
        let drawn = diamond(range, 0.5, player, screen);
        sketch.outline(&drawn, Stroke::new(VIOLET, 2.0));
        sketch.outline(&inner, Stroke::new(INK.alpha(0.7), 5.0));
        sketch.outline(&inner, Stroke::new(BLUE, 3.0));
        let on_edge = (screen.y / 2.0 + 12.0) / (drawn[2].y - drawn[1].y);
        frame.label("range", drawn[1].lerp(drawn[0], on_edge.min(1.0)), VIOLET).side(Side::Right);
        frame.label("screen", view.point(0.5, 1.0), BLUE).side(Side::Below);
        frame.handle("corner", view.max, BLUE);
    }

    let middle = |tile| tile_to_screen(tile, TILE, screen) + TILE / 2.0;
    let relative = picked.as_vec2() - player;
    let tile = diamond(CellRange { first: picked, last: picked }, 0.5, player, screen);
    let rectangle = Rect::around(middle(relative), TILE);
    sketch.fill(&tile, AMBER.alpha(0.45)).outline(&tile, Stroke::new(INK.alpha(0.8), 4.5));
    sketch.outline(&tile, Stroke::new(AMBER, 2.5));
    sketch.outline(&rectangle.corners(), Stroke::new(INK, 1.2).dashed());
    sketch.dot(rectangle.min, 4.5, INK).dot(rectangle.min, 3.0, AMBER);

    let turn = relative * Vec2::X;
    for (key, from, to, color, side) in
        [("i", Vec2::ZERO, turn, CORAL, Side::Right), ("j", turn, relative, LIME, Side::Right)]
    {
        let (from, to) = (middle(from), middle(to));
        if from != to {
            sketch.line(from, to, Stroke::new(INK.alpha(0.8), 5.5));
            sketch.arrow(from, to, Stroke::new(color, 2.5));
            frame.label(key, from.midpoint(to) + vec2(4.0, 0.0), color).side(side);
        }
    }
    sketch.draw(frame, "diagram: the screen, the range and the picked tile");
    frame.label("picked", rectangle.point(0.5, 1.0), AMBER).side(Side::Below);
    frame.handle("point", params.point.min(screen), TEAL);
}

/// Three tiles as they are in the atlas, with their green corners.
#[track_caller]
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
