//! Pictures. PNG is decoded here, exactly; the browser decodes the rest once they are known to be
//! whole and of a size that is allowed.

mod outline;
pub mod png;

use glam::UVec2;

use super::limits::{IMAGE_SIDE, PICTURE_TEXELS};
use super::{File, Remark};
use crate::world::Image;

pub fn rank(file: File) -> Option<u8> {
    ["png", "jpg", "jpeg", "jfif", "bmp", "webp", "gif"].contains(&&*file.extension()).then_some(0)
}

/// A picture for a lesson to use as one texture.
pub fn read(file: File) -> Result<Image, Remark> {
    Ok(fit(file, file.picture()?, PICTURE_TEXELS))
}

/// Reduces a picture to one texture of this device, of about `texels` at most, and tells the reader.
pub fn fit(file: File, image: Image, texels: u64) -> Image {
    let (before, device_side) = (image.size, file.texture_side());
    let (long, short) = (u64::from(before.max_element()), u64::from(before.min_element()));
    let memory_side = (texels * long / short).isqrt().min(long) as u32;
    let side = device_side.min(memory_side);
    if side == before.max_element() {
        return image;
    }
    let reduced = image.reduced(side);
    let cause = if side == device_side { "picture.reduced" } else { "picture.heavy" };
    file.note(Remark::new("", cause, &[&before.x, &before.y, &reduced.size.x, &reduced.size.y]));
    reduced
}

/// The kind of picture is told by its bytes, whatever the file is called.
pub fn decode(bytes: &[u8], ask_browser: impl FnOnce() -> Option<Image>) -> Result<Image, Remark> {
    if png::is_png(bytes) {
        let byte = |sample: u16| ((u32::from(sample) + 128) / 257) as u8;
        let png::Decoded { size, pixels, .. } = png::decode(bytes, |rgba| rgba.map(byte))?;
        return Ok(Image { size, pixels });
    }
    outline::check(bytes)?;
    let image = ask_browser().ok_or_else(|| Remark::new("", "picture.undecoded", &[]))?;
    // A GIF's frame may be larger than its header says.
    check_size(image.size)?;
    Ok(image)
}

/// A lesson that finds its picture too large to draw sends only the size.
pub fn write(image: &Image) -> Result<Vec<u8>, Remark> {
    let [x, y] = image.size.to_array();
    if x.max(y) > IMAGE_SIDE {
        return Err(Remark::new("", "limit.image", &[&x, &y, &IMAGE_SIDE]));
    }
    Ok(encode_png(image))
}

pub fn encode_png(image: &Image) -> Vec<u8> {
    png::encode_rgba(image.size, image.pixels.as_flattened())
}

pub fn check_size(size: UVec2) -> Result<(), Remark> {
    if size.max_element() > IMAGE_SIDE {
        Err(Remark::new("", "limit.image", &[&size.x, &size.y, &IMAGE_SIDE]))
    } else if size.min_element() == 0 {
        Err(Remark::new("", "picture.no_pixels", &[&size.x, &size.y]))
    } else {
        Ok(())
    }
}

/// `N` bytes of a file, which must not end before them.
fn bytes_at<const N: usize>(file: &[u8], start: usize) -> Result<[u8; N], Remark> {
    file.get(start..).and_then(<[u8]>::first_chunk).copied().ok_or_else(|| cut_short(file))
}

fn cut_short(file: &[u8]) -> Remark {
    Remark::new("", "picture.cut_short", &[&file.len()])
}

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
