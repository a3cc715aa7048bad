//! One pixel's numbers, the sun's edge as a graph, and the picture after each of its lines.

use super::{Edge, Params, paint};
use crate::lessons::prelude::*;

const HORIZON: f32 = -0.2;
const LAYERS: [&str; 5] = ["place", "sky", "disc", "hills", "water"];

/// The shader's `sun_at`, by the distance from the sun's centre.
fn sun_at(d: f32, params: &Params) -> f32 {
    let Params { radius, blur, .. } = *params;
    match params.edge {
        Edge::Step => f32::from(d < radius),
        Edge::Smoothstep => 1.0 - smoothstep(radius - blur, radius + blur, d),
    }
}

/// The shader's `height_at`.
fn height_at(y: f32, params: &Params) -> f32 {
    let band = ((y - HORIZON).clamp(0.0, 1.0) * params.bands as f32) as i32;
    match params.integer_division {
        true => (band / params.bands) as f32,
        false => band as f32 / params.bands as f32,
    }
}

pub fn draw(frame: &mut Frame, params: &Params) {
    let (area, screen, p) = (params.picture(frame.area()), frame.screen, params.probe);
    let on_canvas = |p: Vec2| area.centre() + p * params.unit(area);
    let (probe, sun) = (on_canvas(p), on_canvas(params.sun));
    let pixel = vec2(probe.x, area.max.y - probe.y) * screen.scale;
    let (height, d) = (height_at(p.y, params), p.distance(params.sun));
    frame.readout("at", pixel);
    let PixelRect { width: columns, height: rows, .. } = screen.pixel_rect(area);
    frame.readout("size", ivec2(columns, rows));
    frame.readout("runs", columns * rows);
    frame.readout("height", height);
    frame.readout("sky", vec3(1.0, 0.6, 0.4).lerp(vec3(0.2, 0.2, 0.5), height));
    frame.readout("d", d);
    frame.readout("mask", sun_at(d, params));
    if params.graph {
        graph(frame, d, params);
    }
    if !params.guides {
        return;
    }

    let mut axes = Sketch::new(frame);
    if params.layers == 1 {
        for (key, way) in [("x", Vec2::X), ("y", Vec2::Y)] {
            axes.arrow(area.centre(), on_canvas(way * 0.5), Stroke::new(PAPER, 2.0));
            frame.label(key, on_canvas(way * 0.5), PAPER);
        }
        frame.label("origin", area.centre(), PAPER).side(Side::Below);
    }
    if params.graph {
        axes.line(sun, probe, Stroke::new(INK.alpha(0.5), 5.0));
        axes.line(sun, probe, Stroke::new(TEAL, 2.5));
    }
    axes.draw(frame, "the measures");
    frame.handle("probe", probe, PAPER);
    frame.label("probe", probe, PAPER).value(p.x).value(p.y);
    if params.layers >= 3 {
        frame.handle("sun", sun, AMBER);
    }

    let row = Preview::row(frame.area(), LAYERS.len(), area.aspect(), 0.12);
    let places = Vec::from_iter(LAYERS.into_iter().zip(row).take(params.layers as usize));
    Preview::mount(frame, &places);
    for (layers, (_, place)) in (1..).zip(places) {
        paint(frame, "after each line", place, &Params { layers, pixel: 1, ..params.clone() });
    }
}

fn graph(frame: &mut Frame, d: f32, params: &Params) {
    let area = frame.area();
    let size = (area.size() * vec2(0.42, 0.36)).min(vec2(320.0, 170.0));
    let panel = area.inset(8.0).place(size, Vec2::ZERO);
    let plot = Plot { panel, low: Vec2::ZERO, high: vec2(1.0, 1.0) };
    let mut sketch = Sketch::new(frame);
    plot.frame(&mut sketch);
    plot.curve(&mut sketch, Stroke::new(AMBER, 2.5), &|d| sun_at(d, params));
    let (foot, top) = (plot.point(d.min(1.0), 0.0), plot.point(d.min(1.0), sun_at(d, params)));
    sketch.line(foot, top, Stroke::new(TEAL, 1.5).dashed()).dot(top, 5.0, TEAL);
    for value in [0.0, 1.0] {
        frame.label("number", plot.point(0.0, value), MIST).value(value).plain().side(Side::Left);
    }
    frame.label("distance", plot.point(0.5, 0.0), MIST).plain().side(Side::Below);
    frame.label("number", plot.point(1.0, 0.0), MIST).value(1).plain().side(Side::Below);
    sketch.draw(frame, "the graph");
}
