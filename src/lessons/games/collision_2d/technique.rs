//! Do two sprites touch? Five tests answer that, from one rectangle each to every pixel. The
//! closer a test follows the picture, the fewer wrong answers it gives and the more it costs.

use super::body::{Cost, Placed, Test, pixels};
use crate::lessons::prelude::*;

/// Every shape is worked out from the sprite's mask: the pixels that are more opaque than not.
pub fn is_solid([_, _, _, alpha]: [u8; 4]) -> bool {
    alpha >= 128
}

/// What two rectangles share. Unless they overlap, its width or its height is 0 or less.
#[inline]
pub fn intersection(a: Rect, b: Rect) -> Rect {
    Rect { min: a.min.max(b.min), max: a.max.min(b.max) }
}

#[inline]
#[exercise]
pub fn rectangles_touch(a: Rect, b: Rect) -> bool {
    intersection(a, b).size().min_element() > 0.0
}

/// Circles touch if their centres are nearer than their two radii. Squares save the square root.
#[inline]
#[exercise]
pub fn circles_touch(a: Vec2, a_radius: f32, b: Vec2, b_radius: f32) -> bool {
    let reach = a_radius + b_radius;
    a.distance_squared(b) < reach * reach
}

/// A few small rectangles fit a figure better than one, but each must be tried against each.
pub fn regions_touch(car: Placed, tree: Placed, cost: &mut Cost) -> bool {
    car.regions().any(|a| tree.regions().any(|b| cost.count(rectangles_touch(a, b))))
}

/// A few points on the car's outline are looked up in the tree's mask. A twig can slip between.
pub fn probes_touch(car: Placed, tree: Placed, cost: &mut Cost) -> bool {
    car.probes().any(|point| cost.count(tree.covers(point)))
}

/// The exact answer: is any pixel solid in both? It can only lie where the rectangles overlap.
pub fn masks_touch(car: Placed, tree: Placed, cost: &mut Cost) -> bool {
    let shared = intersection(car.bounds(), tree.bounds());
    pixels(shared).any(|pixel| cost.count(car.covers(pixel) && tree.covers(pixel)))
}

/// `cost` counts each pair of shapes, each point and each pixel that the test looks at.
pub fn touches(test: Test, car: Placed, tree: Placed, cost: &mut Cost) -> bool {
    let near = || rectangles_touch(car.bounds(), tree.bounds());
    match test {
        Test::Rectangle => cost.count(near()),
        Test::Circle => {
            cost.count(circles_touch(car.centre(), car.radius(), tree.centre(), tree.radius()))
        }
        // The finer tests are only worth their cost where the rectangles overlap.
        Test::Regions => cost.count(near()) && regions_touch(car, tree, cost),
        Test::Probes => cost.count(near()) && probes_touch(car, tree, cost),
        Test::Mask => cost.count(near()) && masks_touch(car, tree, cost),
    }
}

/// The places to test for a car that has just moved `length` pixels to `end`. A fast car could
/// jump over a tree, so they are every pixel of the way, in order. The first hit is the contact.
pub fn sweep(end: Vec2, heading: Vec2, length: u32) -> Vec<Vec2> {
    (0..length).rev().map(|back| end - heading * back as f32).collect()
}
