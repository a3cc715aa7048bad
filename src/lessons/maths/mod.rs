//! The algebra under 3D graphics.

use super::Entry;

pub const LESSONS: &[Entry] = &[];
