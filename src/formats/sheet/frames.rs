//! What the frames of every kind of description have in common.

use glam::{UVec2, Vec2};

use crate::formats::Diagnostic;
use crate::math::Rect;
use crate::world::SpriteFrame;

/// Further than this, in pixels, a size or an offset can only be a mistake.
pub const REACH: f64 = 65_535.0;

/// With its pivot in the middle of its cell.
pub fn in_cell(name: String, source: Rect, turns: u8, offset: Vec2, cell: Vec2) -> SpriteFrame {
    let cell_size = cell.max(Vec2::ONE);
    let pivot = (cell_size / 2.0).round();
    SpriteFrame { name, turns, cell_size, offset, pivot, ..SpriteFrame::untrimmed(source) }
}

pub fn check_inside(source: Rect, picture: UVec2) -> Result<(), Diagnostic> {
    let corners = [source.max, source.min];
    let is_outside = |at: &Vec2| at.min_element() < 0.0 || at.cmpgt(picture.as_vec2()).any();
    match corners.into_iter().find(is_outside).map(|at| at.as_ivec2()) {
        Some(at) => {
            Err(Diagnostic::new("", "sheet.outside", &[&at.x, &at.y, &picture.x, &picture.y]))
        }
        None if source.size().min_element() < 0.0 => {
            Err(Diagnostic::new("", "sheet.negative", &[]))
        }
        None => Ok(()),
    }
}

/// A whole number of pixels, from text.
pub fn pixels(text: &str) -> Option<f32> {
    text.trim().parse::<f64>().ok().filter(|it| it.abs() <= REACH).map(|it| it.round() as f32)
}

/// Each key holds from its frame until the next key. They are in order, and there is at least one.
pub fn set_pivots(frames: &mut [SpriteFrame], keys: &[(u32, Vec2)]) {
    for (index, frame) in (0..).zip(frames) {
        frame.pivot = keys[keys.partition_point(|&(from, _)| from <= index).saturating_sub(1)].1;
    }
}

/// `walk_03.png` is step 3 of `walk`.
pub fn split_number(name: &str) -> (&str, Option<u64>) {
    let is_extension = |ending: &str| ending.chars().all(|letter| letter.is_ascii_alphabetic());
    let bare = name.rsplit_once('.').filter(|(_, it)| is_extension(it)).map_or(name, |it| it.0);
    let stem = bare.trim_end_matches(|letter: char| letter.is_ascii_digit());
    match bare[stem.len()..].parse() {
        Ok(number) => (stem.trim_end_matches([' ', '_', '-', '.', '/']), Some(number)),
        Err(_) => (bare, None),
    }
}
