//! What a file uses beyond its meshes and their colours.

use super::document::{Document, typed};
use crate::formats::Diagnostic;

/// Each gives a texture another picture. The first that it has is taken.
pub const PICTURES: [&str; 2] = ["EXT_texture_webp", "EXT_texture_avif"];
const READ: [&str; 4] = [
    "KHR_materials_emissive_strength",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "KHR_materials_pbrSpecularGlossiness",
];
/// Exporters call these required, but the lessons bring their own light.
const OF_LIGHT: [&str; 2] = ["KHR_lights_punctual", "KHR_materials_unlit"];

/// Refuses a file that cannot be read without an extension, and says what else is left out.
pub fn check(document: &Document) -> Result<(), Diagnostic> {
    let unread = |key| {
        let mut names = typed::<Option<Vec<String>>>(document.root.field(key))?.unwrap_or_default();
        names.retain(|name| !READ.contains(&&**name) && !PICTURES.contains(&&**name));
        Ok::<_, Diagnostic>(names)
    };
    let mut lacking = unread("extensionsRequired")?;
    lacking.retain(|name| !OF_LIGHT.contains(&&**name));
    if !lacking.is_empty() {
        return Err(Diagnostic::new("", "gltf.required", &[&lacking.join(", ")]));
    }
    for name in document.or_note(unread("extensionsUsed")).unwrap_or_default() {
        document.note(Diagnostic::new("", "gltf.extension", &[&name]));
    }
    if !document.root.value["cameras"][0].is_null() {
        document.note(Diagnostic::new("", "gltf.cameras", &[]));
    }
    Ok(())
}
