//! A reflection is the scene drawn again, upside down. To keep it inside the pond, first draw the
//! pond and write 1 to the stencil buffer wherever it lands. Then draw the reflection only where
//! the buffer holds 1.

use crate::lessons::prelude::*;

/// The stencil buffer keeps its marks from one frame to the next, so it is cleared with the rest.
pub fn clear(sky: Color) -> Clear {
    Clear::all(sky)
}

/// The ground lies between the eye and the reflection. If it wrote its depth, it would hide that.
pub fn see_through() -> State {
    State { depth_mask: false, ..State::SOLID }
}

/// Every visible fragment of the pond leaves a mark: `func` is ALWAYS with the reference 1, and
/// `op` is REPLACE where a fragment passes. The water writes no depth either.
pub fn mark(func: StencilFunc, op: StencilOp) -> State {
    State { stencil_func: Some(func), stencil_op: op, depth_mask: false, ..State::SOLID }
}

/// Only fragments on the mark survive, and they leave it as it is: `func` is EQUAL with 1.
pub fn on_the_mark(func: StencilFunc, state: State) -> State {
    State { stencil_func: Some(func), stencil_op: StencilOp::KEEP, ..state }
}

/// Turns the scene upside down about the water's surface, which is at y = 0.
#[exercise(adapted)]
pub fn mirror() -> Mat4 {
    Mat4::from_scale(vec3(1.0, -1.0, 1.0))
}

/// A mirror makes every triangle wind the other way.
pub fn mirrored() -> State {
    State { front_face: Winding::Clockwise, ..State::SOLID }
}
