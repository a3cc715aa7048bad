//! One frame of a sheet's JSON: where it lies, and how to undo its turning and trimming.

use std::ops::RangeInclusive;

use glam::{UVec2, Vec2, Vec2Swizzles, vec2};

use super::{items, or_note, place};
use crate::formats::node::Node;
use crate::formats::sheet::frames::{self, REACH};
use crate::formats::{Diagnostic, File};
use crate::math::Rect;
use crate::world::SpriteFrame;

const HOUR_MILLISECONDS: f64 = 3_600_000.0;

pub fn read(
    file: File,
    name: &str,
    frame: &Node,
    picture: UVec2,
) -> Result<SpriteFrame, Diagnostic> {
    let flag = |key| frame.field(key).given().map(|flag| flag.flag()).transpose();
    let (turned, trimmed) = (flag("rotated")? == Some(true), flag("trimmed")? != Some(false));
    let (packed, kept) = (frame.field("frame"), frame.field("spriteSourceSize"));
    let (mut corner, mut upright) = (point(&packed, 0.0..=REACH)?.round(), size(&packed)?);

    if let Ok(content) = size(&kept) {
        let padding = (upright - content) / 2.0;
        if turned && content == upright.yx() {
            // Some packers give a turned frame's size as it lies. TexturePacker gives it upright.
            upright = content;
        } else if padding.x > 0.0 && padding == Vec2::splat(padding.x.round()) {
            // Aseprite counts its inner padding as part of the frame.
            (corner, upright) = (corner + padding, content);
        }
    }
    let source = Rect::at(corner, if turned { upright.yx() } else { upright });
    frames::check_inside(source, picture).map_err(|diagnostic| diagnostic.at(&place(&packed)))?;

    let offset = kept.given().filter(|_| trimmed).map(|kept| point(&kept, -REACH..=REACH));
    let offset = offset.transpose()?.unwrap_or_default();
    let cell_size = frame.field("sourceSize").given().filter(|_| trimmed).map(|cell| size(&cell));
    let cell_size = cell_size.transpose()?.unwrap_or(offset + upright);
    let mut read = frames::in_cell(name.into(), source, turned.into(), offset, cell_size);
    // Both are shares of the untrimmed size. PixiJS has one name for it, and the rest the other.
    let pivot = frame.field("anchor").given().or(frame.field("pivot").given());
    if let Some(pivot) = pivot.and_then(|pivot| or_note(file, point(&pivot, -100.0..=100.0))) {
        read.pivot = (pivot * read.cell_size).round();
    }
    let duration = frame.field("duration").given().map(|it| number(&it, 0.0..=HOUR_MILLISECONDS));
    if let Some(duration) = duration.and_then(|duration| or_note(file, duration)) {
        read.milliseconds = duration.round().max(1.0) as u32;
    }
    Ok(read)
}

/// Aseprite keeps a pivot in a slice. Each of its keys holds from that frame until the next key.
pub fn take_pivots_from_slices(
    file: File,
    slices: &Node,
    frames: &mut [SpriteFrame],
) -> Result<(), Diagnostic> {
    let has_pivot = |slice: &Node| slice.field("keys").item(0).field("pivot").given().is_some();
    let (with_pivot, others): (Vec<_>, Vec<_>) = items(slices)?.partition(has_pivot);
    if !others.is_empty() || with_pivot.len() > 1 {
        file.note(slices.diagnostic("sheet.slices", &[]));
    }
    let [slice] = &with_pivot[..] else { return Ok(()) };
    let mut keys = Vec::new();
    for key in items(&slice.field("keys"))?.filter(|key| !key.field("pivot").value.is_null()) {
        let corner = point(&key.field("bounds"), -REACH..=REACH)?;
        let pivot = corner + point(&key.field("pivot"), -REACH..=REACH)?;
        keys.push((key.field("frame").whole(0..=u32::MAX)?, pivot));
    }
    keys.sort_by_key(|&(from, _)| from);
    frames::set_pivots(frames, &keys);
    file.note(slice.diagnostic("sheet.slice_pivot", &[]));
    Ok(())
}

pub fn size(node: &Node) -> Result<Vec2, Diagnostic> {
    let side = |key| number(&node.field(key), 0.0..=REACH);
    Ok(vec2(side("w")?, side("h")?).round())
}

fn point(node: &Node, range: RangeInclusive<f64>) -> Result<Vec2, Diagnostic> {
    if node.value.is_null() {
        return Err(node.diagnostic("value.missing", &[]));
    }
    Ok(vec2(number(&node.field("x"), range.clone())?, number(&node.field("y"), range)?))
}

/// Aseprite, for one, puts some of its numbers in quotes.
pub fn number(node: &Node, range: RangeInclusive<f64>) -> Result<f32, Diagnostic> {
    let number = node.value.as_f64().or_else(|| node.value.as_str()?.trim().parse().ok());
    let (low, high) = (*range.start() as i32, *range.end() as i32);
    let number = number.filter(|number| range.contains(number));
    number.map(|number| number as f32).ok_or_else(|| node.mismatch("sheet.number", &[&low, &high]))
}
