//! The pipeline, from a vertex to a finished pixel.

mod fog;

use super::Entry;

pub const LESSONS: &[Entry] = &[Entry::of::<fog::Fog>("fog")];
