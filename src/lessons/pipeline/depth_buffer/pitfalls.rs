use super::technique::painted_over;
use crate::lessons::prelude::*;

/// The mistake `sort_by_centres`, in place of `sort_key`: the centre of a large thing is nearer
/// than a small one that lies on its far half.
pub fn centre_key(distances: &[f32]) -> f32 {
    distances.iter().sum::<f32>() / distances.len() as f32
}

/// The mistake `not_cleared`, in place of `clear`: the depths of the frame before stay.
pub fn clear_without_depth(background: Color) -> Clear {
    Clear::color(background).stencil(0)
}

/// The mistake `coplanar`, in place of `decal`: two depths that should be equal are left to rounding.
pub fn decal_without_offset(_: f32, _: f32) -> State {
    State {
        polygon_offset: None,
        depth_func: Some(Compare::LessEqual),
        depth_mask: false,
        ..painted_over()
    }
}
