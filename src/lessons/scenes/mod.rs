//! Techniques that make a scene.

mod billboards;
mod mirror;
mod sky;
mod terrain;
mod text;
mod toon;

use super::Entry;

pub const OUTDOORS: &[Entry] = &[
    Entry::opening::<billboards::Billboards>("billboards"),
    Entry::editing::<terrain::Terrain>("terrain"),
    Entry::of::<sky::Sky>("sky"),
];

pub const OTHERS: &[Entry] = &[
    Entry::of::<mirror::Mirror>("mirror"),
    Entry::of::<text::Text>("text"),
    Entry::opening::<toon::Toon>("toon"),
];
