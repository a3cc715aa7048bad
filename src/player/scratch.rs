//! Targets that the inspector works in. They belong to a context, so the display keeps them.

use glam::UVec2;

use crate::gl::{Gl, Mesh, MeshData, Target};

#[derive(Clone)]
pub struct Scratch {
    /// For trial runs of a lesson's draws.
    pub probe: Target,
    /// For depth, stencil or overdraw as colours.
    pub values: Target,
    /// One triangle over the viewport. The lesson's frame is using the stream of vertices.
    pub cover: Mesh,
}

impl Scratch {
    pub fn new(gl: &Gl, size: UVec2) -> Self {
        let cover =
            gl.mesh("cover", MeshData::triangles(&[-1.0, -1.0, 3.0, -1.0, -1.0, 3.0], &[2]));
        Self { probe: gl.target("probe", size), values: gl.target("values", size), cover }
    }
}
