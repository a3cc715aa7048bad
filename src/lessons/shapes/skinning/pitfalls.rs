use crate::lessons::prelude::*;

/// The mistake `no_inverse_bind`, in place of `joint_matrix`: the vertex is still measured from the
/// model's origin, so it is moved out to the joint a second time.
pub fn world_alone(world: Mat4, _: Mat4) -> Mat4 {
    world
}

/// The mistake `twisted_wrist`, in place of `shared_twist`: the wrist takes the whole turn, so its
/// skin is blended between two places on opposite sides of the bone.
pub fn all_at_the_wrist(angle: f32) -> [Quat; 2] {
    [Quat::IDENTITY, Quat::from_rotation_x(angle)]
}
