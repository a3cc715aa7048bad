//! Four balls and a model on a floor, and the tables in which the shader finds the model.

use std::rc::Rc;

use super::bvh::Bvh;
use crate::lessons::prelude::*;

/// Centres and radii, in the order of `scene.glsl`: a mirror, glass, a bubble in that, and matte.
pub const BALLS: [Vec4; 4] = [
    vec4(-1.15, 0.95, -0.9, 0.95),
    vec4(0.0, 0.72, 1.25, 0.72),
    vec4(0.0, 0.72, 1.25, 0.2),
    vec4(-1.3, 0.33, 1.2, 0.33),
];
/// The texels in a row of a table.
const ROW: usize = 4096;

pub fn duck() -> ModelAsset {
    ModelAsset::new(props::duck().without_slivers().placed(Vec3::ZERO, -40.0, 1.0)).standing()
}

pub fn placement() -> Mat4 {
    Mat4::from_translation(vec3(1.25, 0.0, -0.95)) * Mat4::from_scale(Vec3::splat(1.4))
}

pub fn middle_of_model() -> Vec3 {
    placement().transform_point3(Vec3::Y * ModelAsset::HEIGHT / 2.0)
}

pub struct Scene {
    pub asset: Rc<ModelAsset>,
    /// In the world's coordinates.
    pub bvh: Bvh,
}

pub struct Tables {
    textures: [(&'static str, Texture); 4],
    nodes: i32,
}

impl Scene {
    pub fn new(asset: Rc<ModelAsset>, leaf: u32) -> Self {
        let placement = placement();
        let placed =
            |corners: [Vertex; 3]| corners.map(|it| placement.transform_point3(it.position));
        let triangles = Vec::from_iter(asset.model.triangles().map(placed));
        Self { bvh: Bvh::new(&triangles, leaf as usize), asset }
    }

    pub fn upload(&self, gl: &Gl) -> Tables {
        let bytes =
            |shares: Vec3| (shares * 255.0).round().extend(255.0).to_array().map(|it| it as u8);
        let (mut normals, mut paints) = (Vec::new(), Vec::new());
        for [first, ..] in &self.bvh.triangles {
            let triangle = first.w as u32;
            let corners = self.asset.model.triangle(triangle);
            for (corner, axis) in corners.iter().zip(Vec3::AXES) {
                // A little inside, since a corner may lie on the very edge of a picture.
                let spot = SurfacePoint { triangle, corners, weights: axis * 0.97 + 0.01 };
                normals.push(bytes(0.5 + 0.5 * corner.normal));
                paints.push(bytes(self.asset.paint(&spot)));
            }
        }
        let textures = [
            ("u_nodes", table(gl, "boxes", Format::Rgba32F, bytemuck::cast_slice(&self.bvh.nodes))),
            (
                "u_corners",
                table(gl, "corners", Format::Rgba32F, bytemuck::cast_slice(&self.bvh.triangles)),
            ),
            ("u_normals", table(gl, "normals", Format::Rgba8, normals.as_flattened())),
            ("u_paints", table(gl, "colours", Format::Srgb8Alpha8, paints.as_flattened())),
        ];
        Tables { textures, nodes: self.bvh.nodes.len() as i32 }
    }
}

fn table(gl: &Gl, label: &'static str, format: Format, bytes: &[u8]) -> Texture {
    let texel = if format == Format::Rgba32F { 16 } else { 4 };
    let rows = bytes.chunks(ROW * texel);
    let mut texture = gl.blank_texture(label, uvec2(ROW as u32, rows.len().max(1) as u32), format);
    for (y, row) in (0..).zip(rows) {
        texture.write(uvec2(0, y), uvec2((row.len() / texel) as u32, 1), row);
    }
    texture
}

impl Tables {
    pub fn set(&self, draw: &mut Draw) {
        for (name, texture) in &self.textures {
            draw.texture(name, texture, Sampler::NEAREST);
        }
        draw.uniform("u_node_count", self.nodes).uniform("u_balls", &BALLS[..]);
    }
}
