//! Truevision TGA, in which many older games and models keep their textures.

use std::io::{ErrorKind, Read};

use glam::UVec2;
use image::codecs::tga::TgaDecoder;
use image::{ImageDecoder, ImageError};

use super::damaged;
use crate::formats::picture::{bytes_at, check_size, cut_short};
use crate::formats::{Diagnostic, File};
use crate::world::Image;

pub fn read(file: File, bytes: &[u8]) -> Result<Image, Diagnostic> {
    let mut header = bytes_at::<18>(bytes, 0)?;
    let side = |at: usize| u32::from(u16::from_le_bytes([header[at], header[at + 1]]));
    let size = UVec2::new(side(12), side(14));
    check_size(size)?;
    // Writers often miscount the bits of alpha, so viewers go by the depth.
    let (kind, descriptor) = (header[2] & 7, header[17]);
    let depth = if kind == 1 { header[7] } else { header[16] };
    let has_alpha = depth == if kind == 3 { 16 } else { 32 };
    header[17] = descriptor & 0x30 | if has_alpha { 8 } else { 0 };

    let explain = |error| match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => cut_short(bytes),
        _ => damaged("TGA"),
    };
    let decoder = TgaDecoder::new(header.chain(&bytes[18..])).map_err(explain)?;
    let channels = decoder.color_type().channel_count().into();
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(explain)?;
    let rgba = |pixel: &[u8]| match *pixel {
        [grey] => [grey, grey, grey, 255],
        [grey, alpha] => [grey, grey, grey, alpha],
        [r, g, b] => [r, g, b, 255],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    };
    let mut pixels = Vec::from_iter(samples.chunks(channels).map(rgba));
    if pixels.iter().all(|pixel| pixel[3] == 0) && pixels.iter().any(|pixel| *pixel != [0; 4]) {
        file.note(Diagnostic::new("", "picture.unused_alpha", &[]));
        pixels.iter_mut().for_each(|pixel| pixel[3] = 255);
    }
    Ok(Image { size, pixels })
}
