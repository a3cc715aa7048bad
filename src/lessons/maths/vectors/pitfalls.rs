use super::technique::{cross, dot, normalise, scale, subtract};
use crate::lessons::prelude::*;

/// The mistake `normalise_zero`, in place of `has_direction`: every vector is trusted to have one.
/// Normalising zero then divides by 0, and every coordinate is NaN.
pub fn assume_direction(_: Vec3) -> bool {
    true
}

/// The mistake `dot_as_length`, in place of `split`: a is not normalised, so the shadow comes out
/// |a| times too long.
pub fn split_by_raw_dot(v: Vec3, a: Vec3) -> (Vec3, Vec3) {
    let shadow = dot(v, a);
    let parallel = scale(shadow, normalise(a));
    (parallel, subtract(v, parallel))
}

/// The mistake `wrong_brackets`, in place of `double_cross`: (a × b) × c is another vector.
pub fn cross_from_the_left(a: Vec3, b: Vec3, c: Vec3) -> Vec3 {
    cross(cross(a, b), c)
}
