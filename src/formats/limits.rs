//! What is refused at once, before anything is allocated for it. `docs/formats.md` lists them.

use super::Diagnostic;

pub const MEGABYTE: u64 = 1 << 20;
pub const FILE_MEGABYTES: u64 = 128;
pub const DROP_MEGABYTES: u64 = 512;
pub const DROP_FILES: usize = 5000;
pub const IMAGE_SIDE: u32 = crate::world::Image::LONGEST_SIDE;
/// The side of a texture that every device has.
pub const TEXTURE_SIDE: u32 = 4096;
/// Of one texture. Past it a picture is reduced, not refused: its upload would hold the page up.
pub const PICTURE_TEXELS: u64 = 4096 * 4096;
/// Of JSON, of XML and of a map's groups.
pub const NESTING: usize = 100;
/// Of the samples of a TIFF, unpacked.
pub const TIFF_MEGABYTES: u64 = 520;
/// Of all the frames of an animated picture together.
pub const ANIMATION_PIXELS: u64 = 1024 << 20;
pub const SHEET_PICTURES: usize = 64;
/// The frames of all of a sheet's animations together.
pub const SHEET_STEPS: usize = 1_000_000;
pub use crate::world::level::{MAP_CELLS, MAP_SIDE};
/// Of all a map's pictures together.
pub const MAP_PIXELS: u64 = 256 << 20;
pub const MODEL_TRIANGLES: usize = 2_000_000;
/// Small enough that the area of the largest model is still finite as an `f32`.
pub const LARGEST_NUMBER: f64 = 1e15;
/// For all the textures of a model. Past it they are reduced, not refused.
const MODEL_TEXELS: u64 = 4 * PICTURE_TEXELS;
/// Of all the pictures of a glTF file together, before they are reduced.
pub const GLTF_PIXELS: u64 = 1024 << 20;
/// In a glTF file's JSON.
pub const GLTF_VALUES: usize = 5_000_000;
/// In one list of a glTF file, and the nodes of its scene with each use counted.
pub const GLTF_ITEMS: usize = 1_000_000;
/// That one primitive's indices choose from.
pub const GLTF_VERTICES: usize = 16_000_000;
/// Of morph targets, joints and sparse accessors, which a small file can ask for again and again.
pub const GLTF_READS: u64 = 100_000_000;
/// Of a model that is posed for each frame: its nodes, and its joints.
pub const RIG_JOINTS: usize = 100_000;
/// Of all its animations together. Past these, animations are left out.
pub const RIG_KEYS: usize = 4_000_000;
pub const RIG_CLIPS: usize = 1000;

pub fn check_number(number: f64) -> Result<(), Diagnostic> {
    match number.is_finite() {
        true if number.abs() <= LARGEST_NUMBER => Ok(()),
        true => Err(Diagnostic::new("", "model.too_large", &[&format!("{number:.1e}")])),
        false => Err(Diagnostic::new("", "model.number", &[&number])),
    }
}

/// The share of each of a model's textures.
pub fn texels_for_each(textures: usize) -> u64 {
    (MODEL_TEXELS / textures.max(1) as u64).min(PICTURE_TEXELS)
}
