//! Every new point is a weighted mean of old ones nearby. `step.rs` finds those, and cuts the faces.

use super::net::{Edge, Net};
use crate::lessons::prelude::*;

/// The number of the vertex at this place. Faces that meet there must all be given the same one.
pub fn weld(points: &mut Vec<Vec3>, place: Vec3) -> usize {
    let known = points.iter().position(|point| point.distance(place) < 1e-4);
    known.unwrap_or_else(|| {
        points.push(place);
        points.len() - 1
    })
}

/// Catmull-Clark: the mean of a face's corners.
pub fn face_point(points: &[Vec3], face: &[usize]) -> Vec3 {
    face.iter().map(|&corner| points[corner]).sum::<Vec3>() / face.len() as f32
}

/// Catmull-Clark: the mean of an edge's two ends, and of the face points on its two sides.
#[exercise]
pub fn edge_point(a: Vec3, b: Vec3, left: Vec3, right: Vec3) -> Vec3 {
    (a + b + left + right) / 4.0
}

/// Catmull-Clark: where an old vertex with `n` edges goes. `faces` is the mean of the face points
/// round it, and `middles` is the mean of the midpoints of its edges.
#[exercise]
pub fn vertex_point(old: Vec3, faces: Vec3, middles: Vec3, n: f32) -> Vec3 {
    (faces + 2.0 * middles + (n - 3.0) * old) / n
}

/// Loop: `left` and `right` are the far corners of the triangles on the edge's two sides.
#[exercise]
pub fn loop_edge_point(a: Vec3, b: Vec3, left: Vec3, right: Vec3) -> Vec3 {
    (3.0 * (a + b) + left + right) / 8.0
}

/// Loop: the weight of each of a vertex's `n` neighbours.
pub fn beta(n: f32) -> f32 {
    let root = 3.0 / 8.0 + (TAU / n).cos() / 4.0;
    (5.0 / 8.0 - root * root) / n
}

/// Loop: where an old vertex goes. `neighbours` is their mean.
pub fn loop_vertex_point(old: Vec3, neighbours: Vec3, n: f32) -> Vec3 {
    old.lerp(neighbours, n * beta(n))
}

/// An edge with only one face lies on a boundary. It is cut at its midpoint.
pub fn is_boundary(edge: &Edge) -> bool {
    edge.faces[0] == edge.faces[1]
}

/// A vertex on a boundary heeds only its two neighbours along that. `neighbours` is their mean.
pub fn boundary_point(old: Vec3, neighbours: Vec3) -> Vec3 {
    0.75 * old + 0.25 * neighbours
}

/// Square on a face, and twice as long as its area. For a triangle, its last corner counts twice.
pub fn face_normal(points: &[Vec3], face: &[usize]) -> Vec3 {
    let [a, b, c, d] = [0, 1, 2, face.len() - 1].map(|corner| points[face[corner]]);
    (c - a).cross(d - b)
}

/// Each face adds its normal to its corners, so a large face counts for more than a small one.
pub fn vertex_normals(net: &Net) -> Vec<Vec3> {
    let mut sums = vec![Vec3::ZERO; net.points.len()];
    for face in net.faces() {
        let normal = face_normal(&net.points, face);
        face.iter().for_each(|&corner| sums[corner] += normal);
    }
    sums.into_iter().map(|sum| sum.normalize_or(Vec3::Y)).collect()
}
