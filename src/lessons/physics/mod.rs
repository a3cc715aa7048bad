//! Things that move and collide.

use super::Entry;

pub const LESSONS: &[Entry] = &[];
