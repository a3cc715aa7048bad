//! Techniques that make a scene.

use super::Entry;

pub const LESSONS: &[Entry] = &[];
