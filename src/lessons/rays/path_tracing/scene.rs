//! The room of `room.glsl`: the cube from −1 to 1, open towards +z, with a block and a ball.

use crate::lessons::prelude::*;

/// Albedos: the left wall's and the right wall's, and that of all else.
pub const WALLS: [Vec3; 2] = [vec3(0.78, 0.11, 0.07), vec3(0.05, 0.46, 0.42)];
pub const PLASTER: Vec3 = vec3(0.74, 0.72, 0.68);
/// Its centre and radius.
pub const BALL: Vec4 = vec4(0.42, -0.6, 0.3, 0.4);
/// What every surface of the furnace gives off.
pub const GLOW: f32 = 0.1;
const EYE: f32 = 3.9;

/// It sees just the open side.
pub fn pinhole() -> Pinhole {
    Pinhole::new(Vec3::Z * EYE, Vec3::ZERO, 1.0 / (EYE - 1.0))
}

/// From the cube from −1 to 1.
pub fn block() -> Mat4 {
    let (size, turn) = (vec3(0.29, 0.6, 0.29), Quat::from_rotation_y(0.35));
    Mat4::from_scale_rotation_translation(size, turn, vec3(-0.36, -0.4, -0.32))
}

/// A smaller lamp is brighter, so the room gets the same light.
pub fn lamp_light(side: f32) -> Vec3 {
    vec3(3.4, 3.0, 2.4) / (side * side)
}

/// The walls face inwards, so culling takes away whichever would hide the rest.
pub fn model() -> Model {
    let wall = |color: Color, axis, degrees| {
        shapes::plane(Vec2::splat(2.0), 1)
            .moved(0.0, -1.0, 0.0)
            .turned(axis, degrees)
            .painted(color)
    };
    let grey = STEEL.mix(MIST, 0.2);
    wall(grey, Vec3::X, 0.0)
        .with(wall(grey, Vec3::X, 90.0))
        .with(wall(grey, Vec3::X, 180.0))
        .with(wall(BRICK.mix(SLATE, 0.35), Vec3::Z, -90.0))
        .with(wall(TEAL.mix(SLATE, 0.6), Vec3::Z, 90.0))
        .with(shapes::cuboid(2.0, 2.0, 2.0).transformed(block()).painted(STONE))
        .with(shapes::sphere(BALL.w, 24).moved(BALL.x, BALL.y, BALL.z).painted(STONE))
}
