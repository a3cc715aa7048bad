//! The three views of the solid, and the order of triangles that lets it be opened.

use std::ops::Range;

use super::{BACK, CENTRE, FRONT};
use crate::lessons::prelude::*;

pub const SIDES: Program = program!(
    "culling/sides.vert",
    "culling/sides.frag",
    "culling/paint.glsl",
    "stage/light.glsl",
    "stage/picture.glsl"
);
/// Sets the small views off from the main one.
pub const DARKER: Stage = Stage { horizon: INK, ground: SLATE, ..Stage::STUDIO };
const SURVIVORS: Program = program!(
    "culling/sides.vert",
    "culling/survivors.frag",
    "culling/technique.glsl",
    "culling/paint.glsl",
    "stage/light.glsl",
    "stage/picture.glsl"
);

/// The main view, the same again but smaller, and one from its right.
pub fn cameras(canvas: Rect, orbit: Orbit) -> [Camera; 3] {
    let (main, rest) = canvas.split(0.66);
    let (unculled, side) = rest.split(0.5);
    let beside = Orbit::new(orbit.yaw + 75.0, 14.0, 4.2);
    [
        orbit.camera(main, CENTRE),
        Orbit { distance: orbit.distance * 1.1, ..orbit }.camera(unculled.inset(3.0), CENTRE),
        beside.camera(side.inset(3.0), CENTRE + (orbit.eye(CENTRE) - CENTRE).normalize() * 0.3),
    ]
}

pub fn backdrop(frame: &mut Frame, stage: Stage, camera: &Camera, caption: &'static str) {
    frame.view(camera);
    frame.caption(caption);
    stage.sky_and_floor(frame);
}

/// Starts a draw that colours front and back faces differently. A model that has colours of its
/// own wears them on the front.
pub fn painted<'a>(
    frame: &'a mut Frame,
    program: &Program,
    solid: &ModelAsset,
    model: Mat4,
) -> Draw<'a> {
    let mut draw = Stage::STUDIO.light(frame, program);
    draw.uniform("u_model", model).uniform("u_front_color", FRONT).uniform("u_back_color", BACK);
    draw.uniform("u_own_colors", solid.painted);
    draw
}

/// What a draw with `state` leaves of the solid when the camera is at `eye`, seen from elsewhere.
pub fn survivors(
    frame: &mut Frame,
    solid: &ModelAsset,
    mesh: &AssetMesh,
    sent: &[Range<u32>],
    (model, state): (Mat4, State),
    eye: Vec3,
) {
    let culls = |face| state.cull_face == Some(face) || state.cull_face == Some(Face::FrontAndBack);
    painted(frame, &SURVIVORS, solid, model)
        .uniform("u_other_eye", eye)
        .uniform("u_cull_front", culls(Face::Front))
        .uniform("u_cull_back", culls(Face::Back))
        .asset_ranges(
            "what survives, from the side",
            mesh,
            sent,
            State { front_face: state.front_face, cull_face: None, ..State::SOLID },
        );
}

/// Twenty faces, with a corner at the top and two rings of five under it.
pub fn icosahedron() -> ModelAsset {
    let latitude = 0.5f32.atan();
    let ring = |step: u32| {
        let up = if step.is_multiple_of(2) { latitude.sin() } else { -latitude.sin() };
        Quat::from_rotation_y(step as f32 * TAU / 10.0) * vec3(0.0, up, latitude.cos())
    };
    let corners = (0..10).map(ring).chain([Vec3::Y, Vec3::NEG_Y]);
    let vertex = |position| Vertex { position, normal: position, color: Vec3::ONE, uv: Vec2::ZERO };
    let faces = (0..10).step_by(2).flat_map(|step| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|ahead| (step + ahead) % 10);
        [10, a, c, a, b, c, b, d, c, 11, d, b]
    });
    let model = Model { vertices: corners.map(vertex).collect(), indices: faces.collect() };
    ModelAsset { painted: false, ..ModelAsset::new(lowest_first(model)) }
}

fn lowest_first(model: Model) -> Model {
    // Rounding lets triangles that are level with each other keep their order.
    let height = |corners: [Vertex; 3]| {
        (corners.iter().map(|corner| corner.position.y).sum::<f32>() * 1e4).round() as i32
    };
    let mut order: Vec<_> = model.triangles().map(height).zip(0..).collect();
    order.sort_unstable();
    let indices =
        order.iter().flat_map(|&(_, triangle): &(_, usize)| &model.indices[3 * triangle..][..3]);
    Model { indices: indices.copied().collect(), ..model }
}
