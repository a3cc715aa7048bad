use crate::lessons::prelude::*;

/// The mistake `same_winding`, in place of `mirrored`: culling removes the faces of the image that
/// are turned towards the eye, and keeps the others.
pub fn wound_as_before() -> State {
    State { front_face: Winding::CounterClockwise, ..State::SOLID }
}

/// The mistake `no_stencil`, in place of `on_the_floor`: nothing tells the image where the floor
/// ends, and it hangs out below.
pub fn anywhere(state: State) -> State {
    State { stencil_func: None, ..state }
}
