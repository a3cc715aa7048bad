//! What a player never sees: the state machine, and where one frame's time goes.

use super::sea::{SHIP_SPEED, Sea, WIDTH};
use super::{Mode, Params, Submarine};
use crate::lessons::prelude::*;

pub struct Layout {
    pub game: Rect,
    states: Rect,
    frame: Rect,
    /// The machine stands beside the game, and has room for more words.
    wide: bool,
}

impl Layout {
    pub fn of(canvas: Rect) -> Self {
        let wide = canvas.aspect() > 1.15 && canvas.size().x > 560.0;
        if wide {
            let (left, states) = canvas.columns(0.73);
            let (game, frame) = left.rows(0.79);
            return Self { game, states, frame, wide };
        }
        let (game, rest) = canvas.rows((196.0 / canvas.size().y).clamp(0.56, 0.66));
        let (states, frame) = rest.rows(0.5);
        Self { game, states, frame, wide }
    }
}

/// Each state's name, and its place in a grid of 4 along by 2 across, in the order of [`Mode`].
const STATES: [(&str, Vec2); 6] = [
    ("init", vec2(0.0, 0.0)),
    ("menu", vec2(1.0, 0.0)),
    ("starting", vec2(2.0, 0.0)),
    ("run", vec2(3.0, 0.0)),
    ("restart", vec2(2.0, 1.0)),
    ("exit", vec2(1.0, 1.0)),
];
const TRANSITIONS: [(Mode, Mode, Option<&str>); 6] = [
    (Mode::Init, Mode::Menu, Some("on_loaded")),
    (Mode::Menu, Mode::Starting, Some("on_play")),
    (Mode::Starting, Mode::Run, Some("on_ready")),
    (Mode::Run, Mode::Restart, Some("on_sunk")),
    (Mode::Restart, Mode::Menu, Some("on_rested")),
    (Mode::Menu, Mode::Exit, None),
];

/// The part of the line between two boxes' middles that is outside both.
fn gap_between(from: Rect, to: Rect) -> [Vec2; 2] {
    let way = to.centre() - from.centre();
    let share = ((from.size() / 2.0 + 2.0) / way.abs().max(Vec2::splat(1e-3))).min_element();
    [from.centre() + way * share, to.centre() - way * share]
}

pub fn draw_states(frame: &mut Frame, game: &Submarine, params: &Params) {
    let Layout { states: mut area, wide, .. } = Layout::of(frame.area());
    if wide {
        frame.label("machine", area.point(0.5, 0.045), MIST).side(Side::Centre).plain();
        area.min.y += area.size().y * 0.03;
    }
    let node = |place: Vec2| {
        let (along, across) = ((place.x + 0.5) / 4.0, 0.235 + place.y * 0.53);
        let (centre, share) = if wide {
            (area.point(across, along), vec2(0.38, 0.085))
        } else {
            (area.point(along, across), vec2(0.19, 0.27))
        };
        Rect::around(centre, area.size() * share)
    };
    let node_of = |state: Mode| node(STATES[state as usize].1);

    let mut sketch = Sketch::new(frame);
    for (from, to, cause) in TRANSITIONS {
        let taken = (from, to) == (game.came_from, game.state);
        let stroke =
            if taken { Stroke::new(AMBER, 2.5) } else { Stroke::new(MIST.alpha(0.7), 1.5) };
        let [tail, tip] = gap_between(node_of(from), node_of(to));
        sketch.arrow(tail, tip, stroke);
        if let Some(key) = cause.filter(|_| wide) {
            let at = tail.lerp(tip, 0.45);
            frame
                .label(key, at + Vec2::X * (tip.x - tail.x).abs() * 0.1, stroke.color)
                .side(Side::Right)
                .plain();
        }
    }
    for (index, (name, place)) in STATES.into_iter().enumerate() {
        let (place, live) = (node(place), index == game.state as usize);
        sketch.panel(place, 7.0, if live { AMBER } else { INK });
        sketch.border(place, 7.0, Stroke::new(if live { AMBER } else { STEEL }, 1.5));
        let ink = if live { INK } else { PAPER };
        frame.label("state", place.centre(), ink).side(Side::Centre).plain().value(name);
    }

    let place = node(vec2(0.0, 1.0));
    let color = match (params.lost_clean_up, game.state) {
        (true, _) => CORAL,
        (false, Mode::Exit) => LIME,
        (false, _) => MIST.alpha(0.7),
    };
    let [tail, tip] = gap_between(node_of(Mode::Exit), place);
    if params.lost_clean_up {
        for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
            sketch.line(
                tail.midpoint(tip) - arm,
                tail.midpoint(tip) + arm,
                Stroke::new(color, 2.5),
            );
        }
    } else {
        sketch.arrow(tail, tip, Stroke::new(color, 1.5));
    }
    sketch.outline(&place.corners(), Stroke::new(color, 1.25).dashed());
    frame.label("clean_up", place.centre(), color).side(Side::Centre).plain();
    sketch.draw(frame, "diagram: the state machine");
}

/// The steps of the loop, and each one's share of the pretend machine's work.
const STEPS: [(&str, Color, f32); 5] = [
    ("clear", VIOLET, 0.1),
    ("input", TEAL, 0.05),
    ("logic", LIME, 0.3),
    ("render", BLUE, 0.55),
    ("wait", AMBER, 0.0),
];

/// Five names in a row, each joined to its part of a bar that is to scale.
pub fn draw_frame(frame: &mut Frame, game: &Submarine, params: &Params) {
    let area = Layout::of(frame.area()).frame;
    let (blocked, ended) = (params.blocking_input, game.state == Mode::Exit);
    let mut lengths = STEPS.map(|(_, _, share)| share * params.work);
    lengths[4] = params.wait();
    if blocked {
        lengths[1] += (game.elapsed * 1000.0).max(100.0);
    }
    let total: f32 = lengths.iter().sum();
    let point = |across: f32, down| area.point(0.025 + 0.95 * across, down);

    let mut sketch = Sketch::new(frame);
    let mut start = 0.0;
    for (index, ((key, color, _), length)) in STEPS.into_iter().zip(lengths).enumerate() {
        let stuck = blocked && key == "input";
        let color = if ended {
            STEEL.mix(MIST, 0.3)
        } else if stuck {
            CORAL
        } else {
            color
        };
        let [left, right] = [0.02, 0.98].map(|edge| (index as f32 + edge) / 5.0);
        let end = start + length / total;
        let name = Rect { min: point(left, 0.3), max: point(right, 0.58) };
        let funnel = [point(left, 0.55), point(right, 0.55), point(end, 0.78), point(start, 0.78)];
        sketch.fill(&funnel, color.alpha(0.2));
        sketch.panel(name, 5.0, INK).border(name, 5.0, Stroke::new(color, 1.5));
        if length > 0.0 {
            sketch.panel(Rect { min: point(start, 0.78), max: point(end, 0.92) }, 2.0, color);
        }
        let label = frame.label(if stuck { "stuck" } else { key }, name.centre(), color);
        label.side(Side::Centre).plain().value(length);
        start = end;
    }
    // Any quicker, and the marker would only flicker.
    if params.frame_seconds() > 0.12 && !blocked && !ended {
        let now = (game.elapsed / params.frame_seconds()).clamp(0.0, 1.0);
        sketch.line(point(now, 0.73), point(now, 0.96), Stroke::new(PAPER, 3.0));
    }
    sketch.draw(frame, "diagram: one frame, to scale");

    let (key, color) = match () {
        _ if ended => ("no_frames", MIST),
        _ if blocked => ("blocked", CORAL),
        _ if params.wait() == 0.0 => ("late", CORAL),
        _ => ("one_frame", MIST),
    };
    frame.label(key, point(0.5, 0.15), color).side(Side::Centre).plain().value(total);
}

/// The game's seconds that pass in a real one.
fn pace(params: &Params) -> f32 {
    params.time_step() / params.frame_seconds()
}

/// Where each submarine should be in one second, and where it will be.
pub fn draw_speeds(frame: &mut Frame, sea: &Sea, params: &Params) {
    let speed = pace(params);
    let mut sketch = Sketch::new(frame);
    for body in sea.subs.iter().map(|sub| sub.body) {
        let bow = body.at + Vec2::X * 16.0 * body.velocity.x.signum();
        for (drop, factor, color) in [(-2.0, 1.0, PAPER), (4.0, speed, CORAL)] {
            let tail = bow + Vec2::Y * drop;
            sketch.arrow(tail, tail + body.velocity * factor, Stroke::new(color, 2.5));
        }
    }
    sketch.draw(frame, "diagram: one second's travel, as meant and as it is");
    frame.label("too_fast", vec2(WIDTH / 2.0, 16.0), CORAL).side(Side::Centre).value(speed);
}

/// The numbers for the formulas and read-outs.
pub fn publish(frame: &mut Frame, game: &Submarine, params: &Params) {
    frame.readout("state", STATES[game.state as usize].0);
    frame.readout("wait", params.wait());
    frame.readout("actual_rate", 1.0 / params.frame_seconds());
    frame.readout("dt", params.time_step());
    frame.readout("stride", SHIP_SPEED * params.time_step());
    frame.readout("speed", SHIP_SPEED * pace(params));
    frame.readout("ship", game.sea.ship);
    frame.readout("score", game.sea.score);
    frame.readout("lives", game.sea.lives);
    frame.readout("wave", game.sea.wave);
    frame.readout("frames", game.frames);
    frame.readout("held", game.held);
    frame.readout("clean_ups", game.clean_ups);
    frame.readout("sounds", game.sounds.played);
}
