//! The pipeline, from a vertex to a finished pixel.

mod camera;
mod culling;
mod fog;
mod primitives;
mod triangle;

use super::Entry;

pub const LESSONS: &[Entry] = &[
    Entry::of::<triangle::Triangle>("triangle"),
    Entry::of::<primitives::Primitives>("primitives"),
    Entry::of::<camera::Cameras>("camera"),
    Entry::of::<culling::Culling>("culling"),
    Entry::of::<fog::Fog>("fog"),
];
