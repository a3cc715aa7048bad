//! The painter's order and where it fails, one pixel's fragments, and depth against distance.

use super::scene::{COLORS, CROSSING, placement};
use super::{Params, View};
use crate::lessons::prelude::*;

/// The graph's distances end here.
const FURTHEST: f32 = 20.0;

/// The shader's `depth_of`.
pub fn depth_of(d: f32, near: f32, far: f32) -> f32 {
    far / (far - near) * (1.0 - near / d)
}

fn steps(params: &Params) -> f32 {
    ((1 << params.bits) - 1) as f32
}

/// What the buffer holds for a distance.
fn stored(d: f32, params: &Params) -> f32 {
    (depth_of(d.max(params.near), params.near, params.far) * steps(params)).round() / steps(params)
}

struct Fragment {
    distance: f32,
    color: Color,
    passes: bool,
}

/// Those that the probe's pixel gets, in the order in which they come.
fn fragments(things: &[ModelAsset], view: &View, probe: Vec3, params: &Params) -> Vec<Fragment> {
    let origin = view.camera.eye();
    let ray = Ray { origin, direction: (probe - origin).normalize_or(Vec3::NEG_Y) };
    let mut held = 1.0;
    Vec::from_iter(view.drawn(params).iter().filter_map(|&index| {
        let placement = placement(index, view.turn);
        let hit = placement.transform_point3(things[index].pick(ray, placement)?);
        let distance = view.distance(hit);
        let passes = stored(distance, params) < held;
        held = stored(distance, params).min(held);
        Some(Fragment { distance, color: COLORS[index], passes })
    }))
}

pub fn draw(
    frame: &mut Frame,
    things: &[ModelAsset],
    views: &[View],
    graph: Rect,
    params: &Params,
) {
    let probe = vec3(params.probe.x, CROSSING.y, params.probe.y);
    let tested = views.iter().find(|view| !view.is_painters);
    let fragments = tested.map_or(Vec::new(), |view| fragments(things, view, probe, params));
    let winner = fragments.iter().rfind(|it| it.passes);
    let d = winner.map_or(params.far, |it| it.distance);
    frame.readout("d", d);
    frame.readout("depth", depth_of(d, params.near, params.far));
    frame.readout("step", d * d * (params.near.recip() - params.far.recip()) / steps(params));
    frame.readout("fragments", fragments.len());
    frame.readout("written", fragments.iter().filter(|it| it.passes).count());
    if !params.guides {
        return;
    }

    for view in views {
        frame.view(&view.camera);
        frame.caption(if view.is_painters { "painter" } else { "buffer" });
        if view.is_painters {
            painters_order(frame, view, params);
        } else {
            frame.handle("probe", probe, PAPER);
        }
    }
    frame.view_pixels();
    if tested.is_some() {
        plot(frame, graph, &fragments, params);
    }
}

fn painters_order(frame: &mut Frame, view: &View, params: &Params) {
    let drawn = view.drawn(params);
    let turn_of = |index| drawn.iter().position(|&it| it == index);
    let mut sketch = Sketch::new(frame);
    for (turn, &index) in drawn.iter().enumerate() {
        let place = |point| placement(index, view.turn).transform_point3(point);
        let middle = if index == 0 { Vec3::Z * 2.3 } else { CROSSING.with_x(0.0) };
        frame.label("number", place(middle), COLORS[index]).value(turn + 1).side(Side::Centre);
        if index > 0 && turn_of(index % 3 + 1).is_some_and(|under| under > turn) {
            let radius = view.camera.area.size().min_element() * 0.075;
            sketch.ring(place(CROSSING), radius + 1.5, Stroke::new(INK.alpha(0.55), 6.0));
            sketch.ring(place(CROSSING), radius, Stroke::new(AMBER, 3.0));
        }
    }
    sketch.draw(frame, "the wrong crossings");
}

fn plot(frame: &mut Frame, area: Rect, fragments: &[Fragment], params: &Params) {
    let plot = Plot { panel: area.inset(4.0), low: Vec2::ZERO, high: vec2(FURTHEST, 1.0) };
    let mut sketch = Sketch::new(frame);
    plot.frame(&mut sketch);
    plot.curve(&mut sketch, Stroke::new(BLUE, 2.5), &|d| stored(d, params));
    for value in [0.0, 1.0] {
        frame.label("number", plot.point(0.0, value), MIST).value(value).plain().side(Side::Left);
    }
    for d in [5.0, 10.0, 15.0] {
        frame.label("number", plot.point(d, 0.0), MIST).value(d).plain().side(Side::Below);
    }
    frame.label("depth", plot.point(0.2, 0.9), BLUE).plain().side(Side::Right);
    frame.label("distance", plot.point(18.0, 0.0), MIST).plain().side(Side::Below);
    let winner = fragments.iter().rposition(|it| it.passes);
    for (index, &Fragment { distance, color, .. }) in fragments.iter().enumerate() {
        let (d, depth) = (distance.min(FURTHEST), stored(distance, params));
        let at = plot.point(d, depth);
        sketch.line(plot.point(d, 0.0), at, Stroke::new(color, 1.5).dashed());
        sketch.dot(at, 7.0, INK).dot(at, 5.0, color);
        if winner == Some(index) {
            frame.label("kept", at - Vec2::X * 6.0, color).value(depth).side(Side::Left);
        }
    }
    sketch.draw(frame, "the graph");
}
