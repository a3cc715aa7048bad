//! A net on the GPU, and the floor and the pot under it.

use super::net::Net;
use super::{Params, Shape, technique};
use crate::lessons::prelude::*;

const SURFACE: Program =
    program!("subdivision/surface.vert", "subdivision/surface.frag", "stage/light.glsl");
const STAGE: Stage =
    Stage { sunlight: Color::hex(0xa89a78), skylight: Color::hex(0x8c96b4), ..Stage::STUDIO };

pub fn floor_of(shape: Shape) -> f32 {
    match shape {
        Shape::Cactus => -2.15,
        Shape::Ring => -1.6,
        Shape::Cube | Shape::Cup => -1.1,
    }
}

pub fn pot() -> Model {
    let outline =
        [(0.0, 0.62), (0.5, 0.62), (0.5, 0.7), (0.62, 0.7), (0.62, 0.5), (0.54, 0.5), (0.4, 0.0)];
    let mut pot = Model::default();
    for (pair, number) in outline.windows(2).zip(0..) {
        pot.add(shapes::lathe(pair, 28).painted(if number == 0 { BARK } else { BRICK }));
    }
    pot.moved(0.0, floor_of(Shape::Cactus), 0.0)
}

/// Each face has vertices of its own, so that the shader can find its edges.
pub fn upload(gl: &Gl, net: &Net, is_smooth: bool) -> Mesh {
    let normals = technique::vertex_normals(net);
    let (mut floats, mut indices) = (Vec::new(), Vec::new());
    for (face, first) in net.faces().zip((0..).step_by(net.sides)) {
        let flat = technique::face_normal(&net.points, face).normalize_or(Vec3::Y);
        for (corner, &vertex) in face.iter().enumerate() {
            let mut inside = [1.0; 4];
            (inside[corner], inside[(corner + 1) % net.sides]) = (0.0, 0.0);
            floats.extend_from_slice(net.points[vertex].as_ref());
            floats.extend_from_slice(if is_smooth { normals[vertex] } else { flat }.as_ref());
            floats.extend_from_slice(&inside);
        }
        indices.extend_from_slice(&[0, 1, 2, 0, 2, 3].map(|it| first + it)[..3 * (net.sides - 2)]);
    }
    gl.mesh("surface", MeshData::triangles(&floats, &[3, 3, 4]).indexed(&indices))
}

/// A level of the surface, and where it is shown.
pub struct Shown<'a> {
    pub label: &'static str,
    pub mesh: &'a Mesh,
    /// A software renderer pays for each triangle of a shadow.
    pub coarse: &'a Mesh,
    pub level: u32,
    pub placement: Mat4,
}

pub fn draw(frame: &mut Frame, all: &[Shown], pot: &Mesh, params: &Params) {
    let pot = (params.shape == Shape::Cactus).then_some(pot);
    // The stage's floor is y = 0, and the cage is centred on the origin.
    let (camera, lift) =
        (frame.camera(), Mat4::from_translation(Vec3::NEG_Y * floor_of(params.shape)));
    frame.view(&Camera { view: camera.view * lift.inverse(), ..camera });
    STAGE.backdrop(frame);
    for shown in all {
        for mesh in [shown.coarse].into_iter().chain(pot) {
            STAGE.cast_shadow(frame, mesh, lift * shown.placement);
        }
    }
    frame.view(&camera);
    for &Shown { label, mesh, level, placement, .. } in all {
        let edges = if params.edges { 0.6 - 0.1 * level as f32 } else { 0.0 };
        STAGE
            .light(frame, &SURFACE)
            .uniform("u_model", placement)
            .uniform("u_tint", if pot.is_some() { GRASS.mix(PINE, 0.25) } else { SAND })
            .uniform("u_back", BRICK)
            .uniform("u_edges", edges)
            .draw(label, mesh, State { cull_face: None, ..State::SOLID });
        if let Some(pot) = pot {
            STAGE.matte(frame).uniform("u_model", placement).draw("pot", pot, State::SOLID);
        }
    }
}
