//! The figures of a diagram, made of a sketch's lines and fills: arrows, arcs, boxes, chequers.

use std::f32::consts::TAU;

use glam::{Mat4, Quat, Vec2, Vec3, vec2, vec3};

use super::{Sketch, Stroke};
use crate::math::palette::{BLUE, CORAL, LIME, SLATE, STEEL};
use crate::math::{Camera, Color, Point, Rect};

impl Sketch {
    pub fn arrow(&mut self, from: impl Point, to: impl Point, stroke: Stroke) -> &mut Self {
        self.arrow_between(from.xyz(), to.xyz(), stroke);
        self
    }

    fn arrow_between(&mut self, from: Vec3, to: Vec3, stroke: Stroke) {
        let Some((tail, tip)) = self.place_segment(from, to) else { return };
        let length = (tip - tail).truncate().length().max(1e-3);
        let head = (7.0 + 2.6 * stroke.width).min(length * 0.7);
        let neck = tip.lerp(tail, head / length);
        let barb = ((tip - neck).truncate().perp() * 0.4).extend(0.0);
        let corners = [tip, neck + barb, neck - barb];
        self.canvas_line(tail, neck, stroke);
        self.canvas_triangle(corners, stroke.color);
        for side in 0..3 {
            self.canvas_line(
                corners[side],
                corners[(side + 1) % 3],
                Stroke::new(stroke.color, 1.2),
            );
        }
    }

    /// The path of `centre + arm` as it turns by `angle` radians about the unit vector `axis`.
    /// In 2D the axis is +z.
    pub fn arc(
        &mut self,
        centre: Vec3,
        arm: Vec3,
        axis: Vec3,
        angle: f32,
        stroke: Stroke,
    ) -> &mut Self {
        self.path(arc_points(centre, arm, axis, angle), stroke)
    }

    /// Fills what an [`Sketch::arc`] sweeps.
    pub fn sector(
        &mut self,
        centre: Vec3,
        arm: Vec3,
        axis: Vec3,
        angle: f32,
        color: Color,
    ) -> &mut Self {
        let points = || arc_points(centre, arm, axis, angle);
        for (from, to) in points().zip(points().skip(1)) {
            self.fill(&[centre, from, to], color);
        }
        self
    }

    /// A circle in the world, about the unit vector `axis`.
    pub fn circle(&mut self, centre: Vec3, axis: Vec3, radius: f32, stroke: Stroke) -> &mut Self {
        self.arc(centre, axis.any_orthonormal_vector() * radius, axis, TAU, stroke)
    }

    /// The edges of the cube from −1 to 1, taken through `matrix`, which may be projective.
    pub fn wire_box(&mut self, matrix: Mat4, stroke: Stroke) -> &mut Self {
        let corner = |bits: u32| {
            let sign = |bit: u32| if bits & bit == 0 { -1.0 } else { 1.0 };
            matrix.project_point3(vec3(sign(1), sign(2), sign(4)))
        };
        for bits in 0..8 {
            for bit in [1, 2, 4].into_iter().filter(|bit| bits & bit == 0) {
                self.line(corner(bits), corner(bits | bit), stroke);
            }
        }
        self
    }

    /// What another camera sees, from outside: its volume, and sight lines from its eye.
    pub fn view_volume(&mut self, camera: &Camera, color: Color) -> &mut Self {
        let to_world = camera.view_projection().inverse();
        let rim = |z| {
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, y)| to_world.project_point3(vec3(x, y, z)))
        };
        self.fill(&rim(-1.0), color.alpha(0.25)).fill(&rim(1.0), color.alpha(0.08));
        if camera.projection.w_axis.w == 0.0 {
            for corner in rim(-1.0) {
                self.line(camera.eye(), corner, Stroke::new(color, 1.0).dashed());
            }
        }
        self.wire_box(to_world, Stroke::new(color, 1.75))
    }

    /// The x, y and z axes of `basis`, in coral, lime and blue.
    pub fn axes(&mut self, basis: Mat4, length: f32, width: f32) -> &mut Self {
        let origin = basis.transform_point3(Vec3::ZERO);
        for (axis, color) in Vec3::AXES.into_iter().zip([CORAL, LIME, BLUE]) {
            self.arrow(origin, basis.transform_point3(axis * length), Stroke::new(color, width));
        }
        self
    }

    /// Covers all that a 2D camera sees outside `window`.
    pub fn fill_outside(&mut self, window: Rect, color: Color) -> &mut Self {
        let (outer, inner) = (self.camera.seen().inset(-99.0).corners(), window.corners());
        for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.fill(&[outer[side], outer[next], inner[next], inner[side]], color);
        }
        self
    }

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

fn arc_points(centre: Vec3, arm: Vec3, axis: Vec3, angle: f32) -> impl Iterator<Item = Vec3> {
    let steps = (angle.abs() / TAU * 72.0).ceil().clamp(1.0, 144.0);
    (0..=steps as u32)
        .map(move |step| centre + Quat::from_axis_angle(axis, angle * step as f32 / steps) * arm)
}
