use crate::lessons::prelude::*;

/// The mistake `depth_writes`, in place of `glass`: glass writes its depth, and so hides any glass
/// behind it that is drawn later.
pub fn glass_with_depth(blend: Blend) -> State {
    State {
        blend: Some(blend),
        depth_func: Some(Compare::Less),
        depth_mask: true,
        // The picture's own alpha stays 1, or the page would show through it.
        color_mask: [true, true, true, false],
        ..State::GL_DEFAULT
    }
}

/// The mistake `near_first`, in place of `far_to_near`: the far panes are blended over the near
/// ones, and so seem to be in front.
pub fn near_to_far(eye: Vec3, centres: [Vec3; 3]) -> [usize; 3] {
    let distance = |pane: usize| eye.distance(centres[pane]);
    let mut order = [0, 1, 2];
    order.sort_unstable_by(|&a, &b| distance(b).total_cmp(&distance(a)));
    order.reverse();
    order
}
