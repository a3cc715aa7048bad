//! Smooth shapes from a few points, characters that move, and patterns from chance.

mod noise;

use super::Entry;

pub const CURVES: &[Entry] = &[];

pub const SKINNING: &[Entry] = &[];

pub const NOISE: &[Entry] = &[Entry::of::<noise::Noise>("noise")];
