//! The marked tree's triangles and axes, and the whole wood from above.

use super::Billboard;
use super::technique::CORNERS;
use crate::lessons::prelude::*;

fn rim(billboard: &Billboard) -> [Vec3; 4] {
    [0, 1, 2, 5].map(|index| billboard.corner(CORNERS[index]))
}

pub fn draw_marks(marked: &Billboard, outlined: &[Billboard], frame: &mut Frame) {
    let mut sketch = Sketch::new(frame);
    for billboard in outlined {
        sketch.outline(&rim(billboard), Stroke::new(INK.alpha(0.5), 1.0));
    }
    let (corners, foot) = (rim(marked), marked.tree.foot);
    sketch.outline(&corners, Stroke::new(INK.alpha(0.45), 4.0));
    sketch.outline(&corners, Stroke::new(PAPER, 2.0));
    sketch.line(corners[0], corners[2], Stroke::new(PAPER, 1.5).dashed());
    for corner in corners {
        sketch.dot(corner, 5.0, INK).dot(corner, 3.5, PAPER);
    }
    for (key, axis, color, side) in [
        ("right", marked.axes.right, CORAL, Side::Below),
        ("up", marked.axes.up, LIME, Side::Right),
        ("normal", marked.axes.normal, BLUE, Side::Left),
    ] {
        let tip = foot + axis * 1.4;
        sketch.line(foot, foot.lerp(tip, 0.8), Stroke::new(INK.alpha(0.6), 5.5));
        sketch.arrow(foot, tip, Stroke::new(color, 3.0));
        frame.label(key, tip, color).side(side);
    }
    sketch.draw(frame, "the marked tree's two triangles");
    frame.handle("tree", foot, AMBER);
}

/// Each rectangle is coloured by its turn in the draw, from violet to teal.
pub fn draw_plan(
    marked: &Billboard,
    in_order: &[Billboard],
    camera: &Camera,
    area: Rect,
    frame: &mut Frame,
) {
    let size = area.size().max(Vec2::ONE);
    let zoom = (size.x / 32.0).min(size.y / 24.0);
    // A strip too low to hold both the wood and the eye shows the part between them.
    let centre = Vec2::Y * if area.aspect() > 1.0 { 7.0 } else { 0.0 };
    frame.view(&Camera::flat(area, centre, zoom));
    let mut sketch = Sketch::new(frame);
    sketch.fill(&Rect::around(centre, size / zoom + 1.0).corners(), SLATE);

    let eye = camera.eye().xz();
    let edge = |across| {
        let sight = camera.ray(camera.area.point(across, 0.5)).direction;
        eye + sight.xz().normalize_or_zero() * 200.0
    };
    sketch.fill(&[eye, edge(0.0), edge(1.0)], PAPER.alpha(0.08));
    sketch.path([edge(0.0), eye, edge(1.0)], Stroke::new(MIST.alpha(0.5), 1.0));

    for (turn, billboard) in in_order.iter().enumerate() {
        let color = VIOLET.mix(TEAL, turn as f32 / in_order.len() as f32);
        let corners = rim(billboard).map(|corner| corner.xz());
        sketch.fill(&corners, color.alpha(0.18));
        sketch.line(corners[0], corners[1], Stroke::new(color, 2.0));
    }
    let (foot, corners) = (marked.tree.foot.xz(), rim(marked).map(|corner| corner.xz()));
    sketch.line(foot, eye, Stroke::new(AMBER, 1.2).dashed());
    sketch.outline(&corners, Stroke::new(PAPER, 3.0));
    sketch.arrow(foot, foot + marked.axes.normal.xz() * 5.0, Stroke::new(BLUE, 2.5));
    sketch.arrow(foot, foot + marked.axes.right.xz() * 5.0, Stroke::new(CORAL, 2.5));
    sketch.draw(frame, "the wood from above");

    frame.caption("plan");
    frame.handle("eye", eye, PAPER);
    frame.label("eye", eye, PAPER).side(Side::Right);
    frame.view_pixels();
    frame.label("first", area.point(0.0, 1.0) + vec2(0.0, -18.0), VIOLET).side(Side::Right);
    frame.label("last", area.point(1.0, 1.0) + vec2(0.0, -18.0), TEAL).side(Side::Left);
}
