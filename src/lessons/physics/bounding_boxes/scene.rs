//! The boxes in the scene, what they were fitted to, and the axis that decides.

use super::subject::{SIDES, Subject};
use super::technique::{Aabb, Obb, corners, place};
use super::{Fit, Trial, are_apart, decisive, fit_box};
use crate::lessons::prelude::*;

pub const COLORS: [Color; 2] = [TEAL, VIOLET];

pub fn draw(
    subjects: &[Subject; 2],
    boxes: [Obb; 2],
    trials: &[Option<Trial>],
    fit: Fit,
    frame: &mut Frame,
) {
    let mut sketch = Sketch::new(frame);
    let keys = [["box_a", "move_a", "turn_a"], ["box_b", "move_b", "turn_b"]];
    for (index, [label, mover, turner]) in keys.into_iter().enumerate() {
        let (subject, fitted, color) = (&subjects[index], boxes[index], COLORS[index]);
        glass_box(&mut sketch, fitted, color, 0.045);
        fitted_to(&mut sketch, subject, fit, color);
        sketch.line(subject.position, subject.nose(), Stroke::new(color, 1.0));
        frame.handle(mover, subject.position, color);
        frame.handle(turner, subject.nose(), PAPER);
        let top = furthest_corner(fitted, vec3(index as f32 - 0.5, 4.0, -1.0));
        frame.label(label, top, color).value(subject.wasted(fitted));
    }
    sketch.draw_with(frame, "the two boxes", State::TRANSLUCENT);

    let mut sketch = Sketch::new(frame);
    for (fitted, color) in boxes.into_iter().zip(COLORS) {
        for axis in fitted.axes {
            let arm = axis * 0.32;
            sketch.line(fitted.centre - arm, fitted.centre + arm, Stroke::new(color, 1.5));
        }
    }
    let apart = are_apart(trials);
    if apart || fit == Fit::Oriented {
        deciding_axis(&mut sketch, boxes, decisive(trials).1, apart, frame);
    } else if let [Some(x), Some(y), Some(z)] = trials {
        let [x, y, z] = [x.shared, y.shared, z.shared];
        let common = Aabb { min: vec3(x.min, y.min, z.min), max: vec3(x.max, y.max, z.max) };
        let common = place(common, Quat::IDENTITY, Vec3::ZERO);
        glass_box(&mut sketch, common, AMBER, 0.12);
        let foot = common.centre - Vec3::Y * common.half.y + Vec3::Z * common.half.z;
        frame.label("hit", foot, AMBER).side(Side::Below);
    }
    sketch.draw(frame, "centres, and the gap or the overlap");
    frame.readout("triangles", subjects[0].asset.model.triangle_count());
    frame.readout("area", subjects[0].asset.area);
    frame.readout("centre", boxes[0].centre);
    frame.readout("model_volume", subjects[0].volume);
    frame.readout("box_volume", boxes[0].volume());
    frame.readout("wasted", subjects[0].wasted(boxes[0]));
}

fn furthest_corner(fitted: Obb, towards: Vec3) -> Vec3 {
    corners(fitted)
        .into_iter()
        .reduce(|a, b| if b.dot(towards) > a.dot(towards) { b } else { a })
        .unwrap_or_default()
}

fn cube_to_world(Obb { centre, half, axes }: Obb) -> Mat4 {
    let [x, y, z] = [0, 1, 2].map(|i| (axes[i] * half[i]).extend(0.0));
    Mat4::from_cols(x, y, z, centre.extend(1.0))
}

fn glass_box(sketch: &mut Sketch, fitted: Obb, color: Color, opacity: f32) {
    let arms = [0, 1, 2].map(|i| fitted.axes[i] * fitted.half[i]);
    for (i, side) in (0..3).flat_map(|i| [(i, -1.0), (i, 1.0)]) {
        let face = square(fitted.centre + arms[i] * side, arms[(i + 1) % 3], arms[(i + 2) % 3]);
        sketch.fill(&face, color.alpha(opacity));
    }
    sketch.wire_box(cube_to_world(fitted), Stroke::new(color, 2.0));
}

fn square(centre: Vec3, u: Vec3, v: Vec3) -> [Vec3; 4] {
    [centre - u - v, centre + u - v, centre + u + v, centre - u + v]
}

/// Marks the points that an aligned box was stretched around.
fn fitted_to(sketch: &mut Sketch, subject: &Subject, fit: Fit, color: Color) {
    match fit {
        Fit::Vertices => {
            for (towards, outermost) in SIDES.into_iter().zip(subject.outermost_vertices()) {
                sketch.dot(subject.position + outermost + towards * 0.03, 4.0, color);
            }
        }
        Fit::Corners => {
            let own = fit_box(subject, Fit::Oriented);
            sketch.wire_box(cube_to_world(own), Stroke::new(color.alpha(0.6), 1.0).dashed());
            for corner in corners(own) {
                sketch.dot(corner, 3.0, color);
            }
        }
        Fit::Oriented => {}
    }
}

/// The axis with both shadows on it, and the plane that fits through a gap.
fn deciding_axis(
    sketch: &mut Sketch,
    boxes: [Obb; 2],
    trial: Trial,
    apart: bool,
    frame: &mut Frame,
) {
    let Trial { axis, shadows: [a, b], shared } = trial;
    // An axis is only a direction, so it is drawn to one side, clear of the models.
    let across = axis.cross(frame.camera().forward()).normalize_or(Vec3::Y);
    let aside = if across.y > 0.0 { -across } else { across };
    let between = boxes[0].centre.midpoint(boxes[1].centre).reject_from_normalized(axis);
    let at = |distance: f32| between + aside * 1.9 + axis * distance;
    let middle = (shared.min + shared.max) / 2.0;
    let color = if apart { LIME } else { AMBER };

    if apart {
        let plane = square(between + axis * middle, aside * 1.9, aside.cross(axis) * 1.5);
        sketch.fill(&plane, LIME.alpha(0.14)).outline(&plane, Stroke::new(LIME.alpha(0.7), 1.0));
    }
    sketch.arrow(at(a.min.min(b.min) - 0.3), at(a.max.max(b.max) + 0.5), Stroke::new(color, 1.5));
    for ((fitted, shadow), color) in boxes.into_iter().zip([a, b]).zip(COLORS) {
        sketch.line(at(shadow.min), at(shadow.max), Stroke::new(color, 6.0));
        for (end, towards) in [(shadow.min, -axis), (shadow.max, axis)] {
            // Of the corners of a face that is square to the axis, the nearest.
            let corner = furthest_corner(fitted, towards + aside * 1e-3);
            sketch.line(corner, at(end), Stroke::new(color.alpha(0.7), 1.0).dashed());
        }
    }
    let (key, length) = if apart { ("gap", trial.gap()) } else { ("least", trial.overlap()) };
    sketch.line(at(shared.min), at(shared.max), Stroke::new(color, if apart { 2.5 } else { 6.0 }));
    frame.label(key, at(middle), color).value(length).side(Side::Below);
}
