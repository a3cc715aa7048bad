//! Keeps a student's window to a size that can be drawn.

use crate::lessons::prelude::stand_in::ask;
use crate::lessons::prelude::*;

pub fn window(at_rest: Rect, camera: Vec2, speed: Vec2) -> Option<Rect> {
    let window: Rect = ask("window", &[&at_rest, &camera, &speed])?;
    Some(Rect::at(window.min, window.size().clamp(Vec2::ZERO, 2.0 * at_rest.size())))
}
