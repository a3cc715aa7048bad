//! Things that move and collide.

mod bounding_boxes;
mod particles;
mod rigid_bodies;
mod springs;

use super::Entry;

pub const COLLISIONS: &[Entry] = &[
    Entry::opening::<bounding_boxes::BoundingBoxes>("bounding-boxes"),
    Entry::of::<rigid_bodies::RigidBodies>("rigid-bodies"),
];

pub const MOTION: &[Entry] =
    &[Entry::of::<particles::Particles>("particles"), Entry::of::<springs::Springs>("springs")];
