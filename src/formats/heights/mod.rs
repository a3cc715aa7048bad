//! Height maps: pictures whose greys or colours stand for heights, and files of bare heights.

mod raw;
mod survey;
#[cfg(test)]
pub mod tests;

use std::cell::Cell;

use glam::Vec3;

use super::picture::codecs;
use super::picture::{self, Kind, png};
use super::{Diagnostic, File};
use crate::world::{HeightField, HeightMap, Image, PackedHeights};
use survey::Survey;

/// Of 255. A grey picture that has been through a lossy format is tinted by up to this much.
const TINT: u16 = 4;

pub fn rank(file: File) -> Option<u8> {
    if raw::is_raw(file) || file.extension().starts_with("tif") {
        Some(1)
    } else {
        picture::rank(file)
    }
}

pub fn read(file: File) -> Result<HeightMap, Diagnostic> {
    let map = match Kind::of(file.bytes()?) {
        Some(Kind::Png) => from_png(file)?,
        _ if raw::is_raw(file) => HeightMap { greys: raw::read(file)?.into(), packed: None },
        Some(Kind::Tiff) => from_tiff(file)?,
        _ => from_picture(file)?,
    };
    if map.packed.is_some() {
        file.note(Diagnostic::new("", "heights.coloured", &[]));
    }
    let (size, most) = (map.greys.size(), HeightField::MOST_VERTICES_A_SIDE);
    if size.max_element() > most {
        file.note(Diagnostic::new("", "heights.reduced", &[&size.x, &size.y, &most]));
    }
    Ok(map)
}

/// Alpha is ignored. Depths below 8 bits are spread over 0 to 255, which keeps each share of white.
fn from_png(file: File) -> Result<HeightMap, Diagnostic> {
    let is_coloured = Cell::new(false);
    let mut png = png::decode(file.bytes()?, |[r, g, b, _]| {
        is_coloured.set(is_coloured.get() | (chroma([r, g, b]) > TINT * 257));
        HeightField::grey_of([r, g, b])
    })?;
    png.flaws.into_iter().for_each(|flaw| file.note(flaw));
    picture::note_other_frames(file, file.bytes()?);
    if !png.is_sixteen_bit {
        png.pixels.iter_mut().for_each(|grey| *grey /= 257);
    }
    let white = if png.is_sixteen_bit { u16::MAX } else { 255 };
    let greys = HeightField::new(png.size, white, png.pixels).into();
    let packed = if is_coloured.get() { Some(unpack(file.picture()?)) } else { None };
    Ok(HeightMap { greys, packed })
}

/// Unsigned samples are greys as they stand, unless some have no data.
fn from_tiff(file: File) -> Result<HeightMap, Diagnostic> {
    let raster = codecs::tiff(file, file.bytes()?)?;
    let colours = || raster.pixels().map(|(colour, _)| colour);
    let whole = |colour: Vec3| colour.to_array().map(|sample| sample as u16);
    let greys = match raster.white.filter(|_| colours().all(Vec3::is_finite)) {
        Some(white) => {
            let (max, gain) = (white.max(255), white.max(255) / white);
            let (size, greys) = raster.map(&|colour, _| HeightField::grey_of(whole(colour)) * gain);
            HeightField::new(size, max, greys)
        }
        None => {
            let (size, heights) = raster.map(&|it, _| (it.as_dvec3().element_sum() / 3.0) as f32);
            Survey::new(size, heights).field(file)?
        }
    };
    let is_coloured = |&white: &u16| colours().any(|it| chroma(whole(it)) > TINT * (white / 255));
    let packed = raster.white.filter(is_coloured).map(|_| raster.picture(raster.shown_range()));
    Ok(HeightMap { greys: greys.into(), packed: packed.map(unpack) })
}

fn from_picture(file: File) -> Result<HeightMap, Diagnostic> {
    let image = file.picture()?;
    if !image.is_opaque() && !matches!(Kind::of(file.bytes()?), Some(Kind::Tga | Kind::Aseprite)) {
        file.note(Diagnostic::new("", "heights.alpha", &[]));
    }
    let colours = || image.pixels.iter().map(|&[r, g, b, _]| [r, g, b].map(u16::from));
    let greys = HeightField::new(image.size, 255, colours().map(HeightField::grey_of).collect());
    let is_coloured = colours().any(|colour| chroma(colour) > TINT);
    Ok(HeightMap { greys: greys.into(), packed: is_coloured.then(|| unpack(image)) })
}

fn chroma([r, g, b]: [u16; 3]) -> u16 {
    r.max(g).max(b) - r.min(g).min(b)
}

/// A tile is clear where it has no data.
fn unpack(image: Image) -> PackedHeights {
    let number = |[r, g, b, alpha]: [u8; 4]| match alpha {
        0 => f32::NAN,
        _ => u32::from_be_bytes([0, r, g, b]) as f32,
    };
    let survey = Survey::new(image.size, image.pixels.into_iter().map(number).collect());
    let (lowest, highest) = survey.range().unwrap_or_default();
    PackedHeights { field: survey.spread().into(), lowest, highest }
}

/// A 16-bit grey PNG. White stays white, so an 8-bit field keeps its heights.
pub fn write(field: &HeightField) -> Vec<u8> {
    let scale = u16::MAX / field.max();
    png::encode_greys(field.size(), field.greys().iter().map(|grey| grey * scale))
}
