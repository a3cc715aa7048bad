//! Two ways to let near things hide far ones: sort whole things, or compare at each pixel.

use crate::lessons::prelude::*;

/// A painter needs one number for a whole thing. `distances` has one for each of its vertices.
pub fn sort_key(distances: &[f32]) -> f32 {
    distances.iter().copied().fold(f32::MIN, f32::max)
}

/// The order in which to paint things: the one with the largest key first.
pub fn far_to_near(keys: [f32; 4]) -> [usize; 4] {
    let mut order = [0, 1, 2, 3];
    for next in 1..order.len() {
        let mut at = next;
        while at > 0 && keys[order[at - 1]] < keys[order[at]] {
            order.swap(at - 1, at);
            at -= 1;
        }
    }
    order
}

/// Whatever is drawn later covers what was drawn before.
pub fn painted_over() -> State {
    State { depth_func: None, cull_face: Some(Face::Back), ..State::GL_DEFAULT }
}

/// A frame begins with every pixel as far away as can be.
pub fn clear(background: Color) -> Clear {
    Clear::color(background).stencil(0).depth(1.0)
}

/// A fragment is kept only if it is nearer than what its pixel holds, and then leaves its depth.
pub fn depth_tested() -> State {
    State { depth_func: Some(Compare::Less), depth_mask: true, ..painted_over() }
}

/// A decal lies in the very plane of a surface. The offset pulls its depth towards the eye.
pub fn decal(factor: f32, units: f32) -> State {
    State {
        polygon_offset: Some((factor, units)),
        depth_func: Some(Compare::LessEqual),
        depth_mask: false,
        ..painted_over()
    }
}
