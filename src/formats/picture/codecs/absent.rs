//! In place of the codecs. Each has the shell start again, with the module that has them.

use super::{Animation, Raster};
use super::{Diagnostic, File};
use crate::world::Image;

pub fn tga(file: File, _: &[u8]) -> Result<Image, Diagnostic> {
    Err(file.ask_for_codecs())
}

pub fn tiff(file: File, _: &[u8]) -> Result<Raster, Diagnostic> {
    Err(file.ask_for_codecs())
}

pub fn animation<'a>(file: File<'a>, _: &'a [u8]) -> Result<Animation<'a>, Diagnostic> {
    Err(file.ask_for_codecs())
}
