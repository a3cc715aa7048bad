//! PNG of every depth and colour type. The samples are taken as they are stored: gamma and colour
//! profiles are ignored.

use glam::{UVec2, uvec2};
use image::metadata::Orientation;
use png::{BitDepth, ColorType, Transformations};

use super::chunks::{Chunks, SIGNATURE};
use super::png_stream::{Length, Unpacking};
use super::{Diagnostic, bytes_at, check_size, orientation};
use crate::world::Image;

/// The seven passes of an interlaced file: the first pixel of each, and the step to the next.
const ADAM7: [(UVec2, UVec2); 7] = [
    (uvec2(0, 0), uvec2(8, 8)),
    (uvec2(4, 0), uvec2(8, 8)),
    (uvec2(0, 4), uvec2(4, 8)),
    (uvec2(2, 0), uvec2(4, 4)),
    (uvec2(0, 2), uvec2(2, 4)),
    (uvec2(1, 0), uvec2(2, 2)),
    (uvec2(0, 1), uvec2(1, 2)),
];

pub struct Decoded<T> {
    pub size: UVec2,
    pub is_sixteen_bit: bool,
    pub pixels: Vec<T>,
    /// Those that leave the pixels whole.
    pub flaws: Vec<Diagnostic>,
}

/// A row as it is stored: every `step`th pixel from `first` on, `count` in all.
struct Row {
    first: UVec2,
    step: u32,
    count: u32,
}

/// With its harmless flaws.
pub fn image(file: &[u8]) -> Result<(Image, Vec<Diagnostic>), Diagnostic> {
    let byte = |sample: u16| ((u32::from(sample) + 128) / 257) as u8;
    let Decoded { size, pixels, flaws, .. } =
        decode_each(file, |rgba| rgba, |rgba| rgba.map(byte))?;
    Ok((Image { size, pixels }, flaws))
}

/// `pixel` gets red, green, blue and alpha. At any depth they run from 0 to 65,535.
pub fn decode<T: Copy + Default>(
    file: &[u8],
    pixel: impl Fn([u16; 4]) -> T,
) -> Result<Decoded<T>, Diagnostic> {
    decode_each(file, |rgba| pixel(rgba.map(|byte| u16::from(byte) * 257)), &pixel)
}

fn decode_each<T: Copy + Default>(
    file: &[u8],
    of_bytes: impl Fn([u8; 4]) -> T,
    of_shorts: impl Fn([u16; 4]) -> T,
) -> Result<Decoded<T>, Diagnostic> {
    let long = |at| bytes_at(file, at).map(u32::from_be_bytes);
    if bytes_at::<8>(file, 0)? != SIGNATURE || &bytes_at(file, 12)? != b"IHDR" {
        return Err(bad_header());
    }
    let size = uvec2(long(16)?, long(20)?);
    check_size(size).map_err(|diagnostic| diagnostic.at("IHDR"))?;
    let chunks = Chunks::of(file)?;
    let or_cut = |refusal| chunks.cut.clone().unwrap_or(refusal);
    if chunks.named(b"IDAT").next().is_none() {
        return Err(or_cut(bad_pixels()));
    }

    let head = chunks.head();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(&head));
    let info = decoder.read_header_info().map_err(|_| bad_header())?;
    if info.color_type == ColorType::Indexed && chunks.named(b"PLTE").next().is_none() {
        return Err(Diagnostic::new("PLTE", "picture.png.palette", &[]));
    }
    let is_sixteen_bit = info.bit_depth == BitDepth::Sixteen;
    let length = |row: Row| 1 + (u64::from(row.count) * info.bits_per_pixel() as u64).div_ceil(8);
    let declared: u64 = rows(size, info.interlaced).map(length).sum();

    let packed = Vec::from_iter(chunks.named(b"IDAT").map(|chunk| chunk.data)).concat();
    let mut stream = Unpacking::new(&head, &packed, declared);
    // A header alone cannot make us allocate a picture.
    let pixels = match stream.may_suffice {
        true => read_pixels(&mut stream, size, of_bytes, of_shorts),
        false => Err(bad_pixels()),
    };
    let has_surplus = match stream.length().map_err(|_| or_cut(bad_pixels()))? {
        Length::TooLittle(found) => {
            return Err(or_cut(Diagnostic::new(
                "IDAT",
                "picture.too_little",
                &[&found, &declared],
            )));
        }
        length => matches!(length, Length::Surplus),
    };
    let pixels = pixels?;

    // It counts only before the pixels.
    let exif = chunks.sound.iter().find(|chunk| matches!(&chunk.name, b"eXIf" | b"IDAT"));
    let exif = exif.filter(|chunk| &chunk.name == b"eXIf").map_or(&[][..], |chunk| chunk.data);
    let turn = Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
    let (size, pixels) = orientation::upright(size, pixels, turn.map_or(1, Orientation::to_exif));
    let flaws = [
        chunks.skipped.clone(),
        has_surplus.then(|| Diagnostic::new("IDAT", "picture.png.surplus", &[])),
        chunks.cut.is_some().then(|| Diagnostic::new("", "picture.png.no_end", &[])),
    ];
    Ok(Decoded { size, is_sixteen_bit, pixels, flaws: flaws.into_iter().flatten().collect() })
}

fn read_pixels<T: Copy + Default>(
    stream: &mut Unpacking,
    size: UVec2,
    of_bytes: impl Fn([u8; 4]) -> T,
    of_shorts: impl Fn([u16; 4]) -> T,
) -> Result<Vec<T>, Diagnostic> {
    let mut decoder = png::Decoder::new(stream);
    decoder.set_transformations(Transformations::ALPHA);
    // They have been checked where the file has them.
    decoder.ignore_checksums(true);
    let mut reader = decoder.read_info().map_err(|_| bad_header())?;
    let is_sixteen_bit = reader.info().bit_depth == BitDepth::Sixteen;
    let is_grey = reader.output_color_type().0 == ColorType::GrayscaleAlpha;
    let mut pixels = vec![T::default(); size.element_product() as usize];
    for Row { first, step, count } in rows(size, reader.info().interlaced) {
        let bytes = reader.next_row().ok().flatten().ok_or_else(bad_pixels)?.data();
        let row = &mut pixels[(first.y * size.x + first.x) as usize..];
        let places = row.iter_mut().step_by(step as usize).take(count as usize);
        if is_sixteen_bit {
            let samples =
                Vec::from_iter(bytes.as_chunks().0.iter().copied().map(u16::from_be_bytes));
            fill(places, &samples, is_grey, &of_shorts);
        } else {
            fill(places, bytes, is_grey, &of_bytes);
        }
    }
    Ok(pixels)
}

// A browser optimises a function between calls, never in the middle of one long loop.
#[inline(never)]
fn fill<'a, Sample: Copy, T: 'a>(
    places: impl Iterator<Item = &'a mut T>,
    samples: &[Sample],
    is_grey: bool,
    pixel: impl Fn([Sample; 4]) -> T,
) {
    if is_grey {
        places.zip(samples.as_chunks().0).for_each(|(to, &[g, a])| *to = pixel([g, g, g, a]));
    } else {
        places.zip(samples.as_chunks().0).for_each(|(to, &rgba)| *to = pixel(rgba));
    }
}

fn bad_header() -> Diagnostic {
    Diagnostic::new("IHDR", "picture.png.header", &[])
}

fn bad_pixels() -> Diagnostic {
    Diagnostic::new("IDAT", "picture.png.pixels", &[])
}

fn rows(size: UVec2, interlaced: bool) -> impl Iterator<Item = Row> {
    let passes: &[_] = if interlaced { &ADAM7 } else { &[(UVec2::ZERO, UVec2::ONE)] };
    passes.iter().filter(move |(first, _)| first.x < size.x).flat_map(move |&(first, step)| {
        let count = (size.x - first.x).div_ceil(step.x);
        let row = move |y| Row { first: first.with_y(y), step: step.x, count };
        (first.y..size.y).step_by(step.y as usize).map(row)
    })
}

pub fn encode_rgba(size: UVec2, bytes: &[u8]) -> Vec<u8> {
    encode(size, ColorType::Rgba, BitDepth::Eight, bytes)
}

pub fn encode_greys(size: UVec2, greys: impl Iterator<Item = u16>) -> Vec<u8> {
    let bytes: Vec<_> = greys.map(u16::to_be_bytes).collect();
    encode(size, ColorType::Grayscale, BitDepth::Sixteen, bytes.as_flattened())
}

fn encode(size: UVec2, color: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.x, size.y);
    encoder.set_color(color);
    encoder.set_depth(depth);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(samples));
    written.expect("a picture has a size, and that many pixels");
    file
}
