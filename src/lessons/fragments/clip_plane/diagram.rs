//! The plane with its normal, the probe with its distance, and their handles.

use super::technique::plane_to_world;
use super::{Mode, Params};
use crate::lessons::prelude::*;

const ARROW: f32 = 0.55;
/// Half the side of the square that stands for the plane.
const PANE: f32 = 1.05;

/// The twin of `plane_distance` in `technique.glsl`.
pub fn distance(plane: Vec4, point: Vec3) -> f32 {
    plane.dot(point.extend(1.0))
}

pub fn drag_handles(params: &mut Params, input: &Input) {
    if let Some(drag) = input.drag("probe") {
        params.probe = drag.free();
    }
    let Some(placed) = plane_to_world(params.plane) else { return };
    let (normal, length) = (placed.z_axis.truncate(), params.plane.truncate().length());
    if let Some(drag) = input.drag("offset") {
        params.plane.w = -drag.along(Vec3::ZERO, normal) * length;
    }
    if let Some(drag) = input.drag("normal") {
        params.plane = drag.direction(Vec3::ZERO).extend(params.plane.w / length);
    }
}

pub fn guides(frame: &mut Frame, params: &Params, placed: Mat4, d: f32) {
    let at = |x, y, z| placed.transform_point3(vec3(x, y, z));
    let (foot, offset) = (at(0.0, 0.0, 0.0), at(0.0, 0.0, 0.0).dot(placed.z_axis.truncate()));
    // Well clear of the origin, about which it turns.
    let tip = at(0.0, 0.0, (1.35 - offset).max(ARROW));
    if params.mode == Mode::Drag {
        frame.handle("offset", foot, AMBER);
        frame.handle("normal", tip, CORAL);
    }
    frame.handle("probe", params.probe, LIME);
    if !params.guides {
        return;
    }

    let corners =
        Rect::around(Vec2::ZERO, Vec2::splat(2.0 * PANE)).corners().map(|p| at(p.x, p.y, 0.0));
    let mut sketch = Sketch::new(frame);
    // Just on the kept side of the cap, so that the two do not fight over depth.
    sketch.fill(&corners.map(|p| p + placed.z_axis.truncate() * 0.004), PAPER.alpha(0.045));
    sketch.outline(&corners, Stroke::new(AMBER, 1.75));
    sketch.arrow(foot, tip, Stroke::new(CORAL, 2.5));
    sketch.draw_with(frame, "the plane and its normal", State::TRANSLUCENT);

    let below = placed.inverse().transform_point3(params.probe);
    let mut sketch = Sketch::new(frame);
    sketch.line(foot, tip, Stroke::new(CORAL, 1.25).dashed());
    sketch.line(params.probe, at(below.x, below.y, 0.0), Stroke::new(LIME, 1.75).dashed());
    sketch.dot(at(below.x, below.y, 0.0), 3.0, LIME);
    sketch.draw(frame, "from the point to the plane");
    frame.label("probe", params.probe, LIME).value(d);
    frame.label("normal", tip, CORAL).side(Side::Right);
    frame.label("plane", at(0.0, PANE, 0.0), AMBER);
}
