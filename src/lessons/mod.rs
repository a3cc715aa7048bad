//! The course, in reading order. Each chapter's `mod.rs` lists its lessons.

mod entry;
mod fragments;
mod games;
mod lesson;
mod maths;
mod physics;
mod pipeline;
mod prelude;
mod scenes;

pub use entry::{AnyLesson, Entry};
pub use lesson::{Lesson, Setup};

/// A chapter whose Cargo feature is off is left empty, and the linker then drops its code.
macro_rules! chapter {
    ($name:literal, $lessons:expr) => {
        ($name, if cfg!(feature = $name) { $lessons } else { &[] })
    };
}

pub const CHAPTERS: &[(&str, &[Entry])] = &[
    chapter!("games", games::LESSONS),
    chapter!("maths", maths::LESSONS),
    chapter!("pipeline", pipeline::LESSONS),
    chapter!("scenes", scenes::LESSONS),
    chapter!("fragments", fragments::LESSONS),
    chapter!("physics", physics::LESSONS),
];
