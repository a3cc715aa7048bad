//! What surrounds the cut: the floor and shadow, the ghost of what was removed, and the handles.

use super::{Cut, Mode, PLAIN, Params, plane_to_world};
use crate::lessons::prelude::*;

const GHOST: Program =
    program!("clip-plane/clip.vert", "clip-plane/ghost.frag", "stage/light.glsl");
pub const STAGE: Stage = Stage {
    ground: Color::hex(0x3d4a6c),
    radius: 8.0,
    to_sun: vec3(-0.8, 0.6, 0.0),
    sunlight: Color::hex(0xa39a88),
    skylight: Color::hex(0x7680a6),
    ..Stage::STUDIO
};
/// The sweep turns about the origin, so the model floats there and the floor is lowered.
const FLOOR: f32 = -1.25;
const ARROW: f32 = 0.55;
/// Half the side of the square that stands for the plane.
const PANE: f32 = 1.05;

pub fn backdrop(frame: &mut Frame, orbit: Orbit, cut: &Cut, mesh: &Mesh) {
    let camera = orbit.camera(frame.area(), vec3(0.0, -0.12, 0.0));
    frame.view(&Camera { view: camera.view * Mat4::from_translation(Vec3::Y * FLOOR), ..camera });
    STAGE.backdrop(frame);
    frame.view(&camera);

    // Slides each vertex down the light to the floor. MIN darkens overlapping layers only once.
    let to_light = vec3(0.15, 1.0, -0.15);
    let flatten = Mat4::from_translation(to_light * FLOOR) * flatten_along(to_light);
    let state = State {
        blend: Some(Blend { equation: Equation::Min, ..Blend::ALPHA }),
        ..State::GL_DEFAULT
    };
    cut.start(frame, &PLAIN)
        .uniform("u_view_projection", camera.view_projection() * flatten)
        .uniform("u_color", Color::hex(0x2a3450))
        .draw("the shadow, cut by the same plane", mesh, state);
}

pub fn ghost(frame: &mut Frame, cut: &Cut, mesh: &Mesh) {
    let state = State { cull_face: Some(Face::Back), ..State::TRANSLUCENT };
    cut.start(frame, &GHOST).draw("a ghost of what was discarded", mesh, state);
}

pub fn drag_handles(params: &mut Params, input: &Input) {
    if let Some(drag) = input.drag("probe") {
        params.probe = drag.free();
    }
    let Some(placed) = plane_to_world(params.plane) else { return };
    let (normal, length) = (placed.z_axis.truncate(), params.plane.truncate().length());
    if let Some(drag) = input.drag("offset") {
        params.plane.w = -drag.along(Vec3::ZERO, normal) * length;
    }
    if let Some(drag) = input.drag("normal") {
        params.plane = drag.direction(Vec3::ZERO).extend(params.plane.w / length);
    }
}

pub fn guides(frame: &mut Frame, params: &Params, placed: Mat4, d: f32) {
    let at = |x, y, z| placed.transform_point3(vec3(x, y, z));
    let (foot, offset) = (at(0.0, 0.0, 0.0), at(0.0, 0.0, 0.0).dot(placed.z_axis.truncate()));
    // Well clear of the origin, about which it turns.
    let tip = at(0.0, 0.0, (1.35 - offset).max(ARROW));
    if params.mode == Mode::Drag {
        frame.handle("offset", foot, AMBER);
        frame.handle("normal", tip, CORAL);
    }
    frame.handle("probe", params.probe, LIME);
    if !params.guides {
        return;
    }

    let corners =
        Rect::around(Vec2::ZERO, Vec2::splat(2.0 * PANE)).corners().map(|p| at(p.x, p.y, 0.0));
    let mut sketch = Sketch::new(frame);
    // Just on the kept side of the cap, so that the two do not fight over depth.
    sketch.fill(&corners.map(|p| p + placed.z_axis.truncate() * 0.004), PAPER.alpha(0.045));
    sketch.outline(&corners, Stroke::new(AMBER, 1.75));
    sketch.arrow(foot, tip, Stroke::new(CORAL, 2.5));
    sketch.draw_with(frame, "the plane and its normal", State::TRANSLUCENT);

    let below = placed.inverse().transform_point3(params.probe);
    let mut sketch = Sketch::new(frame);
    sketch.line(foot, tip, Stroke::new(CORAL, 1.25).dashed());
    sketch.line(params.probe, at(below.x, below.y, 0.0), Stroke::new(LIME, 1.75).dashed());
    sketch.dot(at(below.x, below.y, 0.0), 3.0, LIME);
    sketch.draw(frame, "from the point to the plane");
    frame.label("probe", params.probe, LIME).value(d);
    frame.label("normal", tip, CORAL).side(Side::Right);
    frame.label("plane", at(0.0, PANE, 0.0), AMBER);
}
