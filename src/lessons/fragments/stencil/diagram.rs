//! Shows the stencil buffer. A shader cannot read it, but the stencil test can paint by it.

use super::Params;
use crate::lessons::prelude::*;

/// GL's stencil test, for the formula. The reference is on the left.
fn passes(test: Compare, reference: u32, stored: u32, mask: u32) -> bool {
    let order = (reference & mask).cmp(&(stored & mask));
    match test {
        Compare::Never => false,
        Compare::Less => order.is_lt(),
        Compare::Equal => order.is_eq(),
        Compare::LessEqual => order.is_le(),
        Compare::Greater => order.is_gt(),
        Compare::NotEqual => order.is_ne(),
        Compare::GreaterEqual => order.is_ge(),
        Compare::Always => true,
    }
}

/// What the pond leaves in a pixel of open water, which was cleared to 0.
fn mark_left(params: &Params) -> u32 {
    let passed = passes(params.mark_func, params.mark_ref, 0, params.mask);
    match if passed { params.mark_pass } else { params.mark_fail } {
        StencilAction::Keep | StencilAction::Zero | StencilAction::Decrement => 0,
        StencilAction::Replace => params.mark_ref,
        StencilAction::Increment | StencilAction::IncrementWrap => 1,
        StencilAction::DecrementWrap | StencilAction::Invert => 255,
    }
}

pub fn draw(frame: &mut Frame, params: &Params) {
    let (water, marked) = (frame.camera().project(vec3(1.8, 0.0, 2.0)), mark_left(params));
    let (_, shown) = frame.area().columns(1.0 - params.buffer);
    frame.view_pixels();
    if params.buffer > 0.0 {
        for (label, test, color) in [
            ("diagram: where the stencil is 0", Compare::Equal, SLATE.alpha(0.86)),
            ("diagram: where it is not", Compare::NotEqual, AMBER.alpha(0.9)),
        ] {
            let mut sketch = Sketch::new(frame);
            sketch.fill(&shown.corners(), color);
            let stencil_func = Some(StencilFunc { test, reference: 0, mask: 0xFF });
            sketch.draw_with(frame, label, State { stencil_func, ..State::OVERLAY });
        }
        let mut sketch = Sketch::new(frame);
        sketch.line(shown.point(0.0, 0.0), shown.point(0.0, 1.0), Stroke::new(PAPER, 2.0));
        sketch.draw(frame, "diagram: divider");

        frame.view(&Camera::pixels(shown));
        frame.caption("buffer");
        frame.label("number", shown.point(0.8, 0.92), MIST).value(0).side(Side::Centre);
        if let Some(water) = water {
            frame.label("number", water, AMBER).value(marked).side(Side::Centre);
        }
        frame.view_pixels();
    }
    frame.handle("buffer", shown.point(0.0, 0.92), AMBER);

    frame.readout("marked", marked);
    for (name, stored) in [("on_water", marked), ("on_grass", 0)] {
        let drawn =
            params.test_off || passes(params.test_func, params.test_ref, stored, params.mask);
        frame.readout(name, if drawn { "drawn" } else { "dropped" });
    }
}
