use super::technique::{SPEED, Strides};

/// The mistake `per_frame`, in place of `strides_in_tick`: a stride for each frame shown, of the
/// length that felt right at 60 Hz. A faster display makes a faster walker.
pub fn stride_each_frame(frames: u32) -> Strides {
    Strides { count: frames, length: SPEED / 60.0 }
}
