use crate::lessons::prelude::*;

/// The mistake `draw_each`, in place of `draw_batch`: each sprite sets the program, the textures,
/// the uniforms and the buffer, and then draws itself alone.
pub fn draw_one_by_one(sprites: &mut Draw, quads: &Mesh, count: u32) {
    for sprite in 0..count {
        let indices = 6 * sprite..6 * (sprite + 1);
        sprites.rebind().draw_range("one sprite", quads, indices, State::OVERLAY);
    }
}
