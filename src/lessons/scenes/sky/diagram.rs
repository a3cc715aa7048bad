//! The marks on both views, and the read-outs.

use super::scene::route;
use super::technique::{FACES, direction};
use super::{Params, Shape};
use crate::lessons::prelude::*;

fn sketch_edges(sketch: &mut Sketch, shape: Shape, model: Mat4, stroke: Stroke) {
    if shape == Shape::Box {
        sketch.wire_box(model, stroke);
        return;
    }
    let point = |heading, tilt| model.transform_point3(direction(heading, tilt));
    for heading in [0.0, 45.0, 90.0, 135.0] {
        sketch.path((0..=24).map(|step| point(heading, step as f32 * 7.5)), stroke);
    }
    for tilt in [0.0, 30.0, 60.0] {
        sketch.path((0..=48).map(|step| point(step as f32 * 7.5, tilt)), stroke);
    }
}

pub fn mark_inside(params: &Params, model: Mat4, frame: &mut Frame) {
    let (camera, mut sketch) = (frame.camera(), Sketch::new(frame));
    if params.edges {
        sketch_edges(&mut sketch, params.shape, model, Stroke::new(TEAL, 2.0));
        for (name, axis, _) in FACES.into_iter().filter(|_| params.shape == Shape::Box) {
            frame.label("face", model.transform_point3(axis), TEAL).value(name).side(Side::Centre);
        }
    }
    if params.repeat_wrap && params.shape == Shape::Box {
        for heading in [45.0, 135.0, 225.0, 315.0] {
            let on_edge = model.transform_point3(direction(heading, 0.0).signum().with_y(0.6));
            frame.label("seam", on_edge, PAPER).side(Side::Right);
        }
    }
    sketch.ring(camera.eye() + camera.forward(), 7.0, Stroke::new(CORAL, 2.0));
    sketch.draw(frame, "the centre of the view, and the sky's edges");
    frame.caption("inside");
}

pub fn mark_outside(params: &Params, model: Mat4, viewer: &Camera, frame: &mut Frame) {
    let (eye, mut sketch) = (viewer.eye(), Sketch::new(frame));
    // A little inside the pictures, or they would hide the far edges.
    let within = model * Mat4::from_scale(Vec3::splat(0.985));
    sketch_edges(&mut sketch, params.shape, within, Stroke::new(TEAL.alpha(0.8), 1.2));
    let start = vec3(params.position.x, 0.0, params.position.y);
    let lap = (0..=60).map(|step| route(step as f32 * 0.655));
    sketch.path(lap.map(|at| start + vec3(at.x, 0.0, at.y)), Stroke::new(AMBER.alpha(0.6), 1.5));
    sketch.draw_with(frame, "the sky's edges and the route", State::TRANSLUCENT);

    let mut sketch = Sketch::new(frame);
    let reach = params.size * 0.7;
    let window = viewer.area.corners().map(|corner| eye + viewer.ray(corner).direction * reach);
    sketch.fill(&window, PAPER.alpha(0.2)).outline(&window, Stroke::new(PAPER, 1.5));
    for corner in window {
        sketch.line(eye, corner, Stroke::new(PAPER, 1.0));
    }
    sketch.line(eye, eye.with_y(0.0), Stroke::new(AMBER, 1.2).dashed());
    sketch.arrow(eye, eye + viewer.forward() * params.size, Stroke::new(CORAL, 2.0));
    sketch.draw(frame, "what the camera sees");
    frame.caption("outside");
    frame.handle("eye", eye, AMBER);
    frame.label("eye", eye, AMBER).side(Side::Right);
}

/// The face that a direction leaves the box through, and the texture coordinates there.
pub fn look_up(direction: Vec3) -> (&'static str, Vec2) {
    let most = direction.abs().max_element();
    let found = FACES.into_iter().find(|&(_, axis, _)| direction.dot(axis) == most);
    let (name, axis, up) = found.unwrap_or(FACES[0]);
    (name, 0.5 + 0.5 * vec2(direction.dot(axis.cross(up)), -direction.dot(up)) / most)
}

pub fn report(params: &Params, model: Mat4, eye: Vec3, ahead: Vec3, frame: &mut Frame) {
    let centre = model.w_axis.truncate();
    let (face, uv) = look_up(ahead);
    frame.readout("eye", eye);
    frame.readout("centre", centre);
    frame.readout("offset", centre - eye);
    frame.readout("d", ahead);
    frame.readout("face", face);
    frame.readout(
        "uv",
        match params.shape {
            Shape::Box => uv,
            Shape::Dome => vec2(params.heading.rem_euclid(360.0) / 360.0, 1.0 - params.tilt / 90.0),
        },
    );
    if params.shape == Shape::Dome && params.tilt < -20.0 {
        frame.message("no_lower_half");
    }
}
