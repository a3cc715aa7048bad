//! The student writes Hooke's law, and the damping is added to it here. It has a loop of its own,
//! since even a test for a stand-in at every spring would slow the lesson's down.

use glam::Vec3A;

use super::{GRAVITY, Material, Rig};
use crate::lessons::prelude::stand_in::ask;

#[cold]
pub fn add_up_forces(rig: &mut Rig, material: Material) -> Option<()> {
    let weight = Vec3A::NEG_Y * material.mass * GRAVITY;
    rig.masses.iter_mut().for_each(|mass| mass.force = weight);
    for spring in &rig.springs {
        let [a, b] = spring.ends.map(|end| rig.masses[end]);
        // The student has been promised that the ends are not in one place.
        let Some(direction) = (a.position - b.position).try_normalize() else { continue };
        let (rest, stiffness) = (spring.rest_length, material.stiffness);
        let hooke: Vec3A = ask("spring_force", &[&a.position, &b.position, &rest, &stiffness])?;
        let drag = material.damping * (a.velocity - b.velocity).dot(direction);
        let force = (hooke - direction * drag) * spring.strength;
        rig.masses[spring.ends[0]].force += force;
        rig.masses[spring.ends[1]].force -= force;
    }
    Some(())
}
