use crate::lessons::prelude::*;

/// The mistake `not_cleared`, in place of `clear`: the marks of earlier frames stay.
pub fn clear_without_stencil(sky: Color) -> Clear {
    Clear::color(sky).depth(1.0)
}

/// The mistake `water_depth`, in place of `mark`: the water writes its depth, and the reflection
/// lies behind it.
pub fn mark_with_depth(func: StencilFunc, op: StencilOp) -> State {
    State { stencil_func: Some(func), stencil_op: op, depth_mask: true, ..State::SOLID }
}

/// The mistake `test_off`, in place of `on_the_mark`: the test is never switched on.
pub fn everywhere(_: StencilFunc, state: State) -> State {
    State { stencil_func: None, stencil_op: StencilOp::KEEP, ..state }
}
