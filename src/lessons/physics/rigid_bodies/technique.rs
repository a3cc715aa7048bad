//! Each tick lets every box `fly`, finds the pairs that `hit`, and `resolve`s each of those.

use glam::{IVec3, Vec3A};

use super::Body;

/// Less overlap than this is only a touch, so a box can rest or slide without catching.
pub const SLOP: f32 = 0.02;

/// Nothing overlaps a box by more than its thickness, so a floor needs some.
pub fn floor_thickness() -> f32 {
    0.8
}

/// This is the exact parabola, so flight neither gains energy nor loses it.
#[inline(always)]
pub fn fly(body: &mut Body, gravity: f32, seconds: f32) {
    let pull = Vec3A::NEG_Y * gravity * seconds;
    body.centre += (body.velocity + pull / 2.0) * seconds;
    body.velocity += pull;
}

/// No box is wider than a cell of the grid, so it can hit only those in the 27 cells around it.
#[inline(always)]
pub fn cell_of(centre: Vec3A, grid_corner: Vec3A, cell_size: f32) -> IVec3 {
    ((centre - grid_corner) / cell_size).as_ivec3()
}

/// The length that two boxes share on each axis. A gap is negative.
#[inline(always)]
pub fn overlap(a: &Body, b: &Body) -> Vec3A {
    (a.centre + a.half).min(b.centre + b.half) - (a.centre - a.half).max(b.centre - b.half)
}

#[inline(always)]
pub fn hit(a: &Body, b: &Body) -> bool {
    overlap(a, b).cmpgt(Vec3A::splat(SLOP)).all()
}

/// How far `a` would have to move along each axis to get out of `b`.
#[exercise]
pub fn penetration(a: &Body, b: &Body) -> Vec3A {
    a.half + b.half - (a.centre - b.centre).abs()
}

/// The shortest way out of `b` for `a`: its direction, and its length down to a touch.
pub fn way_out(a: &Body, b: &Body) -> (Vec3A, f32) {
    let depths = penetration(a, b);
    let axis = depths.min_position();
    (Vec3A::AXES[axis] * (a.centre[axis] - b.centre[axis]).signum(), depths[axis] - SLOP)
}

/// Pushes two boxes apart, and bounces them unless they are parting already. A `fixed` `b` takes
/// no share of either.
pub fn resolve(a: &mut Body, b: &mut Body, fixed: bool, restitution: f32, gravity: f32) {
    let (normal, depth) = way_out(a, b);
    let share = if fixed { 1.0 } else { 0.5 };
    a.centre += normal * depth * share;
    b.centre -= normal * depth * (1.0 - share);
    if fixed {
        a.velocity.y = speed_after_lift(a.velocity.y, normal.y * depth, gravity);
    }
    let closing = (b.velocity - a.velocity).dot(normal);
    if closing > 0.0 {
        bounce(a, b, normal * (1.0 + restitution) * closing, share);
    }
}

/// What one box gains in momentum the other loses. `share` is the part that `a` takes.
pub fn bounce(a: &mut Body, b: &mut Body, change: Vec3A, share: f32) {
    a.velocity += change * share;
    b.velocity -= change * (1.0 - share);
}

/// Lifting a box out of the floor would give it energy for nothing, so its speed pays. Two moving
/// boxes need no such care: one sinks as far as the other rises.
#[exercise]
fn speed_after_lift(speed: f32, lift: f32, gravity: f32) -> f32 {
    (speed * speed - 2.0 * gravity * lift).max(0.0).sqrt().copysign(speed)
}
