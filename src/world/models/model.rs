//! Triangle models, and the few operations that build props out of simple shapes.

use bytemuck::{Pod, Zeroable};
use glam::{Mat3, Mat4, Vec2, Vec3, vec3};

use crate::math::Color;
use crate::world::marshal;

/// The fields are attributes 0 to 3 of a shader, in this order.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub color: Vec3,
    pub uv: Vec2,
}
marshal!(plain Vertex);

/// Triangles wound counter-clockwise when seen from outside.
#[derive(Clone, Default)]
pub struct Model {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}
marshal!(Model { vertices, indices });

impl Model {
    pub fn triangle_count(&self) -> usize {
        self.indices.len() / 3
    }

    pub fn triangle(&self, number: u32) -> [Vertex; 3] {
        let vertex = |corner| self.vertices[self.indices[3 * number as usize + corner] as usize];
        [vertex(0), vertex(1), vertex(2)]
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vertex; 3]> {
        (0..self.triangle_count() as u32).map(|number| self.triangle(number))
    }

    pub fn painted(mut self, color: Color) -> Self {
        self.vertices.iter_mut().for_each(|vertex| vertex.color = color.vec3());
        self
    }

    pub fn transformed(mut self, matrix: Mat4) -> Self {
        let normal_matrix = Mat3::from_mat4(matrix).inverse().transpose();
        for vertex in &mut self.vertices {
            vertex.position = matrix.transform_point3(vertex.position);
            vertex.normal = (normal_matrix * vertex.normal).normalize_or(Vec3::Y);
        }
        // A mirror image is wound the other way.
        if matrix.determinant() < 0.0 {
            self.indices.reverse();
        }
        self
    }

    pub fn moved(self, x: f32, y: f32, z: f32) -> Self {
        self.transformed(Mat4::from_translation(vec3(x, y, z)))
    }

    pub fn scaled(self, x: f32, y: f32, z: f32) -> Self {
        self.transformed(Mat4::from_scale(vec3(x, y, z)))
    }

    pub fn turned(self, axis: Vec3, degrees: f32) -> Self {
        self.transformed(Mat4::from_axis_angle(axis, degrees.to_radians()))
    }

    /// Scaled, turned about y and stood at `position`: how a prop is put into a scene.
    pub fn placed(self, position: Vec3, degrees: f32, scale: f32) -> Self {
        self.scaled(scale, scale, scale)
            .turned(Vec3::Y, degrees)
            .moved(position.x, position.y, position.z)
    }

    pub fn add(&mut self, part: Self) {
        let first = self.vertices.len() as u32;
        self.indices.extend(part.indices.iter().map(|index| first + index));
        self.vertices.extend(part.vertices);
    }

    pub fn with(mut self, part: Self) -> Self {
        self.add(part);
        self
    }

    /// A software renderer pays for each triangle, whether or not it shows.
    pub fn keeping(mut self, keep: impl Fn([Vec3; 3]) -> bool) -> Self {
        let is_kept = |corners: &&[u32]| {
            keep([0, 1, 2].map(|corner| self.vertices[corners[corner] as usize].position))
        };
        self.indices = self.indices.chunks_exact(3).filter(is_kept).flatten().copied().collect();
        self
    }

    /// Drops the triangles of no area that shapes have at their poles.
    pub fn without_slivers(self) -> Self {
        self.keeping(|[a, b, c]| (b - a).cross(c - a).length() > 1e-7)
    }

    /// Gives each triangle its own vertices and one normal, for a cut, low-polygon look.
    pub fn faceted(self) -> Self {
        let mut vertices = Vec::new();
        for [a, b, c] in self.triangles() {
            if let Some(normal) =
                (b.position - a.position).cross(c.position - a.position).try_normalize()
            {
                vertices.extend([a, b, c].map(|corner| Vertex { normal, ..corner }));
            }
        }
        Self { indices: (0..vertices.len() as u32).collect(), vertices }
    }
}
