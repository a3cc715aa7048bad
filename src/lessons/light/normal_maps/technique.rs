//! The one step that is done on the CPU, once for a mesh: finding its tangents.

use crate::lessons::prelude::*;

/// The ways in which u and v grow across a triangle. `edges` go from one corner to the other two,
/// and `steps` say how uv changes along them. Each edge is `step.x · T + step.y · B`, so that makes
/// two equations for T and B.
pub fn tangent_and_bitangent(edges: [Vec3; 2], steps: [Vec2; 2]) -> (Vec3, Vec3) {
    let determinant = steps[0].x * steps[1].y - steps[1].x * steps[0].y;
    let tangent = (edges[0] * steps[1].y - edges[1] * steps[0].y) / determinant;
    let bitangent = (edges[1] * steps[0].x - edges[0] * steps[1].x) / determinant;
    (tangent, bitangent)
}

/// What a vertex keeps, of the sums over its triangles. The shader can find the bitangent by a cross
/// product, so one number for its side is enough.
pub fn vertex_tangent(normal: Vec3, tangent: Vec3, bitangent: Vec3) -> Vec4 {
    let side = if normal.cross(tangent).dot(bitangent) < 0.0 { -1.0 } else { 1.0 };
    tangent.normalize_or(Vec3::X).extend(side)
}
