//! The skin on the GPU, a texture for each pose of it, and the pond that it stands in.

use crate::lessons::prelude::*;

macro_rules! skin_program {
    ($($path:literal),+) => {
        program!("skinning/skin.vert", $($path,)+ "skinning/technique.glsl", "skinning/pitfalls.glsl")
    };
}
const SKIN: Program =
    skin_program!("stage/pictured.frag", "stage/light.glsl", "stage/picture.glsl");
const SHADOW: Program = skin_program!("stage/flat.frag");

pub const POND: Stage = Stage {
    ground: Color::hex(0x27496a),
    grid: STEEL.alpha(0.0),
    to_sun: vec3(-0.36, 0.72, 0.593),
    skylight: Color::hex(0xb0b0c6),
    ..Stage::STUDIO
};
pub const JOINT_COLORS: [Color; 6] = [BLUE, CORAL, LIME, VIOLET, AMBER, TEAL];
/// Where the bind pose stands.
pub const ASIDE: Vec3 = vec3(-2.9, 0.0, -0.9);
/// As `matrix_of` expects.
const JOINTS_IN_A_ROW: usize = 256;
/// A software renderer pays for a shadow's triangles as for the model's.
const MOST_SHADOW_TRIANGLES: u32 = 100_000;

pub fn lily_pad() -> Model {
    let leaf = shapes::surface(40, 3, &|u, v| {
        let (sin, cos) = (0.75 + u * (TAU - 0.3)).sin_cos();
        (vec3(sin, 0.0, cos) * 1.25 * v, Vec3::Y)
    });
    leaf.painted(PINE.mix(LEAF, 0.25))
}

/// A pose, as the CPU and as the GPU have it.
pub struct Figure {
    /// For each node.
    pub world: Vec<Mat4>,
    /// For each joint.
    pub matrices: Vec<Mat4>,
    texture: Texture,
}

impl Figure {
    pub fn new(gl: &Gl, rig: &Rig) -> Self {
        let count = rig.joints.len();
        let size =
            uvec2(4 * count.min(JOINTS_IN_A_ROW) as u32, count.div_ceil(JOINTS_IN_A_ROW) as u32);
        let texture = gl.blank_texture("matrices of the joints", size, Format::Rgba32F);
        Self { world: Vec::new(), matrices: Vec::new(), texture }
    }

    pub fn set(&mut self, rig: &Rig, world: Vec<Mat4>, matrix: fn(Mat4, Mat4) -> Mat4) {
        let matrices = rig.joints.iter().map(|it| matrix(world[it.node as usize], it.inverse_bind));
        (self.matrices, self.world) = (matrices.collect(), world);
        for (matrices, row) in self.matrices.chunks(JOINTS_IN_A_ROW).zip(0..) {
            self.texture.write(uvec2(0, row), uvec2(4 * matrices.len() as u32, 1), matrices);
        }
    }
}

/// How one figure is drawn.
pub struct Look {
    pub label: &'static str,
    pub at: Vec3,
    pub shows_weights: bool,
    pub raw_weights: bool,
}

pub struct Skin {
    mesh: Mesh,
    pictures: Vec<Texture>,
    no_picture: Texture,
}

impl Skin {
    pub fn new(gl: &Gl, rig: &Rig) -> Self {
        let mut floats: Vec<f32> = Vec::with_capacity(19 * rig.influences.len());
        for (vertex, influence) in rig.model.vertices.iter().zip(&rig.influences) {
            floats.extend_from_slice(bytemuck::cast_slice(std::slice::from_ref(vertex)));
            floats.extend_from_slice(bytemuck::cast_slice(std::slice::from_ref(influence)));
        }
        let data = MeshData::triangles(&floats, &[3, 3, 3, 2, 4, 4]).indexed(&rig.model.indices);
        let upload = |picture| gl.texture("the model's picture", picture).with_mipmaps();
        Self {
            mesh: gl.mesh("skin", data),
            pictures: rig.pictures.iter().map(upload).collect(),
            no_picture: gl.texture("no picture", &Image::blank(UVec2::ONE)).with_mipmaps(),
        }
    }

    pub fn draw(&self, frame: &mut Frame, rig: &Rig, figure: &Figure, look: Look, state: State) {
        let placement = Mat4::from_translation(look.at);
        let posed = |draw: &mut Draw| {
            draw.texture("u_joints", &figure.texture, Sampler::NEAREST)
                .uniform("u_raw_weights", look.raw_weights)
                .uniform("u_shows_weights", look.shows_weights)
                .uniform("u_joint_colors", &JOINT_COLORS.map(Color::vec4)[..]);
        };
        if self.mesh.count() <= 3 * MOST_SHADOW_TRIANGLES {
            let mut draw = frame.program(&SHADOW);
            posed(&mut draw);
            draw.uniform("u_model", flatten_along(POND.to_sun) * placement)
                .uniform("u_color", Stage::SHADE)
                .draw("shadow", &self.mesh, Stage::SHADE_ONCE);
        }
        let mut draw = POND.light(frame, &SKIN);
        posed(draw.uniform("u_model", placement));
        for part in &rig.parts {
            let picture = part.picture.filter(|_| !look.shows_weights);
            let texture = picture.map_or(&self.no_picture, |it| &self.pictures[it as usize]);
            let wrap = if part.clamped { Wrap::Clamp } else { Wrap::Repeat };
            let indices = 3 * part.first..3 * (part.first + part.count);
            draw.uniform("u_has_picture", picture.is_some())
                .texture("u_picture", texture, Sampler::TRILINEAR.wrapping(wrap))
                .draw_range(look.label, &self.mesh, indices, state);
        }
    }
}
