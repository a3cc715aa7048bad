//! A model with glTF's metallic-roughness materials, and the surroundings that light it.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};

use crate::world::{CubeMap, Image, Model, marshal};

/// A reader may bring either, or both.
pub struct LitModel {
    pub model: Option<PbrModel>,
    pub surroundings: Option<CubeMap>,
}
marshal!(LitModel { model, surroundings });

pub struct PbrModel {
    /// It just fits a ball of radius 1 at the origin. Its colours are the base colours.
    pub model: Model,
    /// One for each vertex, or none if no material has a normal map. `w` is 1 or −1.
    pub tangents: Vec<Vec4>,
    /// Of the surface, in the units that the model came in.
    pub area: f32,
    pub pictures: Vec<Image>,
    /// They follow one another, with those that are blended last.
    pub parts: Vec<PbrPart>,
}
marshal!(PbrModel { model, tangents, area, pictures, parts });

pub struct PbrPart {
    pub triangles: u32,
    pub material: PbrMaterial,
}
marshal!(PbrPart { triangles, material });

/// Each factor multiplies what its map holds.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct PbrMaterial {
    pub metallic: f32,
    pub roughness: f32,
    pub emissive: Vec3,
    pub normal_scale: f32,
    pub occlusion_strength: f32,
    pub alpha: f32,
    /// A fragment with less alpha than this is discarded.
    pub cutoff: f32,
    /// Numbers of pictures, or [`Self::NO_MAP`]: for the base colour, the normal, metal and
    /// roughness, what it emits, and occlusion.
    pub maps: [u32; 5],
    pub flags: u32,
}
marshal!(plain PbrMaterial);

impl PbrMaterial {
    pub const NO_MAP: u32 = u32::MAX;
    pub const NORMAL_MAP: usize = 1;

    pub const BLENDED: u32 = 1;
    pub const TWO_SIDED: u32 = 2;
    /// Beyond their edges, its maps do not repeat.
    pub const CLAMPED: u32 = 4;

    /// For a surface of which a file gives only the colour.
    pub const PAINT: Self = Self {
        metallic: 0.0,
        roughness: 0.5,
        emissive: Vec3::ZERO,
        normal_scale: 1.0,
        occlusion_strength: 1.0,
        alpha: 1.0,
        cutoff: 0.0,
        maps: [Self::NO_MAP; 5],
        flags: Self::TWO_SIDED,
    };

    pub fn is(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}
