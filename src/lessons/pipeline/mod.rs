//! The pipeline, from a vertex to a finished pixel.

mod blending;
mod camera;
mod culling;
mod fog;
mod lighting;
mod mipmaps;
mod primitives;
mod rasteriser;
mod textures;
mod triangle;

use super::Entry;

pub const FOUNDATIONS: &[Entry] = &[Entry::of::<rasteriser::Rasteriser>("rasteriser")];

pub const GEOMETRY: &[Entry] = &[
    Entry::of::<triangle::Triangle>("triangle"),
    Entry::of::<primitives::Primitives>("primitives"),
    Entry::of::<camera::Cameras>("camera"),
    Entry::opening::<culling::Culling>("culling"),
];

pub const SAMPLES: &[Entry] = &[];

pub const TEXTURING: &[Entry] = &[
    Entry::opening::<textures::Textures>("textures"),
    Entry::opening::<mipmaps::Mipmaps>("mipmaps"),
];

pub const SHADING: &[Entry] = &[
    Entry::opening::<lighting::Lighting>("lighting"),
    Entry::of::<blending::Blending>("blending"),
    Entry::of::<fog::Fog>("fog"),
];
