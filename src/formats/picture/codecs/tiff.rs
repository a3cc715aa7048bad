//! TIFF, as paint programs, terrain tools and surveys save it.

use std::borrow::Cow;
use std::io::{Cursor, ErrorKind};

use glam::{UVec2, Vec3, vec3};
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError, TiffUnsupportedError};

use super::damaged;
use crate::formats::limits::MEGABYTE;
use crate::formats::limits::TIFF_MEGABYTES;
use crate::formats::picture::{Raster, check_size, cut_short};
use crate::formats::{Diagnostic, File};

type Tiff<'a> = Decoder<Cursor<Cow<'a, [u8]>>>;

pub fn read(file: File, bytes: &[u8]) -> Result<Raster, Diagnostic> {
    let explain = |error| explain(error, bytes);
    let mut tiff = open(bytes.into()).map_err(explain)?;
    let size = UVec2::from(tiff.dimensions().map_err(explain)?);
    check_size(size)?;
    let has_palette = number(&mut tiff, Tag::PhotometricInterpretation) == Some(3);
    let mut palette = Vec::new();
    if has_palette {
        palette = tiff.get_tag_u16_vec(Tag::ColorMap).map_err(explain)?;
        tiff = open(indices_as_greys(bytes).into()).map_err(explain)?;
    }
    let model = tiff.colortype().map_err(explain)?;
    let extra = tiff.get_tag_u16_vec(Tag::ExtraSamples).ok().and_then(|it| it.first().copied());
    let (colours, has_alpha) = match model {
        ColorType::Gray(_) => (1, false),
        ColorType::Multiband { .. } => (1, matches!(extra, Some(1 | 2))),
        ColorType::RGB(_) => (3, false),
        ColorType::RGBA(_) => (3, true),
        ColorType::CMYK(_) => (4, false),
        ColorType::CMYKA(_) => (4, true),
        _ => return Err(Diagnostic::new("", "picture.tiff.colours", &[])),
    };
    if usize::from(model.num_samples()) > colours + usize::from(has_alpha) {
        file.note(Diagnostic::new("", "picture.tiff.bands", &[&model.num_samples()]));
    }
    let samples = Samples::read(&mut tiff, model, bytes)?;
    let no_data = tiff.get_tag_ascii_string(Tag::GdalNodata).ok();
    let no_data = no_data.and_then(|text| text.trim().parse::<f64>().ok()).map(|it| it as f32);
    let orientation = number(&mut tiff, Tag::Orientation).unwrap_or(1) as u8;
    // Reduced copies and masks are no pages.
    if tiff.next_image().is_ok() && number(&mut tiff, Tag::NewSubfileType).unwrap_or(0) & 5 == 0 {
        file.note(Diagnostic::new("", "picture.tiff.pages", &[]));
    }

    let white = if has_palette { Some(255) } else { samples.white() };
    let full = white.map_or(1.0, f32::from);
    let pixel = move |x, y| {
        let sample = |channel| samples.get(x, y, channel);
        let stored = || vec3(sample(0), sample(1), sample(2));
        let colour = match colours {
            _ if has_palette => looked_up(&palette, sample(0) as usize),
            1 => Vec3::splat(sample(0)),
            3 => stored(),
            _ => (full - stored()) * (1.0 - sample(3) / full),
        };
        let alpha = if has_alpha { sample(colours) / full } else { 1.0 };
        match extra {
            _ if no_data.is_some_and(|gap| (0..colours).all(|it| sample(it) == gap)) => {
                (Vec3::NAN, 0.0)
            }
            Some(1) if alpha > 0.0 => ((colour / alpha).min(Vec3::splat(full)), alpha),
            _ => (colour, alpha),
        }
    };
    Ok(Raster { size, orientation, white, pixel: Box::new(pixel) })
}

fn open(bytes: Cow<[u8]>) -> Result<Tiff, TiffError> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = (TIFF_MEGABYTES * MEGABYTE) as usize;
    Ok(Decoder::new(Cursor::new(bytes))?.with_limits(limits))
}

fn number(tiff: &mut Tiff, tag: Tag) -> Option<u32> {
    tiff.get_tag_u32(tag).ok()
}

fn explain(error: TiffError, bytes: &[u8]) -> Diagnostic {
    match error {
        TiffError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => cut_short(bytes),
        TiffError::LimitsExceeded => Diagnostic::new("", "picture.tiff.limit", &[&TIFF_MEGABYTES]),
        TiffError::UnsupportedError(TiffUnsupportedError::UnsupportedCompressionMethod(method)) => {
            let name = match method.to_u16() {
                2..=4 => "CCITT".into(),
                6 | 7 => "JPEG".into(),
                34_887 => "LERC".into(),
                34_925 => "LZMA".into(),
                50_000 => "Zstandard".into(),
                50_001 => "WebP".into(),
                other => format!("#{other}"),
            };
            Diagnostic::new("", "picture.tiff.compression", &[&name])
        }
        TiffError::UnsupportedError(_) => Diagnostic::new("", "picture.tiff.colours", &[]),
        _ => damaged("TIFF"),
    }
}

/// The decoder refuses a palette, so it gets a copy whose tag 262 says 1 (grey) in place of 3.
fn indices_as_greys(bytes: &[u8]) -> Vec<u8> {
    let (entry, value): (&[u8], _) = match bytes[0] {
        b'I' => (b"\x06\x01\x03\0\x01\0\0\0\x03\0", 8),
        _ => (b"\x01\x06\0\x03\0\0\0\x01\0\x03", 9),
    };
    let mut copy = bytes.to_vec();
    if let Some(at) = bytes.windows(entry.len()).position(|window| window == entry) {
        copy[at + value] = 1;
    }
    copy
}

/// All the reds come first, then the greens, then the blues, in 16 bits.
fn looked_up(palette: &[u16], index: usize) -> Vec3 {
    let level = |channel: usize| palette.get(channel * palette.len() / 3 + index).copied();
    Vec3::from_array([0, 1, 2].map(|channel| f32::from(level(channel).unwrap_or(0) >> 8)))
}

struct Samples {
    buffer: DecodingResult,
    bits: usize,
    /// In bits: to the next pixel, the next row and the next channel.
    steps: [u64; 3],
}

impl Samples {
    fn read(tiff: &mut Tiff, model: ColorType, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let bits = usize::from(model.bit_depth());
        if !bits.is_power_of_two() {
            return Err(Diagnostic::new("", "picture.tiff.colours", &[]));
        }
        let mut buffer = DecodingResult::U8(Vec::new());
        let layout = tiff.read_image_to_buffer(&mut buffer).map_err(|it| explain(it, bytes))?;
        if buffer.as_buffer(0).byte_len() < layout.complete_len {
            return Err(explain(TiffError::LimitsExceeded, bytes));
        }
        let [row, plane] =
            [layout.row_stride, layout.plane_stride].map(|it| 8 * it.map_or(0, usize::from) as u64);
        let steps = match layout.planes {
            1 => [bits as u64 * u64::from(model.num_samples()), row, bits as u64],
            _ => [bits as u64, row, plane],
        };
        Ok(Self { buffer, bits, steps })
    }

    fn white(&self) -> Option<u16> {
        match self.buffer {
            DecodingResult::U8(_) => Some(255),
            DecodingResult::U16(_) => Some(u16::MAX),
            _ => None,
        }
        .map(|white| if self.bits < 8 { (1 << self.bits) - 1 } else { white })
    }

    fn get(&self, x: u32, y: u32, channel: usize) -> f32 {
        let [across, down, deeper] = self.steps;
        let bit = u64::from(x) * across + u64::from(y) * down + channel as u64 * deeper;
        let at = (bit >> self.bits.max(8).ilog2()) as usize;
        let sample = match &self.buffer {
            DecodingResult::U8(all) => {
                all.get(at).map(|byte| (byte << (bit % 8) >> (8 - self.bits)).into())
            }
            DecodingResult::U16(all) => all.get(at).map(|&it| it.into()),
            DecodingResult::U32(all) => all.get(at).map(|&it| it as f32),
            DecodingResult::U64(all) => all.get(at).map(|&it| it as f32),
            DecodingResult::I8(all) => all.get(at).map(|&it| it.into()),
            DecodingResult::I16(all) => all.get(at).map(|&it| it.into()),
            DecodingResult::I32(all) => all.get(at).map(|&it| it as f32),
            DecodingResult::I64(all) => all.get(at).map(|&it| it as f32),
            DecodingResult::F16(all) => all.get(at).map(|&it| it.into()),
            DecodingResult::F32(all) => all.get(at).copied(),
            DecodingResult::F64(all) => all.get(at).map(|&it| it as f32),
        };
        sample.unwrap_or(f32::NAN)
    }
}
