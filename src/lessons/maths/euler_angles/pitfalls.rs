use super::technique::{Axes, rotation};
use crate::lessons::prelude::*;

pub const HELD_AT: f32 = -90.0;

/// The mistake `gimbal_lock`, in place of `rings`: the middle ring has been let go as far as its
/// pole, and stays there. That lays the inner axis along the outer, so two angles make one turn.
pub fn rings_at_the_pole([i, j, k]: Axes, angles: Vec3) -> [Mat3; 3] {
    let outer = rotation(i, angles[i]);
    let middle = outer * rotation(j, HELD_AT);
    let inner = middle * rotation(k, angles[k]);
    [outer, middle, inner]
}
