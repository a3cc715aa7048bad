use crate::lessons::prelude::*;

/// The mistake `wrong_background`, in place of `clear_to_fog`: the sky keeps the colour that it had
/// before there was fog, so distant things stand out against it.
pub fn clear_to_sky(sky: Color) -> Clear {
    Clear::all(sky)
}
