use super::Body;
use super::technique::{bounce, way_out};

/// The mistake `thin_floor`, in place of `floor_thickness`: the floor is a plane, so no overlap
/// with it is ever deep enough to count as a hit.
pub fn no_thickness() -> f32 {
    0.0
}

/// The mistake `reverse_x`, in place of `resolve`: that is right for two of the walls, and for
/// nothing else.
pub fn reverse_x(a: &mut Body, b: &mut Body, _: bool, _: f32, _: f32) {
    a.velocity.x = -a.velocity.x;
    b.velocity.x = -b.velocity.x;
}

/// The mistake `flip_every_contact`, in place of `resolve`: it neither pushes the two apart, nor
/// asks whether they are parting already, so a second contact undoes the first.
pub fn always_bounce(a: &mut Body, b: &mut Body, fixed: bool, restitution: f32, _: f32) {
    let (normal, _) = way_out(a, b);
    let share = if fixed { 1.0 } else { 0.5 };
    let closing = (b.velocity - a.velocity).dot(normal);
    bounce(a, b, normal * (1.0 + restitution) * closing, share);
}
