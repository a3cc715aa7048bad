//! The fixed boxes: some furniture, a floor with a plate in it, four glass walls and a glass ceiling.

use std::ops::Range;

use glam::{Vec3A, vec3a};

use super::technique::hit;
use super::{Body, Params};
use crate::lessons::prelude::*;

pub const HEIGHT: f32 = 6.0;
/// A body that has fallen this far stays there.
pub const ABYSS: f32 = -4.0;
/// The pillar keeps this far in, so it cannot crush a body against a wall.
pub const RANGE: f32 = 0.65;

/// Places in [`Room::blocks`].
pub const FLOOR: Range<usize> = 4..6;
pub const GLASS: Range<usize> = 6..11;
pub const PLATE: usize = 5;
const PILLAR: usize = 0;
const STEP: usize = 1;

/// Square units of floor for each body.
const SPACE: f32 = 1.6;
/// A body crosses far less than half of this in a tick.
const THICKNESS: f32 = 1.5;

pub struct Room {
    /// From the middle to each wall. It grows with the count, so the crowd is no denser.
    pub reach: f32,
    pub blocks: Vec<Body>,
}

fn block(min: Vec3A, max: Vec3A) -> Body {
    Body { centre: (min + max) / 2.0, half: (max - min) / 2.0, velocity: Vec3A::ZERO }
}

impl Room {
    pub fn new(params: &Params, floor_thickness: f32) -> Self {
        let reach = ((params.count as f32 * SPACE).sqrt().round() / 2.0).max(6.0);
        // Furniture is sunk into the floor, so that down is never the shortest way out of it.
        let standing = |x: f32, z: f32, width: f32, length: f32, height| {
            let (middle, half) = (vec3a(x, 0.0, z) * reach, vec3a(width, 0.0, length) * reach);
            block((middle - half).with_y(-THICKNESS), (middle + half).with_y(height))
        };
        let mut blocks = vec![
            standing(0.0, 0.0, 0.13, 0.13, 4.0),
            standing(0.72, 0.62, 0.14, 0.22, 1.2),
            standing(-0.5, -0.5, 0.3, 0.3, 1.2),
            standing(-0.55, -0.55, 0.17, 0.17, 2.4),
        ];
        // The plate is set into the floor, so a body that lands on it hits both. The floor comes
        // first and lifts the body clear, or it could catch on the plate's buried edge.
        for (half, z) in [(Vec3A::ONE, 0.0), (vec3a(0.48, 0.0, 0.36), 0.5)] {
            let (middle, half) = (Vec3A::Z * z * reach, half * reach);
            blocks
                .push(block((middle - half).with_y(-floor_thickness), (middle + half).with_y(0.0)));
        }
        let outer = reach + THICKNESS;
        let (min, max) =
            (vec3a(-outer, -THICKNESS, -outer), vec3a(outer, HEIGHT + THICKNESS, outer));
        blocks.extend([
            block(min, max.with_x(-reach)),
            block(min.with_x(reach), max),
            block(min, max.with_z(-reach)),
            block(min.with_z(reach), max),
            block(min.with_y(HEIGHT), max),
        ]);
        let mut room = Self { reach, blocks };
        room.stand_pillar(params.pillar);
        room
    }

    pub fn inside(&self) -> Body {
        block(vec3a(-self.reach, 0.0, -self.reach), vec3a(self.reach, HEIGHT, self.reach))
    }

    pub fn has_lost(&self, body: &Body) -> bool {
        !hit(body, &self.inside())
    }

    pub fn stand_pillar(&mut self, place: Vec2) {
        let centre = &mut self.blocks[PILLAR].centre;
        (centre.x, centre.z) = (place.x * self.reach, place.y * self.reach);
    }

    pub fn pillar_top(&self) -> Vec3 {
        (self.blocks[PILLAR].centre + self.blocks[PILLAR].half * Vec3A::Y).into()
    }

    /// Bodies in free places. The first is about to land on the step, for the diagram to show.
    pub fn scatter(&self, count: u32, rng: &mut Rng) -> Vec<Body> {
        let step = self.blocks[STEP];
        let mut bodies = vec![Body {
            centre: step.centre + Vec3A::Y * (step.half.y + 0.44),
            half: Vec3A::splat(0.45),
            velocity: vec3a(-1.5, -6.0, -0.3),
        }];
        // One body at most to each unit cube, so none starts inside another.
        let (side, layers) = ((2.0 * self.reach) as u32, HEIGHT as u32 - 1);
        let mut taken = vec![false; (side * side * layers) as usize];
        // Most tries succeed. The bound is for a wrong `hit`, which may find no place free.
        for _ in 0..100 * count {
            if bodies.len() == count as usize {
                break;
            }
            let (x, y, z) = (rng.u32(..side), rng.u32(..layers), rng.u32(..side));
            let mut random = |low, high| Vec3A::ZERO.map(|_| between(rng, low, high));
            let corner = vec3a(x as f32 - self.reach, y as f32, z as f32 - self.reach);
            let body = Body {
                centre: corner + random(0.38, 0.62),
                half: random(0.22, 0.36),
                velocity: random(-2.0, 2.0),
            };
            let clear = !self.blocks.iter().chain(&bodies[..1]).any(|other| hit(&body, other));
            if clear && !std::mem::replace(&mut taken[(x + side * (z + side * y)) as usize], true) {
                bodies.push(body);
            }
        }
        bodies
    }
}
