//! The tests that decide whether a fragment is drawn.

mod scissor;
mod stencil;
mod clip_plane;

use super::Entry;

pub const LESSONS: &[Entry] = &[
    Entry::of::<scissor::Scissor>("scissor"),
    Entry::of::<stencil::Stencil>("stencil"),
    Entry::of::<clip_plane::ClipPlane>("clip-plane"),
];
