//! The course, in reading order. Each chapter's `mod.rs` lists its lessons.

mod declaring;
mod entry;
mod files;
mod fragments;
mod games;
mod lesson;
mod light;
mod maths;
mod opened_model;
mod own;
mod physics;
mod pipeline;
mod prelude;
mod rays;
mod scenes;
mod shapes;
mod stand_in;

pub use declaring::{DeclaresParams, Shaders};
pub use entry::{AnyLesson, Declaring, Entry};
pub use files::{Change, EditsFiles, Exported, Opens, OpensFiles, ReadersWork};
pub use lesson::{Lesson, Memory, Setup};
pub use stand_in::{StandIn, StandIns};

/// Lessons whose Cargo feature is off are left out, and the linker then drops their code.
macro_rules! part {
    ($chapter:literal, $feature:literal, $lessons:expr) => {
        ($chapter, if cfg!(feature = $feature) { $lessons } else { &[] })
    };
}

/// A long chapter comes in parts, to keep each wasm module within the size budget.
pub const CHAPTERS: &[(&str, &[Entry])] = &[
    part!("games", "editor", games::EDITOR),
    part!("games", "maps", games::MAPS),
    part!("games", "compositing", games::COMPOSITING),
    part!("games", "sprites", games::SPRITES),
    part!("games", "play", games::PLAY),
    part!("maths", "maths", maths::LESSONS),
    part!("pipeline", "foundations", pipeline::FOUNDATIONS),
    part!("pipeline", "geometry", pipeline::GEOMETRY),
    part!("pipeline", "samples", pipeline::SAMPLES),
    part!("pipeline", "texturing", pipeline::TEXTURING),
    part!("pipeline", "shading", pipeline::SHADING),
    part!("scenes", "outdoors", scenes::OUTDOORS),
    part!("scenes", "scenes", scenes::OTHERS),
    part!("fragments", "fragments", fragments::LESSONS),
    part!("light", "light", light::LIGHT),
    part!("light", "surfaces", light::SURFACES),
    part!("light", "materials", light::MATERIALS),
    part!("light", "passes", light::PASSES),
    part!("shapes", "curves", shapes::CURVES),
    part!("shapes", "skinning", shapes::SKINNING),
    part!("shapes", "noise", shapes::NOISE),
    part!("rays", "fields", rays::FIELDS),
    part!("rays", "tracing", rays::TRACING),
    part!("rays", "paths", rays::PATHS),
    part!("physics", "collisions", physics::COLLISIONS),
    part!("physics", "physics", physics::MOTION),
    part!("own", "sandbox", own::LESSONS),
];
