/// The mistake `reversed`, in place of `layer_speed`: the speeds are counted from the wrong end,
/// so the furthest layer is the fastest.
pub fn speed_from_the_wrong_end(speeds: &[f32], layer: usize) -> f32 {
    speeds[speeds.len() - 1 - layer]
}
