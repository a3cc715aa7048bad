//! A fair on a pier at night, and its image in the water. Each vertex's colour is the light that
//! leaves it, which for a bulb is far above 1.

use crate::lessons::prelude::*;
use shapes::{column, cuboid, lathe, sphere, surface, torus};

const DECK: f32 = 0.4;
const HUB: Vec3 = vec3(-1.0, 3.35, 0.0);
const WHEEL: f32 = 2.3;
const SPOKES: u32 = 12;
const BULBS: [Vec3; 4] =
    [vec3(16.0, 8.0, 2.0), vec3(18.0, 1.6, 4.0), vec3(1.0, 11.0, 12.0), vec3(6.0, 3.5, 20.0)];

fn glowing(mut model: Model, light: Vec3) -> Model {
    model.vertices.iter_mut().for_each(|vertex| vertex.color = light);
    model
}

fn bulb(at: Vec3, radius: f32, light: Vec3) -> Model {
    glowing(sphere(radius, 6).without_slivers().placed(at, 0.0, 1.0), light)
}

/// The lamps are taken together, as one warm light before the wheel.
fn lit(model: Model) -> Model {
    let mut model = model.faceted();
    for Vertex { position, normal, color, .. } in &mut model.vertices {
        let to_lamp = vec3(0.5, 2.4, 3.0) - *position;
        let facing = normal.dot(to_lamp.normalize()).max(0.0);
        let lamp = vec3(9.0, 5.8, 3.6) * facing / (to_lamp.length_squared() + 9.0);
        *color = Color::rgb(color.x, color.y, color.z).linear() * (lamp + vec3(0.03, 0.035, 0.09));
    }
    model
}

fn beam(from: Vec3, to: Vec3, width: f32) -> Model {
    let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
    column(width, width, from.distance(to), 4)
        .transformed(Mat4::from_rotation_translation(turn, from))
}

fn wheel() -> Model {
    let (mut frame, mut lamps) = (Model::default(), bulb(HUB + Vec3::Z * 0.3, 0.14, BULBS[0]));
    let on_it =
        |turn: f32, share: f32| HUB + Vec2::from_angle(turn * TAU).extend(0.0) * WHEEL * share;
    for radius in [WHEEL, 0.62 * WHEEL] {
        frame.add(
            torus(radius, 0.03, 24).turned(Vec3::X, 90.0).placed(HUB, 0.0, 1.0).painted(PAPER),
        );
    }
    for (x, z) in [(-1.3, 0.5), (1.3, 0.5), (-1.3, -0.5), (1.3, -0.5)] {
        frame.add(beam(vec3(HUB.x + x, DECK, z), HUB + Vec3::Z * z * 0.4, 0.07).painted(STONE));
    }
    for spoke in 0..SPOKES {
        let turn = (spoke as f32 + 0.5) / SPOKES as f32;
        frame.add(beam(HUB, on_it(turn, 1.0), 0.022).painted(PAPER));
        for (share, light) in [(0.26, 2), (0.44, 2), (0.62, 3), (0.81, 1)] {
            lamps.add(bulb(on_it(turn, share) + Vec3::Z * 0.06, 0.042, BULBS[light]));
        }
        for third in 0..3 {
            let at = on_it(turn + third as f32 / (3 * SPOKES) as f32, 1.0);
            lamps.add(bulb(at + Vec3::Z * 0.06, 0.04, BULBS[0]));
        }
        let roof = column(0.25, 0.02, 0.12, 6).moved(0.0, -0.18, 0.0);
        let cabin = roof.with(column(0.15, 0.22, 0.16, 6).moved(0.0, -0.48, 0.0));
        let (at, paint) = (on_it(turn, 1.0), [CORAL, AMBER, TEAL, BLUE][spoke as usize % 4]);
        frame.add(cabin.painted(paint).placed(at, 0.0, 1.0));
        let window = column(0.17, 0.17, 0.14, 6).moved(0.0, -0.32, 0.0).placed(at, 0.0, 1.0);
        lamps.add(glowing(window, vec3(0.9, 0.5, 0.18)));
    }
    lit(frame).with(lamps)
}

fn tent(foot: Vec3, scale: f32, stripe: Color, bulbs: Vec3) -> Model {
    let mut canvas =
        lathe(&[(0.0, 1.5), (0.35, 1.05), (1.1, 0.62), (1.0, 0.6), (1.0, 0.0)], 16).faceted();
    for triangle in canvas.vertices.chunks_mut(3) {
        let middle: Vec3 = triangle.iter().map(|corner| corner.position).sum();
        let is_stripe = (middle.x.atan2(middle.z) / TAU * 16.0).floor() as i32 % 2 == 0;
        let paint = if is_stripe { stripe } else { PAPER };
        triangle.iter_mut().for_each(|corner| corner.color = paint.vec3());
    }
    let mut tent = lit(canvas.placed(foot, 0.0, scale));
    for step in 0..16 {
        let at =
            Orbit::new(22.5 * step as f32, 0.0, 1.12 * scale).eye(foot + Vec3::Y * 0.62 * scale);
        tent.add(bulb(at, 0.034, bulbs));
    }
    let door = cuboid(0.36, 0.5, 0.04).moved(0.0, 0.25, 1.0).placed(foot, 0.0, scale);
    tent.with(glowing(door, vec3(2.4, 1.2, 0.35))).with(bulb(
        foot + Vec3::Y * 1.55 * scale,
        0.06,
        BULBS[1],
    ))
}

fn pier() -> Model {
    let mut pier = Model::default();
    for bay in -12..=12 {
        let x = 0.6 * bay as f32;
        pier.add(cuboid(0.6, 0.1, 3.0).moved(x, DECK - 0.05, 0.0).painted(BARK));
        pier.add(
            column(0.05, 0.05, DECK + 0.25, 4).moved(x, 0.0, 1.5).painted(BARK.mix(SAND, 0.4)),
        );
    }
    lit(pier)
}

/// The sky, with hills against it, and the moon.
fn distance() -> Model {
    let mut sky = surface(32, 12, &|u, v| {
        (Orbit::new(-360.0 * u, 90.0 * (1.0 - v).powi(2), 120.0).eye(Vec3::ZERO), Vec3::Y)
    });
    for Vertex { position, color, .. } in &mut sky.vertices {
        let glow = (-position.y / 13.0).exp();
        *color = vec3(0.008, 0.012, 0.045).lerp(vec3(0.17, 0.07, 0.15), glow);
    }
    let hills = surface(160, 1, &|u, v| {
        let way = Orbit::new(-360.0 * u, 0.0, 100.0).eye(Vec3::ZERO);
        let height = 11.0 * noise::fractal(way.xz() / 22.0, 3, 4) - 2.2;
        (way.with_y(height.max(0.3) * (1.0 - v)), Vec3::Y)
    });
    let moon = sphere(2.4, 20).without_slivers().moved(33.0, 19.0, -88.0);
    sky.with(glowing(hills, vec3(0.02, 0.018, 0.055))).with(glowing(moon, vec3(2.2, 2.2, 2.0)))
}

pub fn fair() -> Model {
    let above = wheel()
        .with(tent(vec3(3.3, DECK, 0.0), 1.3, BRICK, BULBS[0]))
        .with(tent(vec3(-4.9, DECK, 0.2), 0.9, WATER, BULBS[2]))
        .with(tent(vec3(5.9, DECK, 0.3), 0.75, PINE, BULBS[3]))
        .with(pier())
        .with(distance());
    let mut below = above.clone().scaled(1.0, -1.0, 1.0);
    below.vertices.iter_mut().for_each(|vertex| vertex.color *= vec3(0.2, 0.27, 0.36));
    above.with(below)
}
