use crate::lessons::prelude::*;

/// The mistake `no_depth_test`, in place of `nearest_wins`: the test is never switched on, so each
/// fragment covers whatever was drawn before it.
pub fn last_wins() -> State {
    State { depth_func: None, ..State::GL_DEFAULT }
}

/// The mistake `negative_scale`, in place of `scaled`: the model is mirrored once "front" has been
/// settled, so every face is taken for its other side.
pub fn mirrored_afterwards(model: Mat4, scale: Vec3, state: State) -> (Mat4, State) {
    let model = model * Mat4::from_scale(scale);
    let front_face = match (model.determinant() < 0.0, state.front_face) {
        (false, winding) => winding,
        (true, Winding::CounterClockwise) => Winding::Clockwise,
        (true, Winding::Clockwise) => Winding::CounterClockwise,
    };
    (model * Mat4::from_scale(vec3(-1.0, 1.0, 1.0)), State { front_face, ..state })
}
