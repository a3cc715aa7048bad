//! Pictures made by following a ray from each pixel.

mod distance_fields;
mod path_tracing;
mod ray_tracing;

use super::Entry;

pub const FIELDS: &[Entry] = &[Entry::of::<distance_fields::DistanceFields>("distance-fields")];

pub const TRACING: &[Entry] = &[Entry::opening::<ray_tracing::RayTracing>("ray-tracing")];

pub const PATHS: &[Entry] = &[Entry::of::<path_tracing::PathTracing>("path-tracing")];
