//! Maps of the Tiled editor, as TMX or JSON, with their tilesets and templates.
//!
//! A file is read into a [`document`], and the model is built from that. The document travels
//! with the model as its [`Source`], and a save puts the edited layers back into it.

mod cells;
mod document;
mod embedded;
mod gaps;
mod layers;
mod merge;
mod objects;
mod part;
mod read;
mod source;
#[cfg(test)]
mod tests;
mod tilesets;
mod write;

pub use document::parse_xml;
pub use read::{rank, read, read_to_edit};
pub use source::Source;
pub use write::{write_atlas, write_json, write_tmx};
