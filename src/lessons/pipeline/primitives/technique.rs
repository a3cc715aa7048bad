//! A draw call is a list of vertices and a mode, which says how to join them up. The list is
//! either a run of the buffer itself, or a run of indices into it.
//!
//! ```text
//! mode             makes, of the list 0 1 2 3 4
//! POINTS           0, 1, 2, 3, 4
//! LINES            01, 23            4 is left over
//! LINE_STRIP       01, 12, 23, 34
//! LINE_LOOP        01, 12, 23, 34, 40
//! TRIANGLES        012               3 and 4 are left over
//! TRIANGLE_STRIP   012, 213, 234     every second one is turned, so that all wind one way
//! TRIANGLE_FAN     012, 023, 034
//! ```

use crate::lessons::prelude::*;

/// A vertex knows nothing of its neighbours, so one buffer serves for every mode.
pub fn vertex(position: Vec2, color: Color) -> [f32; 5] {
    [position.x, position.y, color.r, color.g, color.b]
}

/// The GPU reads those five floats as a position of two and a colour of three.
pub fn attributes() -> [u8; 2] {
    [2, 3]
}

/// A vertex's index is its place in the buffer. Leave no gaps, and the indices stay small. That
/// matters, because the largest value of an index type is never a vertex: it means "start again".
pub fn index_of(vertex: usize) -> usize {
    vertex
}

/// `drawArrays` takes the vertices as they lie, so one that is used twice must be stored twice.
pub fn draw_arrays(
    shaders: &mut Draw,
    name: &'static str,
    vertices: &Mesh,
    mode: Primitive,
    first: u32,
    count: u32,
) {
    shaders.primitive(mode).draw_range(name, vertices, first..first + count, State::OVERLAY);
}

/// `drawElements` walks a second buffer, of indices, and fetches the vertex that each one names. A
/// shared vertex is stored once, and only its index is repeated.
pub fn draw_elements(
    shaders: &mut Draw,
    name: &'static str,
    indexed: &Mesh,
    mode: Primitive,
    count: u32,
) {
    shaders.primitive(mode).draw_range(name, indexed, 0..count, State::OVERLAY);
}
