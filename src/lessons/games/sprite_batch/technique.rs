//! Asking for a draw costs far more than drawing one small sprite. So keep all the positions in two
//! flat arrays, one for x and one for y, move them four at a time, hand them to the GPU as they
//! lie, and ask only once.

use crate::lessons::prelude::*;

/// Moves every sprite along one axis. The field runs from 0 to 1, and a sprite that would leave it
/// turns back instead.
pub fn advance_one_by_one(positions: &mut [f32], velocities: &mut [f32]) {
    for (position, velocity) in positions.iter_mut().zip(velocities) {
        let next = *position + *velocity;
        if (0.0..=1.0).contains(&next) {
            *position = next;
        } else {
            *velocity = -*velocity;
        }
    }
}

/// The same, with each `Vec4` operation one SIMD instruction. Four lanes cannot branch four ways,
/// so both outcomes are worked out and a mask picks between them.
pub fn advance_in_fours(positions: &mut [Vec4], velocities: &mut [Vec4]) {
    for (position, velocity) in positions.iter_mut().zip(velocities) {
        let next = *position + *velocity;
        let inside = next.cmpge(Vec4::ZERO) & next.cmple(Vec4::ONE);
        *position = Vec4::select(inside, next, *position);
        *velocity = Vec4::select(inside, *velocity, -*velocity);
    }
}

/// The sprites share a program, textures, uniforms and a buffer, so these are set once for all.
/// `quads` has two triangles, and so six indices, for each sprite.
pub fn draw_batch(sprites: &mut Draw, quads: &Mesh, count: u32) {
    sprites.draw_range("every sprite at once", quads, 0..6 * count, State::OVERLAY);
}
