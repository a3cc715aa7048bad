//! The tests that decide whether a fragment is drawn.

mod stencil;

use super::Entry;

pub const LESSONS: &[Entry] = &[Entry::of::<stencil::Stencil>("stencil")];
