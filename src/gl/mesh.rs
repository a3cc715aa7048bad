//! Vertices on the GPU.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use glam::Vec4;
use web_sys::{WebGlBuffer, WebGlVertexArrayObject};

use super::trace::Arg::{Flag, Name, Whole};
use super::trace::{Trace, log};
use super::{Context, Gl, Primitive};

/// The largest value of an index type restarts the primitive; it is never a vertex.
#[derive(Clone, Copy)]
pub enum Indices<'a> {
    None,
    Bytes(&'a [u8]),
    Shorts(&'a [u16]),
    Ints(&'a [u32]),
}

#[derive(Clone, Copy)]
pub struct MeshData<'a> {
    /// Interleaved, a vertex at a time.
    pub vertices: &'a [f32],
    /// The floats in each attribute; the first goes to `layout(location = 0)`, and so on.
    pub attributes: &'a [u8],
    /// Bytes from one vertex to the next, if not the sum of the attributes.
    pub stride: Option<i32>,
    pub indices: Indices<'a>,
    pub primitive: Primitive,
}

impl<'a> MeshData<'a> {
    pub fn triangles(vertices: &'a [f32], attributes: &'a [u8]) -> Self {
        let (indices, primitive) = (Indices::None, Primitive::Triangles);
        Self { vertices, attributes, stride: None, indices, primitive }
    }

    pub fn indexed(self, indices: &'a [u32]) -> Self {
        Self { indices: Indices::Ints(indices), ..self }
    }
}

#[derive(Clone)]
pub struct Mesh(pub(super) Rc<Buffers>);

pub(super) struct Buffers {
    gl: Gl,
    pub label: &'static str,
    pub serial: u32,
    pub array: Option<WebGlVertexArrayObject>,
    pub vertices: Option<WebGlBuffer>,
    pub indices: Option<WebGlBuffer>,
    /// GL's code for the type, its name, and its size in bytes.
    pub index_type: Option<(u32, &'static str, i32)>,
    primitive: Primitive,
    pub attributes: Vec<u8>,
    pub stride: Option<i32>,
    /// Of indices if there are any, else of vertices.
    pub count: Cell<i32>,
    /// Room for [`Mesh::write_each`] to work in.
    piece: RefCell<Vec<Vec4>>,
}

impl Gl {
    pub fn mesh(&self, label: &'static str, data: MeshData) -> Mesh {
        let gl = &self.0;
        let (array, serial) = (gl.create_vertex_array(), gl.bound.next_serial());
        gl.bind_vertex_array(array.as_ref());
        gl.bound.array.set(serial);
        let vertices = gl.create_buffer();
        gl.bind_buffer(Context::ARRAY_BUFFER, vertices.as_ref());
        let bytes = bytemuck::cast_slice(data.vertices);
        gl.buffer_data_with_u8_array(Context::ARRAY_BUFFER, bytes, Context::STATIC_DRAW);
        enable_attributes(gl, 0..data.attributes.len() as u32, &mut Trace::default());
        point_attributes(gl, data.attributes, data.stride, 0, &mut Trace::default());

        let (index_bytes, index_type): (&[u8], _) = match data.indices {
            Indices::None => (&[], None),
            Indices::Bytes(list) => (list, Some((Context::UNSIGNED_BYTE, "UNSIGNED_BYTE", 1))),
            Indices::Shorts(list) => {
                (bytemuck::cast_slice(list), Some((Context::UNSIGNED_SHORT, "UNSIGNED_SHORT", 2)))
            }
            Indices::Ints(list) => {
                (bytemuck::cast_slice(list), Some((Context::UNSIGNED_INT, "UNSIGNED_INT", 4)))
            }
        };
        let indices = index_type.and_then(|_| gl.create_buffer());
        if indices.is_some() {
            let target = Context::ELEMENT_ARRAY_BUFFER;
            gl.bind_buffer(target, indices.as_ref());
            gl.buffer_data_with_u8_array(target, index_bytes, Context::STATIC_DRAW);
        }

        let floats_per_vertex = floats_in(data.attributes).max(1);
        let count = match index_type {
            Some((_, _, size)) => index_bytes.len() as i32 / size,
            None => (data.vertices.len() / floats_per_vertex) as i32,
        };
        Mesh(Rc::new(Buffers {
            gl: self.clone(),
            label,
            serial,
            array,
            vertices,
            indices,
            index_type,
            primitive: data.primitive,
            attributes: data.attributes.into(),
            stride: data.stride,
            count: Cell::new(count),
            piece: RefCell::default(),
        }))
    }
}

impl Mesh {
    /// Replaces the vertices, straight from wasm memory. The indices stay.
    pub fn write(&mut self, vertices: &[f32]) {
        let gl = &self.0.gl.0;
        gl.bind_buffer(Context::ARRAY_BUFFER, self.0.vertices.as_ref());
        let bytes = bytemuck::cast_slice(vertices);
        gl.buffer_data_with_u8_array(Context::ARRAY_BUFFER, bytes, Context::DYNAMIC_DRAW);
        if self.0.index_type.is_none() {
            self.0.count.set((vertices.len() / floats_in(&self.0.attributes).max(1)) as i32);
        }
    }

    /// As [`Mesh::write`] for a mesh with no indices, with a vertex made from each item. They go a
    /// piece at a time, so GL copies each piece while it is still in the processor's cache.
    pub fn write_each<T>(&mut self, items: &[T], vertex: impl Fn(&T) -> Vec4) {
        const PIECE: usize = 32_768;
        const SIZE: usize = size_of::<Vec4>();
        let (gl, target) = (&self.0.gl.0, Context::ARRAY_BUFFER);
        gl.bind_buffer(target, self.0.vertices.as_ref());
        if self.0.count.replace(items.len() as i32) != items.len() as i32 {
            gl.buffer_data_with_i32(target, (items.len() * SIZE) as i32, Context::DYNAMIC_DRAW);
        }
        let mut piece = self.0.piece.borrow_mut();
        piece.resize(PIECE, Vec4::ZERO);
        for (index, items) in items.chunks(PIECE).enumerate() {
            for (slot, item) in piece.iter_mut().zip(items) {
                *slot = vertex(item);
            }
            let bytes = bytemuck::cast_slice(&piece[..items.len()]);
            gl.buffer_sub_data_with_i32_and_u8_array(target, (index * PIECE * SIZE) as i32, bytes);
        }
    }

    /// Whether something else has a clone of it, as a recorded draw does.
    pub fn is_shared(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }

    pub fn primitive(&self) -> Primitive {
        self.0.primitive
    }

    /// How many indices it has, or vertices if it has no indices.
    pub fn count(&self) -> u32 {
        self.0.count.get() as u32
    }
}

impl Drop for Buffers {
    fn drop(&mut self) {
        self.gl.0.delete_vertex_array(self.array.as_ref());
        self.gl.0.delete_buffer(self.vertices.as_ref());
        self.gl.0.delete_buffer(self.indices.as_ref());
    }
}

pub(super) fn floats_in(attributes: &[u8]) -> usize {
    attributes.iter().map(|&size| usize::from(size)).sum()
}

pub(super) fn enable_attributes(gl: &Context, locations: Range<u32>, trace: &mut Trace) {
    for location in locations {
        gl.enable_vertex_attrib_array(location);
        log!(trace, "enableVertexAttribArray", &[Whole(location as i32)]);
    }
}

/// Tells the bound vertex array where each attribute lies in the bound buffer.
pub(super) fn point_attributes(
    gl: &Context,
    sizes: &[u8],
    stride: Option<i32>,
    mut offset: i32,
    trace: &mut Trace,
) {
    let stride = stride.unwrap_or(4 * floats_in(sizes) as i32);
    for (location, &size) in (0..).zip(sizes) {
        gl.vertex_attrib_pointer_with_i32(
            location,
            size.into(),
            Context::FLOAT,
            false,
            stride,
            offset,
        );
        let args = [
            Whole(location as i32),
            Whole(size.into()),
            Name("FLOAT"),
            Flag(false),
            Whole(stride),
            Whole(offset),
        ];
        log!(trace, "vertexAttribPointer", &args);
        offset += 4 * i32::from(size);
    }
}
