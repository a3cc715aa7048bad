//! The course, in reading order. Each chapter's `mod.rs` lists its lessons.

mod declaring;
mod entry;
mod files;
#[cfg(feature = "fragments")]
mod fragments;
#[cfg(any(
    feature = "editor",
    feature = "maps",
    feature = "compositing",
    feature = "sprites",
    feature = "play"
))]
mod games;
mod lesson;
#[cfg(any(feature = "light", feature = "surfaces", feature = "materials", feature = "passes"))]
mod light;
#[cfg(any(feature = "maths", feature = "rotations"))]
mod maths;
mod opened_model;
#[cfg(feature = "sandbox")]
mod own;
#[cfg(any(feature = "collisions", feature = "physics"))]
mod physics;
#[cfg(any(
    feature = "foundations",
    feature = "geometry",
    feature = "samples",
    feature = "texturing",
    feature = "shading"
))]
mod pipeline;
mod prelude;
#[cfg(any(feature = "fields", feature = "tracing", feature = "paths"))]
mod rays;
#[cfg(any(feature = "outdoors", feature = "scenes"))]
mod scenes;
#[cfg(any(feature = "curves", feature = "skinning", feature = "noise"))]
mod shapes;
mod stand_in;

pub use declaring::{DeclaresParams, Shaders};
pub use entry::{AnyLesson, Declaring, Entry};
pub use files::{Change, EditsFiles, Exported, Opens, OpensFiles, ReadersWork};
pub use lesson::{Lesson, Memory, Setup};
pub use stand_in::{StandIn, StandIns};

/// A long chapter comes in parts, to keep each wasm module within the size budget. Lessons whose
/// Cargo feature is off are left out, and a chapter with none is not even compiled.
pub const CHAPTERS: &[(&str, &[Entry])] = &[
    #[cfg(feature = "editor")]
    ("games", games::EDITOR),
    #[cfg(feature = "maps")]
    ("games", games::MAPS),
    #[cfg(feature = "compositing")]
    ("games", games::COMPOSITING),
    #[cfg(feature = "sprites")]
    ("games", games::SPRITES),
    #[cfg(feature = "play")]
    ("games", games::PLAY),
    #[cfg(feature = "maths")]
    ("maths", maths::ALGEBRA),
    #[cfg(feature = "rotations")]
    ("maths", maths::ROTATIONS),
    #[cfg(feature = "foundations")]
    ("pipeline", pipeline::FOUNDATIONS),
    #[cfg(feature = "geometry")]
    ("pipeline", pipeline::GEOMETRY),
    #[cfg(feature = "samples")]
    ("pipeline", pipeline::SAMPLES),
    #[cfg(feature = "texturing")]
    ("pipeline", pipeline::TEXTURING),
    #[cfg(feature = "shading")]
    ("pipeline", pipeline::SHADING),
    #[cfg(feature = "outdoors")]
    ("scenes", scenes::OUTDOORS),
    #[cfg(feature = "scenes")]
    ("scenes", scenes::OTHERS),
    #[cfg(feature = "fragments")]
    ("fragments", fragments::LESSONS),
    #[cfg(feature = "light")]
    ("light", light::LIGHT),
    #[cfg(feature = "surfaces")]
    ("light", light::SURFACES),
    #[cfg(feature = "materials")]
    ("light", light::MATERIALS),
    #[cfg(feature = "passes")]
    ("light", light::PASSES),
    #[cfg(feature = "curves")]
    ("shapes", shapes::CURVES),
    #[cfg(feature = "skinning")]
    ("shapes", shapes::SKINNING),
    #[cfg(feature = "noise")]
    ("shapes", shapes::NOISE),
    #[cfg(feature = "fields")]
    ("rays", rays::FIELDS),
    #[cfg(feature = "tracing")]
    ("rays", rays::TRACING),
    #[cfg(feature = "paths")]
    ("rays", rays::PATHS),
    #[cfg(feature = "collisions")]
    ("physics", physics::COLLISIONS),
    #[cfg(feature = "physics")]
    ("physics", physics::MOTION),
    #[cfg(feature = "sandbox")]
    ("own", own::LESSONS),
];
