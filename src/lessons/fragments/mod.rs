//! The tests that decide whether a fragment is drawn.

use super::Entry;

pub const LESSONS: &[Entry] = &[];
