//! Blending mixes a new fragment, the source, with the colour already in the picture, the
//! destination. Each is multiplied by a factor, and an equation combines the two products.
//! So the order of draws matters: first all that is opaque, and then the glass, from far to near.

use crate::lessons::prelude::*;

/// With the equation ADD, a pixel becomes `src × source + dst × destination`.
///
/// ```text
/// source      destination
/// SRC_ALPHA   ONE_MINUS_SRC_ALPHA   covers a share of what is behind
/// DST_COLOR   ZERO                  filters it, as coloured glass does
/// ONE         ONE                   adds light to it
/// ```
pub fn blend(source: Factor, destination: Factor, equation: Equation, constant: Color) -> Blend {
    Blend { equation, constant, ..Blend::new(source, destination) }
}

/// Opaque things replace what is behind them and write their depth, so they may come in any order.
pub fn opaque() -> State {
    State { blend: None, depth_mask: true, ..State::SOLID }
}

/// Glass is tested against depth, so that walls hide it, but it must hide nothing itself.
pub fn glass(blend: Blend) -> State {
    State {
        blend: Some(blend),
        depth_func: Some(Compare::Less),
        depth_mask: false,
        // The picture's own alpha stays 1, or the page would show through it.
        color_mask: [true, true, true, false],
        ..State::GL_DEFAULT
    }
}

/// Each pane is blended with what is behind it, which must be there first.
pub fn far_to_near(eye: Vec3, centres: [Vec3; 3]) -> [usize; 3] {
    let distance = |pane: usize| eye.distance(centres[pane]);
    let mut order = [0, 1, 2];
    order.sort_unstable_by(|&a, &b| distance(b).total_cmp(&distance(a)));
    order
}
