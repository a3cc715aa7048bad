//! The kind of a picture is told by its bytes, whatever the file is called.

use crate::formats::text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Png,
    Jpeg,
    Bmp,
    Webp,
    Gif,
    /// AVIF, and HEIC, which has the same boxes around other pixels.
    Heif,
    Tiff,
    Aseprite,
    Tga,
    Svg,
}

impl Kind {
    pub fn of(file: &[u8]) -> Option<Self> {
        Some(match file {
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [_, _, _, _, 0xE0, 0xA5, _, _, _, _, _, _, 8 | 16 | 32, 0, ..] => Self::Aseprite,
            [0xFF, 0xD8, ..] => Self::Jpeg,
            [b'B', b'M', ..] => Self::Bmp,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::Webp,
            [b'G', b'I', b'F', b'8', ..] => Self::Gif,
            [_, _, _, _, b'f', b't', b'y', b'p', rest @ ..] if is_picture_brand(rest) => Self::Heif,
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Self::Tiff,
            _ if is_tga(file) => Self::Tga,
            _ if is_svg(file) => Self::Svg,
            _ => return None,
        })
    }
}

fn is_picture_brand(brand: &[u8]) -> bool {
    ["avi", "hei", "mif", "msf"].iter().any(|known| brand.starts_with(known.as_bytes()))
}

/// It has no signature, so its header must make sense: the palette, the type and the depth.
fn is_tga(file: &[u8]) -> bool {
    matches!(file, [_, 1, 1 | 9, ..] | [_, 0 | 1, 2 | 3 | 10 | 11, ..])
        && matches!(file.get(16), Some(8 | 15 | 16 | 24 | 32))
}

fn is_svg(file: &[u8]) -> bool {
    text::of_file(file)
        .is_ok_and(|text| text.trim_start().starts_with('<') && text.contains("<svg"))
}
