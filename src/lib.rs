//! Interactive lessons on game graphics. `docs/architecture.md` is the map of this crate.

// A module of a few lessons, of formats or of GLSL uses only a part of the shared code.
#![cfg_attr(not(feature = "default"), allow(dead_code, unused_imports, unused_macros))]

#[cfg(feature = "player")]
#[macro_use]
extern crate exercise;

#[cfg(feature = "glsl")]
mod debugger;
mod decimal;
#[cfg(feature = "player")]
mod draw;
#[cfg(feature = "formats")]
mod formats;
#[cfg(feature = "player")]
mod frame;
#[cfg(feature = "player")]
mod gl;
#[cfg(target_arch = "wasm32")]
mod heap;
#[cfg(feature = "player")]
mod input;
#[cfg(any(feature = "player", feature = "glsl"))]
mod json;
#[cfg(feature = "player")]
mod lessons;
mod math;
#[cfg(feature = "player")]
mod params;
#[cfg(feature = "player")]
mod player;
#[cfg(feature = "player")]
mod reports;
#[cfg(feature = "player")]
mod splitting;
#[cfg(test)]
mod testing;
// Some of it is only for the readers of files to build with.
#[cfg_attr(not(feature = "formats"), allow(dead_code, unused_imports))]
mod world;

/// For the shell in `www/` and for the tests. They are not a public interface.
mod exports {
    #[cfg(feature = "formats")]
    pub mod files;
    #[cfg(feature = "glsl")]
    pub mod interpreter;
    #[cfg(feature = "player")]
    pub mod lessons;
}

#[cfg(feature = "formats")]
pub use exports::files::*;
#[cfg(feature = "glsl")]
pub use exports::interpreter::*;
#[cfg(feature = "player")]
pub use exports::lessons::*;
