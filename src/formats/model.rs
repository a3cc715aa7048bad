//! A model, in either of the formats that hold one.

use super::{Diagnostic, File, obj};
use crate::world::ModelAsset;

pub fn rank(file: File) -> Option<u8> {
    matches!(&*file.extension(), "obj" | "gltf" | "glb").then_some(0)
}

/// The model is centred, and reaches 1 from the origin along its longest side.
pub fn read(file: File) -> Result<ModelAsset, Diagnostic> {
    if !matches!(&*file.extension(), "gltf" | "glb") && !file.bytes()?.starts_with(b"glTF") {
        return obj::read(file);
    }
    #[cfg(feature = "codecs")]
    return super::gltf::read(file);
    #[cfg(not(feature = "codecs"))]
    Err(file.ask_for_codecs())
}
