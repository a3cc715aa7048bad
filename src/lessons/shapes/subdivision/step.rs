//! One step of either scheme. Triangles take Loop's rules, and quads take Catmull-Clark's.

use super::net::{Edge, Net};
use super::technique::*;
use crate::lessons::prelude::*;

pub type IsBoundary = fn(&Edge) -> bool;

/// What lies round a vertex. Each is a sum over its `n` edges.
#[derive(Clone, Copy, Default)]
pub struct Ring {
    pub n: f32,
    pub neighbours: Vec3,
    pub faces: Vec3,
    /// Its two neighbours along a boundary, if it is on one.
    pub boundary: Option<Vec3>,
}

pub fn face_points(net: &Net) -> Vec<Vec3> {
    net.faces().map(|face| face_point(&net.points, face)).collect()
}

pub fn rings(net: &Net, edges: &[Edge], centres: &[Vec3], is_boundary: IsBoundary) -> Vec<Ring> {
    let mut rings = vec![Ring::default(); net.points.len()];
    for edge @ &Edge { ends: [a, b], faces: [left, right] } in edges {
        for (vertex, other) in [(a, net.points[b]), (b, net.points[a])] {
            let ring = &mut rings[vertex];
            ring.n += 1.0;
            ring.neighbours += other;
            // Each face is met twice, by way of its two edges at this vertex.
            ring.faces += centres[left].midpoint(centres[right]);
            if is_boundary(edge) {
                *ring.boundary.get_or_insert_default() += other;
            }
        }
    }
    rings
}

/// The new points are the old vertices, then one for each edge, and then one for each quad.
pub fn subdivide(net: &Net, is_boundary: IsBoundary) -> Net {
    let ((edges, leaving), centres) = (net.edges(), face_points(net));
    let (is_loop, mut points) = (net.sides == 3, Vec::new());
    for (&old, ring) in net.points.iter().zip(rings(net, &edges, &centres, is_boundary)) {
        let Ring { n, neighbours, faces, boundary } = ring;
        points.push(match boundary {
            Some(both) => boundary_point(old, both / 2.0),
            None if is_loop => loop_vertex_point(old, neighbours / n, n),
            None => vertex_point(old, faces / n, old.midpoint(neighbours / n), n),
        });
    }
    for edge in &edges {
        let ([a, b], [left, right]) = (edge.ends.map(|end| net.points[end]), edge.faces);
        let far = |face| net.points[net.far_corner(face, edge)];
        points.push(match is_boundary(edge) {
            true => a.midpoint(b),
            false if is_loop => loop_edge_point(a, b, far(left), far(right)),
            false => edge_point(a, b, centres[left], centres[right]),
        });
    }
    let corners = split(net, &leaving, points.len());
    if !is_loop {
        points.extend_from_slice(&centres);
    }
    Net { points, corners, sides: net.sides }
}

/// Each face becomes four.
fn split(net: &Net, leaving: &[usize], first_face_point: usize) -> Vec<usize> {
    let (sides, mut corners) = (net.sides, Vec::new());
    for (number, face) in net.faces().enumerate() {
        let on_edge = |side: usize| net.points.len() + leaving[number * sides + side % sides];
        for (corner, &vertex) in face.iter().enumerate() {
            let (after, before) = (on_edge(corner), on_edge(corner + sides - 1));
            match sides {
                3 => corners.extend_from_slice(&[vertex, after, before]),
                _ => corners.extend_from_slice(&[vertex, after, first_face_point + number, before]),
            }
        }
        if sides == 3 {
            corners.extend_from_slice(&[on_edge(0), on_edge(1), on_edge(2)]);
        }
    }
    corners
}
