//! Pictures. PNG is decoded here, exactly, and TGA, TIFF and Aseprite's documents by the codecs.
//! The browser decodes the rest once they are known to be whole and of a size that is allowed.

mod animation;
mod chunks;
#[cfg_attr(not(feature = "codecs"), path = "codecs/absent.rs")]
pub mod codecs;
pub mod heif;
mod kind;
mod orientation;
mod outline;
pub mod png;
mod png_stream;
mod raster;

use glam::UVec2;

use super::limits::{IMAGE_SIDE, PICTURE_TEXELS};
use super::{Diagnostic, File, text};
use crate::world::Image;
pub use animation::{Animation, Tag, frame_count};
pub use kind::Kind;
pub use raster::Raster;

/// The rarer kinds often lie beside a picture that was exported from them.
pub fn rank(file: File) -> Option<u8> {
    match &*file.extension() {
        "png" | "apng" | "jpg" | "jpeg" | "jfif" | "bmp" | "webp" | "gif" => Some(1),
        "avif" | "heic" | "svg" | "tga" | "tif" | "tiff" | "ase" | "aseprite" => Some(0),
        _ => None,
    }
}

/// A picture for a lesson to use as one texture.
pub fn read(file: File) -> Result<Image, Diagnostic> {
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
    file.note(Diagnostic::new(
        "",
        cause,
        &[&before.x, &before.y, &reduced.size.x, &reduced.size.y],
    ));
    reduced
}

/// `bytes` are those of `file`, or lie somewhere within it.
pub fn decode(file: File, bytes: &[u8]) -> Result<Image, Diagnostic> {
    let ask_browser = |bytes, failure: Diagnostic| {
        let image = file.ask_browser(bytes).ok_or(failure)?;
        // A GIF's frame may be larger than its header says.
        check_size(image.size).map(|()| image)
    };
    let image = match Kind::of(bytes) {
        None if bytes.is_empty() => return Err(Diagnostic::new("", "empty", &[])),
        None => return Err(Diagnostic::new("", "picture.unknown", &[])),
        Some(Kind::Png) => {
            let (image, flaws) = png::image(bytes)?;
            flaws.into_iter().for_each(|flaw| file.note(flaw));
            image
        }
        Some(Kind::Tga) => codecs::tga(file, bytes)?,
        Some(Kind::Tiff) => from_raster(file, &codecs::tiff(file, bytes)?),
        Some(Kind::Aseprite) => {
            let first = codecs::animation(file, bytes)?.frames.next();
            first.ok_or_else(|| cut_short(bytes))??.0
        }
        Some(Kind::Svg) => {
            let markup = text::of_file(bytes)?;
            ask_browser(markup.trim_start().as_bytes(), Diagnostic::new("", "picture.svg", &[]))?
        }
        Some(kind) => {
            outline::check(kind, bytes)?;
            ask_browser(bytes, Diagnostic::new("", "picture.undecoded", &[]))?
        }
    };
    note_other_frames(file, bytes);
    Ok(image)
}

pub fn note_other_frames(file: File, bytes: &[u8]) {
    let count = frame_count(bytes);
    if count > 1 {
        file.note(Diagnostic::new("", "picture.first_frame", &[&count]));
    }
}

fn from_raster(file: File, raster: &Raster) -> Image {
    let (black, white) = raster.shown_range();
    if raster.white.is_none() {
        file.note(Diagnostic::new("", "picture.tiff.range", &[&black, &white]));
    }
    raster.picture((black, white))
}

/// A lesson that finds its picture too large to draw sends only the size.
pub fn write(image: &Image) -> Result<Vec<u8>, Diagnostic> {
    let [x, y] = image.size.to_array();
    if x.max(y) > IMAGE_SIDE {
        return Err(Diagnostic::new("", "limit.image", &[&x, &y, &IMAGE_SIDE]));
    }
    Ok(encode_png(image))
}

pub fn encode_png(image: &Image) -> Vec<u8> {
    png::encode_rgba(image.size, image.pixels.as_flattened())
}

pub fn check_size(size: UVec2) -> Result<(), Diagnostic> {
    if size.max_element() > IMAGE_SIDE {
        Err(Diagnostic::new("", "limit.image", &[&size.x, &size.y, &IMAGE_SIDE]))
    } else if size.min_element() == 0 {
        Err(Diagnostic::new("", "picture.no_pixels", &[&size.x, &size.y]))
    } else {
        Ok(())
    }
}

/// `N` bytes of a file, which must not end before them.
pub fn bytes_at<const N: usize>(file: &[u8], start: usize) -> Result<[u8; N], Diagnostic> {
    file.get(start..).and_then(<[u8]>::first_chunk).copied().ok_or_else(|| cut_short(file))
}

pub fn cut_short(file: &[u8]) -> Diagnostic {
    Diagnostic::new("", "picture.cut_short", &[&file.len()])
}

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
