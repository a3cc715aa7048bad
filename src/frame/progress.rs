//! What the player and a picture that takes many frames tell each other.

use crate::math::Screen;

/// How far such a picture should get in this frame.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Finish {
    /// A little further. This is the canvas at its full resolution, which the frame may not have.
    Gradually(Screen),
    /// No further, since it is being inspected.
    #[default]
    AsItIs,
    Fully,
}

#[derive(Default)]
pub struct Progress {
    pub finish: Finish,
    /// Counts the edits of shaders.
    pub edition: u32,
    /// How many of the first commands are run just once, and are then no part of the frame. They
    /// draw meshes, into targets.
    pub groundwork: usize,
    /// Asks for another frame.
    pub is_unfinished: bool,
}
