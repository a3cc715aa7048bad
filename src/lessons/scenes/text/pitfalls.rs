use crate::lessons::prelude::*;

/// The mistake `baseline_at_top`, in place of `first_baseline`: the first line stands on the top
/// edge of the bitmap, and only the tails of its letters reach into it.
pub fn baseline_at_zero(_font_size: u32) -> u32 {
    0
}

/// The mistake `straight_alpha`, in place of `texels`: the bitmap is uploaded as it comes.
pub fn straight_texels(bitmap: &Image) -> Image {
    bitmap.clone()
}

/// The mistake `straight_alpha`, in place of `blend`: the filter has darkened the edge of a letter
/// once, and the usual blend weights it by alpha a second time.
pub fn straight_blend() -> Blend {
    Blend::new(Factor::SrcAlpha, Factor::OneMinusSrcAlpha)
}
