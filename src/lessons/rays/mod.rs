//! Pictures made by following a ray from each pixel.

mod distance_fields;

use super::Entry;

pub const FIELDS: &[Entry] = &[Entry::of::<distance_fields::DistanceFields>("distance-fields")];

pub const TRACING: &[Entry] = &[];
