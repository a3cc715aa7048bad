//! Aseprite's tags, and PixiJS's lists of frame names.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{frame, items, or_note, place};
use crate::formats::node::Node;
use crate::formats::picture::Tag;
use crate::formats::sheet::runs::Runs;
use crate::formats::{Diagnostic, File};
use crate::world::{FrameRun, SpriteFrame};

/// Tags count frames from the start of the sheet, so only the first file can have them.
pub fn read(
    documents: &[(File, Value)],
    frames: &[SpriteFrame],
) -> Result<Vec<FrameRun>, Diagnostic> {
    let (file, root) = (documents[0].0, Node::root(&documents[0].1));
    let mut runs = Runs::new(file, frames);
    let list = root.field("meta").field("frameTags");
    let nodes = or_note(file, items(&list)).into_iter().flatten();
    let tags =
        Vec::from_iter(nodes.filter_map(|it| Some((place(&it), or_note(file, tag(file, &it))?))));
    if tags.iter().any(|(_, tag)| tag.to as usize >= frames.len()) {
        runs.count_frames_by_name();
    }
    tags.iter().try_for_each(|(place, tag)| runs.add_tag(place, tag))?;

    let by_name = frames.iter().map(|frame| frame.name.as_str()).zip(0..).collect();
    for (file, value) in documents {
        let table = Node::root(value).field("animations");
        file.blame(add_lists(*file, &table, &by_name, &mut runs))?;
    }
    Ok(runs.finish())
}

fn tag(file: File, tag: &Node) -> Result<Tag, Diagnostic> {
    let (backward, bounces) = or_note(file, direction(&tag.field("direction"))).unwrap_or_default();
    let repeats = tag.field("repeat").given().map(|it| frame::number(&it, 0.0..=65_535.0));
    Ok(Tag {
        name: tag.field("name").value.as_str().unwrap_or("").into(),
        from: index(&tag.field("from"))?,
        to: index(&tag.field("to"))?,
        backward,
        bounces,
        repeats: repeats.and_then(|it| or_note(file, it)).unwrap_or(0.0) as u32,
    })
}

/// Whether it starts backwards, and whether it bounces.
fn direction(direction: &Node) -> Result<(bool, bool), Diagnostic> {
    let word = if direction.value.is_null() { "forward" } else { direction.text()? };
    match &*word.to_lowercase().replace(['_', '-', ' '], "") {
        "forward" => Ok((false, false)),
        "reverse" | "backward" => Ok((true, false)),
        "pingpong" => Ok((false, true)),
        "pingpongreverse" => Ok((true, true)),
        _ => Err(direction.mismatch("sheet.direction", &[])),
    }
}

/// A script may write it as `2.0` or `"2"`.
fn index(node: &Node) -> Result<u32, Diagnostic> {
    const MOST: u32 = 1 << 24;
    match frame::number(node, 0.0..=MOST.into()) {
        Ok(number) if number.fract() == 0.0 => Ok(number as u32),
        _ => node.whole(0..=MOST),
    }
}

fn add_lists(
    file: File,
    table: &Node,
    by_name: &BTreeMap<&str, u32>,
    runs: &mut Runs,
) -> Result<(), Diagnostic> {
    if table.value.as_array().is_some_and(|list| !list.is_empty()) {
        file.note(table.diagnostic("sheet.animations", &[]));
    }
    let find = |item: Node| {
        let name = item.text()?;
        by_name.get(name).copied().ok_or_else(|| item.diagnostic("sheet.no_frame", &[&name]))
    };
    for name in table.value.as_object().into_iter().flat_map(|table| table.keys()) {
        let list = table.field(name);
        let Some(names) = or_note(file, items(&list)) else { continue };
        let order = Vec::from_iter(names.filter_map(|item| or_note(file, find(item))));
        if order.is_empty() {
            file.note(list.diagnostic("sheet.no_frames", &[]));
        } else {
            runs.add(&place(&list), name, order, None)?;
        }
    }
    Ok(())
}
