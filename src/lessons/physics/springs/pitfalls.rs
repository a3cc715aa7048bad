use super::technique::{add_up_forces, drift, kick};
use super::{Material, Rig};
use crate::lessons::prelude::*;

/// The mistake `explicit_explodes`, in place of `semi_implicit_euler`: the masses move by their old
/// velocities, and for a whole tick at once, however stiff the springs are.
pub fn one_explicit_step(rig: &mut Rig, material: Material, _: f32) {
    add_up_forces(rig, material);
    drift(rig, Tick::SECONDS);
    kick(rig, material, Tick::SECONDS);
}
