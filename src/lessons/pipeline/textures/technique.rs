//! Each corner of a triangle names a point (u, v) of a picture. The GPU interpolates a point for
//! every fragment, and a sampler turns it into a colour: wrap the texels' indices, then weigh them.

use crate::lessons::prelude::*;

/// GL knows no top or bottom: whichever row is uploaded first lies at v = 0. A picture file begins
/// with its top row, so uploaded as it is, it has v running downwards.
pub fn top_row_first(picture: &Image) -> Image {
    picture.clone()
}

/// Each vertex is a place on the screen and a place in the picture. u and v run from 0 to 1 across
/// the picture, however many texels it has.
pub fn vertices([a, b, c]: [Vec2; 3], [uv_a, uv_b, uv_c]: [Vec2; 3]) -> [[Vec2; 2]; 3] {
    [[a, uv_a], [b, uv_b], [c, uv_c]]
}

/// `wrap_s` and `wrap_t` say what lies beyond 0 and 1, along u and along v: the picture again, its
/// mirror image, or its edge drawn out. `min` is the filter where the picture is shrunk, and `mag`
/// where it is enlarged: NEAREST takes one texel, and LINEAR weighs the four around the point.
pub fn sampler(wrap_s: Wrap, wrap_t: Wrap, min: Filter, mag: Filter) -> Sampler {
    Sampler { wrap_s, wrap_t, min, mag }
}
