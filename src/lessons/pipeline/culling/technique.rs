//! A triangle's corners run one way round on the screen when it faces us, and the other way when
//! it faces away. Culling drops one kind before any pixel is shaded. The depth test sorts the rest.

use crate::lessons::prelude::*;

/// The GPU takes the sign of each triangle's area on the screen, which says how its corners run.
/// `front_face` is the way that counts as the front, and `cull_face` is the side to drop. The back
/// of a closed solid is always hidden, so dropping it saves half of the work and changes nothing.
pub fn cull(front_face: Winding, cull_face: Option<Face>, state: State) -> State {
    State { front_face, cull_face, ..state }
}

/// Culling cannot tell which of two front faces is nearer. So each pixel remembers its depth, and
/// takes a new fragment only if that is less.
pub fn nearest_wins() -> State {
    State { depth_func: Some(Compare::Less), ..State::GL_DEFAULT }
}

/// A scale with a negative determinant is a mirror. That reverses every winding, so the meaning of
/// "front" must be reversed with it.
pub fn scaled(model: Mat4, scale: Vec3, state: State) -> (Mat4, State) {
    let model = model * Mat4::from_scale(scale);
    let front_face = match (model.determinant() < 0.0, state.front_face) {
        (false, winding) => winding,
        (true, Winding::CounterClockwise) => Winding::Clockwise,
        (true, Winding::Clockwise) => Winding::CounterClockwise,
    };
    (model, State { front_face, ..state })
}
