//! The algebra under 3D graphics.

mod vectors;
mod transforms;
mod euler_angles;
mod quaternions;

use super::Entry;

pub const LESSONS: &[Entry] = &[
    Entry::of::<vectors::Vectors>("vectors"),
    Entry::of::<transforms::Transforms>("transforms"),
    Entry::of::<euler_angles::EulerAngles>("euler-angles"),
    Entry::of::<quaternions::Quaternions>("quaternions"),
];
