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

use super::{Diagnostic, File, arrange};
use crate::world::ModelAsset;
use materials::Materials;

pub fn read(file: File) -> Result<ModelAsset, Diagnostic> {
    let text = file.text()?;
    let source = parser::parse(file, &text)?;
    let materials = Materials::gather(file, &source);
    file.wait_for_companions()?;
    let mesh = mesh::build(&source, &materials.list)?;
    Ok(arrange::asset(mesh, materials.pictures))
}
