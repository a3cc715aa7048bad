//! The decoders that few files need. They are only in `codecs.wasm`, which is the module of formats
//! with these added; `absent.rs` stands in for them in `formats.wasm`.

mod animated;
mod aseprite;
#[cfg(test)]
mod tests;
mod tga;
mod tiff;

use super::{Animation, Kind};
use super::{Diagnostic, File};
pub use {tga::read as tga, tiff::read as tiff};

/// Of a GIF, a PNG, a WebP or an Aseprite document.
pub fn animation<'a>(file: File<'a>, bytes: &'a [u8]) -> Result<Animation<'a>, Diagnostic> {
    match Kind::of(bytes) {
        Some(Kind::Aseprite) => aseprite::read(file, bytes),
        _ => animated::read(bytes),
    }
}

fn damaged(format: &str) -> Diagnostic {
    Diagnostic::new("", "picture.damaged", &[&format])
}
