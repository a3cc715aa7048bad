//! A gallery wall with a picture, two hanging lamps and three glazed balls. Its halves are alike,
//! so that the two sides of the divider can be compared. The wall is z = 0, and the floor y = 0.

use crate::lessons::prelude::*;
use shapes::{column, cuboid, lathe, surface};

/// `room.glsl` has these too, for their shadows.
pub const BALLS: [Vec3; 3] = [vec3(-1.3, 0.52, 1.5), vec3(0.0, 0.52, 1.5), vec3(1.3, 0.52, 1.5)];
pub const BALL_RADIUS: f32 = 0.52;
const PICTURE_CENTRE: Vec3 = vec3(0.0, 2.62, 0.06);
const WALL: Color = Color::hex(0x777389);
const GILT: Color = Color::hex(0xd9a548);

pub fn camera(area: Rect) -> Camera {
    Camera::perspective(area, vec3(0.0, 2.9, 8.0), vec3(0.0, 1.75, 0.0), 36.0, 100.0)
}

/// The width and height on the wall of a picture with this many texels.
pub fn hung_size(texels: UVec2) -> Vec2 {
    texels.as_vec2() / (texels.as_vec2() / vec2(3.0, 1.875)).max_element()
}

fn upright(centre: Vec3, size: Vec2) -> Model {
    surface(1, 1, &|u, v| (centre + (vec2(u - 0.5, 0.5 - v) * size).extend(0.0), Vec3::Z))
}

pub fn canvas(size: Vec2) -> Model {
    upright(PICTURE_CENTRE, size)
}

/// With its cap and its cord.
pub fn globe() -> Model {
    let cap = lathe(&[(0.012, 12.0), (0.012, 0.32), (0.06, 0.3), (0.09, 0.17)], 8);
    shapes::sphere(0.2, 20).painted(Color::hex(0xffd9a0)).with(cap.painted(Color::hex(0x1c1610)))
}

fn picture_frame(size: Vec2) -> Model {
    let mut frame = Model::default();
    for side in [-1.0, 1.0] {
        let reach = (size / 2.0 + 0.06) * side;
        frame.add(cuboid(size.x + 0.24, 0.12, 0.16).moved(0.0, reach.y, 0.0));
        frame.add(cuboid(0.12, size.y, 0.16).moved(reach.x, 0.0, 0.0));
    }
    frame.placed(PICTURE_CENTRE, 0.0, 1.0).painted(GILT)
}

fn potted_tree() -> Model {
    let pot = lathe(&[(0.0, 0.4), (0.27, 0.4), (0.3, 0.46), (0.33, 0.4), (0.22, 0.0)], 14);
    pot.painted(BRICK)
        .with(column(0.035, 0.03, 0.9, 5).painted(BARK))
        .with(props::lump(0.4, 4).moved(0.0, 1.08, 0.0).painted(LEAF))
}

pub fn room(picture: Vec2) -> Model {
    let tree = potted_tree().moved(2.55, 0.0, 0.75);
    let mut room = picture_frame(picture)
        .with(tree.clone().scaled(-1.0, 1.0, 1.0))
        .with(tree)
        .with(cuboid(40.0, 0.22, 0.1).moved(0.0, 0.11, 0.0).painted(PAPER.mix(WALL, 0.3)))
        .with(cuboid(40.0, 0.07, 0.1).moved(0.0, 1.2, 0.0).painted(PAPER.mix(WALL, 0.3)));
    for strip in -24..=24_i32 {
        // The outermost are wide enough for any shape of canvas.
        let (width, x) = match strip.abs() {
            24 => (20.0, 19.4 * strip.signum() as f32),
            _ => (0.4, 0.4 * strip as f32),
        };
        let paper = WALL.mix(PAPER, if strip % 2 == 0 { 0.0 } else { 0.05 });
        let wood = BARK.mix(SAND, 0.2 + 0.22 * noise::hash(strip.abs(), 0, 2));
        room.add(upright(vec3(x, 7.6, 0.0), vec2(width, 12.8)).painted(paper));
        room.add(upright(vec3(x, 0.6, 0.0), vec2(width, 1.2)).painted(paper.mix(INK, 0.35)));
        room.add(shapes::plane(vec2(width, 7.0), 1).moved(x, 0.0, 3.5).painted(wood));
    }
    room
}
