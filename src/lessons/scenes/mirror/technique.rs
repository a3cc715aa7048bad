//! A flat mirror shows what a window would, if a mirrored copy of the world stood behind it. So
//! draw that copy under the floor, and let it show through.

use crate::lessons::prelude::*;

pub enum Step {
    OpaqueFloor,
    MirrorImage,
    TranslucentFloor,
    RealThings,
}

/// The floor is drawn twice: first to give the image a place, and then over the image to dim it.
pub fn order() -> [Step; 4] {
    [Step::OpaqueFloor, Step::MirrorImage, Step::TranslucentFloor, Step::RealThings]
}

/// The image lies behind the floor, so the floor's depth would hide it. The opaque floor leaves
/// none, and marks its pixels with a 1 in the stencil buffer instead.
pub fn mark_floor() -> State {
    State {
        depth_mask: false,
        stencil_func: Some(StencilFunc { test: Compare::Always, reference: 1, mask: 0xFF }),
        stencil_op: StencilOp::on_pass(StencilAction::Replace),
        ..State::SOLID
    }
}

/// The floor is the plane y = 0, so each point's image is as far below it as the point is above.
#[exercise(adapted)]
pub fn mirror() -> Mat4 {
    Mat4::from_diagonal(vec4(1.0, -1.0, 1.0, 1.0))
}

/// A mirror turns anticlockwise into clockwise, and culling has to be told.
pub fn mirrored() -> State {
    State { front_face: Winding::Clockwise, ..State::SOLID }
}

/// A mirror shows nothing beyond its own edge, so the image is drawn only on the floor's marks.
pub fn on_the_floor(state: State) -> State {
    let on_a_mark = StencilFunc { test: Compare::Equal, reference: 1, mask: 0xFF };
    State { stencil_func: Some(on_a_mark), ..state }
}

/// This time the floor does write its depth: from here on it is an ordinary surface.
pub fn over_the_image() -> State {
    State { blend: Some(Blend::ALPHA), ..State::SOLID }
}

/// The better the polish, the less of the floor's own colour is laid over the image.
#[exercise]
pub fn floor_opacity(polish: f32) -> f32 {
    1.0 - polish
}
