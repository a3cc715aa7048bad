use super::sea::{Helm, Sea};
use crate::lessons::prelude::*;
use crate::testing::for_seeds;

/// A sea with these submarines at rest under the ship, once one charge has sunk.
fn after_one_charge(rng: &mut Rng, lanes: &[u32], dt: f32) -> Sea {
    let mut sea = Sea::new(rng.fork());
    (sea.subs, sea.next_arrival) = (Vec::new(), 99.0);
    lanes.iter().for_each(|&lane| sea.add_sub(lane, sea.ship, 0.0));
    sea.step(Helm { fire: true, ..Helm::default() }, dt, &mut Sounds::default());
    while !sea.charges.is_empty() {
        sea.step(Helm::default(), dt, &mut Sounds::default());
    }
    sea
}

#[test]
fn a_charge_never_passes_through_a_hull_however_long_the_frame() {
    for_seeds(|rng| {
        let (lane, dt) = (rng.u32(0..5), between(rng, 0.004, 0.5));
        let sea = after_one_charge(rng, &[lane], dt);
        assert_eq!((sea.score, sea.quota), ([10, 10, 20, 20, 50][lane as usize], 4));
    });
}

#[test]
fn a_wreck_takes_its_neighbours_with_it_for_more_points() {
    let sea = after_one_charge(&mut Rng::with_seed(0), &[0, 1, 2, 4], 0.01);
    assert_eq!((sea.score, sea.subs.len()), (10 + 2 * 10 + 3 * 20, 1));
}

#[test]
fn a_ship_that_sits_still_is_sunk() {
    for_seeds(|rng| {
        let mut sea = Sea::new(rng.fork());
        while sea.lives > 0 && sea.clock < 60.0 {
            sea.step(Helm::default(), 0.05, &mut Sounds::default());
        }
        assert_eq!(sea.lives, 0);
    });
}
