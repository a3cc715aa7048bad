//! What surrounds the cut: the floor, the shadow, and the ghost of what was removed.

use super::{Cut, PLAIN};
use crate::lessons::prelude::*;

const GHOST: Program = program!(
    "clip-plane/clip.vert",
    "clip-plane/ghost.frag",
    "clip-plane/technique.glsl",
    "clip-plane/pitfalls.glsl",
    "stage/light.glsl"
);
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
