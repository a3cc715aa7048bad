//! Wavefront OBJ models, with the colours and textures of their MTL files.
//!
//! `tobj` would refuse a whole file for one bad normal, name no line, and cut concave faces as fans.
//! It is the tests' oracle instead.

mod flaws;
mod library;
mod materials;
mod mesh;
mod normals;
mod parser;
mod polygon;
mod source;
mod statement;
#[cfg(test)]
mod tests;

use super::arrange::Mesh;
use super::{Diagnostic, File};
use crate::world::Image;
use materials::Materials;

pub fn read(file: File) -> Result<(Mesh, Vec<Image>), Diagnostic> {
    let text = file.text()?;
    let source = parser::parse(file, &text)?;
    let materials = Materials::gather(file, &source);
    file.wait_for_companions()?;
    let mesh = mesh::build(&source, &materials.list)?;
    Ok((mesh, materials.pictures))
}
