//! The pipeline, from a vertex to a finished pixel.

mod anti_aliasing;
mod blending;
mod camera;
mod culling;
mod depth_buffer;
mod fog;
mod lighting;
mod mipmaps;
mod primitives;
mod rasteriser;
mod shaders;
mod textures;
mod triangle;

use super::Entry;

pub const FOUNDATIONS: &[Entry] =
    &[Entry::of::<shaders::Sunset>("shaders"), Entry::of::<rasteriser::Rasteriser>("rasteriser")];

pub const GEOMETRY: &[Entry] = &[
    Entry::of::<triangle::Triangle>("triangle"),
    Entry::of::<primitives::Primitives>("primitives"),
    Entry::of::<camera::Cameras>("camera"),
    Entry::opening::<culling::Culling>("culling"),
];

pub const SAMPLES: &[Entry] = &[
    Entry::of::<depth_buffer::DepthBuffer>("depth-buffer"),
    Entry::of::<anti_aliasing::AntiAliasing>("anti-aliasing"),
];

pub const TEXTURING: &[Entry] = &[
    Entry::opening::<textures::Textures>("textures"),
    Entry::opening::<mipmaps::Mipmaps>("mipmaps"),
];

pub const SHADING: &[Entry] = &[
    Entry::opening::<lighting::Lighting>("lighting"),
    Entry::of::<blending::Blending>("blending"),
    Entry::of::<fog::Fog>("fog"),
];
