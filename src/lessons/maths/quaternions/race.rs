//! The race: three aeroplanes with the trails of their noses, and a graph of how fast each turns.

use super::scene::pose;
use super::*;

const LANES: [(&str, Color); 3] = [("euler", CORAL), ("nlerp", TEAL), ("slerp", VIOLET)];
const NOSE: Vec3 = vec3(0.0, 0.0, 1.6);
const STEPS: usize = 60;
/// The seconds from start to finish.
const DURATION: f32 = 4.0;

/// Three lanes and the graph: in a row above it on a wide canvas, two by two on a phone.
fn layout(canvas: Rect) -> [Rect; 4] {
    let cards = if canvas.aspect() > 1.15 {
        let (lanes, graph) = canvas.inset(4.0).rows(0.64);
        let (first, rest) = lanes.columns(1.0 / 3.0);
        let (second, third) = rest.columns(0.5);
        [first, second, third, graph]
    } else {
        let (upper, lower) = canvas.inset(4.0).rows(0.5);
        let [(first, second), (third, graph)] = [upper, lower].map(|row| row.columns(0.5));
        [first, second, third, graph]
    };
    cards.map(|card| card.inset(4.0))
}

fn plot(panel: Rect, fastest: f32) -> Plot {
    Plot { panel, low: Vec2::ZERO, high: vec2(1.0, fastest * 1.3) }
}

pub fn drag(params: &mut Params, input: &Input) {
    for (key, angles) in [("start", &mut params.start), ("finish", &mut params.finish)] {
        if let Some(nose) = input.drag(key).map(|drag| drag.direction(Vec3::ZERO)) {
            angles.x = (-nose.y).atan2(nose.xz().length()).to_degrees().round();
            angles.y = nose.x.atan2(nose.z).to_degrees().round();
        }
    }
    if let Some(drag) = input.drag("t") {
        params.t = plot(layout(input.screen.area())[3], 1.0).value(drag.flat()).x;
        params.run = false;
    }
}

/// The degrees between two poses that are close together.
fn degrees_between(q: Vec4, r: Vec4) -> f32 {
    let step = product(conjugate(q), r);
    2.0 * step.truncate().length().atan2(step.w.abs()).to_degrees()
}

pub fn draw(gpu: &Gpu, params: &Params, frame: &mut Frame) {
    // There and back again.
    let phase = params.t + if params.run { frame.time / DURATION } else { 0.0 };
    let t = 1.0 - (phase % 2.0 - 1.0).abs();
    let course: Vec<_> =
        (0..=STEPS).map(|step| racers(params, step as f32 / STEPS as f32)).collect();
    let turns: Vec<_> = course
        .windows(2)
        .map(|pair| [0, 1, 2].map(|lane| degrees_between(pair[0][lane], pair[1][lane])))
        .collect();
    let (now, (from, to)) = (racers(params, t), ends(params));
    frame.readout("now", t);
    frame.readout("dot", dot(from, to));
    frame.readout("arc", dot(from, to).clamp(-1.0, 1.0).acos().to_degrees());
    frame.readout("nlerp", now[1]);
    frame.readout("slerp", now[2]);
    frame.readout("norm", norm(now[1]));
    if dot(from, to) < -0.99999 {
        frame.message("opposite");
    } else if params.long_way && dot(from, to) >= 0.0 {
        frame.message("harmless");
    }

    frame.clear("clear", Clear::all(SLATE));
    let [lanes @ .., graph] = layout(frame.area());
    let mut sketch = Sketch::new(frame);
    for card in lanes {
        sketch.panel(card, 10.0, INK.alpha(0.92));
    }
    draw_graph(&turns, t, graph, frame, &mut sketch);
    sketch.draw(frame, "the lanes, and the graph of speed");

    // From the far side, which is where the short way between the two poses goes.
    let orbit = Orbit {
        yaw: params.camera.yaw + 125.0,
        distance: params.camera.distance * 0.62,
        ..params.camera
    };
    for (lane, card) in lanes.into_iter().enumerate() {
        let (key, color) = LANES[lane];
        let total: f32 = turns.iter().map(|turn| turn[lane]).sum();
        frame.view_pixels();
        frame.label(key, card.min + 6.0, color).value(total).side(Side::Corner);
        // The sphere must fit a wide card's height as well as a tall card's width.
        let fit = card.aspect().clamp(1.0, 1.25);
        frame.view(&Orbit { distance: orbit.distance * fit, ..orbit }.camera(card, Vec3::Y * 0.1));
        frame.readout(["euler_turn", "nlerp_turn", "slerp_turn"][lane], total);
        let label = ["Euler angles, blended", "nlerp", "slerp"][lane];
        Stage::STUDIO
            .lit(frame)
            .uniform("u_model", pose(now[lane]) * Mat4::from_scale(Vec3::splat(0.8)))
            .draw(label, &gpu.aeroplane, State::SOLID);
        draw_trail(&course, lane, now[lane], frame);
    }
}

fn draw_trail(course: &[[Vec4; 3]], lane: usize, now: Vec4, frame: &mut Frame) {
    let (mut sketch, color) = (Sketch::new(frame), LANES[lane].1);
    let noses = |lane: usize| course.iter().map(move |poses| rotate(poses[lane], NOSE));
    for axis in Vec3::AXES {
        sketch.circle(Vec3::ZERO, axis, NOSE.z, Stroke::new(STEEL.alpha(0.7), 1.0));
    }
    if lane != 2 {
        sketch.path(noses(2), Stroke::new(LANES[2].1.alpha(0.7), 1.25).dashed());
    }
    sketch.path(noses(lane), Stroke::new(color, 2.5));
    for bead in noses(lane).step_by(STEPS / 10) {
        sketch.dot(bead, 4.0, color);
    }
    sketch.line(Vec3::ZERO, rotate(now, NOSE), Stroke::new(PAPER, 1.5)).dot(
        rotate(now, NOSE),
        5.0,
        PAPER,
    );
    sketch.draw_with(frame, "the trail of the nose, with beads at equal times", State::TRANSLUCENT);

    if lane == 2 {
        for (key, poses) in [("start", course[0]), ("finish", course[STEPS])] {
            frame.handle(key, rotate(poses[lane], NOSE), AMBER);
            frame.label(key, rotate(poses[lane], NOSE), AMBER).side(Side::Below);
        }
    }
}

fn draw_graph(turns: &[[f32; 3]], t: f32, panel: Rect, frame: &mut Frame, sketch: &mut Sketch) {
    let plot = plot(panel, turns.as_flattened().iter().copied().fold(0.1, f32::max));
    plot.frame(sketch);
    for (lane, (_, color)) in LANES.into_iter().enumerate() {
        let point = |(step, turn): (usize, &[f32; 3])| {
            plot.point((step as f32 + 0.5) / STEPS as f32, turn[lane])
        };
        sketch.path(turns.iter().enumerate().map(point), Stroke::new(color, 2.5));
    }
    sketch.line(
        plot.point(t, 0.0),
        plot.point(t, plot.high.y * 0.85),
        Stroke::new(PAPER, 1.5).dashed(),
    );
    frame.label("speed", plot.inner().min + vec2(6.0, -6.0), MIST).plain().side(Side::Corner);
    frame.label("number", plot.point(0.0, 0.0), MIST).value(0).plain().side(Side::Left);
    frame.label("t", plot.point(t, 0.0) + vec2(0.0, 4.0), PAPER).value(t).plain().side(Side::Below);
    frame.handle("t", plot.point(t, 0.0), PAPER);
}
