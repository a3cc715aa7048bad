//! The XML of Sparrow and Starling, which Adobe Animate and HaxeFlixel also use.

use std::collections::BTreeMap;

use glam::{Vec2, Vec2Swizzles, vec2};
use roxmltree::Node;

use super::runs::Runs;
use super::{frames, pages};
use crate::formats::tiled::parse_xml;
use crate::formats::{Diagnostic, File};
use crate::math::Rect;
use crate::world::{SpriteFrame, SpriteSheet};

pub fn read(file: File) -> Result<SpriteSheet, Diagnostic> {
    let text = file.text()?;
    let document = parse_xml(&text)?;
    let root = document.root_element();
    let parts = Vec::from_iter(root.children().filter(|node| node.has_tag_name("SubTexture")));
    if parts.is_empty() {
        return Err(Diagnostic::new("", "sheet.not_sparrow", &[]));
    }
    pages::check_counts(1, parts.len())?;
    let picture = pages::picture_named(file, root.attribute("imagePath").unwrap_or(""));
    let image = picture.map_err(|diagnostic| diagnostic.at(&place(root)))?.picture()?;
    let is_flipped = |node: &&Node| is_set(**node, "flipX") || is_set(**node, "flipY");
    if let Some(&flipped) = parts.iter().find(is_flipped) {
        file.note(Diagnostic::new(&place(flipped), "sheet.flipped", &[]));
    }

    let (mut all, mut steps, mut pivots) = (Vec::new(), Vec::new(), BTreeMap::new());
    for node in parts {
        let step = frames::split_number(node.attribute("name").unwrap_or(""));
        let mut frame = frame(node)?;
        frames::check_inside(frame.source, image.size).map_err(|it| it.at(&place(node)))?;
        // Animate gives a pivot only to the first frame of each animation.
        pivots.extend(pair(node, ["pivotX", "pivotY"])?.map(|pivot| (step.0, pivot)));
        frame.pivot = pivots.get(step.0).copied().unwrap_or(frame.pivot);
        all.push(frame);
        steps.push(step);
    }
    let mut runs = Runs::new(file, &all);
    runs.add_numbered(&steps)?;
    let runs = runs.finish();
    let mut sheet = SpriteSheet::new(image, all);
    sheet.set_runs(runs);
    Ok(sheet)
}

fn frame(node: Node) -> Result<SpriteFrame, Diagnostic> {
    let missing = || Diagnostic::new(&place(node), "sheet.sparrow.size", &[]);
    let corner = pair(node, ["x", "y"])?.unwrap_or_default();
    // The size is that of the part as it lies, which is a quarter turn clockwise if it is rotated.
    let lying = pair(node, ["width", "height"])?.ok_or_else(missing)?;
    let is_turned = is_set(node, "rotated");
    let cell = pair(node, ["frameWidth", "frameHeight"])?.filter(|it| it.min_element() > 0.0);
    let (offset, cell_size) = match cell {
        Some(cell) => (-pair(node, ["frameX", "frameY"])?.unwrap_or_default(), cell),
        None => (Vec2::ZERO, if is_turned { lying.yx() } else { lying }),
    };
    let name = node.attribute("name").unwrap_or("").into();
    Ok(frames::in_cell(name, Rect::at(corner, lying), is_turned.into(), offset, cell_size))
}

/// `None` if it has neither. One that is left out is 0.
fn pair(node: Node, keys: [&str; 2]) -> Result<Option<Vec2>, Diagnostic> {
    let number = |key| {
        let text = node.attribute(key).unwrap_or("0");
        let wrong = || Diagnostic::new(&place(node), "sheet.sparrow.number", &[&key, &text]);
        frames::pixels(text).ok_or_else(wrong)
    };
    let pair = vec2(number(keys[0])?, number(keys[1])?);
    Ok(keys.iter().any(|key| node.has_attribute(*key)).then_some(pair))
}

fn is_set(node: Node, key: &str) -> bool {
    matches!(node.attribute(key), Some("true" | "True" | "TRUE" | "1"))
}

fn place(node: Node) -> String {
    node.document().text_pos_at(node.range().start).to_string()
}
