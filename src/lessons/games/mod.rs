//! 2D games: maps, sprites, blending and collisions, then two whole games.

use super::Entry;

pub const LESSONS: &[Entry] = &[];
