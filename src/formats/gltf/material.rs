//! A material: all of it for the lesson on materials, and for the others its base colour.

use std::collections::BTreeSet;

use glam::{Affine2, Vec3};
use gltf::json::material::AlphaMode;
use gltf::json::texture::{self, MagFilter, WrappingMode};
use gltf::json::validation::Checked::{self, Valid};
use gltf::json::{self, Index};

use super::document::{Document, typed};
use super::extensions;
use crate::formats::Diagnostic;
use crate::formats::node::Node;
use crate::formats::pbr::Materials;
use crate::world::PbrMaterial;

#[derive(Clone, Copy)]
pub struct Material {
    pub index: Index<json::Material>,
    /// Linear.
    pub color: Vec3,
    /// With no maps yet.
    pub factors: PbrMaterial,
    pub textures: Maps<Texture>,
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
    pub keeps_alpha: bool,
}

/// A material's maps, in the order of [`PbrMaterial::maps`].
pub type Maps<T> = [Option<T>; 5];

impl Material {
    pub fn read(document: &Document, index: Index<json::Material>) -> Result<Self, Diagnostic> {
        let (material, written) = (document.materials.get(index)?, document.materials.json(index));
        let (metallic, extensions) = (&material.pbr_metallic_roughness, &material.extensions);
        let glossy = extensions.as_ref().and_then(|it| it.pbr_specular_glossiness.as_ref());
        let color = glossy.map_or(metallic.base_color_factor.0, |it| it.diffuse_factor.0);
        let strength = extensions.as_ref().and_then(|it| it.emissive_strength.as_ref());
        let (is_blended, is_masked) = (
            material.alpha_mode == Valid(AlphaMode::Blend),
            material.alpha_mode == Valid(AlphaMode::Mask),
        );
        let flag = |flag, is_set| if is_set { flag } else { 0 };
        let factors = PbrMaterial {
            metallic: glossy.map_or(metallic.metallic_factor.0, |_| 0.0),
            roughness: glossy
                .map_or(metallic.roughness_factor.0, |it| 1.0 - it.glossiness_factor.0),
            emissive: Vec3::from(material.emissive_factor.0)
                * strength.map_or(1.0, |it| it.emissive_strength.0),
            normal_scale: material.normal_texture.as_ref().map_or(1.0, |it| it.scale),
            occlusion_strength: material.occlusion_texture.as_ref().map_or(1.0, |it| it.strength.0),
            alpha: color[3],
            cutoff: if is_masked { material.alpha_cutoff.map_or(0.5, |it| it.0) } else { 0.0 },
            flags: flag(PbrMaterial::BLENDED, is_blended)
                | flag(PbrMaterial::TWO_SIDED, material.double_sided),
            ..PbrMaterial::PAINT
        };

        let is_whole = document.materials_drawn == Materials::Whole;
        let mut textures = Maps::default();
        let infos = map_infos(written, glossy.is_some());
        for (slot, info) in textures.iter_mut().zip(infos).take(if is_whole { 5 } else { 1 }) {
            *slot = info.given().and_then(|info| {
                let texture = typed(info).and_then(|info| Texture::read(document, &info));
                document.or_note(texture.map_err(|flaw| flaw.at(&document.materials.place(index))))
            });
        }
        if let Some(base) = &mut textures[0] {
            base.keeps_alpha = is_whole && (is_blended || is_masked);
        }
        keep_those_that_lie_alike(document, &mut textures);
        Ok(Self { index, color: Vec3::from_slice(&color), factors, textures })
    }

    /// The map whose coordinates all of them follow.
    pub fn first_texture(&self) -> Option<Texture> {
        self.textures.into_iter().flatten().next()
    }
}

fn map_infos(material: Node, is_glossy: bool) -> [Node; 5] {
    let metallic = material.field("pbrMetallicRoughness");
    let glossy = material.field("extensions").field("KHR_materials_pbrSpecularGlossiness");
    [
        if is_glossy { glossy.field("diffuseTexture") } else { metallic.field("baseColorTexture") },
        material.field("normalTexture"),
        metallic.field("metallicRoughnessTexture"),
        material.field("emissiveTexture"),
        material.field("occlusionTexture"),
    ]
}

/// A vertex has room for one pair of coordinates.
fn keep_those_that_lie_alike(document: &Document, textures: &mut Maps<Texture>) {
    let lie = |texture: &Texture| (texture.set, texture.transform);
    let first = textures.iter().flatten().next().map(lie);
    for slot in textures {
        if slot.take_if(|texture| Some(lie(texture)) != first).is_some() {
            document.note(Diagnostic::new("", "gltf.other_coordinates", &[]));
        }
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
            keeps_alpha: false,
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
