//! A far pixel covers many texels, and should show their mean. Mipmaps hold such means ready:
//! the picture at half size, at quarter size, and so on. Each pixel reads the level that fits it.

use std::iter::successors;

use crate::lessons::prelude::*;

/// The next level: each texel is the mean of the block of 2 × 2 that it replaces. Where a side is
/// odd, some blocks are 3 long, so that no texel is left out.
pub fn halve(image: &Image) -> Image {
    let size = (image.size / 2).max(UVec2::ONE);
    Image::from_fn(size, |at| {
        let (from, to) = (at * image.size / size, (at + 1) * image.size / size);
        let (mut sum, count) = ([0; 4], (to - from).element_product());
        for y in from.y..to.y {
            for x in from.x..to.x {
                let texel = image.pixel(uvec2(x, y));
                (0..4).for_each(|channel| sum[channel] += u32::from(texel[channel]));
            }
        }
        sum.map(|sum| ((sum + count / 2) / count) as u8)
    })
}

/// Level 0 is the picture, and halving goes on until one texel is left. All the smaller levels
/// together take only a third more memory. `generateMipmap` does the same.
pub fn mip_levels(picture: Image) -> Vec<Image> {
    successors(Some(picture), |level| (level.size != UVec2::ONE).then(|| halve(level))).collect()
}

/// A filter that uses mipmaps needs every level, even those that it never reads.
pub fn upload_levels(texture: &mut Texture, levels: &[Image]) {
    for (level, image) in (0..).zip(levels) {
        texture.write_level(level, image);
    }
}

/// Only the MIN filter may use mipmaps. An enlarged picture has no better level than 0 to read.
pub fn sampler(min: Filter) -> Sampler {
    Sampler { min, mag: Filter::Linear, wrap_s: Wrap::Repeat, wrap_t: Wrap::Repeat }
}
