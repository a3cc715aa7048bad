//! What shows where the lights are: the sky, the moon's disc, halos, and the mist in the beam.
//! All of it is painted on, and none of it lights anything.

use super::scene::BEACON;
use super::{Params, on_ground};
use crate::lessons::prelude::*;

pub const NIGHT: Stage = Stage {
    zenith: Color::hex(0x070b20),
    horizon: Color::hex(0x353a70),
    sunlight: Color::hex(0),
    skylight: WHITE,
    ..Stage::NIGHT
};
/// How far from the eye the moon and the stars are drawn.
pub const SKY_DISTANCE: f32 = 300.0;

const HALO: Program = program!("lights/haze.vert", "lights/halo.frag");
const BEAM: Program = program!("lights/haze.vert", "lights/beam.frag");
/// A position, a place within the shape, and a colour.
const ATTRIBUTES: &[u8] = &[3, 2, 3];
/// Brightens what is there, and never beyond white.
const SCREEN: State =
    State { blend: Some(Blend::new(Factor::One, Factor::OneMinusSrcColor)), ..State::TRANSLUCENT };

fn push(vertices: &mut Vec<f32>, position: Vec3, place: Vec2, color: Vec3) {
    for floats in [&position.to_array()[..], &place.to_array(), &color.to_array()] {
        vertices.extend_from_slice(floats);
    }
}

/// A square that faces the camera.
fn halo(vertices: &mut Vec<f32>, camera: &Camera, centre: Vec3, radius: f32, color: Vec3) {
    let corners = Rect { min: Vec2::NEG_ONE, max: Vec2::ONE }.corners();
    let to_world = Mat3::from_mat4(camera.view).transpose();
    for place in [0, 1, 2, 0, 2, 3].map(|corner| corners[corner]) {
        push(vertices, centre + to_world * place.extend(0.0) * radius, place, color);
    }
}

pub fn sky(frame: &mut Frame, params: &Params) {
    let camera = frame.camera();
    frame.clear("clear", Clear::all(NIGHT.horizon));
    NIGHT.sky_above_horizon(frame, State::GL_DEFAULT);

    let (eye, mut stars) = (camera.eye(), Sketch::new(frame));
    for star in 0..500 {
        let [around, up, size] = [0, 1, 2].map(|salt| noise::hash(star, salt, 11));
        let at = Orbit::new(360.0 * around, 2.0 + 22.0 * up, SKY_DISTANCE).eye(eye);
        stars.dot(at, 0.6 + 0.7 * size * size, PAPER.alpha(0.2 + 0.6 * size * up.sqrt()));
    }
    stars.draw(frame, "stars");

    let mut vertices = frame.borrow_vertices();
    if params.moonlight > 0.0 {
        let moon = eye + params.to_moon() * SKY_DISTANCE;
        halo(&mut vertices, &camera, moon, 0.3 * SKY_DISTANCE, vec3(0.5, 0.56, 0.7));
        frame.program(&HALO).stream("moon", &vertices, ATTRIBUTES, SCREEN);
    }
    frame.return_vertices(vertices);
}

pub fn glows(frame: &mut Frame, windows: &Mesh, params: &Params) {
    NIGHT.matte(frame).draw("windows", windows, State::SOLID);

    let (camera, mut vertices) = (frame.camera(), frame.borrow_vertices());
    if params.spotlight > 0.0 {
        let along = on_ground(params.aim) - BEACON;
        let side = along.cross(camera.eye() - BEACON).normalize_or_zero();
        let across = side * along.length() * params.outer.to_radians().tan();
        let mist = vec3(0.8, 0.85, 1.0) * (params.spotlight / 130.0).sqrt();
        for place in [Vec2::ZERO, vec2(-1.0, 1.0), Vec2::ONE] {
            push(&mut vertices, BEACON + across * place.x + along * place.y, place, mist);
        }
        frame.program(&BEAM).stream("beam", &vertices, ATTRIBUTES, SCREEN);
        vertices.clear();
        // In front of the glass, which would hide it.
        let glass = BEACON.move_towards(camera.eye(), 0.7);
        halo(&mut vertices, &camera, glass, 1.2, vec3(0.75, 0.7, 0.6));
    }
    for lamp in params.lamps().into_iter().filter(|lamp| lamp.intensity > 0.0) {
        halo(&mut vertices, &camera, lamp.position, 0.95, lamp.color.vec3());
    }
    if !vertices.is_empty() {
        frame.program(&HALO).stream("halos", &vertices, ATTRIBUTES, SCREEN);
    }
    frame.return_vertices(vertices);
}
