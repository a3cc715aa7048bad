//! The place where each effect plays, and the camera that looks at it.

use super::{Effect, Params};
use crate::lessons::prelude::*;

pub fn model(effect: Effect) -> Model {
    match effect {
        Effect::Fireworks => hills(PINE).with(village(0.62, BRICK)).with(wood(0.6, 7.0, PINE)),
        Effect::Fountain => wood(1.5, 12.0, PINE).with(fountain()),
        Effect::Fire => wood(2.6, 11.0, PINE).with(hearth()),
        Effect::Snow => hills(WHITE).with(village(1.25, WHITE)).with(wood(1.5, 9.0, WHITE)),
    }
}

/// Sets the frame's camera, and draws everything but the particles.
#[track_caller]
pub fn draw(scenery: &Mesh, params: &Params, frame: &mut Frame) {
    let night = Stage { sunlight: Color::hex(0x55608a), radius: 60.0, ..Stage::NIGHT };
    // The camera circles the lower point and looks at the other, so the sky gets the room.
    let (stage, pivot, target) = match params.effect {
        Effect::Fireworks => (night, 0.6, 4.7),
        Effect::Fountain => (Stage { skylight: Color::hex(0x66709f), ..night }, 3.6, 2.3),
        Effect::Fire => (Stage { sunlight: Color::hex(0x8a5230), ..night }, 2.4, 3.3),
        Effect::Snow => {
            let (ground, skylight) = (Color::hex(0x97a5d0), Color::hex(0x6672a6));
            (Stage { ground, skylight, ..night }, 1.6, 3.6)
        }
    };
    let eye = params.camera.eye(Vec3::Y * pivot);
    frame.view(&Camera::perspective(frame.area(), eye, Vec3::Y * target, 36.0, 400.0));
    stage.backdrop(frame);
    stage.matte(frame).draw("scenery", scenery, State::SOLID);
}

/// Trees beyond `nearest`, on the far side only so that none blocks the view.
fn wood(scale: f32, nearest: f32, frost: Color) -> Model {
    let mut wood = Model::default();
    for tree in 0..54 {
        let share = |which| noise::hash(tree, which, 3);
        let turn = Quat::from_rotation_y((tree as f32 / 53.0 - 0.5) * 3.3);
        let place = turn * Vec3::NEG_Z * (nearest + 10.0 * share(0));
        wood.add(props::pine().placed(place, 360.0 * share(1), scale * (0.7 + 0.6 * share(2))));
    }
    for vertex in &mut wood.vertices {
        vertex.color = vertex.color.lerp(frost.vec3(), vertex.normal.y.max(0.0));
    }
    wood
}

fn hills(color: Color) -> Model {
    let mut hills = Model::default();
    for hill in 0..22 {
        let place = Quat::from_rotation_y(hill as f32 * TAU / 22.0) * Vec3::Z * 54.0;
        let height = 2.5 + 4.0 * noise::hash(hill, 0, 5);
        let lump = props::lump(1.0, hill as u32).scaled(12.0, height, 12.0);
        hills.add(lump.moved(place.x, -0.5, place.z).painted(color.mix(STEEL, 0.6)));
    }
    hills
}

fn village(scale: f32, roof: Color) -> Model {
    let mut village = props::lighthouse().placed(vec3(-6.2, 0.0, -1.0), 0.0, scale * 1.4);
    for (x, z, degrees) in [
        (-8.6, 0.6, 20.0),
        (-4.0, 2.2, 25.0),
        (-2.2, -2.5, -10.0),
        (0.4, 1.0, 12.0),
        (2.6, -3.5, 30.0),
        (4.2, 2.6, -25.0),
        (7.2, -0.5, -15.0),
    ] {
        village.add(props::cottage(roof).placed(vec3(x, 0.0, z), degrees, scale));
    }
    // Windows and the lamp are brighter than white, so they still shine in the dim light.
    for vertex in village.vertices.iter_mut().filter(|vertex| vertex.color == AMBER.vec3()) {
        vertex.color *= vec3(3.2, 2.6, 1.4);
    }
    village
}

fn fountain() -> Model {
    let stem = [
        (0.0, 3.0),
        (0.16, 2.95),
        (0.12, 2.5),
        (0.3, 2.1),
        (1.0, 2.15),
        (0.9, 1.9),
        (0.3, 1.6),
        (0.36, 1.0),
        (1.9, 1.05),
        (1.7, 0.7),
        (0.6, 0.4),
        (0.9, 0.0),
    ];
    let rim = [(7.3, 0.0), (7.3, 0.35), (7.8, 0.35), (7.8, 0.0)];
    let stone = shapes::lathe(&stem, 12).with(shapes::lathe(&rim, 32)).faceted();
    stone
        .painted(PAPER)
        .with(shapes::disc(7.4, 32).moved(0.0, 0.1, 0.0).painted(WATER.mix(INK, 0.3)))
}

fn hearth() -> Model {
    let mut hearth = Model::default();
    for piece in 0..14 {
        let stone = props::rock(piece).placed(vec3(2.5, 0.0, 0.0), 70.0 * piece as f32, 1.15);
        hearth.add(stone.turned(Vec3::Y, piece as f32 * 360.0 / 14.0));
    }
    for piece in 0..7 {
        let log = shapes::column(0.24, 0.19, 2.1, 6).turned(Vec3::Z, 58.0).moved(1.9, 0.1, 0.0);
        hearth.add(log.turned(Vec3::Y, piece as f32 * 360.0 / 7.0).faceted().painted(BARK));
    }
    // The firelight is painted on: what faces the flames is warmer.
    let firelight = vec3(2.2, 0.8, 0.1);
    for vertex in &mut hearth.vertices {
        let to_fire = (Vec3::Y * 2.0 - vertex.position).normalize_or_zero();
        vertex.color *= 0.6 + firelight * vertex.normal.dot(to_fire).max(0.0);
    }
    hearth
}
