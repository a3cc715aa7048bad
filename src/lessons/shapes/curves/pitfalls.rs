use super::technique::{Cubic, bezier};

/// The mistake `equal_t`, in place of `t_at`: a share of t is taken for that share of the length.
pub fn share_as_t(_table: &[f32], share: f32) -> f32 {
    share
}

/// The mistake `time_as_t`, in place of `ease`: the time is used as t, so the handles' x is ignored.
pub fn height_at_t(curve: Cubic, time: f32) -> f32 {
    bezier(curve, time).y
}
