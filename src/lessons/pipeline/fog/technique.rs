//! The one part of fog that is not in the shader.

use crate::lessons::prelude::*;

/// No fragment lands on the background, so no shader fogs it. It must be cleared to the colour
/// that distant things fade to.
pub fn clear_to_fog(fog: Color) -> Clear {
    Clear::all(fog)
}
