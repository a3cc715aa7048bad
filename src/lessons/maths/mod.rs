//! The algebra under 3D graphics.

mod euler_angles;
mod quaternions;
mod transforms;
mod vectors;

use super::Entry;

pub const ALGEBRA: &[Entry] =
    &[Entry::of::<vectors::Vectors>("vectors"), Entry::of::<transforms::Transforms>("transforms")];

pub const ROTATIONS: &[Entry] = &[
    Entry::of::<euler_angles::EulerAngles>("euler-angles"),
    Entry::of::<quaternions::Quaternions>("quaternions"),
];
