//! Light as an amount, and what surfaces do with it.

mod gamma;
mod lights;

use super::Entry;

pub const LESSONS: &[Entry] =
    &[Entry::opening::<gamma::Gamma>("gamma"), Entry::opening::<lights::Lights>("lights")];
