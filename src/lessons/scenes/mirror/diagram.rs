//! The ball's height and its image's, as read-outs and as a rule.

use super::scene::BALL_RADIUS;
use super::{Params, technique};
use crate::lessons::prelude::*;

pub fn draw(params: &Params, centre: Vec3, frame: &mut Frame) {
    let mirror = technique::mirror();
    let image = mirror.transform_point3(centre);
    frame.readout("mirror", Mat3::from_mat4(mirror));
    frame.readout("determinant", mirror.determinant());
    frame.readout("p", centre);
    frame.readout("image", image);
    frame.readout("opacity", technique::floor_opacity(params.polish));
    frame.handle("ball", centre.with_y(0.0), PAPER);
    if params.guides {
        draw_guides(params, centre, image, frame);
    }
}

/// A rule beside the ball: the image is as far below the floor as the ball is above it.
fn draw_guides(params: &Params, centre: Vec3, image: Vec3, frame: &mut Frame) {
    let aside = frame.camera().forward().cross(Vec3::Y).normalize() * (BALL_RADIUS + 0.2);
    let (mut sketch, foot) = (Sketch::new(frame), centre.with_y(0.0));
    sketch.line(foot, foot + aside, Stroke::new(PAPER, 1.5).dashed());
    for (key, point, color) in [("p", centre, AMBER), ("image", image, TEAL)] {
        sketch.line(point, point + aside, Stroke::new(color, 1.5).dashed());
        sketch.dot(point, 4.5, INK).dot(point, 3.0, color);
        sketch.arrow(foot + aside, point + aside, Stroke::new(color, 2.5));
        frame.label(key, point + aside, color).value(point.y).side(Side::Right);
    }
    sketch.draw(frame, "the heights of the ball and its image");
    if params.steps < 4 {
        frame.caption(["step_1", "step_2", "step_3"][params.steps as usize - 1]);
    }
}
