//! There are two ways to draw a card whose picture has clear parts. The alpha test gives hard edges
//! and needs no sorting. Blending gives soft edges, and does.

use crate::lessons::prelude::*;

pub struct Method {
    /// The shader discards below this. No alpha is below 0, so 0 turns the test off.
    pub threshold: f32,
    pub state: State,
    pub sorted: bool,
}

/// What is discarded writes no depth, so the depth test can put the rest in order. The state is
/// that of any solid, except that a leaf has two sides.
pub fn tested(threshold: f32) -> Method {
    let state = State { cull_face: None, ..State::SOLID };
    Method { threshold, state, sorted: false }
}

/// Even a clear fragment is drawn, so none may write its depth. Only the order of drawing is left
/// to say which card is in front.
pub fn blended() -> Method {
    let state = State { depth_mask: false, ..State::TRANSLUCENT };
    Method { threshold: 0.0, state, sorted: true }
}

/// Blending lays each card over what is there already, so the furthest must be drawn first.
pub fn sort_far_to_near<Card>(cards: &mut [Card], distance: impl Fn(&Card) -> f32) {
    cards.sort_unstable_by(|a, b| distance(b).total_cmp(&distance(a)));
}
