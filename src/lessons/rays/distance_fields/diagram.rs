//! One ray with its circles, in the plane or seen from outside, and the numbers for the formulas.

use super::field::{End, Step};
use super::{Params, TO_SUN};
use crate::lessons::prelude::*;

/// In the plane, a ray is followed this far.
const FAR: f32 = 9.0;

pub fn in_the_plane(frame: &mut Frame, params: &Params) {
    let ray = params.chosen_ray();
    let (steps, end) = params.march(ray, FAR, 96);
    read_out(frame, params, ray, &steps, end);
    frame.handle("ball", params.ball, CORAL);
    frame.handle("probe", params.probe, AMBER);
    let mut sketch = Sketch::new(frame);
    if params.ray {
        frame.handle("aim", params.aim, PAPER);
        follow(frame, &mut sketch, params, ray, (&steps, end), FAR);
    } else {
        measure(frame, &mut sketch, params, ray.origin);
    }
    sketch.draw(frame, "the ray and its circles");
}

/// The frame's camera is the one outside.
pub fn in_space(frame: &mut Frame, picture: &Camera, params: &Params) {
    let ray = params.chosen_ray();
    let most = if params.few_steps { 10 } else { 96 };
    let (steps, end) = params.march(ray, params.leaving(ray), most);
    read_out(frame, params, ray, &steps, end);
    let to_floor = ray.origin.y / (-ray.direction.y).max(0.001);
    let (p, normal) = match end {
        End::Hit(t) => (ray.at(t), params.normal_at(ray.at(t))),
        End::Missed | End::OutOfSteps => (ray.at(to_floor), Vec3::Y),
    };
    let start = p + 0.01 * normal;
    let (light, closest) =
        if normal.dot(TO_SUN) > 0.0 { params.soft_shadow(start) } else { (0.0, None) };
    frame.readout("normal", normal);
    frame.readout("light", light);
    if !params.ray {
        return;
    }

    frame.caption("outside");
    frame.handle("ball", params.ball, CORAL);
    frame.handle("eye", ray.origin, PAPER);
    let mut sketch = Sketch::new(frame);
    screen(&mut sketch, picture, params);
    frame.label("eye", ray.origin, PAPER);
    follow(frame, &mut sketch, params, ray, (&steps, end), to_floor.min(FAR));
    sketch.draw(frame, "the ray and its circles");

    let (mut sketch, stroke) = (Sketch::new(frame), Stroke::new(VIOLET, 2.0));
    let tip = start + 2.0 * TO_SUN;
    sketch.arrow(start, tip, stroke.dashed());
    if let Some(Step { t, d }) = closest {
        ball(&mut sketch, &frame.camera(), start + t * TO_SUN, d.abs(), stroke, 0.2);
    }
    frame.label("light", tip, VIOLET).value(light);
    sketch.draw(frame, "the ray to the sun");

    graph(frame, params, ray, &steps);
    frame.view(picture);
    frame.caption("picture");
    frame.handle("pixel", ray.at(1.0), AMBER);
}

fn read_out(frame: &mut Frame, params: &Params, ray: Ray, steps: &[Step], end: End) {
    let t = steps.iter().take(params.step as usize).map(|step| step.d).fold(0.0, |t, d| t + d);
    let (parts, d) = (params.parts(ray.origin), params.scene(ray.at(t)));
    frame.readout("parts", parts);
    frame.readout("joined", params.joined(parts.y, parts.z));
    frame.readout("distance", params.scene(ray.origin));
    frame.readout("t", t);
    frame.readout("d", d);
    frame.readout("next", t + d);
    frame.readout("steps", steps.len());
    frame.readout("reached", steps.last().map_or(0.0, |step| step.t + step.d));
    frame.readout("end", key_of(end));
}

fn key_of(end: End) -> &'static str {
    match end {
        End::Hit(_) => "hit",
        End::Missed => "missed",
        End::OutOfSteps => "out_of_steps",
    }
}

/// The outline of a ball as `camera` sees it, filled at this `opacity`.
fn ball(
    sketch: &mut Sketch,
    camera: &Camera,
    centre: Vec3,
    radius: f32,
    stroke: Stroke,
    opacity: f32,
) {
    let is_flat = camera.projection.w_axis.w == 1.0;
    let to_eye = if is_flat { Vec3::Z * 1e4 } else { camera.eye() - centre };
    let share = radius * radius / to_eye.length_squared();
    if share > 0.9 {
        return;
    }
    let (centre, axis) = (centre + to_eye * if is_flat { 0.0 } else { share }, to_eye.normalize());
    let radius = radius * (1.0 - share).sqrt();
    if opacity > 0.0 {
        let arm = axis.any_orthonormal_vector() * radius;
        sketch.sector(centre, arm, axis, TAU, stroke.color.alpha(opacity));
    }
    sketch.circle(centre, axis, radius, stroke);
}

/// The empty ball round `p`, with the radius on which it touches the scene.
fn measure(frame: &mut Frame, sketch: &mut Sketch, params: &Params, p: Vec3) {
    let (d, stroke) = (params.scene(p), Stroke::new(LIME, 2.5));
    let nearest = p - d * params.normal_at(p);
    ball(sketch, &frame.camera(), p, d.abs(), stroke, 0.14);
    sketch.line(p, nearest, stroke).dot(nearest, 3.5, LIME).dot(p, 4.0, LIME);
    frame.label("d", p + Vec3::Y * d.abs(), LIME).value(d);
}

/// A ray that hits nothing is drawn as far as `beyond`.
fn follow(
    frame: &mut Frame,
    sketch: &mut Sketch,
    params: &Params,
    ray: Ray,
    (steps, end): (&[Step], End),
    beyond: f32,
) {
    let reached = steps.last().map_or(0.0, |step| step.t + step.d);
    for step in steps.iter().filter(|step| step.d > 0.01) {
        let stroke = Stroke::new(AMBER.alpha(0.75), 1.25);
        ball(sketch, &frame.camera(), ray.at(step.t), step.d, stroke, 0.0);
    }
    let stop = ray.at(if end == End::Missed { beyond } else { reached });
    sketch.line(ray.origin, stop, Stroke::new(INK.alpha(0.5), 4.5));
    sketch.line(ray.origin, stop, Stroke::new(AMBER, 2.0));
    for step in steps {
        sketch.dot(ray.at(step.t), 3.0, AMBER);
    }
    sketch.dot(stop, 6.0, INK.alpha(0.55)).dot(stop, 4.5, AMBER);
    let named = if end == End::Missed { ray.at(beyond.min(5.0)) } else { stop };
    frame.label(key_of(end), named, AMBER).value(steps.len()).side(Side::Below);
    if let Some(step) = steps.get(params.step as usize) {
        measure(frame, sketch, params, ray.at(step.t));
    }
}

/// The distance at each point of the ray. A step is as long as the curve is high where it starts.
fn graph(frame: &mut Frame, params: &Params, ray: Ray, steps: &[Step]) {
    let area = frame.camera().area;
    let size = (area.size() * vec2(0.9, 0.24)).min(vec2(460.0, 150.0));
    let (Some(first), Some(last), true) = (steps.first(), steps.last(), size.y > 70.0) else {
        return;
    };
    // The first step is far longer than the rest, so the graph begins near its end.
    let (low, high) = (vec2((first.d - 0.6).max(0.0), 0.0), vec2(last.t + last.d + 0.2, 0.9));
    let plot = Plot { panel: area.inset(10.0).place(size, vec2(0.5, 1.0)), low, high };
    let point = |t, d: f32| plot.point(t, d.min(high.y));
    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    plot.frame(&mut sketch);
    for (index, &Step { t, d }) in (1..).zip(&steps[1..]) {
        let stroke =
            if index == params.step { Stroke::new(LIME, 2.5) } else { Stroke::new(AMBER, 1.25) };
        sketch.path([point(t, 0.0), point(t, d), point(t + d, 0.0)], stroke);
    }
    plot.curve(&mut sketch, Stroke::new(PAPER, 2.0), &|t| params.scene(ray.at(t)));
    frame.label("axis_d", point(low.x, high.y / 2.0), MIST).plain().side(Side::Left);
    frame.label("axis_t", point(low.x.midpoint(high.x), 0.0), MIST).plain().side(Side::Below);
    sketch.draw(frame, "graph of the distance");
}

/// The picture as a window in front of the eye, with the chosen pixel on it.
fn screen(sketch: &mut Sketch, picture: &Camera, params: &Params) {
    let half = vec2(1.0 / picture.projection.x_axis.x, 1.0 / picture.projection.y_axis.y);
    let place = |pixel| params.eye() + 0.8 * params.through(pixel);
    let corners = Rect { min: -half, max: half }.corners().map(place);
    sketch.fill(&corners, PAPER.alpha(0.16)).outline(&corners, Stroke::new(PAPER, 1.5));
    for corner in corners {
        sketch.line(params.eye(), corner, Stroke::new(MIST.alpha(0.6), 1.0));
    }
    sketch.ring(place(params.pixel), 6.0, Stroke::new(AMBER, 2.0));
    sketch.plumb_line(params.eye(), MIST);
}
