//! Sprite sheets: a plain picture, or one with the JSON that Aseprite and TexturePacker write.

mod frames;
mod guess;
mod pages;
mod runs;
#[cfg(test)]
mod tests;

use std::hint::black_box;

use serde_json::Value;

use super::limits::PICTURE_TEXELS;
use super::node::{self, Node};
use super::{File, Remark, files, picture};
use crate::world::SpriteSheet;
use pages::Page;

/// Other tools' descriptions of a sheet, and Aseprite's own documents.
const UNREAD: [&str; 6] = ["ase", "aseprite", "atlas", "plist", "tps", "xml"];

pub fn rank(file: File) -> Option<u8> {
    if lists_frames(file) { Some(1) } else { picture::rank(file).map(|_| 0) }
}

fn lists_frames(file: File) -> bool {
    file.extension() == "json" && file.text().is_ok_and(|text| text.contains("\"frames\""))
}

pub fn read(file: File) -> Result<SpriteSheet, Remark> {
    if UNREAD.contains(&&*file.extension()) {
        return Err(Remark::new("", "sheet.format", &[&file.extension()]));
    }
    let is_json = file.extension() == "json"
        || picture::rank(file).is_none()
            && file.text().is_ok_and(|text| text.trim_start().starts_with('{'));
    let is_its_json = |other: &File| stem(*other) == stem(file) && lists_frames(*other);
    let mut sheet = match if is_json { Some(file) } else { file.company().find(is_its_json) } {
        Some(json) => json.blame(read_json(json))?,
        None => read_plain(file)?,
    };
    sheet.image = picture::fit(file, sheet.image, PICTURE_TEXELS);
    Ok(sheet)
}

/// The path without its extension, in lower case.
fn stem(file: File) -> String {
    file.path().rsplit_once('.').map_or(file.path(), |(stem, _)| stem).to_lowercase()
}

fn read_plain(file: File) -> Result<SpriteSheet, Remark> {
    let image = file.picture()?;
    let guess = guess::grid(&image);
    let (size, margin, spacing) = (guess.cell_size.as_uvec2(), guess.margin, guess.spacing);
    file.note(match (margin, spacing) {
        _ if size == image.size => Remark::new("", "sheet.no_guess", &[]),
        (0, 0) => Remark::new("", "sheet.guess", &[&size.x, &size.y]),
        _ => Remark::new("", "sheet.guess_spaced", &[&size.x, &size.y, &margin, &spacing]),
    });
    let is_beside =
        |other: &File| stem(*other) == stem(file) && UNREAD.contains(&&*other.extension());
    if let Some(unread) = file.company().find(is_beside) {
        unread.note(Remark::new("", "sheet.format", &[&unread.extension()]));
    }
    Ok(SpriteSheet::from_grid(image, guess))
}

fn read_json(file: File) -> Result<SpriteSheet, Remark> {
    let mut documents = vec![(file, parse(file)?)];
    for pack in related_packs(file, &Node::root(&documents[0].1))? {
        if documents.iter().all(|(known, _)| known.path() != pack.path()) {
            documents.push((pack, parse(pack)?));
        }
    }
    let mut pages = Vec::new();
    for (file, value) in &documents {
        pages.extend(file.blame(Page::all_of(*file, value))?);
    }
    let (image, mut frames) = pages::join(&pages)?;
    let slices = Node::root(&documents[0].1).field("meta").field("slices");
    frames::take_pivots_from_slices(file, &slices, &mut frames)?;

    let mut sheet = SpriteSheet::new(image, frames);
    sheet.timed = pages.iter().any(Page::is_timed);
    sheet.set_runs(runs::read(&documents, &sheet.frames)?);
    Ok(sheet)
}

fn parse(file: File) -> Result<Value, Remark> {
    let text = file.text()?;
    // A wasm heap grows slowly, in many small steps. Taken at once and freed, the room stays.
    drop(black_box(Vec::<u8>::with_capacity(text.len().min(1 << 24) * 16)));
    file.blame(node::parse(&text))
}

/// PixiJS's form of a sheet with several pictures: a JSON file for each, which names the others.
fn related_packs<'a>(file: File<'a>, root: &Node) -> Result<Vec<File<'a>>, Remark> {
    let Some(names) = root.field("meta").field("related_multi_packs").given() else {
        return Ok(Vec::new());
    };
    pages::check_count(&names, names.list()?.len() + 1)?;
    files::all(items(&names)?.map(|name| follow(file, &name)))
}

fn follow<'a>(file: File<'a>, name: &Node) -> Result<File<'a>, Remark> {
    file.follow(name.text()?).map_err(|remark| remark.at(&name.remark("", &[]).place))
}

/// The items of a list, of which there are none if it is left out.
fn items<'a>(list: &Node<'a>) -> Result<impl Iterator<Item = Node<'a>>, Remark> {
    let count = if list.value.is_null() { 0 } else { list.list()?.len() };
    Ok((0..count).map(|index| list.item(index)))
}
