//! The solid, and the order of triangles that lets it be opened.

use crate::lessons::prelude::*;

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
