//! A small graph on a dark panel.

use glam::{Vec2, vec2};

use super::{Sketch, Stroke};
use crate::math::Rect;
use crate::math::palette::{INK, STEEL};

/// Maps a graph's own units, y up, to the canvas.
#[derive(Clone, Copy)]
pub struct Plot {
    pub panel: Rect,
    /// The values at the lower left and the upper right.
    pub low: Vec2,
    pub high: Vec2,
}

impl Plot {
    /// The panel less its margins, which have room for plain labels on the left and below.
    pub fn inner(&self) -> Rect {
        let min = self.panel.min + vec2(26.0, 16.0);
        Rect { min, max: (self.panel.max - vec2(16.0, 26.0)).max(min + 1.0) }
    }

    pub fn point(&self, x: f32, y: f32) -> Vec2 {
        let share = (vec2(x, y) - self.low) / (self.high - self.low);
        self.inner().point(share.x, 1.0 - share.y)
    }

    /// The graph's values at a point of the canvas.
    pub fn value(&self, canvas: Vec2) -> Vec2 {
        let share = (canvas - self.inner().min) / self.inner().size();
        self.low + vec2(share.x, 1.0 - share.y) * (self.high - self.low)
    }

    /// The panel and its two axes.
    pub fn frame(&self, sketch: &mut Sketch) {
        let [top_left, _, bottom_right, origin] = self.inner().corners();
        sketch.panel(self.panel, 10.0, INK.alpha(0.92));
        sketch.path([top_left, origin, bottom_right], Stroke::new(STEEL, 1.5));
    }

    /// `y(x)` across the whole graph, held inside it.
    pub fn curve(&self, sketch: &mut Sketch, stroke: Stroke, y: &dyn Fn(f32) -> f32) {
        let xs =
            (0..=160).map(|step| self.low.x + (self.high.x - self.low.x) * step as f32 / 160.0);
        sketch.path(xs.map(|x| self.point(x, y(x).max(self.low.y).min(self.high.y))), stroke);
    }
}
