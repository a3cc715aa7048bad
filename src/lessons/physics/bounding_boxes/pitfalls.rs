use super::technique::{Aabb, Interval, box_around, corners, place};
use crate::lessons::prelude::*;

/// The mistake `refit_the_refit`, in place of `refit`: it turns the last box by the latest turn,
/// instead of the model's own box by the whole rotation. Each refit adds air, and the next keeps
/// it.
pub fn refit_again(last: Aabb, latest_turn: Quat) -> Aabb {
    box_around(corners(place(last, Quat::IDENTITY, Vec3::ZERO)).map(|at| latest_turn * at))
}

/// The mistake `compare_maxima`, in place of `shared`: it takes the shadow that ends first to be
/// the one that starts first, which is false when one holds the other.
pub fn shared_by_maxima(a: Interval, b: Interval) -> Interval {
    let (first, second) = if a.max < b.max { (a, b) } else { (b, a) };
    Interval { min: second.min, max: first.max }
}
