//! The suite's 3D cast. Each is about one unit across and faces +z. All but the aeroplane stand
//! on y = 0.

use std::f32::consts::PI;

use glam::{Vec3, vec2};

use crate::math::palette::*;
use crate::math::{Color, noise};
use crate::world::Model;
use crate::world::shapes::{column, cuboid, lathe, pipe, sphere};

/// 2 tall.
pub fn pine() -> Model {
    let mut tree = column(0.11, 0.08, 0.5, 5).painted(BARK);
    for tier in [0.0, 1.0, 2.0] {
        let cone = lathe(&[(0.0, 0.85), (0.6 - 0.13 * tier, 0.0), (0.0, 0.08)], 7);
        let cone = cone.turned(Vec3::Y, 25.0 * tier).moved(0.0, 0.35 + 0.4 * tier, 0.0);
        tree.add(cone.painted(PINE.mix(LEAF, 0.22 * tier)));
    }
    tree.faceted()
}

/// A round tree, 1.7 tall.
pub fn oak(leaves: Color) -> Model {
    column(0.13, 0.08, 0.8, 5)
        .faceted()
        .painted(BARK)
        .with(lump(0.58, 1).moved(0.0, 1.15, 0.0).painted(leaves))
        .with(lump(0.36, 2).moved(0.38, 0.88, 0.18).painted(leaves.mix(SAND, 0.15)))
}

pub fn rock(seed: u32) -> Model {
    lump(0.5, seed).scaled(1.0, 0.65, 0.85).moved(0.0, 0.16, 0.0).painted(STONE)
}

/// A rough ball, centred on the origin.
pub fn lump(radius: f32, seed: u32) -> Model {
    let mut ball = sphere(1.0, 8);
    for vertex in &mut ball.vertices {
        // Hashing the rounded position moves the twin vertices of the seam together.
        let cell = (vertex.position * 9.0).round().as_ivec3();
        vertex.position *= radius * (0.86 + 0.24 * noise::hash(cell.x + 31 * cell.z, cell.y, seed));
    }
    ball.faceted()
}

/// A row of balls, each an x and a radius, raised by `rise` radii and flat underneath.
pub fn cloud(puffs: &[(f32, f32)], rise: f32) -> Model {
    let mut cloud = Model::default();
    for &(x, radius) in puffs {
        cloud.add(sphere(radius, 12).moved(x, radius * rise, 0.0));
    }
    for vertex in &mut cloud.vertices {
        vertex.position.y = vertex.position.y.max(0.0);
    }
    cloud
}

/// 1.3 wide and 1.3 tall.
pub fn cottage(roof: Color) -> Model {
    let gable = |radius: f32, length: f32| {
        let prism = column(radius, radius, length, 3).moved(0.0, -length / 2.0, 0.0);
        prism.turned(Vec3::X, -90.0).turned(Vec3::Y, 90.0).scaled(1.0, 0.52, 1.0).faceted()
    };
    let window = |x| cuboid(0.2, 0.22, 0.94).moved(x, 0.42, 0.0).painted(AMBER);
    cuboid(1.2, 0.7, 0.9)
        .moved(0.0, 0.35, 0.0)
        .painted(PAPER)
        .with(gable(0.68, 1.38).moved(0.0, 0.86, 0.0).painted(roof))
        .with(cuboid(0.16, 0.4, 0.16).moved(0.36, 1.12, -0.12).painted(STONE))
        .with(cuboid(0.24, 0.46, 0.04).moved(0.0, 0.23, 0.45).painted(BARK))
        .with(window(-0.37))
        .with(window(0.37))
}

/// 3 tall; the lamp is at 2.45.
pub fn lighthouse() -> Model {
    let mut tower = column(0.62, 0.56, 0.2, 12).painted(STONE);
    for (band, color) in [(0.0, PAPER), (1.0, BRICK), (2.0, PAPER), (3.0, BRICK)] {
        let radius = 0.48 - 0.045 * band;
        tower.add(
            column(radius, radius - 0.045, 0.5, 12)
                .moved(0.0, 0.2 + 0.5 * band, 0.0)
                .painted(color),
        );
    }
    tower
        .with(column(0.36, 0.44, 0.1, 12).moved(0.0, 2.2, 0.0).painted(STEEL))
        .with(column(0.22, 0.22, 0.32, 8).moved(0.0, 2.3, 0.0).painted(AMBER))
        .with(column(0.34, 0.0, 0.38, 12).moved(0.0, 2.62, 0.0).painted(BRICK))
        .with(cuboid(0.2, 0.34, 0.1).moved(0.0, 0.37, 0.43).painted(BARK))
        .faceted()
}

/// Smooth; 1.1 long and 1 tall.
pub fn duck() -> Model {
    duck_with_detail(1.0)
}

/// `detail` is a share of the usual number of sides.
pub fn duck_with_detail(detail: f32) -> Model {
    let sphere = |radius, sides: u32| sphere(radius, (sides as f32 * detail) as u32);
    let mut body = sphere(0.4, 24).scaled(1.0, 0.8, 1.25).moved(0.0, 0.3, 0.0);
    body.add(sphere(0.17, 14).scaled(1.0, 0.7, 1.7).turned(Vec3::X, 48.0).moved(0.0, 0.47, -0.42));
    body.add(sphere(0.26, 20).moved(0.0, 0.74, 0.24));
    let side = sphere(0.22, 14)
        .scaled(0.45, 0.75, 1.35)
        .turned(Vec3::X, 14.0)
        .moved(0.34, 0.36, -0.04)
        .painted(AMBER.mix(BRICK, 0.14))
        .with(sphere(0.04, 8).moved(0.14, 0.82, 0.43).painted(INK));
    body.painted(AMBER)
        .with(
            sphere(0.13, 14)
                .scaled(1.1, 0.42, 1.2)
                .moved(0.0, 0.7, 0.5)
                .painted(BRICK.mix(AMBER, 0.3)),
        )
        .with(side.clone().scaled(-1.0, 1.0, 1.0))
        .with(side)
}

/// Smooth; 1.8 from handle to spout, which points along +x, and 1 tall.
pub fn teapot(glaze: Color) -> Model {
    teapot_with_detail(glaze, 1.0)
}

pub fn teapot_with_detail(glaze: Color, detail: f32) -> Model {
    let some = |usual: u32| (usual as f32 * detail) as u32;
    let belly = (0..=some(14))
        .map(|step| 0.55 + step as f32 * (0.14 * (14.0 / some(14) as f32)))
        .map(|a| (0.56 * a.sin(), 0.4 + 0.46 * a.cos()));
    let outline: Vec<_> =
        [(0.0, 0.79)].into_iter().chain(belly).chain([(0.34, 0.0), (0.0, 0.0)]).collect();
    let lid = lathe(
        &[(0.0, 0.89), (0.12, 0.88), (0.24, 0.84), (0.32, 0.79), (0.3, 0.77), (0.0, 0.77)],
        some(28),
    );
    let spout = pipe(some(12), &|t| {
        (vec2(0.42 + 0.52 * t, 0.52 - 0.24 * (t * PI * 0.92).cos()), 0.14 - 0.085 * t)
    });
    let handle = pipe(some(14), &|t| {
        (vec2(-0.46 - 0.38 * (t * PI).sin(), 0.44 + 0.23 * (t * PI).cos()), 0.05)
    });
    lathe(&outline, some(36))
        .with(spout)
        .with(sphere(0.056, some(10)).moved(0.94, 0.752, 0.0))
        .with(handle)
        .painted(glaze)
        .with(lid.with(sphere(0.075, some(12)).moved(0.0, 0.94, 0.0)).painted(PAPER))
}

/// Centred; 2 long and 2.2 across. The wing tip at +x is coral, the one at −x lime.
pub fn aeroplane() -> Model {
    let hull = [
        (0.0, 0.95),
        (0.15, 0.88),
        (0.23, 0.66),
        (0.25, 0.3),
        (0.19, -0.3),
        (0.06, -1.0),
        (0.0, -1.02),
    ];
    let slab = |width, height, depth| sphere(0.5, 14).scaled(width, height, depth);
    let tip = |x, color| slab(0.34, 0.09, 0.3).moved(x, -0.05, 0.25).painted(color);
    lathe(&hull, 18)
        .turned(Vec3::X, 90.0)
        .painted(PAPER)
        .with(slab(2.2, 0.1, 0.56).moved(0.0, -0.05, 0.25).painted(BRICK))
        .with(slab(0.86, 0.05, 0.3).moved(0.0, 0.03, -0.84).painted(BRICK))
        .with(slab(0.05, 0.56, 0.3).turned(Vec3::X, -20.0).moved(0.0, 0.2, -0.87).painted(BRICK))
        .with(slab(0.28, 0.3, 0.56).moved(0.0, 0.2, 0.28).painted(WATER))
        .with(slab(0.76, 0.09, 0.03).turned(Vec3::Z, 35.0).moved(0.0, 0.0, 0.96).painted(STEEL))
        .with(sphere(0.07, 8).moved(0.0, 0.0, 0.97).painted(AMBER))
        .with(tip(0.97, CORAL))
        .with(tip(-0.97, LIME))
}
