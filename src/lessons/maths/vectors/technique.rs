//! A vector is a displacement: a length and a direction, with no place of its own. Two products,
//! dot and cross, turn vectors into angles, shadows, normals, areas and volumes.

use crate::lessons::prelude::*;

/// Follow a, and then b from where a ended.
pub fn add(a: Vec3, b: Vec3) -> Vec3 {
    vec3(a.x + b.x, a.y + b.y, a.z + b.z)
}

pub fn scale(k: f32, v: Vec3) -> Vec3 {
    vec3(k * v.x, k * v.y, k * v.z)
}

pub fn negate(v: Vec3) -> Vec3 {
    scale(-1.0, v)
}

/// Between two points, this is the displacement that leads from b to a.
pub fn subtract(a: Vec3, b: Vec3) -> Vec3 {
    add(a, negate(b))
}

/// It equals |a| |b| cos θ, so it is 0 when the two are square to each other.
#[exercise(as dot_product)]
pub fn dot(a: Vec3, b: Vec3) -> f32 {
    a.x * b.x + a.y * b.y + a.z * b.z
}

/// This is Pythagoras, twice over.
pub fn length(v: Vec3) -> f32 {
    dot(v, v).sqrt()
}

/// Zero points nowhere, and the direction of anything so near it is mostly rounding error.
pub fn has_direction(v: Vec3) -> bool {
    length(v) > 1e-5
}

/// The direction alone, at length 1. It divides by the length, so ask `has_direction` first.
#[exercise]
pub fn normalise(v: Vec3) -> Vec3 {
    scale(1.0 / length(v), v)
}

/// In radians, from 0 to π. Both vectors must have a direction.
pub fn angle_between(a: Vec3, b: Vec3) -> f32 {
    // Rounding can leave the cosine a hair past 1, where acos has no answer.
    dot(normalise(a), normalise(b)).clamp(-1.0, 1.0).acos()
}

/// Splits v into a part along a and a part square to it. A dot product is the length of v's shadow
/// only when the other vector has length 1.
#[exercise(adapted)]
pub fn split(v: Vec3, a: Vec3) -> (Vec3, Vec3) {
    let shadow = dot(v, normalise(a));
    let parallel = scale(shadow, normalise(a));
    (parallel, subtract(v, parallel))
}

/// It is square to both, by the right-hand rule, and as long as their parallelogram's area.
#[exercise(as cross_product)]
pub fn cross(a: Vec3, b: Vec3) -> Vec3 {
    vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
}

/// The volume of the slanted box on a, b and c. It is negative if they are left-handed.
pub fn triple(a: Vec3, b: Vec3, c: Vec3) -> f32 {
    dot(cross(a, b), c)
}

/// a × (b × c). The cross product is not associative, so the brackets matter.
pub fn double_cross(a: Vec3, b: Vec3, c: Vec3) -> Vec3 {
    cross(a, cross(b, c))
}
