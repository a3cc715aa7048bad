//! The camera seen from outside, with its handles, and the graph of its depths.

use super::pitfalls::TOO_CLOSE;
use super::technique::Volume;
use super::{DEPTH_TESTED, FURTHEST, Params, Projection, Rig};
use crate::lessons::prelude::*;

const OUTSIDE: Program = program!(
    "camera/scene.vert",
    "camera/outside.frag",
    "camera/technique.glsl",
    "stage/light.glsl"
);
const UP_LENGTH: f32 = 1.3;

pub struct Panes {
    pub outside: Rect,
    pub picture: Rect,
    pub plot: Rect,
}

impl Panes {
    pub fn new(canvas: Rect) -> Self {
        let (outside, rest) = canvas.split(0.6);
        let rest = rest.inset(8.0);
        // The picture is always 4:3, whatever the shape of the volume.
        let shape = vec2(4.0, 3.0);
        let picture = Rect::at(rest.min, shape * (rest.size() / shape).min_element());
        let plot = if rest.aspect() > 4.0 / 3.0 {
            Rect { min: vec2(picture.max.x + 8.0, rest.min.y), ..rest }
        } else {
            Rect { min: vec2(rest.min.x, picture.max.y + 8.0), ..rest }
        };
        Self { outside, picture, plot }
    }
}

/// From eye space back to the world, if the view has an inverse.
fn to_world(rig: &Rig) -> Option<Mat4> {
    rig.view.filter(|view| view.determinant().abs() > 0.5).map(|view| view.inverse())
}

fn plot(panel: Rect) -> Plot {
    Plot { panel, low: vec2(0.0, -1.0), high: vec2(FURTHEST, 1.0) }
}

pub fn drag_handles(params: &mut Params, input: &Input) {
    let ahead = (params.target - params.eye).normalize_or(Vec3::NEG_Z);
    let view = Rig::new(params).view.unwrap_or_default();
    let on_window = |key| Some(view.transform_point3(input.drag(key)?.on_plane(ahead)?));
    if let Some(corner) = on_window("left_bottom") {
        (params.left, params.bottom) = (corner.x, corner.y);
    }
    if let Some(corner) = on_window("right_top") {
        (params.right, params.top) = (corner.x, corner.y);
    }
    for (key, distance) in [("near", &mut params.near), ("far", &mut params.far)] {
        match input.drag(key) {
            Some(drag) if drag.handle.index == 0 => *distance = drag.along(params.eye, ahead),
            Some(drag) => {
                *distance = plot(Panes::new(input.screen.area()).plot).value(drag.flat()).x
            }
            None => {}
        }
    }
    if let Some(drag) = input.drag("up") {
        params.up = drag.direction(params.eye);
    }
    for (key, point) in [("eye", &mut params.eye), ("target", &mut params.target)] {
        if let Some(drag) = input.drag(key) {
            *point = drag.free();
        }
    }
}

pub fn outside(frame: &mut Frame, area: Rect, params: &Params, rig: &Rig, garden: &Mesh) {
    // The volume is long and low, so a wide pane can stand closer.
    let distance = params.camera.distance * (1.25 / area.aspect()).clamp(0.82, 1.0);
    let camera = Orbit { distance, ..params.camera }.camera(area, vec3(0.0, 1.7, 1.5));
    frame.view(&camera);
    frame.caption("outside");
    let stage = Stage { radius: 14.0, ..Stage::STUDIO };
    stage.sky_and_floor(frame);
    let to_clip = rig.projection.zip(rig.view).map(|(projection, view)| projection * view);
    stage
        .light(frame, &OUTSIDE)
        .uniform("u_view", camera.view)
        .uniform("u_projection", camera.projection)
        .uniform("u_to_clip", to_clip.filter(|_| to_world(rig).is_some()).unwrap_or(Mat4::ZERO))
        .draw("the garden, from outside", garden, DEPTH_TESTED);

    if let Some(to_world) = to_world(rig) {
        volume(frame, params, rig.volume, to_world);
    }

    let tip = params.eye + rig.up.normalize_or_zero() * UP_LENGTH;
    let mut sketch = Sketch::new(frame);
    sketch.line(params.eye, params.eye.with_y(0.0), Stroke::new(MIST.alpha(0.5), 1.0).dashed());
    sketch.line(params.eye, params.target, Stroke::new(AMBER, 1.5).dashed());
    sketch.arrow(params.eye, tip, Stroke::new(BLUE, 2.5));
    sketch.draw(frame, "eye, target and up");
    for (key, point, color, side) in [
        ("eye", params.eye, AMBER, Side::Below),
        ("target", params.target, AMBER, Side::Below),
        ("up", tip, BLUE, Side::Above),
    ] {
        frame.label(key, point, color).side(side);
        if !(key == "up" && params.up_along_view) {
            frame.handle(key, point, color);
        }
    }
}

/// Built from its six numbers and not from the projection's inverse, so that it can also be flat.
fn volume(frame: &mut Frame, params: &Params, volume: Volume, to_world: Mat4) {
    let Volume { left, right, bottom, top, near, far } = volume;
    let perspective = params.projection == Projection::Frustum;
    let rim = |distance: f32| {
        let spread = if perspective && near >= TOO_CLOSE { distance / near } else { 1.0 };
        [(left, bottom), (right, bottom), (right, top), (left, top)]
            .map(|(x, y)| to_world.transform_point3(vec3(x * spread, y * spread, -distance)))
    };
    let (window, back) = (rim(near), rim(far));

    // What the scene hides is drawn too, but faintly.
    for (label, state, strength) in [
        ("the volume's hidden edges", State::OVERLAY, 0.3),
        ("the volume", State::TRANSLUCENT, 1.0),
    ] {
        let mut sketch = Sketch::new(frame);
        sketch
            .fill(&back, VIOLET.alpha(0.12 * strength))
            .fill(&window, TEAL.alpha(0.22 * strength));
        sketch.outline(&back, Stroke::new(VIOLET.alpha(strength), 2.0));
        for corner in 0..4 {
            let (edge, color) =
                (Stroke::new(PAPER.alpha(0.7 * strength), 1.25), [LIME, CORAL][corner % 2]);
            sketch.line(window[corner], back[corner], edge);
            sketch.line(
                window[corner],
                window[(corner + 1) % 4],
                Stroke::new(color.alpha(strength), 2.5),
            );
            if perspective {
                sketch.line(params.eye, window[corner], Stroke { width: 1.0, ..edge.dashed() });
            }
        }
        sketch.draw_with(frame, label, state);
    }

    let on_axis = |distance: f32| to_world.transform_point3(vec3(0.0, 0.0, -distance));
    frame.handle("far", on_axis(far), VIOLET);
    frame.label("far", back[2].midpoint(back[3]), VIOLET);
    if near == params.near {
        frame.handle("near", on_axis(near), TEAL);
        frame.handle("left_bottom", window[0], CORAL);
        frame.handle("right_top", window[2], LIME);
        frame.label("near", window[2].midpoint(window[3]), TEAL);
    }
}

pub fn depth_plot(frame: &mut Frame, panel: Rect, params: &Params, rig: &Rig) {
    frame.view_pixels();
    let (plot, mut sketch) = (plot(panel), Sketch::new(frame));
    let Volume { near, far, .. } = rig.volume;
    plot.frame(&mut sketch);
    if let Some(projection) = rig.projection {
        let depth = |distance: f32| projection.project_point3(vec3(0.0, 0.0, -distance)).z;
        let distances = (0..=80).map(|step| near.lerp(far, step as f32 / 80.0).max(near.min(far)));
        let points =
            distances.map(|distance| plot.point(distance, depth(distance).clamp(-1.0, 1.0)));
        sketch.path(points, Stroke::new(PAPER, 2.0));

        let distance = params.eye.distance(params.target);
        if (near.min(far)..=near.max(far)).contains(&distance) {
            let (foot, point) = (plot.point(distance, -1.0), plot.point(distance, depth(distance)));
            sketch.line(foot, point, Stroke::new(AMBER, 1.5).dashed()).dot(point, 4.0, AMBER);
            frame.readout("target_distance", distance);
            frame.readout("target_depth", depth(distance));
        }
    }
    sketch.draw(frame, "plot of depth against distance");

    if near == params.near {
        frame.numbered_handle("near", 1, plot.point(near, -1.0), TEAL);
    }
    frame.numbered_handle("far", 1, plot.point(far, 1.0), VIOLET);
    frame.label("axis_depth", plot.point(0.0, 0.7), MIST).plain().side(Side::Right);
    frame.label("axis_distance", plot.point(FURTHEST * 0.8, -1.0), MIST).plain().side(Side::Below);
    for depth in [-1, 1] {
        frame
            .label("number", plot.point(0.0, depth as f32), MIST)
            .value(depth)
            .plain()
            .side(Side::Left);
    }
}
