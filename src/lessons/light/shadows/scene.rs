//! A farmyard with a windmill. Each kind of thing is a draw of its own, so that a texel of the map
//! can say what it holds.

use crate::lessons::prelude::*;
use shapes::{column, cuboid, disc, lathe};

const MILL: Vec3 = vec3(-2.3, 0.0, -1.6);
/// The crate is a cube of this side, and stands here.
pub const CRATE_SIDE: f32 = 1.2;
pub const CRATE: Vec3 = vec3(1.0, 0.0, 2.2);
/// No part of the sails is further than this from their hub.
pub const SAIL_REACH: f32 = 2.3;

/// The sails turn about their own z.
pub fn sails_at(seconds: f32) -> Mat4 {
    Mat4::from_translation(MILL)
        * Mat4::from_rotation_y(-0.35)
        * Mat4::from_translation(vec3(0.0, 3.15, 1.08))
        * Mat4::from_rotation_z(0.5 - 0.35 * seconds)
}

pub fn ground() -> Model {
    let yard = disc(4.3, 40).painted(SAND);
    let rings = [4.3, 9.0, 20.0, 70.0].map(|radius| (radius, 0.0));
    yard.with(lathe(&rings, 40).painted(GRASS.mix(PINE, 0.4)))
}

pub fn windmill() -> Model {
    column(1.05, 0.68, 2.9, 8)
        .painted(PAPER)
        .with(column(1.14, 1.1, 0.35, 8).painted(STONE))
        .with(lathe(&[(0.0, 3.95), (0.6, 3.5), (0.86, 2.9), (0.0, 2.9)], 8).painted(BRICK))
        .with(cuboid(0.44, 0.9, 0.3).moved(0.0, 0.45, 1.0).painted(BARK))
        .with(cuboid(0.26, 0.34, 0.2).moved(0.0, 1.85, 0.74).painted(WATER))
        .with(cuboid(0.16, 0.16, 0.8).moved(0.0, 3.15, 0.8).painted(BARK))
        .faceted()
        .placed(MILL, -20.0, 1.0)
}

/// Each is a lattice, to cast a fine shadow.
pub fn sails() -> Model {
    let mut sail = cuboid(0.08, 2.2, 0.06).moved(0.0, 1.1, 0.0).painted(BARK);
    sail.add(cuboid(0.05, 1.65, 0.04).moved(0.58, 1.37, 0.0).painted(PAPER));
    for slat in 0..6 {
        sail.add(
            cuboid(0.58, 0.14, 0.03).moved(0.29, 0.6 + 0.31 * slat as f32, 0.0).painted(PAPER),
        );
    }
    (0..4).fold(Model::default(), |all, arm| {
        all.with(sail.clone().turned(Vec3::Z, 90.0 * arm as f32))
    })
}

pub fn cottage() -> Model {
    props::cottage(WATER).placed(vec3(2.5, 0.0, -2.2), -28.0, 1.75)
}

pub fn trees() -> Model {
    let mut trees = Model::default();
    for (x, z, scale) in [(-5.3, 1.2, 1.35), (0.1, -5.0, 1.6), (-4.9, -3.6, 1.25), (1.7, -5.6, 1.1)]
    {
        trees.add(props::pine().placed(vec3(x, 0.0, z), 40.0 * x, scale));
    }
    trees.with(props::oak(LEAF.mix(AMBER, 0.45)).placed(vec3(5.2, 0.0, 0.2), 20.0, 1.5))
}

pub fn fence() -> Model {
    let mut fence = Model::default();
    for post in 0..12 {
        let degrees = -72.0 + 5.6 * post as f32;
        let mut piece = cuboid(0.13, 0.8, 0.06).moved(0.0, 0.4, 4.2);
        piece.add(cuboid(0.43, 0.07, 0.04).moved(0.0, 0.56, 4.16));
        fence.add(piece.turned(Vec3::Y, degrees));
    }
    fence.painted(PAPER)
}

pub fn wooden_crate() -> Model {
    let mut all = cuboid(0.97, 0.97, 0.97).painted(BRICK.mix(AMBER, 0.5));
    for (a, b) in [(-0.44, -0.44), (0.44, -0.44), (-0.44, 0.44), (0.44, 0.44)] {
        let batten = cuboid(0.12, 1.0, 0.12).moved(a, 0.0, b).painted(BARK.mix(BRICK, 0.4));
        all.add(batten.clone().turned(Vec3::X, 90.0).with(batten.clone().turned(Vec3::Z, 90.0)));
        all.add(batten);
    }
    all.moved(0.0, 0.5, 0.0).placed(CRATE, 0.0, CRATE_SIDE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sails_lie_within_their_reach() {
        assert!(sails().vertices.iter().all(|vertex| vertex.position.length() < SAIL_REACH));
    }
}
