//! As much of a material as the lessons draw: its base colour, and that colour's texture.

use std::collections::BTreeSet;

use glam::{Affine2, Vec3};
use gltf::json::material::AlphaMode;
use gltf::json::texture::{self, MagFilter, WrappingMode};
use gltf::json::validation::Checked::{self, Valid};
use gltf::json::{self, Index};

use super::document::{Document, typed};
use super::extensions;
use crate::formats::Diagnostic;

#[derive(Clone, Copy)]
pub struct Material {
    pub index: Index<json::Material>,
    /// Linear.
    pub color: Vec3,
    pub texture: Option<Texture>,
}

#[derive(Clone, Copy)]
pub struct Texture {
    pub image: Index<json::Image>,
    /// Which of a primitive's sets of texture coordinates it follows.
    pub set: u32,
    pub transform: Affine2,
    /// Along u and v.
    pub wrap: [WrappingMode; 2],
    /// Whether its texels are magnified as squares.
    pub sharp: bool,
}

impl Material {
    pub fn read(document: &Document, index: Index<json::Material>) -> Result<Self, Diagnostic> {
        let material = document.materials.get(index)?;
        let metallic = &material.pbr_metallic_roughness;
        let glossy =
            material.extensions.as_ref().and_then(|it| it.pbr_specular_glossiness.as_ref());
        let (color, texture) = match glossy {
            Some(glossy) => (glossy.diffuse_factor.0, &glossy.diffuse_texture),
            None => (metallic.base_color_factor.0, &metallic.base_color_texture),
        };
        let texture = texture.as_ref().and_then(|info| {
            let texture = Texture::read(document, info);
            document.or_note(texture.map_err(|flaw| flaw.at(&document.materials.place(index))))
        });
        Ok(Self { index, color: Vec3::from_slice(&color), texture })
    }
}

impl Texture {
    fn read(document: &Document, info: &texture::Info) -> Result<Self, Diagnostic> {
        let texture = document.textures.get(info.index)?;
        let written = document.textures.json(info.index);
        let others = extensions::PICTURES.map(|name| written.field("extensions").field(name));
        let holder = others.into_iter().find_map(|other| other.given()).unwrap_or(written);
        let sampler = texture.sampler.map(|sampler| document.samplers.get(sampler)).transpose()?;
        let sampler = sampler.cloned().unwrap_or_default();
        let moved = info.extensions.as_ref().and_then(|it| it.texture_transform.clone());
        let moved = moved.unwrap_or_default();
        Ok(Self {
            image: typed(holder.field("source"))?,
            set: moved.tex_coord.unwrap_or(info.tex_coord),
            // The angle is anticlockwise as seen, and v runs down.
            transform: Affine2::from_scale_angle_translation(
                moved.scale.0.into(),
                -moved.rotation.0,
                moved.offset.0.into(),
            ),
            wrap: [sampler.wrap_s, sampler.wrap_t].map(|mode| match mode {
                Valid(mode) => mode,
                Checked::Invalid => WrappingMode::Repeat,
            }),
            sharp: sampler.mag_filter == Some(Valid(MagFilter::Nearest)),
        })
    }
}

/// A colour as it is stored for a screen, which is how the lessons take theirs.
pub fn to_srgb(linear: Vec3) -> Vec3 {
    linear.map(|light| match light {
        1.0.. => 1.0,
        0.003_130_8.. => 1.055 * light.powf(1.0 / 2.4) - 0.055,
        _ => (12.92 * light).max(0.0),
    })
}

/// One notice for all the materials, since most models have several such maps in each.
pub fn note_unshown(document: &Document, materials: &[Material]) {
    let mut unshown = BTreeSet::new();
    for material in materials.iter().filter_map(|it| document.materials.get(it.index).ok()) {
        let metallic = &material.pbr_metallic_roughness;
        let properties = [
            ("metallicRoughnessTexture", metallic.metallic_roughness_texture.is_some()),
            ("normalTexture", material.normal_texture.is_some()),
            ("occlusionTexture", material.occlusion_texture.is_some()),
            ("emissiveTexture", material.emissive_texture.is_some()),
            (
                "emissiveFactor",
                material.emissive_texture.is_none() && material.emissive_factor.0 != [0.0; 3],
            ),
        ];
        unshown.extend(properties.into_iter().filter_map(|(name, has)| has.then_some(name)));
        if matches!(material.alpha_mode, Valid(AlphaMode::Mask | AlphaMode::Blend)) {
            document.note(Diagnostic::new("", "gltf.alpha", &[]));
        }
    }
    if !unshown.is_empty() {
        document.note(Diagnostic::new("", "gltf.unshown", &[&Vec::from_iter(unshown).join(", ")]));
    }
}
