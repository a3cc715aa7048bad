//! Light as an amount, and what surfaces do with it.

mod deferred;
mod environment;
mod gamma;
mod lights;
mod materials;
mod normal_maps;
mod post_processing;
mod shadows;

use super::Entry;

pub const LIGHT: &[Entry] =
    &[Entry::opening::<gamma::Gamma>("gamma"), Entry::opening::<lights::Lights>("lights")];

pub const SURFACES: &[Entry] = &[
    Entry::of::<normal_maps::NormalMaps>("normal-maps"),
    Entry::opening::<shadows::Shadows>("shadows"),
];

pub const MATERIALS: &[Entry] = &[
    Entry::opening::<environment::Environment>("environment"),
    Entry::opening::<materials::Materials>("materials"),
];

pub const PASSES: &[Entry] = &[
    Entry::of::<post_processing::PostProcessing>("post-processing"),
    Entry::of::<deferred::Deferred>("deferred"),
];
