//! The JSON that Aseprite and TexturePacker write.

mod animations;
mod frame;
mod page;
mod same_keys;

use std::hint::black_box;

use serde_json::Value;

use super::pages;
use crate::formats::node::{self, Node};
use crate::formats::{Diagnostic, File, files};
use crate::world::SpriteSheet;
use page::Page;

pub fn read(file: File) -> Result<SpriteSheet, Diagnostic> {
    let mut documents = vec![(file, parse(file)?)];
    for pack in related_packs(file, &Node::root(&documents[0].1))? {
        if documents.iter().all(|(known, _)| known.path() != pack.path()) {
            documents.push((pack, parse(pack)?));
        }
    }
    let mut all = Vec::new();
    for (file, value) in &documents {
        all.extend(file.blame(Page::all_of(*file, value))?);
    }
    pages::check_counts(all.len(), all.iter().map(Page::frame_count).sum())?;
    let pictures = files::all(all.iter().map(Page::picture_file))?;
    let (image, mut frames) =
        pages::join(all.iter().zip(pictures).map(|(page, it)| page.read(it)))?;
    let slices = Node::root(&documents[0].1).field("meta").field("slices");
    or_note(file, frame::take_pivots_from_slices(file, &slices, &mut frames));

    let mut sheet = SpriteSheet::new(image, frames);
    sheet.timed = all.iter().any(Page::is_timed);
    sheet.set_runs(animations::read(&documents, &sheet.frames)?);
    Ok(sheet)
}

fn parse(file: File) -> Result<Value, Diagnostic> {
    let text = file.text()?;
    // A wasm heap grows slowly, in many small steps. Taken at once and freed, the room stays.
    drop(black_box(Vec::<u8>::with_capacity(text.len().min(1 << 24) * 16)));
    let mut root = file.blame(node::parse(&text))?;
    same_keys::restore(&text, &mut root);
    Ok(root)
}

/// PixiJS's form of a sheet with several pictures: a JSON file for each, which names the others.
fn related_packs<'a>(file: File<'a>, root: &Node) -> Result<Vec<File<'a>>, Diagnostic> {
    let Some(names) = root.field("meta").field("related_multi_packs").given() else {
        return Ok(Vec::new());
    };
    pages::check_counts(names.list()?.len() + 1, 1).map_err(|it| it.at(&place(&names)))?;
    files::all(items(&names)?.map(|name| follow(file, &name)))
}

fn follow<'a>(file: File<'a>, name: &Node) -> Result<File<'a>, Diagnostic> {
    file.follow(name.text()?).map_err(|diagnostic| diagnostic.at(&place(name)))
}

fn place(node: &Node) -> String {
    node.diagnostic("", &[]).place
}

/// The items of a list, of which there are none if it is left out.
fn items<'a>(list: &Node<'a>) -> Result<impl Iterator<Item = Node<'a>>, Diagnostic> {
    let count = if list.value.is_null() { 0 } else { list.list()?.len() };
    Ok((0..count).map(|index| list.item(index)))
}

/// For a part that the frames can be shown without.
fn or_note<T>(file: File, part: Result<T, Diagnostic>) -> Option<T> {
    part.map_err(|flaw| {
        file.note(flaw);
        file.note(Diagnostic::new("", "sheet.flaws_skipped", &[]));
    })
    .ok()
}
