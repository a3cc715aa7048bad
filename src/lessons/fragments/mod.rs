//! The tests that decide whether a fragment is drawn.

mod alpha_test;
mod clip_plane;
mod scissor;
mod stencil;

use super::Entry;

pub const LESSONS: &[Entry] = &[
    Entry::of::<scissor::Scissor>("scissor"),
    Entry::of::<alpha_test::AlphaTest>("alpha-test"),
    Entry::of::<stencil::Stencil>("stencil"),
    Entry::opening::<clip_plane::ClipPlane>("clip-plane"),
];
