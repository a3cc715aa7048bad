//! A model is only a skin, so cutting it leaves a hole. To close that, count the faces behind each
//! pixel in the stencil buffer. A line of sight leaves a solid as often as it enters it, unless it
//! goes in or out by the cut. So draw the model, count its back faces, count its front faces, and
//! then draw a cap on the plane wherever the two did not pair up.

use crate::lessons::prelude::*;

/// The cut lays the inside open, so the back faces must be drawn too.
pub fn both_sides() -> State {
    State { cull_face: None, ..State::SOLID }
}

/// Counting changes the stencil and no colour. There is no depth test, so hidden faces count too.
fn counting(action: StencilAction) -> State {
    State {
        stencil_func: Some(StencilFunc { test: Compare::Always, reference: 0, mask: 0xFF }),
        stencil_op: StencilOp::on_pass(action),
        color_mask: [false; 4],
        ..State::GL_DEFAULT
    }
}

/// A line of sight leaves the solid by a back face, and each of those adds 1.
pub fn count_back_faces() -> State {
    State { cull_face: Some(Face::Front), ..counting(StencilAction::IncrementWrap) }
}

/// It enters by a front face, and each of those takes 1 away. The count wraps, and so can pass 0.
pub fn count_front_faces() -> State {
    State { cull_face: Some(Face::Back), ..counting(StencilAction::DecrementWrap) }
}

/// The cap is a plain square. Drawn only where the count is not 0, it takes the shape of the cut.
pub fn where_unpaired() -> State {
    let unpaired = StencilFunc { test: Compare::NotEqual, reference: 0, mask: 0xFF };
    State { stencil_func: Some(unpaired), ..both_sides() }
}

/// Lays that square, which lies in z = 0, on the clip plane, with +z on the side that is kept.
/// If A, B and C are all zero, there is no plane to lay it on.
pub fn plane_to_world(plane: Vec4) -> Option<Mat4> {
    let length = plane.truncate().length();
    (length > 1e-4).then(|| {
        let normal = plane.truncate() / length;
        let across = Vec3::Y.cross(normal).normalize_or(Vec3::X);
        let axes = Mat3::from_cols(across, normal.cross(across), normal);
        Mat4::from_translation(normal * -plane.w / length) * Mat4::from_mat3(axes)
    })
}
