//! Sprite sheets: a plain picture, an animated one, or one with a packer's description of it.

mod animated;
mod atlas;
mod frames;
mod guess;
mod json;
mod pages;
mod runs;
mod sparrow;
#[cfg(test)]
mod tests;

use super::limits::PICTURE_TEXELS;
use super::{Diagnostic, File, picture};
use crate::world::SpriteSheet;

/// Other tools' descriptions of a sheet.
const UNREAD: [&str; 2] = ["plist", "tps"];

type Reader = fn(File) -> Result<SpriteSheet, Diagnostic>;

/// A description is likelier than the document that it was exported from, and that than a picture.
pub fn rank(file: File) -> Option<u8> {
    let holds = |words| file.text().is_ok_and(|text| text.contains(words));
    match &*file.extension() {
        "json" => holds("\"frames\"").then_some(4),
        "xml" => holds("<SubTexture").then_some(3),
        _ if is_atlas(file) => Some(3),
        "ase" | "aseprite" => Some(2),
        _ => picture::rank(file),
    }
}

/// Unity wants `.txt` after it.
fn is_atlas(file: File) -> bool {
    let path = file.path().to_lowercase();
    [".atlas", ".atlas.txt", ".pack"].iter().any(|ending| path.ends_with(ending))
}

pub fn read(file: File) -> Result<SpriteSheet, Diagnostic> {
    if UNREAD.contains(&&*file.extension()) {
        return Err(Diagnostic::new("", "sheet.format", &[&file.extension()]));
    }
    let mut sheet = description_reader(file).unwrap_or(read_picture)(file)?;
    sheet.image = picture::fit(file, sheet.image, PICTURE_TEXELS);
    Ok(sheet)
}

fn description_reader(file: File) -> Option<Reader> {
    if picture::rank(file).is_some() {
        return None;
    }
    let text = file.text().unwrap_or_default();
    match (&*file.extension(), text.trim_start().chars().next()) {
        ("json", _) | (_, Some('{')) => Some(json::read),
        ("xml", _) => Some(sparrow::read),
        (_, Some('<')) if text.contains("<SubTexture") => Some(sparrow::read),
        _ if is_atlas(file) || text.contains("\nfilter:") => Some(atlas::read),
        _ => None,
    }
}

fn read_picture(file: File) -> Result<SpriteSheet, Diagnostic> {
    let beside = || file.company().filter(|other| stem(*other) == stem(file));
    let is_document = picture::Kind::of(file.bytes()?) == Some(picture::Kind::Aseprite);
    let descriptions = beside().filter(|other| !is_document && rank(*other) >= Some(3));
    if let Some(description) = descriptions.max_by_key(|other| rank(*other))
        && let Some(read) = description_reader(description)
    {
        // The picture is what was asked for, and it can do without.
        match description.blame(read(description)) {
            Err(flaw) if flaw.file != file.path() => file.note(flaw),
            sheet => return sheet,
        }
    }
    if let Some(unread) = beside().find(|other| UNREAD.contains(&&*other.extension())) {
        unread.note(Diagnostic::new("", "sheet.format", &[&unread.extension()]));
    }
    if picture::frame_count(file.bytes()?) == 1 {
        return read_plain(file);
    }
    animated::read(file).or_else(|refusal| {
        file.wait_for_companions()?;
        // A browser may yet show its first frame.
        if refusal.cause == "picture.damaged" { read_plain(file) } else { Err(refusal) }
    })
}

/// The path without its extension, in lower case.
fn stem(file: File) -> String {
    let path = file.path().to_lowercase();
    let path = path.strip_suffix(".txt").unwrap_or(&path);
    path.rsplit_once('.').map_or(path, |(stem, _)| stem).into()
}

fn read_plain(file: File) -> Result<SpriteSheet, Diagnostic> {
    let image = file.picture()?;
    let guess = guess::grid(&image);
    let (size, margin, spacing) = (guess.cell_size.as_uvec2(), guess.margin, guess.spacing);
    file.note(match (margin, spacing) {
        _ if size == image.size => Diagnostic::new("", "sheet.no_guess", &[]),
        (0, 0) => Diagnostic::new("", "sheet.guess", &[&size.x, &size.y]),
        _ => Diagnostic::new("", "sheet.guess_spaced", &[&size.x, &size.y, &margin, &spacing]),
    });
    Ok(SpriteSheet::from_grid(image, guess))
}
