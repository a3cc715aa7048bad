//! The cells of a layer or a chunk, in each of the ways that Tiled packs them.

use std::fmt::Write as _;
use std::io::{Read, Write};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::Compression;
use flate2::read::{GzDecoder, ZlibDecoder};
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::decoding::StreamingDecoder;

use super::part::Part;
use crate::formats::Diagnostic;
use crate::world::Cell;

pub const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    Csv,
    Base64,
    Zlib,
    Gzip,
    Zstd,
}

impl Packing {
    pub fn of(layer: &Part) -> Result<Self, Diagnostic> {
        if !layer.vital_choice("encoding", &[("csv", false), ("base64", true)])? {
            return Ok(Self::Csv);
        }
        let choices = [
            ("none", Self::Base64),
            ("zlib", Self::Zlib),
            ("gzip", Self::Gzip),
            ("zstd", Self::Zstd),
        ];
        layer.vital_choice("compression", &choices)
    }

    /// Exactly `count` cells.
    pub fn decode(self, text: &str, count: usize) -> Result<Vec<Cell>, Diagnostic> {
        let wrong_count = |found: usize| Diagnostic::new("", "tiled.cell_count", &[&found, &count]);
        if self == Self::Csv {
            let mut words =
                text.split([',', ' ', '\t', '\r', '\n']).filter(|word| !word.is_empty());
            // A header alone must not make us allocate, so the text's length limits this.
            let mut cells = Vec::with_capacity(count.min(text.len().div_ceil(2)));
            for word in words.by_ref().take(count) {
                cells.push(parse_gid(word)?);
            }
            let found = cells.len() + words.count();
            return if found == count { Ok(cells) } else { Err(wrong_count(found)) };
        }
        let bytes = self.inflate(decode_base64(text)?, 4 * count)?;
        if bytes.len() != 4 * count {
            return Err(wrong_count(bytes.len() / 4));
        }
        Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).map(Cell).collect())
    }

    fn inflate(self, packed: Vec<u8>, declared: usize) -> Result<Vec<u8>, Diagnostic> {
        let damaged = || Diagnostic::new("", "tiled.packed", &[]);
        let reader: Box<dyn Read> = match (self, &packed[..]) {
            (Self::Csv | Self::Base64, _) => return Ok(packed),
            (Self::Zstd, packed) => Box::new(StreamingDecoder::new(packed).map_err(|_| damaged())?),
            // Tiled takes either of these under either name.
            (_, packed @ [0x1f, 0x8b, ..]) => Box::new(GzDecoder::new(packed)),
            (_, packed) => Box::new(ZlibDecoder::new(packed)),
        };
        let mut bytes = Vec::new();
        reader.take(declared as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
        if bytes.len() > declared {
            return Err(Diagnostic::new("", "inflates", &[&declared]));
        }
        Ok(bytes)
    }

    /// Zstd is only read: it is written as zlib.
    pub fn encode(self, cells: &[Cell], width: usize) -> String {
        if self == Self::Csv {
            let mut text = String::new();
            for (index, cell) in cells.iter().enumerate() {
                let separator = if index == 0 {
                    ""
                } else if index % width == 0 {
                    ",\n"
                } else {
                    ","
                };
                let _ = write!(text, "{separator}{}", cell.0);
            }
            return text;
        }
        let bytes = Vec::from_iter(cells.iter().flat_map(|cell| cell.0.to_le_bytes()));
        let packed = match self {
            Self::Csv | Self::Base64 => Ok(bytes),
            Self::Gzip => {
                let mut encoder = GzEncoder::new(Vec::new(), Compression::new(3));
                encoder.write_all(&bytes).and_then(|()| encoder.finish())
            }
            Self::Zlib | Self::Zstd => {
                let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
                encoder.write_all(&bytes).and_then(|()| encoder.finish())
            }
        };
        BASE64.encode(packed.expect("a list takes all that is written to it"))
    }
}

/// Some exporters write a flipped tile as a negative number, or every number as a float or in quotes.
fn parse_gid(word: &str) -> Result<Cell, Diagnostic> {
    let digits = word.trim_matches('"');
    let digits = digits.strip_suffix(".0").unwrap_or(digits);
    let gid = digits.parse().or_else(|_| digits.parse().map(i32::cast_unsigned));
    gid.map(Cell).map_err(|_| Diagnostic::new("", "tiled.not_a_gid", &[&word]))
}

pub fn decode_base64(text: &str) -> Result<Vec<u8>, Diagnostic> {
    let letters = Vec::from_iter(text.bytes().filter(|byte| !byte.is_ascii_whitespace()));
    BASE64.decode(letters).map_err(|_| Diagnostic::new("", "tiled.base64", &[]))
}
