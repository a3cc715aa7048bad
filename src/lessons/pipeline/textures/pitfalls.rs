use crate::lessons::prelude::*;

/// The mistake `upside_down`, in place of `top_row_first`: the rows are flipped on the way, as
/// UNPACK_FLIP_Y_WEBGL does, but the coordinates still expect v = 0 at the top.
pub fn bottom_row_first(picture: &Image) -> Image {
    let mut flipped = picture.clone();
    flipped.flip_rows();
    flipped
}
