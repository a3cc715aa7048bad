//! Aseprite's own documents: layers of cels, flattened into frames as its export would.

mod cels;
mod document;
mod flatten;
#[cfg(test)]
mod tests;

use aseprite_loader::binary::chunks::tags::{self, AnimationDirection};
use glam::{Vec2, vec2};

use crate::formats::picture::{Animation, Tag};
use crate::formats::{Diagnostic, File};
use document::Document;

pub fn read<'a>(file: File<'a>, bytes: &'a [u8]) -> Result<Animation<'a>, Diagnostic> {
    let document = Document::parse(file, bytes)?;
    let (size, count) = (document.size(), document.frames.len());
    let (tags, pivots) = (document.tags.iter().map(tag).collect(), pivots(file, &document));
    let frames = (0..count).map(move |index| {
        let milliseconds = document.frames[index].milliseconds.max(1).into();
        Ok((flatten::frame(&document, index)?, milliseconds))
    });
    Ok(Animation { size, count, frames: Box::new(frames), tags, pivots })
}

fn tag(tag: &tags::Tag) -> Tag {
    use AnimationDirection::{PingPong, PingPongReverse, Reverse};
    Tag {
        name: tag.name.into(),
        from: (*tag.frames.start()).into(),
        to: (*tag.frames.end()).into(),
        backward: matches!(tag.animation_direction, Reverse | PingPongReverse),
        bounces: matches!(tag.animation_direction, PingPong | PingPongReverse),
        repeats: tag.animation_repeat.into(),
    }
}

/// By the same rule as for its JSON.
fn pivots(file: File, document: &Document) -> Vec<(u32, Vec2)> {
    let of_each = document.slices.iter().map(|slice| {
        Vec::from_iter(slice.slice_keys.iter().filter_map(|key| {
            let pivot = key.pivot?;
            let point = vec2(key.x as f32 + pivot.x as f32, key.y as f32 + pivot.y as f32);
            (point.abs().max_element() <= 65_535.0).then_some((key.frame_number, point))
        }))
    });
    let with_pivot = Vec::from_iter(of_each.filter(|keys| !keys.is_empty()));
    let mut keys = if let [only] = &with_pivot[..] { only.clone() } else { Vec::new() };
    if document.slices.len() > usize::from(!keys.is_empty()) {
        file.note(Diagnostic::new("", "sheet.slices", &[]));
    }
    keys.sort_by_key(|&(from, _)| from);
    keys
}
