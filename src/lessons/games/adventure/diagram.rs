//! What a player never sees: the collision grid, and the same walk on three displays.

use super::island::Island;
use super::quest::{Phase, Quest};
use super::technique::{CELL, FEET, SPEED, cells_under};
use super::{Adventure, Gpu, Params, strides};
use crate::lessons::prelude::*;

/// How far from the feet the grid is shown, in cells.
const REACH: i32 = 7;

fn rect_of(cell: IVec2) -> Rect {
    Rect::at(cell.as_vec2() * CELL, Vec2::splat(CELL))
}

pub fn draw_solid_cells(frame: &mut Frame, island: &Island, quest: &Quest) {
    let (first, last) = cells_under(quest.feet);
    let under = CellRange { first, last };
    let distance = |cell| rect_of(cell).centre().distance(quest.feet) / (REACH as f32 * CELL);
    let near = CellRange { first: under.first - REACH, last: under.last + REACH };
    let solid = || near.cells().filter(|&cell| island.is_solid(cell, quest.gate_open));

    let mut sketch = Sketch::new(frame);
    for cell in solid().filter(|&cell| distance(cell) < 1.0) {
        let strength = 1.0 - smoothstep(0.5, 1.0, distance(cell));
        sketch.panel(rect_of(cell), 0.0, CORAL.alpha(0.3 * strength));
        sketch.border(rect_of(cell), 0.0, Stroke::new(CORAL.alpha(0.9 * strength), 1.0));
    }
    for cell in under.cells() {
        sketch.panel(rect_of(cell), 0.0, AMBER.alpha(0.45));
        sketch.border(rect_of(cell), 0.0, Stroke::new(AMBER.mix(BARK, 0.3), 1.0));
    }
    sketch.draw(frame, "diagram: solid cells, and those under the feet");

    let nearest = solid().min_by_key(|&cell| (distance(cell) * 1000.0) as u32);
    if let Some(cell) = nearest.filter(|_| quest.phase == Phase::Title) {
        let beside = rect_of(cell).centre() + vec2(2.0 * CELL, 0.0);
        frame.label("solid", beside, CORAL).side(Side::Right);
    }
}

pub fn draw_feet(frame: &mut Frame, quest: &Quest) {
    let mut sketch = Sketch::new(frame);
    sketch.border(Rect::around(quest.feet, FEET), 1.0, Stroke::new(TEAL, 2.0));
    sketch.draw(frame, "diagram: the box that collides");
    if quest.phase == Phase::Title {
        frame.label("feet", quest.feet + vec2(0.0, 6.0), TEAL).side(Side::Below);
    }
}

/// How far a key held for one second takes the walker.
pub fn one_second(per_frame: bool, frame_rate: u32) -> f32 {
    let each_tick = (0..Tick::RATE).map(|tick| strides(per_frame, frame_rate, tick));
    each_tick.map(|strides| strides.count as f32 * strides.length).sum()
}

pub fn draw_race(frame: &mut Frame, gpu: &Gpu, per_frame: bool) {
    let area = frame.area().inset(8.0);
    let zoom = if area.size().y > 480.0 { frame.screen.whole_zoom(2.0) } else { 1.0 };
    let lane_height = 24.0 * zoom;
    let size = vec2(area.size().x.min(560.0), 3.0 * lane_height + 34.0);
    let panel = area.place(size, vec2(0.5, 1.0));
    let x_of = |distance: f32| panel.min.x + 62.0 + distance / 200.0 * (size.x - 130.0);

    let (mut sketch, mut walkers) = (Sketch::new(frame), Sprites::new(frame));
    sketch.panel(panel, 10.0, INK);
    let [top, bottom] = [panel.min.y + 28.0, panel.max.y - 6.0];
    let finish = Stroke::new(AMBER, 1.5).dashed();
    sketch.line(vec2(x_of(SPEED), top), vec2(x_of(SPEED), bottom), finish);
    for (lane, rate) in [30, 60, 144].into_iter().enumerate() {
        let distance = one_second(per_frame, rate);
        let color = if (distance - SPEED).abs() < 0.5 { TEAL } else { CORAL };
        let end = vec2(x_of(distance), top + (lane as f32 + 0.5) * lane_height);
        sketch.line(vec2(x_of(0.0), end.y), end, Stroke::new(color, 4.0));
        let size = tile_art::WALKER_SIZE * zoom;
        let place = Rect::at((end - size / 2.0).round(), size);
        walkers.quad(tile_art::walker_source(1, 1), place.corners(), WHITE);
        frame.label("hertz", vec2(x_of(0.0), end.y), PAPER).side(Side::Left).plain().value(rate);
        let beyond = vec2(place.max.x, end.y);
        frame.label("pixels", beyond, color).side(Side::Right).plain().value(distance);
    }
    frame.label("race", vec2(panel.centre().x, top - 14.0), PAPER).side(Side::Centre);
    sketch.draw(frame, "diagram: one second's walk on three displays");
    walkers.draw(frame, "diagram: where each walker ends up", &gpu.walker);
}

/// The numbers for the formulas and read-outs.
pub fn report(frame: &mut Frame, game: &Adventure, params: &Params) {
    let (first, last) = cells_under(game.quest.feet);
    frame.readout("p", game.quest.feet);
    frame.readout("first", first);
    frame.readout("last", last);
    frame.readout("stride", strides(params.per_frame, params.frame_rate, 0).length);
    frame.readout("speed", one_second(params.per_frame, params.frame_rate));
    frame.readout("phase", game.quest.phase.name());
    frame.readout("gems", game.quest.gems);
    frame.readout("hearts", game.quest.hearts);
    frame.readout("sounds", game.sounds.played);
}
