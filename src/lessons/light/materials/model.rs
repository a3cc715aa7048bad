//! A reader's model on the GPU, with a draw for each of its materials.

use std::collections::BTreeMap;

use super::Params;
use crate::lessons::prelude::*;

const MODEL: Program = program!(
    "light/surface.vert",
    "materials/model.frag",
    "materials/shade.glsl",
    "materials/technique.glsl",
    "materials/pitfalls.glsl",
    "normal-maps/technique.glsl",
    "light/display.glsl",
    "gamma/technique.glsl"
);

/// Each of a material's maps, and whether it holds colours, which the GPU then decodes.
const MAPS: [(&str, bool); 5] = [
    ("u_base_map", true),
    ("u_normal_map", false),
    ("u_metal_map", false),
    ("u_emissive_map", true),
    ("u_occlusion_map", false),
];

pub struct ModelMesh {
    mesh: Mesh,
    /// By the number of a picture, and whether it is read as colours.
    textures: BTreeMap<(u32, bool), Texture>,
}

impl ModelMesh {
    pub fn new(gl: &Gl, PbrModel { model, tangents, pictures, parts, .. }: &PbrModel) -> Self {
        // It goes first, so that GL can take it in while the mipmaps are being made.
        let mesh = match tangents.is_empty() {
            true => gl.model("model", model),
            false => gl.model_with_tangents("model", model, tangents),
        };
        let (mut textures, white) = (BTreeMap::new(), Image::from_fn(UVec2::ONE, |_| [255; 4]));
        for part in parts {
            for (number, (_, is_color)) in part.material.maps.into_iter().zip(MAPS) {
                textures.entry((number, is_color)).or_insert_with(|| {
                    let picture = pictures.get(number as usize).unwrap_or(&white);
                    match is_color {
                        true => gl.srgb_texture("a map of the model", picture),
                        false => gl.texture("a map of the model", picture).with_mipmaps(),
                    }
                });
            }
        }
        Self { mesh, textures }
    }

    /// `lit` starts a draw with the lights.
    pub fn draw(
        &self,
        frame: &mut Frame,
        model: &PbrModel,
        params: &Params,
        lit: &dyn for<'a> Fn(&'a mut Frame, &Program) -> Draw<'a>,
    ) {
        let mut first = 0;
        for PbrPart { triangles, material } in &model.parts {
            let define = match material.maps.iter().rposition(|&map| map != PbrMaterial::NO_MAP) {
                None => "MAPS 0",
                Some(0) => "MAPS 1",
                Some(_) => "",
            };
            let mut draw = lit(frame, &MODEL.defining(define));
            let wrap = if material.is(PbrMaterial::CLAMPED) { Wrap::Clamp } else { Wrap::Repeat };
            for (number, (name, is_color)) in material.maps.into_iter().zip(MAPS) {
                let texture = &self.textures[&(number, is_color)];
                draw.texture(name, texture, Sampler::TRILINEAR.wrapping(wrap));
            }
            let has_normals = material.maps[PbrMaterial::NORMAL_MAP] != PbrMaterial::NO_MAP;
            let (metallic, roughness) = match params.own_finish {
                true => (material.metallic, material.roughness),
                false => (params.metallic, params.roughness),
            };
            let cull_face = (!material.is(PbrMaterial::TWO_SIDED)).then_some(Face::Back);
            let is_blended = material.is(PbrMaterial::BLENDED);
            let state = if is_blended { State::TRANSLUCENT } else { State::SOLID };
            let indices = 3 * first..3 * (first + triangles);
            draw.uniform("u_model", Mat4::from_scale(Vec3::splat(1.25)))
                .uniform("u_metallic", metallic)
                .uniform("u_roughness", roughness)
                .uniform("u_emissive", material.emissive)
                .uniform("u_normal_scale", if has_normals { material.normal_scale } else { 0.0 })
                .uniform("u_occlusion_strength", material.occlusion_strength)
                .uniform("u_alpha", material.alpha)
                .uniform("u_cutoff", material.cutoff)
                .draw_range("model", &self.mesh, indices, State { cull_face, ..state });
            first += triangles;
        }
    }
}
