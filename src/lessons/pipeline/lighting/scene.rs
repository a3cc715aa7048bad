//! A round table under the same lamp. Its chequers show through anything that is not opaque.

use super::{PHONG, Params};
use crate::lessons::prelude::*;

const RADIUS: f32 = 2.7;

pub fn table() -> Model {
    let rim = shapes::torus(RADIUS, 0.07, 72).moved(0.0, -0.03, 0.0);
    let mut table = rim.painted(STEEL.mix(MIST, 0.4));
    for ring in 0..6 {
        for sector in 0..24 {
            let tile = shapes::surface(3, 1, &|u, v| {
                let (sin, cos) = ((sector as f32 + u) / 24.0 * TAU).sin_cos();
                (vec3(sin, 0.0, cos) * (ring as f32 + v) / 6.0 * RADIUS, Vec3::Y)
            });
            table.add(
                tile.painted(STEEL.mix(MIST, if (ring + sector) % 2 == 0 { 0.6 } else { 0.15 })),
            );
        }
    }
    table
}

#[track_caller]
pub fn draw(table: &AssetMesh, params: &Params, frame: &mut Frame) {
    frame
        .program(&PHONG)
        .uniform("u_model", Mat4::IDENTITY)
        .uniform("u_normal_matrix", Mat3::IDENTITY)
        .uniform("u_light", params.light)
        .uniform("u_strengths", params.strengths().with_z(0.0))
        .uniform("u_shininess", params.shininess)
        .uniform("u_per_vertex", false)
        .uniform("u_scaled_normals", false)
        .uniform("u_lit_alpha", false)
        .asset("table", table, State::SOLID);
    let stage = Stage { to_sun: params.light.normalize_or(Vec3::Y), ..Stage::STUDIO };
    let radius = 0.55 * params.scale.xz().max_element();
    stage.shadows(frame, [Shadow { position: Vec3::ZERO, radius }]);
}
