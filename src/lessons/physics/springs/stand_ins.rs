//! The student writes Hooke's law, and the damping is added to it here.

use glam::Vec3A;

use crate::lessons::stand_in::ask;

#[cold]
#[inline(never)]
pub fn spring_force(
    a: Vec3A,
    b: Vec3A,
    rest: f32,
    stiffness: f32,
    drag: f32,
    share: f32,
) -> Option<Vec3A> {
    // The student has been promised that the ends are not in one place.
    let direction = (a - b).try_normalize()?;
    let force: Vec3A = ask("spring_force", &[&a, &b, &rest, &stiffness])?;
    Some((force - direction * drag) * share)
}
