//! The trees, the demo's way through them, and how each test fares against them.

use super::body::{Body, Cost, Coverage, Placed, Test, pixels};
use super::technique::touches;
use crate::lessons::prelude::*;

pub const SIZE: Vec2 = vec2(240.0, 80.0);
/// For the car's top left corner.
pub const FURTHEST: Vec2 = vec2(208.0, 62.0);
/// Which of [`tile_art::TREES`] each is, and its top left corner.
pub const TREES: [(usize, Vec2); 6] = [
    (1, vec2(18.0, 0.0)),
    (2, vec2(100.0, 4.0)),
    (0, vec2(184.0, 2.0)),
    (1, vec2(58.0, 48.0)),
    (0, vec2(140.0, 44.0)),
    (2, vec2(206.0, 48.0)),
];

pub struct Wood {
    kinds: [Body; 3],
}

/// A test's answers with the car at every whole pixel around each kind of tree.
#[derive(Clone, Copy, Default)]
pub struct Record {
    right_hits: u32,
    false_hits: u32,
    misses: u32,
}

impl Record {
    /// Of the hits that it reports.
    pub fn share_false(self) -> f32 {
        self.false_hits as f32 / (self.right_hits + self.false_hits).max(1) as f32
    }

    /// Of the real hits.
    pub fn share_missed(self) -> f32 {
        self.misses as f32 / (self.right_hits + self.misses).max(1) as f32
    }
}

impl Wood {
    pub fn new(tiles: &Image, coverage: Coverage) -> Self {
        Self { kinds: tile_art::TREES.map(|tree| Body::new(tiles, tree.source(), coverage)) }
    }

    pub fn trees(&self) -> impl Iterator<Item = Placed<'_>> {
        TREES.iter().map(|&(kind, corner)| self.kinds[kind].at(corner))
    }

    pub fn nearest(&self, point: Vec2) -> Placed<'_> {
        let distance = |tree: &Placed| tree.centre().distance_squared(point);
        self.trees().min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("a wood has trees")
    }

    /// The first of `places` at which the car touches a tree.
    pub fn first_contact(
        &self,
        test: Test,
        car: &Body,
        places: &[Vec2],
        cost: &mut Cost,
    ) -> Option<Vec2> {
        let mut places = places.iter().copied();
        places.find(|&place| self.trees().any(|tree| touches(test, car.at(place), tree, cost)))
    }

    pub fn survey(&self, car: &Body, true_car: &Body) -> [Record; 5] {
        let mut records = [Record::default(); 5];
        for tree in self.kinds.iter().map(|kind| kind.at(Vec2::ZERO)) {
            for place in pixels(tree.bounds().inset(-40.0)) {
                let truth = touches(Test::Mask, true_car.at(place), tree, &mut Cost(0));
                for (&test, record) in Test::ALL.iter().zip(&mut records) {
                    let hit = touches(test, car.at(place), tree, &mut Cost(0));
                    record.right_hits += u32::from(hit && truth);
                    record.false_hits += u32::from(hit && !truth);
                    record.misses += u32::from(truth && !hit);
                }
            }
        }
        records
    }
}

/// The demo's heading: eastwards, weaving so as to brush each tree in turn.
pub fn steer(from: Vec2, speed: f32) -> Vec2 {
    let wanted = 28.0 + 7.0 * ((from.x - 28.0) / 84.0 * TAU).sin();
    vec2(1.0, ((wanted - from.y) / speed).trunc().clamp(-1.0, 1.0))
}
