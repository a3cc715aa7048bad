//! Looks over a picture before the browser gets it. A browser allocates whatever a header asks for,
//! and may draw the first half of a file as if it were the whole.

use std::iter::successors;

use glam::uvec2;

use super::{Diagnostic, Kind, bytes_at, check_size, cut_short, heif};

pub fn check(kind: Kind, file: &[u8]) -> Result<(), Diagnostic> {
    let end = match kind {
        Kind::Jpeg => jpeg_end(file)?,
        Kind::Bmp => bmp_end(file)?,
        Kind::Webp => webp_end(file)?,
        Kind::Gif => gif_end(file)?,
        Kind::Heif => heif::end(file)?,
        _ => return Err(unknown()),
    };
    // What follows the end is no part of the picture: a phone may put a video there.
    if end > file.len() as u64 { Err(cut_short(file)) } else { Ok(()) }
}

fn unknown() -> Diagnostic {
    Diagnostic::new("", "picture.unknown", &[])
}

/// A little-endian number of `N` bytes.
fn number<const N: usize>(file: &[u8], start: usize) -> Result<u32, Diagnostic> {
    let bytes = bytes_at::<N>(file, start)?;
    Ok(bytes.into_iter().rev().fold(0, |number, byte| number << 8 | u32::from(byte)))
}

/// Steps from marker to marker, and so over a thumbnail, which has an end marker of its own.
fn jpeg_end(file: &[u8]) -> Result<u64, Diagnostic> {
    let short = |at| bytes_at(file, at).map(|bytes| u32::from(u16::from_be_bytes(bytes)));
    let mut at = 2;
    loop {
        match bytes_at(file, at)? {
            [0xFF, 0xD9] => return Ok(at as u64 + 2),
            // Coded pixels, padding, and the markers that have no length.
            [..0xFF, _] | [_, ..0xC0 | 0xD0..=0xD8 | 0xFF] => at += 1,
            [_, marker] => {
                if matches!(marker, 0xC0..=0xC3 | 0xC5..=0xC7 | 0xC9..=0xCB | 0xCD..=0xCF) {
                    check_size(uvec2(short(at + 7)?, short(at + 5)?))?;
                }
                at += 2 + short(at + 2)? as usize;
            }
        }
    }
}

fn bmp_end(file: &[u8]) -> Result<u64, Diagnostic> {
    let long = |at| number::<4>(file, at);
    let (size, bits, compression) = match long(14)? {
        12 => (uvec2(number::<2>(file, 18)?, number::<2>(file, 20)?), number::<2>(file, 24)?, 0),
        header @ 16..=124 => {
            let width = long(18)? as i32;
            if width < 0 {
                return Err(Diagnostic::new(
                    "",
                    "picture.no_pixels",
                    &[&width, &(long(22)? as i32)],
                ));
            }
            // A negative height says that the top row comes first.
            let size = uvec2(width as u32, (long(22)? as i32).unsigned_abs());
            (size, number::<2>(file, 28)?, if header < 20 { 0 } else { long(30)? })
        }
        _ => return Err(unknown()),
    };
    check_size(size)?;
    let (start, row) = (u64::from(long(10)?), (u64::from(size.x) * u64::from(bits)).div_ceil(8));
    Ok(match compression {
        // Plain rows, each padded to four bytes. Some writers leave the last padding out.
        0 | 3 | 6 => start + row.next_multiple_of(4) * u64::from(size.y - 1) + row,
        _ if long(34)? > 0 => start + u64::from(long(34)?),
        _ => long(2)?.into(),
    })
}

fn webp_end(file: &[u8]) -> Result<u64, Diagnostic> {
    const FOURTEEN_BITS: u32 = 0x3FFF;
    check_size(match &bytes_at(file, 12)? {
        b"VP8 " => uvec2(number::<2>(file, 26)?, number::<2>(file, 28)?) & FOURTEEN_BITS,
        b"VP8L" => (number::<4>(file, 21).map(|both| uvec2(both, both >> 14))? & FOURTEEN_BITS) + 1,
        b"VP8X" => uvec2(number::<3>(file, 24)?, number::<3>(file, 27)?) + 1,
        _ => return Err(unknown()),
    })?;
    Ok(8 + u64::from(number::<4>(file, 4)?))
}

/// The end of the first frame, which is all that a still picture needs.
fn gif_end(file: &[u8]) -> Result<u64, Diagnostic> {
    let size_at = |at| check_size(uvec2(number::<2>(file, at)?, number::<2>(file, at + 2)?));
    let (start, end) = gif_frames(file).next().ok_or_else(|| cut_short(file))?;
    size_at(6).and(size_at(start + 5))?;
    end.map(|end| end as u64).ok_or_else(|| cut_short(file))
}

/// Where each frame starts, and where it ends unless the file does so first.
pub fn gif_frames(file: &[u8]) -> impl Iterator<Item = (usize, Option<usize>)> {
    let byte = |at: usize| file.get(at).map(|&byte| usize::from(byte));
    let palette = |flags: usize| if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) };
    let end_of = move |start: usize| {
        let mut at = match *file.get(start)? {
            b',' => start + 11 + palette(byte(start + 9)?),
            b';' => return None,
            b'!' => start + 2,
            _ => return Some(start + 1),
        };
        while byte(at)? > 0 {
            at += 1 + byte(at)?;
        }
        Some(at + 1)
    };
    successors(byte(10).map(|flags| 13 + palette(flags)), move |&start| end_of(start))
        .filter(|&start| file.get(start) == Some(&b','))
        .map(move |start| (start, end_of(start)))
}
