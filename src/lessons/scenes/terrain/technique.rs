//! What the shaders are given: a flat grid with one vertex for each pixel of a grey picture, that
//! picture as a texture, and a way to read the grass and the rock.

use crate::lessons::prelude::*;

/// Vertices are numbered row by row, with `columns` in each row. Every cell between four of them
/// is two triangles, which run anticlockwise when seen from above.
#[inline]
pub fn cell_triangles(cell: UVec2, columns: u32) -> [u32; 6] {
    let here = cell.y * columns + cell.x;
    let below = here + columns;
    [here, below, here + 1, below + 1, here + 1, below]
}

/// The height map is a texture of floats, because a float holds all 16 bits of a grey.
#[inline]
pub fn stored_grey(grey: u16) -> f32 {
    f32::from(grey)
}

/// Far away, one pixel covers dozens of texels. Mipmaps let it read the mean of them all.
pub fn ground_sampler() -> Sampler {
    Sampler::TRILINEAR.wrapping(Wrap::Repeat)
}
