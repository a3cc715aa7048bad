//! Reads a draw's vertices back, for the debugger. Each call waits for the GPU.

use std::ops::Range;

use glam::Vec4;

use super::mesh::floats_in;
use super::{Commands, Context, Geometry, Gl, Primitive};

/// The index that starts a new strip, fan or loop, whatever type the indices have.
pub const RESTART: u32 = u32::MAX;

impl Gl {
    fn read_buffer(&self, buffer: Option<&web_sys::WebGlBuffer>, start: u32, bytes: &mut [u8]) {
        let target = Context::COPY_READ_BUFFER;
        self.0.bind_buffer(target, buffer);
        self.0.get_buffer_sub_data_with_i32_and_u8_array(target, start as i32, bytes);
    }
}

impl Geometry {
    pub fn primitive(&self) -> Primitive {
        match self {
            Self::Mesh(mesh) => mesh.primitive(),
            Self::Stream { .. } => Primitive::Triangles,
        }
    }

    /// The vertex that each place of a draw's range stands for.
    pub fn read_indices(&self, gl: &Gl, range: Range<u32>) -> Vec<u32> {
        let Self::Mesh(mesh) = self else { return range.collect() };
        let Some((.., size)) = mesh.0.index_type else { return range.collect() };
        let mut bytes = vec![0; range.len() * size as usize];
        gl.read_buffer(mesh.0.indices.as_ref(), range.start * size as u32, &mut bytes);
        let index = |bytes: &[u8]| match bytes.iter().all(|&byte| byte == 0xFF) {
            true => RESTART,
            false => bytes.iter().rfold(0, |sum, &byte| sum << 8 | u32::from(byte)),
        };
        bytes.chunks(size as usize).map(index).collect()
    }

    /// A vertex's attributes, filled out as GL does.
    pub fn read_vertex(&self, gl: &Gl, commands: &Commands, id: u32) -> Vec<Vec4> {
        let mut read = Vec::new();
        let (sizes, mut floats): (&[u8], &[f32]) = match self {
            Self::Stream { start, attributes } => {
                (attributes, &commands.stream[start + id as usize * floats_in(attributes)..])
            }
            Self::Mesh(mesh) => {
                read.resize(floats_in(&mesh.0.attributes), 0.0f32);
                let stride = mesh.0.stride.unwrap_or(4 * read.len() as i32) as u32;
                let bytes = bytemuck::cast_slice_mut(&mut read);
                gl.read_buffer(mesh.0.vertices.as_ref(), id * stride, bytes);
                (&mesh.0.attributes, &read)
            }
        };
        let attribute = |&size: &u8| {
            let mut attribute = Vec4::W;
            let given = floats.split_off(..size.into()).unwrap_or_default();
            attribute.as_mut()[..given.len()].copy_from_slice(given);
            attribute
        };
        sizes.iter().map(attribute).collect()
    }
}
