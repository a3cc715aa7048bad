//! Techniques that make a scene.

mod mirror;
mod toon;

use super::Entry;

pub const LESSONS: &[Entry] =
    &[Entry::of::<mirror::Mirror>("mirror"), Entry::of::<toon::Toon>("toon")];
