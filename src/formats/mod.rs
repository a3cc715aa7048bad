//! Other programs' files: bytes in, `world` data out, and back. Nothing here does any I/O.
//!
//! This is a wasm module of its own, so data leaves and enters it as [`Marshal`] bytes.
//! `docs/formats.md` says what is read and written.

mod archive;
mod arrange;
mod csv_grid;
mod diagnostic;
mod files;
#[cfg(feature = "codecs")]
mod gltf;
mod heights;
mod json_syntax;
mod level;
mod limits;
mod model;
mod node;
mod obj;
mod opening;
mod output;
mod panorama;
mod paths;
mod pbr;
mod picture;
mod rig;
mod sheet;
mod text;
mod tiled;
mod wrong_kind;

use crate::world::Marshal;
pub use diagnostic::Diagnostic;
use files::{File, Files};
pub use opening::Opening;
pub use output::Output;

/// What a lesson's `OPENS` can name.
struct Kind {
    name: &'static str,
    /// Whether a file of a drop could be the one to open. The highest rank is opened.
    rank: fn(File) -> Option<u8>,
    read: fn(File) -> Result<Output, Diagnostic>,
}

const KINDS: &[Kind] = &[
    Kind { name: "heights", rank: heights::rank, read: |file| heights::read(file).map(Output::of) },
    Kind { name: "model", rank: model::rank, read: |file| model::read(file).map(Output::of) },
    Kind {
        name: "panorama",
        rank: panorama::rank,
        read: |file| panorama::read(file).map(Output::of),
    },
    Kind {
        name: "lit_model",
        rank: model::rank_lit,
        read: |file| model::read_lit(file).map(Output::of),
    },
    Kind {
        name: "rigged_model",
        rank: model::rank,
        read: |file| model::read_rigged(file).map(Output::of),
    },
    Kind { name: "picture", rank: picture::rank, read: |file| picture::read(file).map(Output::of) },
    Kind { name: "sheet", rank: sheet::rank, read: |file| sheet::read(file).map(Output::of) },
    Kind { name: "map", rank: tiled::rank, read: |file| tiled::read(file).map(Output::of) },
    Kind { name: "level", rank: level::rank, read: |file| level::read(file).map(Output::of) },
];

/// A file, and what it could not hold.
type Written = Result<(Vec<u8>, Vec<Diagnostic>), Diagnostic>;

/// Writes what a lesson's `export` gave for one of its `EXPORTS`.
pub fn write(format: &str, data: &[u8]) -> Written {
    match format {
        "height-png" => Ok((heights::write(&Marshal::unmarshal(data)), Vec::new())),
        "tmx" | "tmj" | "csv" | "atlas-png" => level::write(format, data),
        "map-png" => Ok((picture::write(&Marshal::unmarshal(data))?, Vec::new())),
        _ => panic!("no writer for {format}"),
    }
}
