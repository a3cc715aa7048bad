use glam::{Vec2, vec2};

use super::Sketch;
use crate::math::Rect;
use crate::math::palette::{SLATE, STEEL};

impl Sketch {
    /// The squares that stand for "clear" behind a picture. `rect` is in CSS pixels.
    pub fn chequer(&mut self, rect: Rect) -> &mut Self {
        let side = (rect.size().max_element() / 32.0).max(10.0);
        let squares = (rect.size() / side).ceil().as_uvec2();
        self.fill(&rect.corners(), SLATE.mix(STEEL, 0.3));
        for row in 0..squares.y {
            for column in (row % 2..squares.x).step_by(2) {
                let min = rect.min + vec2(column as f32, row as f32) * side;
                let max = (min + Vec2::splat(side)).min(rect.max);
                self.fill(
                    &Rect { min: min.round(), max: max.round() }.corners(),
                    SLATE.mix(STEEL, 0.7),
                );
            }
        }
        self
    }
}
