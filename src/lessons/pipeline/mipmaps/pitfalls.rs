use crate::lessons::prelude::*;

/// The mistake `no_mipmaps`, in place of `upload_levels`: only level 0 is there. To a filter that
/// uses mipmaps the texture is incomplete, and reads as black.
pub fn upload_picture_only(texture: &mut Texture, levels: &[Image]) {
    texture.write_level(0, &levels[0]);
}

/// The mistake `mipmap_as_mag`, in place of `sampler`: MAG is given a filter that uses mipmaps. GL
/// refuses it with INVALID_ENUM.
pub fn mipmaps_both_ways(min: Filter) -> Sampler {
    Sampler { min, mag: Filter::LinearMipmapLinear, wrap_s: Wrap::Repeat, wrap_t: Wrap::Repeat }
}
