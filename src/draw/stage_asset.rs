//! An [`ModelAsset`] on the GPU. It takes one draw for each of its pictures.

use std::ops::Range;

use glam::UVec2;

use super::Stage;
use crate::frame::{Draw, Frame};
use crate::gl::{Gl, Mesh, Program, Sampler, State, Texture, Wrap, program};
use crate::world::{Image, ModelAsset, Part};

const PICTURED: Program =
    program!("stage/lit.vert", "stage/pictured.frag", "stage/light.glsl", "stage/picture.glsl");

pub struct AssetMesh {
    /// For draws that need no colours.
    pub whole: Mesh,
    parts: Vec<(Part, Texture)>,
}

impl Gl {
    pub fn asset(&self, label: &'static str, asset: &ModelAsset) -> AssetMesh {
        let upload = |picture| self.texture("the model's picture", picture).with_mipmaps();
        let pictures = Vec::from_iter(asset.pictures.iter().map(upload));
        let none = self.texture("no picture", &Image::blank(UVec2::ONE));
        let picture = |part: &Part| part.picture.map_or(&none, |number| &pictures[number as usize]);
        let parts = asset.parts.iter().map(|part| (*part, picture(part).clone()));
        AssetMesh { whole: self.model(label, &asset.model), parts: parts.collect() }
    }
}

impl Draw<'_> {
    /// For a program that includes `stage/picture.glsl`.
    #[track_caller]
    pub fn asset(&mut self, label: &'static str, mesh: &AssetMesh, state: State) -> &mut Self {
        for (part, picture) in &mesh.parts {
            self.part(part, picture).draw_range(
                label,
                &mesh.whole,
                indices(part.triangles()),
                state,
            );
        }
        self
    }

    /// Draws only a range of the triangles of each part.
    #[track_caller]
    pub fn asset_ranges(
        &mut self,
        label: &'static str,
        mesh: &AssetMesh,
        triangles: &[Range<u32>],
        state: State,
    ) -> &mut Self {
        for ((part, picture), range) in mesh.parts.iter().zip(triangles) {
            self.part(part, picture).draw_range(label, &mesh.whole, indices(range.clone()), state);
        }
        self
    }

    fn part(&mut self, part: &Part, picture: &Texture) -> &mut Self {
        let wrap = if part.clamped { Wrap::Clamp } else { Wrap::Repeat };
        self.uniform("u_has_picture", part.picture.is_some());
        self.texture("u_picture", picture, Sampler::TRILINEAR.wrapping(wrap))
    }
}

fn indices(triangles: Range<u32>) -> Range<u32> {
    3 * triangles.start..3 * triangles.end
}

impl Stage {
    /// As [`Stage::lit`], for [`Draw::asset`]. It lights both sides of a face.
    pub fn lit_with_pictures<'a>(&self, frame: &'a mut Frame) -> Draw<'a> {
        self.light(frame, &PICTURED)
    }
}
