//! Bare heights, row after row, as terrain tools save them. Nothing in the file gives its layout,
//! so that is worked out from its name, its length and the lie of the land.

use glam::{UVec2, uvec2};

use super::Survey;
use crate::formats::{Diagnostic, File, paths, picture};
use crate::world::HeightField;

#[derive(Clone, Copy)]
enum Sample {
    Byte,
    LittleShort,
    BigShort,
    BigSigned,
    LittleFloat,
}

/// What an extension may hold, the likeliest first.
fn samples_of(file: File) -> &'static [Sample] {
    use Sample::*;
    match &*file.extension() {
        "raw" => &[LittleShort, BigShort, Byte, LittleFloat],
        "r8" => &[Byte],
        "r16" => &[LittleShort, BigShort],
        "r32" => &[LittleFloat],
        "hgt" => &[BigSigned],
        _ => &[],
    }
}

pub fn is_raw(file: File) -> bool {
    !samples_of(file).is_empty()
}

impl Sample {
    fn bytes(self) -> usize {
        match self {
            Self::Byte => 1,
            Self::LittleFloat => 4,
            _ => 2,
        }
    }

    fn read(self, bytes: &[u8]) -> impl Iterator<Item = f32> + Clone {
        bytes.chunks_exact(self.bytes()).map(move |it| match self {
            Self::Byte => it[0].into(),
            Self::LittleShort => u16::from_le_bytes([it[0], it[1]]).into(),
            Self::BigShort => u16::from_be_bytes([it[0], it[1]]).into(),
            Self::BigSigned => i16::from_be_bytes([it[0], it[1]]).into(),
            Self::LittleFloat => f32::from_le_bytes([it[0], it[1], it[2], it[3]]),
        })
    }

    /// The mean step from one height to the next, as a share of their range. Land is smooth, and
    /// bytes taken in the wrong way are noise.
    fn roughness(self, bytes: &[u8]) -> f64 {
        let heights = self.read(bytes).map(f64::from).filter(|height| height.is_finite());
        let steps = heights.clone().zip(heights.clone().skip(1)).map(|(a, b)| (a - b).abs());
        let (low, high) = heights.fold((f64::MAX, f64::MIN), |(a, b), it| (a.min(it), b.max(it)));
        steps.sum::<f64>() / (high - low) / (bytes.len() / self.bytes()) as f64
    }

    /// Whether the numbers could be heights at all. Other bytes taken as floats are tiny or vast.
    fn is_plausible(self, bytes: &[u8]) -> bool {
        let is_odd = |height: &f32| *height != 0.0 && !(1e-9..1e6).contains(&height.abs());
        self.read(bytes).filter(is_odd).count() * 4 <= bytes.len() / self.bytes()
    }
}

pub fn read(file: File) -> Result<HeightField, Diagnostic> {
    let bytes = file.bytes()?;
    if bytes.is_empty() {
        return Err(Diagnostic::new("", "empty", &[]));
    }
    let (size, sample) = layout(file, bytes)
        .ok_or_else(|| Diagnostic::new("", "heights.raw.size", &[&bytes.len()]))?;
    picture::check_size(size)?;
    let (UVec2 { x, y }, bits) = (size, 8 * sample.bytes());
    file.note(match sample {
        Sample::Byte => Diagnostic::new("", "heights.raw.bytes", &[&x, &y]),
        Sample::BigShort | Sample::BigSigned => {
            Diagnostic::new("", "heights.raw.big", &[&x, &y, &bits])
        }
        _ => Diagnostic::new("", "heights.raw.little", &[&x, &y, &bits]),
    });
    let greys = || sample.read(bytes).map(|grey| grey as u16).collect();
    match sample {
        Sample::Byte => Ok(HeightField::new(size, 255, greys())),
        Sample::LittleShort | Sample::BigShort => Ok(HeightField::new(size, u16::MAX, greys())),
        _ => Survey::new(size, sample.read(bytes).collect()).field(file),
    }
}

fn layout(file: File, bytes: &[u8]) -> Option<(UVec2, Sample)> {
    let fitting = |size_for: &dyn Fn(usize) -> Option<UVec2>| {
        let layouts = samples_of(file).iter().filter_map(|&sample| {
            let size = size_for(bytes.len() / sample.bytes())?;
            let length = size.x as u64 * size.y as u64;
            (length.checked_mul(sample.bytes() as u64)? == bytes.len() as u64)
                .then_some((size, sample))
        });
        layouts.reduce(|usual, other| {
            let is_better = match other.1 {
                Sample::LittleFloat => {
                    other.1.is_plausible(bytes)
                        && other.1.roughness(bytes) < usual.1.roughness(bytes)
                }
                _ => 2.0 * other.1.roughness(bytes) < usual.1.roughness(bytes),
            };
            if is_better { other } else { usual }
        })
    };
    let named = size_in_name(paths::name(file.path()));
    fitting(&|_| named).or_else(|| fitting(&|count| Some(UVec2::splat(count.isqrt() as u32))))
}

/// As in `land_513x257.r16`.
fn size_in_name(name: &str) -> Option<UVec2> {
    name.split(|letter: char| !letter.is_ascii_digit() && !"xX×".contains(letter)).find_map(
        |word| {
            let mut sides = word.split(['x', 'X', '×']).filter_map(|side| side.parse().ok());
            Some(uvec2(sides.next()?, sides.next()?))
        },
    )
}

#[cfg(test)]
mod tests {
    use super::super::tests::open_as;
    use super::*;
    use crate::testing::{for_seeds, mutate};

    fn hills(size: UVec2, max: u16, phase: f32) -> HeightField {
        HeightField::from_fn(size, max, &|at| {
            let wave = (at.x as f32 * 0.11 + phase).sin() * (at.y as f32 * 0.07).cos();
            ((0.5 + 0.45 * wave) * f32::from(max)) as u16
        })
    }

    fn stored<const N: usize>(field: &HeightField, bytes: impl Fn(u16) -> [u8; N]) -> Vec<u8> {
        field.greys().iter().flat_map(|&grey| bytes(grey)).collect()
    }

    #[test]
    fn the_side_the_depth_and_the_byte_order_are_worked_out_and_said() {
        for_seeds(|rng| {
            let (side, phase) = (rng.u32(20..40), 6.0 * rng.f32());
            let [deep, shallow] = [u16::MAX, 255].map(|max| hills(UVec2::splat(side), max, phase));
            for (bytes, field, cause, bits) in [
                (stored(&deep, u16::to_le_bytes), &deep, "little", " 16"),
                (stored(&deep, u16::to_be_bytes), &deep, "big", " 16"),
                (stored(&shallow, |grey| [grey as u8]), &shallow, "bytes", ""),
            ] {
                let said = format!("heights.raw.{cause} {side} {side}{bits}");
                assert_eq!(open_as("a.RAW", &bytes), Ok((field.clone(), vec![said])));
            }
            let floats = stored(&deep, |grey| (f32::from(grey) / 65_535.0).to_le_bytes());
            assert_eq!(open_as("a.raw", &floats).unwrap().0.size(), deep.size());
        });
    }

    #[test]
    fn a_field_that_is_not_square_needs_its_size_in_its_name() {
        let field = hills(uvec2(33, 17), u16::MAX, 0.0);
        let bytes = stored(&field, u16::to_le_bytes);
        assert_eq!(open_as("v2/box_33x17.r16", &bytes).unwrap().0, field);
        assert_eq!(
            open_as("a.r16", &bytes),
            Err(Diagnostic::new("", "heights.raw.size", &[&1122]))
        );
        assert_eq!(open_as("9000x1.r8", &[0; 9000]).unwrap_err().cause, "limit.image");
    }

    #[test]
    fn metres_are_spread_from_black_to_white_around_their_gaps() {
        let tile = [-20, 0, 80, i16::MIN].map(i16::to_be_bytes);
        let (field, notes) = open_as("N45E006.hgt", tile.as_flattened()).unwrap();
        assert_eq!(field.greys(), [0, 13_107, 65_535, 0]);
        assert_eq!(notes[1..], ["heights.spread -20 80", "heights.gaps 1"]);
        assert_eq!(open_as("a.r32", &f32::NAN.to_le_bytes()).unwrap_err().cause, "heights.no_data");
    }

    #[test]
    fn any_bytes_are_refused_or_used_in_full() {
        for_seeds(|rng| {
            let bytes = mutate(rng, &[0x7F; 16]);
            if let Ok((field, _)) = open_as("a.raw", &bytes) {
                assert!([1, 2, 4].map(|each| each * field.greys().len()).contains(&bytes.len()));
            }
        });
    }
}
