//! The flat curves themselves: a stroke with a point on it, or a railway with a wagon.

use super::*;

/// The gaps between a railway's sleepers.
const GAPS: u32 = 24;

pub fn draw(params: &Params, now: f32, frame: &mut Frame) {
    let (chain, layout) = (params.chain(), diagram::Layout::new(frame.area(), params.topic));
    frame.clear("clear", Clear::all(SLATE));
    frame.view(&layout.camera);
    diagram::controls(params, &chain, frame);
    if params.topic == Topic::Length {
        let table = distances(chain[0], params.pieces as usize);
        railway(params, &table, now, layout.zoom, frame);
        return diagram::lengths(params, &table, now, &layout, frame);
    }

    let mut sketch = Sketch::new(frame);
    let point = |share: f32| {
        let (piece, t) = piece_at(&chain, share);
        bezier(piece, t)
    };
    for &piece in &chain {
        trace(&mut sketch, piece, Stroke::new(STEEL.mix(MIST, 0.45), 5.0));
    }
    // From joint to joint, so that no corner is cut.
    let count = 48 * chain.len() as u32;
    sketch.path(
        steps(count).take_while(|&it| it < now).chain([now]).map(point),
        Stroke::new(PAPER, 5.0),
    );
    sketch.draw(frame, "the curve");
    match params.topic {
        Topic::Bezier => diagram::construction(chain[0], now, &layout, frame),
        _ => diagram::velocities(params, &chain, now, &layout, frame),
    }
}

pub fn trace(sketch: &mut Sketch, curve: Cubic, stroke: Stroke) {
    sketch.path(steps(48).map(|t| bezier(curve, t)), stroke);
}

fn railway(params: &Params, table: &[f32], now: f32, zoom: f32, frame: &mut Frame) {
    let (curve, mut sketch) = (params.cubic(), Sketch::new(frame));
    // So far ahead of the curve's point at t, and so far to its right.
    let beside = |t: f32, ahead: f32, aside: f32| {
        let way = velocity(curve, t).xy().normalize_or(Vec2::X);
        bezier(curve, t).xy() + way.rotate(vec2(ahead, aside))
    };
    let sleepers = Vec::from_iter(steps(GAPS).map(|share| params.t_for(table, share)));
    for &t in &sleepers {
        sketch.line(beside(t, 0.0, -20.0), beside(t, 0.0, 20.0), Stroke::new(TEAL, 7.0 * zoom));
    }
    for aside in [-11.0, 11.0] {
        sketch.path(steps(96).map(|t| beside(t, 0.0, aside)), Stroke::new(PAPER, 3.0 * zoom));
    }
    let t = params.t_for(table, now);
    for (half, width, color) in [(15.0, 36.0, INK), (15.0, 31.0, AMBER), (9.0, 15.0, PAPER)] {
        sketch.line(beside(t, -half, 0.0), beside(t, half, 0.0), Stroke::new(color, width * zoom));
    }
    sketch.draw(frame, "the railway");

    let gaps =
        sleepers.windows(2).map(|pair| bezier(curve, pair[0]).distance(bezier(curve, pair[1])));
    let (least, most) =
        gaps.fold((f32::MAX, 0.0), |(least, most), gap| (gap.min(least), gap.max(most)));
    frame.readout("narrowest", least);
    frame.readout("widest", most);
    frame.readout("found", t);
}
