//! The plot of f, the rings where the fog starts and ends, and the numbers for the formulas.

use super::{FURTHEST, Mode, Params};
use crate::lessons::prelude::*;

/// The twin of `fog_factor` in `factor.glsl`, for the plot and the read-outs.
pub fn fog_factor(params: &Params, distance: f32) -> f32 {
    let Params { start, end, density, .. } = *params;
    match params.mode {
        Mode::Exponential => (-density * distance).exp(),
        // With no room to fade in, both ramps would divide by zero. The fog becomes a wall.
        _ if start >= end => f32::from(distance < start),
        Mode::Linear => ((end - distance) / (end - start)).clamp(0.0, 1.0),
        Mode::Smoothstep => 1.0 - smoothstep(start, end, distance),
    }
}

pub fn draw(params: &Params, probe: Vec3, frame: &mut Frame) {
    let distance = frame.camera().eye().distance(probe);
    let factor = fog_factor(params, distance);
    frame.readout("d", distance);
    frame.readout("f", factor);
    frame.readout("fog_share", 1.0 - factor);
    if params.mode != Mode::Exponential && params.start >= params.end {
        frame.message("wall");
    }
    frame.handle("probe", probe, AMBER);
    if params.guides {
        frame.label("probe", probe, AMBER).value(distance).value(factor).side(Side::Below);
        draw_limits(params, frame);
        draw_plot(params, distance, frame);
    }
}

/// Where the fog starts and ends, with each one's colour and the factor there.
fn limits(params: &Params) -> impl Iterator<Item = (&'static str, f32, Color, f32)> {
    let both = [("start", params.start, TEAL, 1.0), ("end", params.end, VIOLET, 0.0)];
    both.into_iter().filter(|_| params.mode != Mode::Exponential)
}

/// The points at one distance from the eye form a sphere, which meets the ground in a circle.
fn draw_limits(params: &Params, frame: &mut Frame) {
    let (eye, ahead) = (frame.camera().eye(), frame.camera().forward().with_y(0.0).normalize());
    let mut sketch = Sketch::new(frame);
    for (key, distance, color, _) in limits(params).filter(|limit| limit.1 > eye.y) {
        let (centre, radius) = (eye.with_y(1.5), (distance * distance - eye.y * eye.y).sqrt());
        let arm = |angle| Quat::from_rotation_y(angle) * ahead * radius;
        for stroke in [Stroke::new(INK.alpha(0.5), 4.5), Stroke::new(color, 2.5)] {
            sketch.path((-40..=40).map(|step| centre + arm(step as f32 * 0.03)), stroke);
        }
        frame.label(key, centre + arm(0.24), color).value(distance);
    }
    sketch.draw_with(frame, "where the fog starts and ends", State::TRANSLUCENT);
}

pub fn plot(canvas: Rect) -> Plot {
    let size = (canvas.size() * vec2(0.62, 0.27)).min(vec2(290.0, 132.0));
    Plot {
        panel: canvas.inset(12.0).place(size, Vec2::ZERO),
        low: Vec2::ZERO,
        high: vec2(FURTHEST, 1.0),
    }
}

fn draw_plot(params: &Params, distance: f32, frame: &mut Frame) {
    frame.view_pixels();
    let (plot, mut sketch) = (plot(frame.area()), Sketch::new(frame));
    plot.frame(&mut sketch);
    plot.curve(&mut sketch, Stroke::new(PAPER, 2.0), &|distance| fog_factor(params, distance));
    let [foot, point] =
        [0.0, fog_factor(params, distance)].map(|f| plot.point(distance.min(FURTHEST), f));
    sketch.line(foot, point, Stroke::new(AMBER, 1.5).dashed()).dot(point, 4.5, AMBER);
    sketch.draw(frame, "plot of f");

    for (key, distance, color, factor) in limits(params) {
        frame.handle(key, plot.point(distance, factor), color);
    }
    frame.label("axis_f", plot.point(0.0, 0.5), MIST).plain().side(Side::Left);
    frame.label("axis_d", plot.point(FURTHEST * 0.2, 0.0), MIST).plain().side(Side::Below);
    for factor in [0, 1] {
        frame
            .label("number", plot.point(0.0, factor as f32), MIST)
            .value(factor)
            .plain()
            .side(Side::Left);
    }
}
