//! Animated GIF, PNG and WebP. Each frame comes whole, laid over what the ones before it left.

use std::io::Cursor;

use glam::UVec2;
use image::codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::{AnimationDecoder, Frames, ImageDecoder, ImageResult, Limits};

use super::damaged;
use crate::formats::Diagnostic;
use crate::formats::limits::IMAGE_SIDE;
use crate::formats::picture::{self, Animation, Kind};
use crate::world::Image;

pub fn read(bytes: &[u8]) -> Result<Animation<'_>, Diagnostic> {
    let (format, opened) = match Kind::of(bytes) {
        Some(Kind::Gif) => ("GIF", gif(bytes)),
        Some(Kind::Png) => ("PNG", png(bytes)),
        _ => ("WebP", webp(bytes)),
    };
    let (size, frames) = opened.map_err(|_| damaged(format))?;
    picture::check_size(size)?;
    let frames = frames.map(move |frame| {
        let frame = frame.map_err(|_| damaged(format))?;
        let (numerator, denominator) = frame.delay().numer_denom_ms();
        Ok((Image::from_bytes(size, frame.buffer()), as_browsers_play(numerator, denominator)))
    });
    let count = picture::frame_count(bytes);
    Ok(Animation { size, count, frames: Box::new(frames), tags: Vec::new(), pivots: Vec::new() })
}

/// Many files ask for no delay at all, and count on this.
fn as_browsers_play(numerator: u32, denominator: u32) -> u32 {
    match (f64::from(numerator) / f64::from(denominator)).round() as u32 {
        ..=10 => 100,
        milliseconds => milliseconds,
    }
}

fn gif(bytes: &[u8]) -> ImageResult<(UVec2, Frames<'_>)> {
    let mut decoder = GifDecoder::new(Cursor::new(bytes))?;
    // A frame may claim to be larger than the picture.
    let mut limits = Limits::default();
    limits.max_alloc = Some(3 * 4 * u64::from(IMAGE_SIDE).pow(2));
    decoder.set_limits(limits)?;
    Ok((decoder.dimensions().into(), decoder.into_frames()))
}

fn png(bytes: &[u8]) -> ImageResult<(UVec2, Frames<'_>)> {
    let decoder = PngDecoder::new(Cursor::new(bytes))?;
    Ok((decoder.dimensions().into(), decoder.apng()?.into_frames()))
}

fn webp(bytes: &[u8]) -> ImageResult<(UVec2, Frames<'_>)> {
    let decoder = WebPDecoder::new(Cursor::new(bytes))?;
    Ok((decoder.dimensions().into(), decoder.into_frames()))
}
