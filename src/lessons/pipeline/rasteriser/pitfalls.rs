use crate::lessons::prelude::*;

/// The mistake `no_tie_rule`, in place of `is_inside`: a centre on a shared edge is inside both
/// triangles, and is drawn twice.
pub fn is_inside_or_on(e: f32, _top_left: bool) -> bool {
    e >= 0.0
}

/// The mistake `affine`, in place of `in_perspective`: the weights on the screen are used as they
/// are, so the far half of a surface gets as many pixels as the near half.
pub fn on_the_screen(weights: Vec3, _w: Vec3) -> Vec3 {
    weights
}
