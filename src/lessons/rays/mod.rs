//! Pictures made by following a ray from each pixel.

use super::Entry;

pub const FIELDS: &[Entry] = &[];

pub const TRACING: &[Entry] = &[];
