//! The scenery: a round marble terrace at dusk, with half a ring of columns and four lamps.

use crate::lessons::prelude::*;

pub const RADIUS: f32 = 4.7;
pub const BALL_RADIUS: f32 = 0.7;
pub const GRAVITY: f32 = 6.0;
const COLUMN_HEIGHT: f32 = 2.9;
/// Of the floor and its edge. A power of two.
const SIDES: u32 = 64;
const RING: f32 = RADIUS - 0.7;
const DUSK: Program = program!("stage/sky.vert", "mirror/dusk.frag");
/// `object.frag` takes this for a lamp.
const GLOWING: Color = Color::rgb(2.0, 2.0, 2.0);
/// Of the duck and the teapot, which are small in the picture and drawn twice.
const DETAIL: f32 = 0.6;
const DUCK: Vec3 = vec3(-2.3, 0.0, 1.3);
const TEAPOT: Vec3 = vec3(2.5, 0.0, 1.2);

/// A point of the ring, by its angle in degrees from straight behind.
fn on_ring(degrees: f32) -> Vec3 {
    Quat::from_rotation_y(degrees.to_radians()) * Vec3::NEG_Z * RING
}

fn columns() -> [Vec3; 6] {
    [-90.0, -57.0, -24.0, 24.0, 57.0, 90.0].map(on_ring)
}

fn lamps() -> [Vec3; 4] {
    [-70.0, -40.0, 40.0, 70.0].map(|degrees| on_ring(degrees).with_y(2.05))
}

pub fn lamp_rows() -> Mat4 {
    Mat4::from_cols_array_2d(&lamps().map(|lamp| lamp.extend(1.0).to_array())).transpose()
}

/// A square, then a triangle on each side, and so on. Pixels are shaded in blocks, so the thin
/// wedges of a fan would shade many of them twice.
pub fn floor() -> Model {
    let mut floor = shapes::lathe(&[(RADIUS, 0.0), (RADIUS, 0.0)], SIDES);
    let steps = (1..SIDES.ilog2()).map(|level| 1 << level);
    let ears = steps.flat_map(|step| {
        (0..SIDES / step).flat_map(move |ear| [0, step / 2, step].map(|ahead| ear * step + ahead))
    });
    floor.indices = ears.collect();
    floor
}

/// The part of a ring that shows: its section has a corner at each angle up from the outside.
fn moulding(radius: f32, thickness: f32, degrees: &[f32], sides: u32) -> Model {
    let point = |angle: &f32| Vec2::from_angle(angle.to_radians()) * thickness + Vec2::X * radius;
    shapes::lathe(&Vec::from_iter(degrees.iter().map(point).map(Into::into)), sides)
}

pub fn plinth() -> Model {
    let side = shapes::lathe(&[(RADIUS, 0.0), (RADIUS, -0.14)], SIDES).painted(STONE);
    let rim = moulding(RADIUS, 0.045, &[180.0, 115.0, 60.0, 0.0, -75.0], SIDES);
    side.with(rim.painted(AMBER.mix(BARK, 0.3)))
}

/// How far the ball is off the floor. `phase` counts bounces, from the top of the first.
pub fn bounce(phase: f32, height: f32) -> f32 {
    let from_top = 2.0 * (phase - phase.round());
    height * (1.0 - from_top * from_top)
}

pub fn beach_ball(radius: f32) -> Model {
    let mut ball = Model::default();
    let mut patch = |around: (f32, f32), down: (f32, f32), columns, rows, color| {
        let part = shapes::surface(columns, rows, &|u, v| {
            let (around, down) = (around.0.lerp(around.1, u) * TAU, down.0.lerp(down.1, v) * PI);
            let normal = vec3(down.sin() * around.sin(), down.cos(), down.sin() * around.cos());
            (normal * radius, normal)
        });
        ball.add(part.painted(color));
    };
    for (stripe, color) in [BRICK, PAPER, AMBER, PAPER, WATER, PAPER].into_iter().enumerate() {
        patch((stripe as f32 / 6.0, (stripe + 1) as f32 / 6.0), (0.08, 0.92), 6, 15, color);
    }
    patch((0.0, 1.0), (0.0, 0.08), 36, 1, PAPER);
    patch((0.0, 1.0), (0.92, 1.0), 36, 1, BRICK);
    ball.without_slivers()
}

fn column() -> Model {
    let slab = |y| shapes::cuboid(0.56, 0.12, 0.56).moved(0.0, y, 0.0);
    let collar = |y| moulding(0.2, 0.055, &[130.0, 45.0, -45.0, -130.0], 10).moved(0.0, y, 0.0);
    shapes::column(0.2, 0.165, COLUMN_HEIGHT - 0.1, 16)
        .faceted()
        .moved(0.0, 0.05, 0.0)
        .with(slab(0.06))
        .with(collar(0.17))
        .with(collar(COLUMN_HEIGHT - 0.17))
        .with(slab(COLUMN_HEIGHT - 0.06))
}

/// The curved beam on the columns, as a closed solid.
fn beam(half_width: f32, bottom: f32, top: f32) -> Model {
    let (inner, outer) = (RING - half_width, RING + half_width);
    let section = [vec2(inner, top), vec2(outer, top), vec2(outer, bottom), vec2(inner, bottom)];
    let turn = |u: f32| Quat::from_rotation_y((85.5 + 189.0 * u).to_radians());
    let swept = |point: Vec2, u| turn(u) * vec3(0.0, point.y, point.x);
    let mut beam = Model::default();
    for side in 0..4 {
        let (from, to) = (section[side], section[(side + 1) % 4]);
        let normal = (to - from).perp().normalize();
        beam.add(shapes::surface(20, 1, &|u, v| (swept(from.lerp(to, v), u), swept(normal, u))));
    }
    for (end, left, right, facing) in [(0.0, inner, outer, -1.0), (1.0, outer, inner, 1.0)] {
        beam.add(shapes::surface(1, 1, &|u, v| {
            (
                swept(vec2(left.lerp(right, u), top.lerp(bottom, v)), end),
                turn(end) * Vec3::X * facing,
            )
        }));
    }
    beam
}

/// All that stands on the floor, apart from the ball.
pub fn colonnade() -> Model {
    let mut stone = beam(0.23, COLUMN_HEIGHT, COLUMN_HEIGHT + 0.24);
    stone.add(beam(0.32, COLUMN_HEIGHT + 0.24, COLUMN_HEIGHT + 0.32));
    for foot in columns() {
        stone.add(column().placed(foot, foot.x.atan2(foot.z).to_degrees(), 1.0));
    }
    let mut scene = stone.painted(PAPER);
    for lamp in lamps() {
        let cord = shapes::column(0.012, 0.012, COLUMN_HEIGHT - lamp.y, 5);
        let cap = shapes::column(0.11, 0.02, 0.1, 10).moved(0.0, 0.13, 0.0);
        let globe = shapes::sphere(0.18, 12).painted(GLOWING);
        scene.add(cord.with(cap).painted(SLATE).with(globe).placed(lamp, 0.0, 1.0));
    }
    let duck = props::duck_with_detail(DETAIL).moved(0.0, 0.02, 0.0).placed(DUCK, 55.0, 0.95);
    scene
        .with(duck)
        .with(props::teapot_with_detail(TEAL.mix(PINE, 0.3), DETAIL).placed(TEAPOT, 165.0, 0.85))
        .without_slivers()
}

#[track_caller]
pub fn sky(frame: &mut Frame) {
    let camera = frame.camera();
    frame
        .program(&DUSK)
        .uniform("u_clip_to_direction", camera.clip_to_direction())
        .cover("sky", State::GL_DEFAULT);
}

#[track_caller]
pub fn shadows(frame: &mut Frame, ball: Shadow) {
    let standing = columns().into_iter().chain([DUCK, TEAPOT]);
    let shadows = standing.map(|position| Shadow { position, radius: 0.36 });
    Stage::DAY.shadows(frame, shadows.chain([ball]));
}
