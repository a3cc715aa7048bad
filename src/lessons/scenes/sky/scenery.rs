//! Balloons, which show that the camera moves, and the marks on both views.

use super::{FACES, Params, Shape, direction};
use crate::lessons::prelude::*;

/// The light of the painted evening, and a plain lake for the dome to stand on.
pub const EVENING: Stage = Stage {
    horizon: Color::hex(0x6f7f9f),
    ground: Color::hex(0x2b5c8a),
    radius: 260.0,
    to_sun: vec3(-0.9, 0.4, 0.173),
    sunlight: Color::hex(0xb08c58),
    skylight: Color::hex(0xb0aac8),
    ..Stage::DAY
};

/// How far the eye is from where it set out: round a ring that passes between the balloons.
pub fn route(seconds: f32) -> Vec2 {
    let angle = seconds * 0.16;
    vec2(2.0 * (angle.cos() - 1.0), -3.5 * angle.sin())
}

fn balloon(stripes: [Color; 2]) -> Model {
    let crown = (0..=8).map(|step| step as f32 * 0.26).map(|a| (a.sin(), a.cos()));
    let outline: Vec<_> = crown.chain([(0.66, -0.82), (0.4, -1.14), (0.2, -1.38)]).collect();
    let mut model = shapes::column(0.13, 0.17, 0.2, 8).moved(0.0, -1.86, 0.0).painted(BARK);
    for gore in 0..12 {
        let panel = shapes::surface(3, outline.len() as u32 - 1, &|u, v| {
            let (radius, y) = outline[(v * (outline.len() - 1) as f32).round() as usize];
            let (outward, bulge) = (direction(-30.0 * u, 0.0), 1.0 + 0.035 * (u * PI).sin());
            let normal =
                direction(-30.0 * u - 36.0 * (u - 0.5), 0.0) * radius + Vec3::Y * y.max(-0.5);
            (outward * radius * bulge + Vec3::Y * y, normal)
        });
        model.add(panel.painted(stripes[gore % 2]).turned(Vec3::Y, 30.0 * gore as f32));
        if gore % 3 == 0 {
            let rope = shapes::column(0.01, 0.01, 0.32, 3).moved(0.16, -1.67, 0.0);
            model.add(rope.painted(INK).turned(Vec3::Y, 30.0 * gore as f32 + 20.0));
        }
    }
    model
}

pub fn balloons() -> Model {
    let mut fleet = Model::default();
    for (position, stripes) in [
        (vec3(5.1, 6.6, 0.4), [BRICK, PAPER]),
        (vec3(-2.9, 4.6, 1.2), [TEAL, PAPER]),
        (vec3(-2.0, 9.6, -9.0), [AMBER, BRICK]),
        (vec3(1.5, 3.6, -13.0), [VIOLET, PAPER]),
        (vec3(12.0, 7.5, -6.0), [BLUE, AMBER]),
        (vec3(-9.0, 10.5, 10.0), [CORAL, AMBER]),
    ] {
        fleet.add(balloon(stripes).placed(position, 0.0, 1.15));
    }
    fleet
}

#[track_caller]
pub fn draw_studio(frame: &mut Frame) {
    let (studio, area) = (Stage { radius: 24.0, ..Stage::STUDIO }, frame.camera().area);
    let clear = Clear::all(studio.horizon).within(frame.screen.pixel_rect(area));
    frame.clear("clear the outside view", clear);
    studio.floor(frame, State::SOLID);
}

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
