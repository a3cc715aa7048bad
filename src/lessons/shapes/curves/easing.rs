//! A curve as a graph of progress against time, beside a ball that rises by it and one that does not.

use super::diagram::bead;
use super::*;

fn layout(canvas: Rect) -> (Plot, Rect) {
    let (graph, lanes) = canvas.inset(8.0).columns(0.68);
    (Plot { panel: graph, low: vec2(0.0, -0.4), high: vec2(1.0, 1.4) }, lanes)
}

/// A handle's x stays within 0 to 1, or the curve could have two heights at one time.
fn curve(params: &Params) -> Cubic {
    let held = |handle: Vec2| handle.with_x(handle.x.clamp(0.0, 1.0));
    [Vec2::ZERO, held(params.ease1), held(params.ease2), Vec2::ONE].map(Point::xyz)
}

pub fn drag(params: &mut Params, input: &Input) {
    let (plot, _) = layout(input.screen.area());
    for (key, handle) in [("ease1", &mut params.ease1), ("ease2", &mut params.ease2)] {
        if let Some(at) = input.drag(key).map(|drag| plot.value(drag.flat())) {
            *handle = at.with_x(at.x.clamp(0.0, 1.0));
        }
    }
    if let Some(drag) = input.drag("t") {
        (params.t, params.run) = (plot.value(drag.flat()).x, false);
    }
}

pub fn draw(params: &Params, now: f32, frame: &mut Frame) {
    frame.clear("clear", Clear::all(SLATE));
    let ((plot, lanes), curve) = (layout(frame.area()), curve(params));
    let (progress, on_graph) =
        (params.eased(curve, now), curve.map(|it| plot.point(it.x, it.y).xyz()));
    let (mut sketch, faint) = (Sketch::new(frame), Stroke::new(STEEL, 1.0));
    sketch.panel(plot.panel, 10.0, INK);
    for share in steps(10) {
        sketch.line(plot.point(share, 0.0), plot.point(share, 1.0), faint);
    }
    for level in [0.0, 1.0] {
        let start = plot.point(0.0, level);
        sketch.line(start, start.with_x(lanes.max.x), Stroke::new(STEEL, 1.5));
        frame
            .label("number", start - Vec2::X * 8.0, MIST)
            .value(level as u32)
            .plain()
            .side(Side::Left);
    }
    frame.label("time", plot.point(0.5, -0.12), MIST).plain().side(Side::Below);
    sketch.line(on_graph[0], on_graph[3], Stroke::new(BLUE.alpha(0.7), 1.5).dashed());
    for (key, end, handle) in
        [("ease1", on_graph[0], on_graph[1]), ("ease2", on_graph[3], on_graph[2])]
    {
        sketch.line(end, handle, Stroke::new(TEAL, 1.75));
        frame.handle(key, handle, TEAL);
    }
    scene::trace(&mut sketch, on_graph, Stroke::new(PAPER, 4.0));
    frame.handle("t", plot.point(now, 0.0), PAPER);
    sketch.draw(frame, "the easing curve");

    let (mut sketch, at) = (Sketch::new(frame), plot.point(now, progress));
    let radius = (lanes.size().x / 7.0).min(plot.inner().size().y / 26.0);
    sketch.path(
        [plot.point(now, 0.0), at, at.with_x(lanes.point(0.3, 0.0).x)],
        Stroke::new(AMBER, 1.5).dashed(),
    );
    for (key, across, color) in [("eased", 0.3, AMBER), ("steady", 0.75, BLUE)] {
        let height = |time| if key == "eased" { params.eased(curve, time) } else { time };
        let place = |height| plot.point(0.0, height).with_x(lanes.point(across, 0.0).x);
        for time in steps(10) {
            sketch.ring(place(height(time)), radius, Stroke::new(color.alpha(0.5), 1.5));
            sketch.dot(plot.point(time, height(time)), 3.5, color);
        }
        bead(&mut sketch, place(height(now)).xyz(), radius, color);
        frame.label(key, place(-0.12), color).side(Side::Below);
    }
    bead(&mut sketch, at.xyz(), 6.0, AMBER);
    sketch.draw(frame, "the balls");
    frame.readout("progress", progress);
    if curve[1].xy() != params.ease1 || curve[2].xy() != params.ease2 {
        frame.message("held");
    }
}
