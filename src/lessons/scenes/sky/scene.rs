//! The meshes of the box and the dome, and balloons, which show that the camera moves.

use super::technique::{FACES, box_point, direction, dome_point};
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

/// Six squares that face inwards.
pub fn sky_box() -> Model {
    FACES.iter().fold(Model::default(), |model, &(_, axis, up)| {
        model.with(shapes::surface(1, 1, &|u, v| (box_point(axis, up, u, v), -axis)))
    })
}

/// Half a sphere that faces inwards.
pub fn dome() -> Model {
    shapes::surface(48, 12, &|u, v| {
        let outward = dome_point(u, v);
        (outward, -outward)
    })
}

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
