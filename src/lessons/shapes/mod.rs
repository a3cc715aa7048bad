//! Smooth shapes from a few points, characters that move, and patterns from chance.

mod curves;
mod noise;
mod skinning;
mod subdivision;

use super::Entry;

pub const CURVES: &[Entry] =
    &[Entry::of::<curves::Curves>("curves"), Entry::of::<subdivision::Subdivision>("subdivision")];

pub const SKINNING: &[Entry] = &[Entry::opening::<skinning::Skinning>("skinning")];

pub const NOISE: &[Entry] = &[Entry::of::<noise::Noise>("noise")];
