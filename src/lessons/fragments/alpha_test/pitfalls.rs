use super::technique::Method;
use crate::lessons::prelude::*;

/// The mistake `clear_writes_depth`, in place of `blended`: the cards are treated as solids. A
/// clear texel changes no colour, but it writes its depth, and hides what is drawn behind it later.
pub fn blended_as_solids() -> Method {
    let state = State { depth_mask: true, ..State::TRANSLUCENT };
    Method { threshold: 0.0, state, sorted: false }
}
