//! The sheet with the current cell lit, and that cell from close by.

use super::super::{Params, SpriteAnimation};
use crate::lessons::prelude::*;

/// In CSS pixels. A sheet that would need smaller cells is shown a part at a time.
const SMALLEST_CELL: f32 = 18.0;

/// Leaves the frame's camera in the sheet's pixels, and returns the cell to draw in.
pub fn draw_close_up(
    frame: &mut Frame,
    area: Rect,
    lesson: &SpriteAnimation,
    params: &Params,
) -> Rect {
    let (run, shown) = (lesson.run(), &lesson.sheet.frames[lesson.current_frame()]);
    let cell = Rect::at(Vec2::ZERO, run.cell.size());
    let is_trimmed = |frame: &SpriteFrame| frame.size() != frame.cell_size;
    // The label of a trimmed frame needs a line of its own under the caption.
    let top = if lesson.sheet.frames.iter().any(is_trimmed) { 64.0 } else { 40.0 };
    let room = Rect { min: area.min + vec2(12.0, top), max: area.max - vec2(12.0, 38.0) };
    let camera = camera(frame.screen, area, room, cell, 0.0, Vec2::ZERO);
    let [a, _, c, _] = shown.corners(run.cell, params.flip);
    let (outer, kept) = (camera.project_rect(cell), Rect { min: a.min(c), max: a.max(c) });

    frame.view(&Camera::pixels(area));
    let mut sketch = Sketch::new(frame);
    // Neither dark nor light, since the art may be either.
    sketch.chequer(outer).fill(&outer.corners(), MIST.alpha(0.55));
    sketch.border(outer.inset(-3.0), 2.0, Stroke::new(AMBER, 2.5));
    if is_trimmed(shown) {
        let kept = camera.project_rect(kept).inset(-1.5);
        sketch.outline(&kept.corners(), Stroke::new(TEAL, 2.0).dashed());
        frame.label("kept", outer.point(0.5, 0.0), TEAL).value(shown.offset);
    }
    sketch.draw(frame, "diagram: the cell, and what trimming left of it");
    let key = if shown.name.is_empty() { "frame" } else { "named_frame" };
    frame.label(key, outer.point(0.5, 1.0), AMBER).side(Side::Below);
    frame.caption(if run.name.is_empty() { "animation" } else { "named_animation" });
    frame.view(&camera);
    cell
}

/// Fits `subject` into `room`, or if that takes less than `least_zoom`, the part around `focus`.
/// The camera covers all of `area`, so that labels beside the room are in its view.
fn camera(
    screen: Screen,
    area: Rect,
    room: Rect,
    subject: Rect,
    least_zoom: f32,
    focus: Vec2,
) -> Camera {
    let space = room.size().max(Vec2::ONE);
    let zoom = screen.whole_zoom((space / subject.size()).min_element()).max(least_zoom);
    let part = (space / zoom).min(subject.size());
    // It moves by half a view at a time, which is easier to follow than a move at each frame.
    let focus = (focus / part * 2.0).round() * part / 2.0;
    let centre = focus.min(subject.max - part / 2.0).max(subject.min + part / 2.0);
    Camera::pixel_art(screen, area, centre + (area.centre() - room.centre()) / zoom, zoom)
}

pub fn draw_sheet(frame: &mut Frame, area: Rect, lesson: &SpriteAnimation, texture: &Texture) {
    let sheet = &lesson.sheet;
    let (whole, current) =
        (Rect::at(Vec2::ZERO, sheet.size), &sheet.frames[lesson.current_frame()]);
    let for_labels = if sheet.grid.is_some() { vec2(52.0, 20.0) } else { Vec2::splat(6.0) };
    let room = Rect { min: area.min + for_labels, max: area.max - 3.0 };
    let least_zoom = SMALLEST_CELL / lesson.run().cell.size().max_element();
    let camera = camera(frame.screen, area, room, whole, least_zoom, current.source.centre());
    let pixel = camera.seen().size().x / area.size().x.max(1.0);
    let [min, max] = [room.min - 3.0, room.max + 3.0].map(|corner| camera.unproject(corner));
    let seen = Rect { min: min.max(whole.min).floor(), max: max.min(whole.max).ceil() };
    let in_view = |cell: &&SpriteFrame| seen.contains(cell.source.centre());
    frame.view(&camera);

    let mut cells = Sketch::new(frame);
    let mut playing = vec![false; sheet.frames.len()];
    lesson.run().frames.iter().for_each(|&index| playing[index as usize] = true);
    for (cell, playing) in sheet.frames.iter().zip(playing).filter(|(cell, _)| in_view(cell)) {
        cells.panel(cell.source.inset(pixel), 4.0, if playing { STEEL } else { INK });
    }
    cells.panel(current.source, 4.0, STEEL.mix(AMBER, 0.45));
    cells.draw(frame, "diagram: the sheet's cells, with the current one lit");
    let mut picture = Sprites::new(frame);
    picture.quad(sheet.texels(seen), seen.corners(), WHITE);
    picture.draw(frame, "diagram: the whole sheet", texture);
    let mut outline = Sketch::new(frame);
    outline.border(current.source, 4.0, Stroke::new(AMBER, 2.5));
    outline.draw(frame, "diagram: the current cell");

    let Some(grid) = sheet.grid else { return };
    let (lit, pitch) = (grid.place_of(current), (grid.cell_size + grid.spacing as f32) / pixel);
    // Where there is no room for every number, only the current one is shown.
    let (mut next_column, mut next_row) = (0.0, 0.0);
    for cell in sheet.frames.iter().filter(in_view) {
        let (place, middle) = (grid.place_of(cell), cell.source.centre());
        if place.x >= next_column && (pitch.x >= 17.0 || place.x == lit.x) {
            let color = if place.x == lit.x { AMBER } else { MIST };
            frame.label("number", middle.with_y(seen.min.y), color).value(place.x).plain();
            next_column = place.x + 1.0;
        }
        if place.y >= next_row && (pitch.y >= 14.0 || place.y == lit.y) {
            let color = if place.y == lit.y { CORAL } else { MIST };
            let label = frame.label("row", middle.with_x(seen.min.x), color).value(place.y);
            label.value(sheet.runs[place.y as usize].name.clone()).side(Side::Left).plain();
            next_row = place.y + 1.0;
        }
    }
}
