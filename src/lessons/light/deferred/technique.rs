//! What is drawn in which pass, and how.

use crate::lessons::prelude::*;

/// The G-buffer has room for one surface at each pixel, and behind glass there are two. So whatever
/// can be seen through waits until the picture is lit, and is then blended over it.
pub fn goes_in_g_buffer(alpha: f32) -> bool {
    alpha >= 1.0
}

/// The radius of a disc, at a lamp and facing the eye, that hides all that the lamp can reach. The
/// lines of sight that graze a ball pass a little wide of its middle.
pub fn disc_radius(reach: f32, distance: f32) -> f32 {
    reach * distance / (distance * distance - reach * reach).sqrt()
}

/// Light adds up, so each lamp's disc is added to what the others have left. It needs no depth test.
pub fn adding_up() -> State {
    State { blend: Some(Blend::new(Factor::One, Factor::One)), ..State::GL_DEFAULT }
}
