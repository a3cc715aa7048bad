//! Add up the forces on each mass, then take one small step in time, `h` seconds long. The three
//! integrators are the same three moves, in different orders.

use glam::Vec3A;

use super::{GRAVITY, Mass, Material, Rig, Spring};

/// The unit vector from `b` to `a`. Two masses in one place have none, and get no force.
#[inline(always)]
fn direction(a: Vec3A, b: Vec3A) -> Vec3A {
    (a - b) / (a - b).length().max(1e-6)
}

/// Hooke's law: the force on the mass at `a` grows with the stretch, and acts against it. Damping
/// adds its `drag`, and a weak spring has a `share` of both. A plain spring has 0 and 1.
#[inline(always)]
fn spring_force(a: Vec3A, b: Vec3A, rest: f32, stiffness: f32, drag: f32, share: f32) -> Vec3A {
    let stretch = (a - b).length() - rest;
    direction(a, b) * ((-stiffness * stretch - drag) * share)
}

/// Damping resists only a change of length, so a spring still swings and falls freely.
#[inline(always)]
pub fn damped_force(a: &Mass, b: &Mass, spring: &Spring, material: Material) -> Vec3A {
    let lengthening = (a.velocity - b.velocity).dot(direction(a.position, b.position));
    let (stiffness, drag) = (material.stiffness, material.damping * lengthening);
    spring_force(a.position, b.position, spring.rest_length, stiffness, drag, spring.strength)
}

/// Each mass has its weight, and each spring pulls its two ends equally, in opposite directions.
#[exercise(adapted)]
pub fn add_up_forces(rig: &mut Rig, material: Material) {
    let weight = Vec3A::NEG_Y * material.mass * GRAVITY;
    rig.masses.iter_mut().for_each(|mass| mass.force = weight);
    for spring in &rig.springs {
        let [a, b] = spring.ends;
        let force = damped_force(&rig.masses[a], &rig.masses[b], spring, material);
        rig.masses[a].force += force;
        rig.masses[b].force -= force;
    }
}

/// The position changes by the velocity.
pub fn drift(rig: &mut Rig, h: f32) {
    rig.masses.iter_mut().for_each(|mass| mass.position += mass.velocity * h);
}

/// The velocity changes by the force, and less for a heavier mass.
pub fn kick(rig: &mut Rig, material: Material, h: f32) {
    let scale = h / material.mass;
    for mass in rig.masses.iter_mut().filter(|mass| !mass.fixed) {
        mass.velocity += mass.force * scale;
    }
}

/// Moving by the old velocity overshoots a little, so every step adds energy.
pub fn explicit_euler(rig: &mut Rig, material: Material, h: f32) {
    add_up_forces(rig, material);
    drift(rig, h);
    kick(rig, material, h);
}

/// Moving by the new velocity costs no more, and the energy only wobbles.
pub fn semi_implicit_euler(rig: &mut Rig, material: Material, h: f32) {
    add_up_forces(rig, material);
    kick(rig, material, h);
    drift(rig, h);
}

/// The forces half-way through a step are nearer to their mean, so the wobble is far smaller.
pub fn verlet(rig: &mut Rig, material: Material, h: f32) {
    drift(rig, h / 2.0);
    add_up_forces(rig, material);
    kick(rig, material, h);
    drift(rig, h / 2.0);
}
