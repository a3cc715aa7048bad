//! Three sticks on a round board. Each lies over the next, so none of them is on top.

use crate::lessons::prelude::*;
use shapes::{column, cuboid, disc, lathe};

/// The board, and then the sticks.
pub const NAMES: [&str; 4] = ["board", "coral stick", "teal stick", "violet stick"];
pub const COLORS: [Color; 4] = [SAND, CORAL, TEAL, VIOLET];
pub const BOARD_RADIUS: f32 = 3.6;
pub const BOARD_THICKNESS: f32 = 0.25;
/// Where the first stick lies over the second.
pub const CROSSING: Vec3 = vec3(1.82, 0.9, 1.05);

/// The top of the board is the plane y = 0.
pub fn thing(index: usize) -> Model {
    let shape = match index {
        0 => column(BOARD_RADIUS, BOARD_RADIUS, BOARD_THICKNESS, 48).moved(
            0.0,
            -BOARD_THICKNESS,
            0.0,
        ),
        _ => cuboid(5.6, 0.44, 0.5).turned(Vec3::Z, 8.25).moved(0.0, 0.625, CROSSING.z),
    };
    shape.painted(COLORS[index])
}

pub fn placement(index: usize, turn: f32) -> Mat4 {
    match index {
        0 => Mat4::IDENTITY,
        _ => Mat4::from_rotation_y(turn + (index - 1) as f32 * TAU / 3.0),
    }
}

/// A ring and a spot, in the plane of the board's top.
pub fn decal() -> Model {
    lathe(&[(2.75, 0.0), (3.3, 0.0)], 45).with(disc(0.55, 27)).painted(WATER)
}
