//! A sheet's pictures. A packer that runs out of room starts another, and they are joined here.

use glam::{UVec2, Vec2, uvec2};

use crate::formats::limits::{IMAGE_SIDE, SHEET_PICTURES};
use crate::formats::{Diagnostic, File, paths, picture};
use crate::math::Rect;
use crate::world::{Image, SpriteFrame, SpriteSheet};

pub fn check_counts(pictures: usize, frames: usize) -> Result<(), Diagnostic> {
    match (pictures, frames) {
        (_, 0) => Err(Diagnostic::new("", "sheet.no_frames", &[])),
        (..=SHEET_PICTURES, ..=SpriteSheet::MOST_FRAMES) => Ok(()),
        (..=SHEET_PICTURES, _) => {
            Err(Diagnostic::new("", "sheet.limit.frames", &[&frames, &SpriteSheet::MOST_FRAMES]))
        }
        _ => Err(Diagnostic::new("", "sheet.limit.pictures", &[&pictures, &SHEET_PICTURES])),
    }
}

/// Sheets are often renamed after they are packed, so the PNG with the description's own name may
/// stand in for one that is missing.
pub fn picture_named<'a>(file: File<'a>, name: &str) -> Result<File<'a>, Diagnostic> {
    if name.is_empty() {
        return unnamed_picture(file);
    }
    file.follow(name).or_else(|missing| {
        file.wait_for_companions()?;
        let namesake = namesake(file).map_err(|_| missing)?;
        file.note(Diagnostic::new(
            "",
            "sheet.other_picture",
            &[&name, &paths::name(namesake.path())],
        ));
        Ok(namesake)
    })
}

/// The PNG with the name of the description, or else the only picture that came with it.
pub fn unnamed_picture(file: File) -> Result<File, Diagnostic> {
    namesake(file).or_else(|missing| {
        let given = || file.company().filter(|other| !paths::is_litter(other.path()));
        let best = given().filter_map(picture::rank).max();
        let is_best = |other: &File| best.is_some() && picture::rank(*other) == best;
        match Vec::from_iter(given().filter(is_best))[..] {
            [only] => Ok(only),
            _ => Err(missing),
        }
    })
}

fn namesake(file: File) -> Result<File, Diagnostic> {
    let name = paths::name(file.path());
    file.follow(&format!("{}.png", name.rsplit_once('.').map_or(name, |(bare, _)| bare)))
}

pub fn compare_size(file: File, place: &str, stated: Vec2, image: &Image) {
    let (stated, UVec2 { x, y }) = (stated.as_uvec2(), image.size);
    if stated != image.size && stated != UVec2::ZERO {
        file.note(Diagnostic::new(place, "sheet.other_size", &[&stated.x, &stated.y, &x, &y]));
    }
}

/// Lays the pictures out in rows, as one image, and moves their frames with them.
pub fn join(
    pages: impl ExactSizeIterator<Item = Result<(Image, Vec<SpriteFrame>), Diagnostic>>,
) -> Result<(Image, Vec<SpriteFrame>), Diagnostic> {
    let (mut placed, mut all_frames) = (Vec::new(), Vec::new());
    let (mut corner, mut size) = (UVec2::ZERO, UVec2::ZERO);
    let columns = (pages.len() - 1).isqrt() + 1;
    for (index, page) in pages.enumerate() {
        let (image, frames) = page?;
        if index % columns == 0 || corner.x + image.size.x > IMAGE_SIDE {
            corner = uvec2(0, size.y);
        }
        size = size.max(corner + image.size);
        if size.y > IMAGE_SIDE {
            return Err(Diagnostic::new("", "sheet.limit.joined", &[&IMAGE_SIDE]));
        }
        all_frames.extend(frames.into_iter().map(|frame| SpriteFrame {
            source: Rect::at(frame.source.min + corner.as_vec2(), frame.source.size()),
            ..frame
        }));
        let width = image.size.x;
        placed.push((corner, image));
        corner.x += width;
    }
    if placed.len() == 1 {
        return Ok((placed.remove(0).1, all_frames));
    }
    let mut whole = Image::blank(size);
    placed.into_iter().for_each(|(corner, part)| whole.paste(corner, &part));
    Ok((whole, all_frames))
}
