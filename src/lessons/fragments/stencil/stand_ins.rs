//! The student says what the mirror does to a point, and which fragments pass the test.

use super::Params;
use crate::lessons::prelude::stand_in::{ask, ask_for_matrix};
use crate::lessons::prelude::*;

pub fn mirror() -> Option<Mat4> {
    ask_for_matrix("mirror")
}

/// The GPU's test cannot be programmed. But the buffer holds only 0 and the pond's mark, so there
/// is always a test of GL's own that treats those two as the student's function does.
pub fn stencil_func(func: StencilFunc, params: &Params) -> Option<StencilFunc> {
    let [test, reference, mask] = [func.test as u32, func.reference.into(), func.mask.into()];
    let passes = |stored: u32| ask("stencil_passes", &[&test, &reference, &mask, &stored]);
    let test = match (passes(0)?, passes(mark(params))?) {
        (false, false) => Compare::Never,
        (false, true) => Compare::NotEqual,
        (true, false) => Compare::Equal,
        (true, true) => Compare::Always,
    };
    Some(StencilFunc { test, reference: 0, mask: 0xFF })
}

/// What the pond leaves in a cleared buffer. Should its actions leave several marks, the first
/// speaks for all.
fn mark(params: &Params) -> u32 {
    let left_by = |action| match action {
        StencilAction::Replace => Some(params.mark_ref),
        StencilAction::Increment | StencilAction::IncrementWrap => Some(1),
        StencilAction::DecrementWrap | StencilAction::Invert => Some(255),
        StencilAction::Keep | StencilAction::Zero | StencilAction::Decrement => None,
    };
    let actions = [params.mark_pass, params.mark_depth_fail, params.mark_fail];
    actions.into_iter().find_map(left_by).unwrap_or(0)
}
