//! Around the walker: its field, its sheet, and the last moments as an onion skin and a timeline.

use super::{COLUMNS, Params, SCREEN, SpriteAnimation, limit};
use crate::lessons::prelude::*;

const TICKS_REMEMBERED: usize = 195;

/// The walker and the keyboard during one tick.
#[derive(Clone, Copy)]
pub struct Moment {
    pub frame: usize,
    pub position: Vec2,
    pub stepped: bool,
    pub key_held: bool,
    pub key_event: bool,
}

/// Oldest first.
#[derive(Default)]
pub struct History(Vec<Moment>);

impl History {
    pub fn record(&mut self, moment: Moment) {
        if self.0.len() == TICKS_REMEMBERED {
            self.0.remove(0);
        }
        self.0.push(moment);
    }

    /// The moments of each frame that was shown.
    fn showings(&self) -> impl DoubleEndedIterator<Item = &[Moment]> {
        self.0.chunk_by(|before, after| !after.stepped && before.frame == after.frame)
    }
}

/// The areas of the field, the sheet and the timeline.
pub fn layout(canvas: Rect) -> [Rect; 3] {
    let wide = canvas.aspect() > 1.15;
    let (upper, timeline) = canvas.rows(if wide { 0.78 } else { 0.68 });
    let (field, sheet) = upper.columns(if wide { 0.68 } else { 0.62 });
    [field, sheet, timeline]
}

fn screen() -> Rect {
    Rect::at(Vec2::ZERO, SCREEN)
}

/// Leaves the frame's camera in the pixels of the game's screen.
#[track_caller]
pub fn draw_field(frame: &mut Frame, area: Rect, tiles: &Texture) {
    frame.view(&pixel_scene::camera(frame.screen, area, screen().inset(-11.0)));
    pixel_scene::draw_ground(frame, tiles, &|corner| {
        let (lap, lawn) = (Rect::new(1.0, 2.0, 7.0, 3.0), Rect::new(3.0, 3.0, 3.0, 1.0));
        lap.contains(corner.as_vec2()) && !lawn.contains(corner.as_vec2())
    });
    let mut scenery = Sprites::new(frame);
    for (index, x) in (-3..8).map(|column| column as f32 * 27.0).enumerate() {
        let tree = tile_art::TREES[index % 3].source();
        scenery.add(tree, vec2(x, (index % 2) as f32 * 6.0 - 25.0));
    }
    scenery.draw(frame, "the trees", tiles);
}

#[track_caller]
pub fn draw_onion_skin(
    frame: &mut Frame,
    lesson: &SpriteAnimation,
    texture: &Texture,
    params: &Params,
) {
    let mut ghosts = Sprites::new(frame);
    for age in (1..=params.onion_skin).rev() {
        if let Some([moment, ..]) = lesson.history.showings().nth_back(age as usize) {
            let SpriteFrame { source, offset, .. } = lesson.sheet.frames[moment.frame];
            let fade = 0.45 * (1.0 - age as f32 / (params.onion_skin + 1) as f32);
            let corners = Rect::at(moment.position + offset, source.size()).corners();
            ghosts.quad(source, corners, VIOLET.alpha(fade + 0.06));
        }
    }
    ghosts.draw(frame, "onion skin: earlier frames, fainter with age", texture);
}

#[track_caller]
pub fn draw_limits(frame: &mut Frame, position: Vec2, size: Vec2, params: &Params) {
    let mut sketch = Sketch::new(frame);
    sketch.fill_outside(screen(), SLATE.alpha(0.72));
    let allowed = Rect::at(Vec2::ZERO, limit(size, params));
    sketch.outline(&screen().corners(), Stroke::new(BLUE, 4.0));
    sketch.outline(&allowed.corners(), Stroke::new(INK.alpha(0.75), 2.0).dashed());
    sketch.border(Rect::at(position, size), 0.0, Stroke::new(AMBER, 2.0));
    sketch.draw(frame, "diagram: the screen, and where the corner may go");

    frame.label("screen", screen().point(0.5, 1.0), BLUE).side(Side::Below);
    frame.label("limit", allowed.max, PAPER).side(Side::Below);
    frame.label("position", position, TEAL);
    frame.handle("position", position, TEAL);
}

#[track_caller]
pub fn draw_sheet(frame: &mut Frame, area: Rect, lesson: &SpriteAnimation, texture: &Texture) {
    let sheet = &lesson.sheet;
    let whole = Rect::at(Vec2::ZERO, sheet.image.size.as_vec2());
    let room = Rect { min: area.min + vec2(52.0, 20.0), max: area.max - 3.0 };
    // The camera covers all of the area, so that the labels beside the sheet are in its view.
    let zoom = (room.size().max(Vec2::ONE) / whole.size()).min_element();
    let zoom = frame.screen.whole_zoom(zoom);
    let centre = whole.centre() + (area.centre() - room.centre()) / zoom;
    frame.view(&Camera::pixel_art(frame.screen, area, centre, zoom));

    let current = sheet.frames[lesson.current_frame()].source;
    let mut cells = Sketch::new(frame);
    for (index, cell) in sheet.frames.iter().enumerate() {
        let color = if lesson.run().frames.contains(&index) { STEEL } else { INK };
        cells.panel(cell.source.inset(1.0 / zoom), 4.0, color);
    }
    cells.panel(current, 4.0, STEEL.mix(AMBER, 0.45));
    cells.border(current, 4.0, Stroke::new(AMBER, 2.5));
    cells.draw(frame, "diagram: the sheet's cells, with the current one lit");
    let mut picture = Sprites::new(frame);
    picture.add(whole, Vec2::ZERO);
    picture.draw(frame, "diagram: the whole sheet", texture);

    for (row, run) in sheet.runs.iter().enumerate() {
        let at = vec2(0.0, sheet.frames[run.frames[0]].source.centre().y);
        let color = if row == lesson.row { CORAL } else { MIST };
        frame.label("row", at, color).value(row).value(run.name.clone()).side(Side::Left).plain();
    }
    for (column, cell) in sheet.frames.iter().take(COLUMNS).enumerate() {
        let color = if cell.source.min.x == current.min.x { AMBER } else { MIST };
        frame.label("number", cell.source.point(0.5, 0.0), color).value(column).plain();
    }
}

#[track_caller]
pub fn draw_timeline(frame: &mut Frame, area: Rect, lesson: &SpriteAnimation, texture: &Texture) {
    frame.view(&Camera::pixels(area));
    let (sheet, moments) = (&lesson.sheet, &lesson.history.0);
    let tracks = Rect { min: area.min + vec2(52.0, 0.0), max: area.max }.inset(8.0);
    let (film, rest) = tracks.rows(0.66);
    let (keys, axis) = rest.rows(0.56);
    let keys = keys.rows(0.3).1;
    let tick_width = tracks.size().x / TICKS_REMEMBERED as f32;
    let span = |track: Rect, first: usize, ticks: usize| {
        let left = tracks.max.x - (moments.len() - first) as f32 * tick_width;
        Rect::new(left, track.min.y, ticks as f32 * tick_width, track.size().y)
    };

    let (mut sketch, mut pictures) = (Sketch::new(frame), Sprites::new(frame));
    sketch.panel(area.inset(-2.0), 0.0, INK).panel(film, 4.0, SLATE).panel(keys, 0.0, SLATE);
    let zoom = frame.screen.whole_zoom(
        (vec2(15.0 * tick_width, film.size().y) / sheet.cell_size).min_element().max(0.01),
    );
    let mut first = 0;
    for showing in lesson.history.showings() {
        let (bar, shown) = (span(film, first, showing.len()), sheet.frames[showing[0].frame]);
        first += showing.len();
        let color = if first == moments.len() { STEEL.mix(AMBER, 0.45) } else { STEEL };
        sketch.panel(bar.inset(1.0), 4.0, color);
        if bar.size().x >= sheet.cell_size.x * zoom * 0.9 {
            let corner = bar.centre() + (shown.offset - sheet.cell_size / 2.0) * zoom;
            let corner = (corner * frame.screen.scale).round() / frame.screen.scale;
            pictures.quad(
                shown.source,
                Rect::at(corner, shown.source.size() * zoom).corners(),
                WHITE,
            );
        }
    }
    for (tick, moment) in moments.iter().enumerate() {
        let slot = span(keys, tick, 1);
        if moment.key_held {
            sketch.fill(&slot.corners(), SLATE.mix(LIME, 0.3));
        }
        if moment.key_event {
            sketch.line(slot.point(0.5, 0.1), slot.point(0.5, 0.9), Stroke::new(LIME, 2.0));
        }
    }
    sketch.draw(frame, "diagram: how long each frame was shown, and the key events");
    pictures.draw(frame, "diagram: the frames on the timeline", texture);

    frame.label("film", film.point(0.0, 0.5), MIST).side(Side::Left).plain();
    frame.label("keys", keys.point(0.0, 0.5), LIME).side(Side::Left).plain();
    for ago in [0.0, 0.5, 1.0, 1.5] {
        let at = axis.point(1.0, 0.7) - Vec2::X * ago / Tick::SECONDS * tick_width;
        let key = if ago == 0.0 { "now" } else { "ago" };
        frame.label(key, at, MIST).value(ago).side(Side::Centre).plain();
    }
}
