//! In place of the codecs. Each has the shell start again, with the module that has them.

use super::picture::{Animation, Raster};
use super::{File, Remark};
use crate::world::Image;

pub fn tga(file: File, _: &[u8]) -> Result<Image, Remark> {
    Err(file.ask_for_codecs())
}

pub fn tiff(file: File, _: &[u8]) -> Result<Raster, Remark> {
    Err(file.ask_for_codecs())
}

pub fn animation<'a>(file: File<'a>, _: &'a [u8]) -> Result<Animation<'a>, Remark> {
    Err(file.ask_for_codecs())
}
