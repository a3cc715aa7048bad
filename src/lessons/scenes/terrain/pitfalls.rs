use crate::lessons::prelude::*;

/// The mistake `eight_bit`, in place of `stored_grey`: the grey is saved in an ordinary picture, a
/// byte a channel, so only 256 heights are left.
pub fn eight_bit_grey(grey: u16, white: u16) -> f32 {
    (f32::from(grey) / f32::from(white) * 255.0).round()
}

/// The mistake `no_mipmaps`, in place of `ground_sampler`: a pixel reads only the four texels
/// nearest its centre, however many it covers.
pub fn sampler_without_mipmaps() -> Sampler {
    Sampler::LINEAR.wrapping(Wrap::Repeat)
}
