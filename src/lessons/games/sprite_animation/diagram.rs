//! Around the walker: its limits, and the last moments as an onion skin and a timeline.

mod sheet;

pub use sheet::{draw_close_up, draw_sheet};

use super::scene::screen;
use super::{Params, SpriteAnimation, limit};
use crate::lessons::prelude::*;

const TICKS_REMEMBERED: usize = 195;

/// The walker and the keyboard during one tick.
#[derive(Clone, Copy, Default)]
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

/// The areas of the field, the sheet and the timeline. A long, low sheet gets the whole width.
pub fn layout(canvas: Rect, sheet_size: Vec2) -> [Rect; 3] {
    let wide = canvas.aspect() > 1.15;
    let (upper, timeline) = canvas.rows(if wide { 0.78 } else { 0.68 });
    let (field, sheet) = if sheet_size.x > 3.5 * sheet_size.y {
        upper.rows(0.74)
    } else {
        upper.columns(if wide { 0.68 } else { 0.62 })
    };
    [field, sheet, timeline]
}

/// Adds one frame of the sheet, with its cell filling `cell`.
fn add_frame(
    to: &mut Sprites,
    lesson: &SpriteAnimation,
    index: usize,
    cell: Rect,
    tint: Color,
    params: &Params,
) {
    let source = lesson.sheet.texels(lesson.sheet.frames[index].source);
    to.quad(source, lesson.corners(index, cell, params), tint);
}

pub fn draw_onion_skin(
    frame: &mut Frame,
    lesson: &SpriteAnimation,
    size: Vec2,
    texture: &Texture,
    params: &Params,
) {
    let mut ghosts = Sprites::new(frame);
    for age in (1..=params.onion_skin).rev() {
        if let Some([moment, ..]) = lesson.history.showings().nth_back(age as usize) {
            let fade = 0.45 * (1.0 - age as f32 / (params.onion_skin + 1) as f32);
            // On the spot they would all lie behind the current frame, so they queue up beside it.
            let beside = Vec2::NEG_X * size * 1.1 * age as f32;
            let corner = if params.in_place { beside } else { moment.position };
            let (cell, tint) = (Rect::at(corner, size), VIOLET.alpha(fade + 0.06));
            add_frame(&mut ghosts, lesson, moment.frame, cell, tint, params);
        }
    }
    ghosts.draw(frame, "onion skin: earlier frames, fainter with age", texture);
}

pub fn draw_limits(frame: &mut Frame, cell: Rect, params: &Params) {
    let position = cell.min;
    let mut sketch = Sketch::new(frame);
    sketch.fill_outside(screen(), SLATE.alpha(0.72));
    let allowed = Rect::at(Vec2::ZERO, limit(cell.size(), params));
    sketch.outline(&screen().corners(), Stroke::new(BLUE, 4.0));
    sketch.outline(&allowed.corners(), Stroke::new(INK.alpha(0.75), 2.0).dashed());
    sketch.border(cell, 0.0, Stroke::new(AMBER, 2.0));
    sketch.draw(frame, "diagram: the screen, and where the corner may go");

    frame.label("screen", screen().point(0.5, 1.0), BLUE).side(Side::Below);
    frame.label("limit", allowed.max, PAPER).side(Side::Below);
    frame.label("position", position, TEAL);
    frame.handle("position", position, TEAL);
}

pub fn draw_timeline(
    frame: &mut Frame,
    area: Rect,
    lesson: &SpriteAnimation,
    texture: &Texture,
    params: &Params,
) {
    frame.view(&Camera::pixels(area));
    let moments = &lesson.history.0;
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
    let cell_size = lesson.run().cell.size();
    let fits = (vec2(15.0 * tick_width, film.size().y).max(Vec2::ONE) / cell_size).min_element();
    let mut first = 0;
    for showing in lesson.history.showings() {
        let bar = span(film, first, showing.len());
        first += showing.len();
        let color = if first == moments.len() { STEEL.mix(AMBER, 0.45) } else { STEEL };
        sketch.panel(bar.inset(1.0), 4.0, color);
        // A short frame gets a smaller picture. One that is cut off by either end gets none.
        let whole = first != showing.len() && first != moments.len();
        let zoom = if whole { fits.min(bar.size().x / cell_size.x) } else { fits };
        let size = cell_size * frame.screen.whole_zoom(zoom);
        if bar.size().x >= (size.x * 0.9).max(10.0) {
            let corner = ((bar.centre() - size / 2.0) * frame.screen.scale).round();
            let cell = Rect::at(corner / frame.screen.scale, size);
            add_frame(&mut pictures, lesson, showing[0].frame, cell, WHITE, params);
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
