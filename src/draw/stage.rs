//! The set on which 3D lessons play: sky, ground, light and shadows.

use glam::{Mat4, Vec3, Vec4, vec3};

use crate::frame::{Draw, Frame};
use crate::gl::{Clear, Compare, Gl, Mesh, MeshData, Program, State, program};
use crate::gl::{StencilAction, StencilFunc, StencilOp};
use crate::math::palette::{GRASS, INK, SLATE, STEEL, WHITE};
use crate::math::{Color, flatten_along};
use crate::world::Model;

const GROUND: Program = program!("stage/ground.vert", "stage/ground.frag");
const SHADOW: Program = program!("stage/shadow.vert", "stage/shadow.frag");
const FLAT: Program = program!("stage/flat.vert", "stage/flat.frag");
const MATTE: Program = program!("stage/matte.vert", "stage/matte.frag", "stage/light.glsl");
const LIT: Program = program!("stage/lit.vert", "stage/lit.frag", "stage/light.glsl");

#[derive(Clone, Copy)]
pub struct Stage {
    pub zenith: Color,
    pub horizon: Color,
    pub ground: Color,
    /// The lines on the ground, one unit apart. Transparent for none.
    pub grid: Color,
    /// By this distance from the origin the ground has faded into the horizon.
    pub radius: f32,
    /// The unit vector towards the sun.
    pub to_sun: Vec3,
    pub sunlight: Color,
    /// The light that reaches surfaces in shade.
    pub skylight: Color,
}

/// A soft patch under something at `position`. It spreads and fades as that rises from y = 0.
#[derive(Clone, Copy)]
pub struct Shadow {
    pub position: Vec3,
    pub radius: f32,
}

impl Stage {
    /// Outdoors, for scenes.
    pub const DAY: Self = Self {
        zenith: Color::hex(0x5aa2e6),
        horizon: Color::hex(0xdcedf0),
        ground: GRASS,
        grid: WHITE.alpha(0.0),
        radius: 45.0,
        to_sun: vec3(-0.48, 0.733, 0.482),
        sunlight: Color::hex(0x85755a),
        skylight: Color::hex(0x9ea8c2),
    };

    /// Dark, for things that glow.
    pub const NIGHT: Self = Self {
        zenith: Color::hex(0x0b1026),
        horizon: Color::hex(0x39396b),
        ground: Color::hex(0x1b3040),
        sunlight: Color::hex(0x3a4360),
        skylight: Color::hex(0x4a5280),
        ..Self::DAY
    };

    /// A dark room with a grid, for diagrams: every accent colour stands out in it.
    pub const STUDIO: Self = Self {
        zenith: INK,
        horizon: SLATE,
        ground: Color::hex(0x35415f),
        grid: STEEL.alpha(0.9),
        radius: 11.0,
        ..Self::DAY
    };

    /// The colour of a sharp shadow.
    pub const SHADE: Color = Color::hex(0x0a172e).alpha(0.35);

    /// A squashed model overlaps itself. The stencil lets each pixel darken only once.
    pub const SHADE_ONCE: State = State {
        stencil_func: Some(StencilFunc { test: Compare::Equal, reference: 0, mask: 0xFF }),
        stencil_op: StencilOp::on_pass(StencilAction::Increment),
        polygon_offset: Some((-1.0, -2.0)),
        ..State::TRANSLUCENT
    };

    /// Starts a frame: clears, then draws sky and ground through the frame's camera.
    #[track_caller]
    pub fn backdrop(&self, frame: &mut Frame) {
        frame.clear("clear", Clear::all(self.horizon));
        self.sky_above_horizon(frame, State::GL_DEFAULT);
        self.floor(frame, State::SOLID);
    }

    /// The backdrop of one view among several.
    #[track_caller]
    pub fn sky_and_floor(&self, frame: &mut Frame) {
        self.sky_of_view(frame);
        self.floor(frame, State::SOLID);
    }

    /// The plane y = 0. It is pushed back a little, so what lies on it wins the depth test.
    #[track_caller]
    pub fn floor(&self, frame: &mut Frame, state: State) {
        let corners = SQUARE.map(|corner| corner.map(|side| side * self.radius));
        frame
            .program(&GROUND)
            .uniform("u_ground", self.ground)
            .uniform("u_grid", self.grid)
            .uniform("u_horizon", self.horizon)
            .uniform("u_radius", self.radius)
            .stream(
                "ground",
                corners.as_flattened(),
                &[2],
                State { polygon_offset: Some((2.0, 4.0)), ..state },
            );
    }

    /// Draw these after the ground and before what casts them.
    #[track_caller]
    pub fn shadows(&self, frame: &mut Frame, shadows: impl IntoIterator<Item = Shadow>) {
        let mut vertices = frame.borrow_vertices();
        for Shadow { position, radius } in shadows {
            let lift = position.y.max(0.0) / radius.max(1e-3);
            let centre = position - self.to_sun * radius * 0.4;
            let (reach, strength) = (radius * (1.5 + 0.15 * lift), 0.5 / (1.0 + 0.5 * lift));
            for [x, z] in SQUARE {
                vertices.extend([centre.x + x * reach, centre.z + z * reach, x, z, strength]);
            }
        }
        let state = State {
            depth_func: Some(Compare::LessEqual),
            polygon_offset: Some((-1.0, -2.0)),
            ..State::TRANSLUCENT
        };
        frame.program(&SHADOW).stream("contact shadows", &vertices, &[2, 3], state);
        frame.return_vertices(vertices);
    }

    /// A sharp shadow: the model itself, squashed flat along the sunlight. Draw it after the
    /// ground. `placement` is the model's `u_model`.
    #[track_caller]
    pub fn cast_shadow(&self, frame: &mut Frame, mesh: &Mesh, placement: Mat4) {
        let color = (Self::SHADE.vec3() * self.skylight.vec3() * 0.6).extend(Self::SHADE.a);
        frame
            .program(&FLAT)
            .uniform("u_model", flatten_along(self.to_sun) * placement)
            .uniform("u_color", color)
            .draw("shadow: the model squashed flat", mesh, Self::SHADE_ONCE);
    }

    /// The usual program for a [`Model`]. Set `u_model` to place it and `u_tint` to colour it.
    pub fn lit<'a>(&self, frame: &'a mut Frame) -> Draw<'a> {
        self.light(frame, &LIT)
    }

    /// As [`Stage::lit`] for scenery, at far less cost: it is lit at its vertices, and has no
    /// highlight. `u_model` must scale alike in all directions.
    pub fn matte<'a>(&self, frame: &'a mut Frame) -> Draw<'a> {
        self.light(frame, &MATTE)
    }

    /// Starts a draw with a lesson's own program, which includes `stage/light.glsl`.
    pub fn light<'a>(&self, frame: &'a mut Frame, program: &Program) -> Draw<'a> {
        let mut draw = frame.program(program);
        draw.uniform("u_to_sun", self.to_sun)
            .uniform("u_sunlight", self.sunlight)
            .uniform("u_skylight", self.skylight)
            .uniform("u_model", Mat4::IDENTITY)
            .uniform("u_tint", WHITE);
        draw
    }
}

/// Two triangles in x and z, facing up.
const SQUARE: [[f32; 2]; 6] =
    [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, 1.0], [1.0, -1.0]];

impl Gl {
    /// A model's attributes are position, normal, colour and uv, at locations 0 to 3.
    pub fn model(&self, label: &'static str, model: &Model) -> Mesh {
        let vertices = bytemuck::cast_slice(&model.vertices);
        self.mesh(label, MeshData::triangles(vertices, &[3, 3, 3, 2]).indexed(&model.indices))
    }

    /// With a tangent for each vertex, at location 4.
    pub fn model_with_tangents(
        &self,
        label: &'static str,
        model: &Model,
        tangents: &[Vec4],
    ) -> Mesh {
        let mut floats = Vec::with_capacity(15 * tangents.len());
        for (vertex, tangent) in model.vertices.iter().zip(tangents) {
            floats.extend_from_slice(bytemuck::cast_slice(std::slice::from_ref(vertex)));
            floats.extend_from_slice(tangent.as_ref());
        }
        self.mesh(label, MeshData::triangles(&floats, &[3, 3, 3, 2, 4]).indexed(&model.indices))
    }
}
