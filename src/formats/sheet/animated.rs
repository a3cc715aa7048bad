//! An animated picture or an Aseprite document, laid out as a sheet of equal cells.

use glam::{UVec2, uvec2};

use super::{frames, runs::Runs};
use crate::formats::limits::{ANIMATION_PIXELS, IMAGE_SIDE, PICTURE_TEXELS};
use crate::formats::picture::codecs;
use crate::formats::picture::{Animation, Kind, heif};
use crate::formats::{Diagnostic, File};
use crate::math::Rect;
use crate::world::{Image, SpriteFrame, SpriteSheet};

pub fn read(file: File) -> Result<SpriteSheet, Diagnostic> {
    let bytes = file.bytes()?;
    let Animation { size, count, frames, tags, pivots } = match Kind::of(bytes) {
        Some(Kind::Heif) => heif::animation(file, bytes)?,
        _ => codecs::animation(file, bytes)?,
    };
    if count > SpriteSheet::MOST_FRAMES {
        return Err(Diagnostic::new(
            "",
            "sheet.limit.frames",
            &[&count, &SpriteSheet::MOST_FRAMES],
        ));
    }
    if count as u64 * u64::from(size.element_product()) > ANIMATION_PIXELS {
        let most = ANIMATION_PIXELS / u64::from(size.element_product());
        return Err(Diagnostic::new(
            "",
            "sheet.limit.animation",
            &[&count, &size.x, &size.y, &most],
        ));
    }
    let cells = cells_for(count as u32, size);
    let kept = kept_size(size, cells, file.texture_side().min(IMAGE_SIDE));
    if kept != size {
        file.note(Diagnostic::new(
            "",
            "sheet.frames_reduced",
            &[&size.x, &size.y, &kept.x, &kept.y],
        ));
    }

    let (mut image, mut placed) = (Image::blank(cells * kept), Vec::new());
    for (index, frame) in (0..count as u32).zip(frames) {
        let (picture, milliseconds) = match frame {
            Ok(frame) => frame,
            Err(refusal) if index == 0 => return Err(refusal),
            Err(_) => break,
        };
        let cell = uvec2(index % cells.x, index / cells.x);
        image.paste(cell * kept, &picture.reduced_to(kept));
        let source = Rect::at((cell * size).as_vec2(), size.as_vec2());
        placed.push(SpriteFrame { milliseconds, ..SpriteFrame::untrimmed(source) });
    }
    match placed.len() {
        0 => return Err(Diagnostic::new("", "sheet.no_frames", &[])),
        read if read < count => {
            file.note(Diagnostic::new("", "sheet.frames_lost", &[&read, &count]))
        }
        _ => {}
    }
    if !pivots.is_empty() {
        frames::set_pivots(&mut placed, &pivots);
        file.note(Diagnostic::new("", "sheet.slice_pivot", &[]));
    }

    let mut runs = Runs::new(file, &placed);
    tags.iter().try_for_each(|tag| runs.add_tag("", tag))?;
    let runs = runs.finish();
    let mut sheet = SpriteSheet::new(image, placed);
    (sheet.size, sheet.timed) = ((cells * size).as_vec2(), true);
    sheet.set_runs(runs);
    Ok(sheet)
}

/// The columns and rows of a sheet that is about square. A few frames stay in one row.
fn cells_for(count: u32, size: UVec2) -> UVec2 {
    let square = (f64::from(count) * f64::from(size.y) / f64::from(size.x)).sqrt().ceil() as u32;
    let is_short = count <= 8 && count * size.x <= 1024;
    let columns = if is_short { count } else { square.clamp(1, count) };
    uvec2(columns, count.div_ceil(columns))
}

/// The size of a frame at which they all fit in one texture.
fn kept_size(size: UVec2, cells: UVec2, texture_side: u32) -> UVec2 {
    let whole = (cells * size).as_dvec2();
    let by_memory = (PICTURE_TEXELS as f64 / whole.element_product()).sqrt();
    let scale = by_memory.min(f64::from(texture_side) / whole.max_element()).min(1.0);
    (size.as_dvec2() * scale).as_uvec2().max(UVec2::ONE)
}
