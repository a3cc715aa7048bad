//! A mesh of triangles or of quads, and which of them meet at each edge.

use crate::lessons::prelude::*;

#[derive(Clone)]
pub struct Net {
    pub points: Vec<Vec3>,
    /// The numbers of each face's vertices in turn, counter-clockwise from outside.
    pub corners: Vec<usize>,
    /// Of every face.
    pub sides: usize,
}

pub struct Edge {
    pub ends: [usize; 2],
    /// If it has only one, both are that.
    pub faces: [usize; 2],
}

impl Net {
    pub fn faces(&self) -> std::slice::Chunks<'_, usize> {
        self.corners.chunks(self.sides)
    }

    /// Each edge once, and for each corner the number of the edge that leaves it.
    pub fn edges(&self) -> (Vec<Edge>, Vec<usize>) {
        let (mut edges, mut leaving) = (Vec::<Edge>::new(), Vec::new());
        let mut starting_at = vec![Vec::<usize>::new(); self.points.len()];
        for (number, face) in self.faces().enumerate() {
            for (corner, &from) in face.iter().enumerate() {
                // The face on its other side runs along it the other way.
                let to = face[(corner + 1) % self.sides];
                let met = starting_at[to].iter().copied().find(|&it| edges[it].ends[1] == from);
                leaving.push(met.unwrap_or(edges.len()));
                if let Some(edge) = met {
                    edges[edge].faces[1] = number;
                } else {
                    starting_at[from].push(edges.len());
                    edges.push(Edge { ends: [from, to], faces: [number; 2] });
                }
            }
        }
        (edges, leaving)
    }

    /// The corner of a triangle that is not on this edge of it.
    pub fn far_corner(&self, face: usize, edge: &Edge) -> usize {
        self.corners[3 * face..][..3].iter().sum::<usize>() - edge.ends[0] - edge.ends[1]
    }
}
