//! The room from outside with one pixel's paths, and that pixel's error against its samples.

pub mod paths;

use std::cell::RefCell;

use super::{Params, PathTracing, Room, Sampling, scene};
use crate::lessons::prelude::*;
use paths::{Leg, Tracer};

/// The paths that are followed for each way of sampling, to measure its error.
const TRIALS: usize = 4096;
/// The error is measured for 1, 2, 4… samples: this many counts.
const COUNTS: usize = 9;
/// The plot's pixel is one of a picture of this side, so that it is the same on every canvas.
const PLOTTED_PIXELS: u32 = 512;
const CURVES: [(&str, Color); 3] = [("uniform", VIOLET), ("cosine", BLUE), ("light", LIME)];

/// For each way of sampling, the error as a share of the true value.
type Table = [[f32; COUNTS]; 3];

/// The table is kept for as long as its pixel and its room are.
#[derive(Default)]
pub struct Errors(RefCell<Option<([f32; 4], Vec2, Table)>>);

/// The paths are dealt into groups of n. The error is the root mean square of how far their means
/// are from the mean of all paths of the best method.
pub fn measure_errors(params: &Params, seed: u32) -> Table {
    let mut truth = None;
    let mut table = Table::default();
    for (errors, &sampling) in table.iter_mut().zip(Sampling::ALL).rev() {
        let tracer = Tracer::new(params, sampling, seed, PLOTTED_PIXELS);
        let light = |sample| tracer.light(sample, &mut |_, _, _| ()).element_sum();
        let values = Vec::from_iter((0..TRIALS as u32).map(light));
        let mean = |group: &[f32]| {
            group.iter().map(|&it| f64::from(it)).sum::<f64>() as f32 / group.len() as f32
        };
        let truth = *truth.get_or_insert(mean(&values));
        for (step, error) in errors.iter_mut().enumerate() {
            let squares = values.chunks(1 << step).map(|group| (mean(group) - truth).powi(2));
            *error = (squares.sum::<f32>() / (TRIALS >> step) as f32).sqrt() / truth.max(1e-6);
        }
    }
    table
}

impl Errors {
    fn of(&self, params: &Params, seed: u32) -> Table {
        let (mut kept, physics) = (self.0.borrow_mut(), params.physics());
        kept.take_if(|kept| (kept.0, kept.1) != (physics, params.pixel));
        kept.get_or_insert_with(|| (physics, params.pixel, measure_errors(params, seed))).2
    }
}

pub fn draw(
    frame: &mut Frame,
    lesson: &PathTracing,
    room: &Mesh,
    params: &Params,
    size: UVec2,
    done: u32,
) {
    let mut tracer = Tracer::new(params, params.sampling, lesson.seed, size.x);
    tracer.divides = !params.no_density;
    let errors = lesson.errors.of(params, lesson.seed);
    let spread = 100.0 * errors[params.sampling as usize][0];
    frame.readout("done", done);
    frame.readout("mean", tracer.mean(done));
    frame.readout("spread", spread);
    frame.readout("error", spread / (params.samples as f32).sqrt());
    frame.readout("limit", scene::GLOW / (1.0 - params.albedo));
    let (picture, Some(rest)) = params.layout(frame.area()) else { return };
    PixelPicker::draw(frame, picture, params.pixel);
    frame.caption("samples").value(done);

    let (outside, graph) = rest.split(0.6);
    frame.view(&params.camera.camera(outside, vec3(0.0, -0.08, 0.25)));
    Stage::STUDIO.matte(frame).draw("the room", room, State::SOLID);
    frame.caption("outside");
    draw_paths(frame, &tracer, params);
    frame.view_pixels();
    plot(frame, graph.inset(6.0), &errors, params);
}

fn draw_paths(frame: &mut Frame, tracer: &Tracer, params: &Params) {
    let mut sketch = Sketch::new(frame);
    sketch.wire_box(Mat4::IDENTITY, Stroke::new(MIST.alpha(0.35), 1.0));
    if params.room == Room::Cornell {
        let half = Vec2::splat(params.lamp_side);
        let corners = Rect::around(Vec2::ZERO, half).corners().map(|it| vec3(it.x, 1.0, it.y));
        sketch.fill(&corners, PAPER).outline(&corners, Stroke::new(PAPER, 1.5));
    }
    let (width, mut first) = (if params.paths > 6 { 1.2 } else { 1.8 }, None);
    for sample in 0..params.paths {
        let mut is_first = true;
        tracer.light(sample, &mut |leg, from, to| {
            if std::mem::take(&mut is_first) {
                first = Some(to);
                return;
            }
            match leg {
                Leg::Bounce => {
                    sketch.line(from, to, Stroke::new(TEAL, width)).dot(to, 1.6 * width, TEAL)
                }
                Leg::Lucky => sketch.arrow(from, to, Stroke::new(AMBER, 2.4)),
                Leg::ToLamp => sketch.line(from, to, Stroke::new(AMBER, 0.8 * width).dashed()),
                Leg::Blocked => sketch.line(from, to, Stroke::new(MIST, 0.7 * width).dashed()),
            };
        });
    }
    if let Some(point) = first {
        let from = point + (scene::pinhole().eye - point).normalize() * 1.7;
        sketch.line(from, point, Stroke::new(INK.alpha(0.5), 5.5));
        sketch.arrow(from, point, Stroke::new(CORAL, 3.0));
        frame.label("eye", from, CORAL).side(Side::Below);
    }
    sketch.draw(frame, "the paths");
}

/// Both axes are logarithmic, so 1 / √n is a straight line.
fn plot(frame: &mut Frame, panel: Rect, errors: &Table, params: &Params) {
    let panel = Rect { min: panel.min + vec2(14.0, 8.0), ..panel };
    let plot = Plot { panel, low: vec2(0.0, -2.0), high: vec2(COUNTS as f32 - 1.0, 1.0) };
    let point =
        |step: f32, error: f32| plot.point(step, error.clamp(0.01, 10.0).log2() / 10f32.log2());
    let mut sketch = Sketch::new(frame);
    plot.frame(&mut sketch);
    for percent in [1, 10, 100, 1000] {
        let [left, right] = [0.0, plot.high.x].map(|step| point(step, percent as f32 / 100.0));
        sketch.line(left, right, Stroke::new(STEEL.alpha(0.6), 1.0));
        frame.label("percent", left, MIST).value(percent).plain().side(Side::Left);
    }
    for step in (0..COUNTS).step_by(2) {
        let at = plot.point(step as f32, plot.low.y);
        frame.label("number", at, MIST).value(1u32 << step).plain().side(Side::Below);
    }
    // On a low graph, the name of the highest curve stands where the title would.
    let lift = if plot.inner().size().y < 55.0 { 9.0 } else { 0.0 };
    frame.label("error", plot.inner().point(0.62, 0.0) - vec2(0.0, lift), PAPER).plain();
    for (way, (errors, (key, color))) in errors.iter().zip(CURVES).enumerate() {
        let is_chosen = way == params.sampling as usize;
        let points = (0..).zip(errors).map(|(step, &error)| point(step as f32, error));
        sketch.path(points, Stroke::new(color, if is_chosen { 3.0 } else { 1.5 }));
        let step = [3, 4, 1][way];
        let side = if way == 0 || errors[step] < 0.03 { Side::Above } else { Side::Below };
        frame.label(key, point(step as f32, errors[step]), color).plain().side(side);
    }
    let step = (params.samples as f32).log2();
    if step <= plot.high.x {
        let ends = [plot.low.y, plot.high.y].map(|y| plot.point(step, y));
        sketch.line(ends[0], ends[1], Stroke::new(PAPER.alpha(0.6), 1.0).dashed());
    }
    sketch.draw(frame, "the error");
}
