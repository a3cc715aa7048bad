use crate::lessons::prelude::*;

/// The mistake `bleeding`, in place of `sample_limits`: the atlas is filtered as if it were one
/// picture. A sample may fall anywhere in it, and one near a tile's edge mixes in the next tile.
pub fn no_limits(_: Rect) -> Rect {
    Rect { min: Vec2::ZERO, max: Vec2::splat(LARGEST_ATLAS) }
}

const LARGEST_ATLAS: f32 = 4096.0;
