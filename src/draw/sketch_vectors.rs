//! The marks of a 3D vector diagram: named arrows, the world's axes, plumb lines, right angles.

use glam::Vec3;

use super::{Sketch, Stroke};
use crate::frame::{Frame, Label, Side};
use crate::math::Color;
use crate::math::palette::MIST;

impl Sketch {
    /// A bold arrow, with the label `key` just beyond its tip.
    pub fn named_arrow<'a>(
        &mut self,
        frame: &'a mut Frame,
        key: &'static str,
        from: Vec3,
        to: Vec3,
        color: Color,
    ) -> &'a mut Label {
        self.arrow(from, to, Stroke::new(color, 4.0));
        let side = self.side_ahead(from, to);
        frame.label(key, to, color).side(side)
    }

    /// Thin grey axes through the origin, with the labels `x`, `y` and `z`.
    pub fn world_axes(&mut self, frame: &mut Frame, length: f32) -> &mut Self {
        for (axis, key) in Vec3::AXES.into_iter().zip(["x", "y", "z"]) {
            self.arrow(Vec3::ZERO, axis * length, Stroke::new(MIST.alpha(0.55), 1.25));
            frame.label(key, axis * length, MIST).plain().side(self.side_ahead(Vec3::ZERO, axis));
        }
        self
    }

    /// Ties a point to the floor. Without it, the eye cannot tell high from far.
    pub fn plumb_line(&mut self, point: Vec3, color: Color) -> &mut Self {
        let (foot, faint) = (point.with_y(0.0), color.alpha(0.55));
        self.line(point, foot, Stroke::new(faint, 1.25).dashed());
        self.circle(foot, Vec3::Y, 0.06, Stroke::new(faint, 1.5))
    }

    /// The little square between two perpendicular directions. There is none if either is zero.
    pub fn square_corner(&mut self, corner: Vec3, a: Vec3, b: Vec3, color: Color) -> &mut Self {
        if a.length().min(b.length()) < 1e-3 {
            return self;
        }
        let [a, b] = [a, b].map(|side| side.normalize() * 0.22);
        self.path([corner + a, corner + a + b, corner + b], Stroke::new(color, 1.5))
    }

    /// The side of `to` that a line from `from` leaves clear.
    fn side_ahead(&self, from: Vec3, to: Vec3) -> Side {
        match self.place_segment(from, to).map(|(from, to)| to - from) {
            Some(way) if way.x > way.y.abs() => Side::Right,
            Some(way) if -way.x > way.y.abs() => Side::Left,
            Some(way) if way.y > 0.0 => Side::Below,
            _ => Side::Above,
        }
    }
}
