//! The panels of the three terms, the lamp, and the arrows at the chosen point.

use super::{Params, Shading};
use crate::lessons::prelude::*;

/// The twin of `phong_terms` in `technique.glsl`, for the arrows and the read-outs.
pub struct Phong {
    pub position: Vec3,
    pub n: Vec3,
    pub l: Vec3,
    pub v: Vec3,
    pub r: Vec3,
    /// Ambient, diffuse and specular.
    pub terms: Vec3,
}

impl Phong {
    /// `position` and `normal` are in the model's own space.
    pub fn at(position: Vec3, normal: Vec3, eye: Vec3, params: &Params) -> Self {
        let position = params.model_matrix().transform_point3(position);
        let normal = params.normal_matrix() * normal;
        let n = if params.scaled_normals { normal } else { normal.normalize_or_zero() };
        let l = (params.light - position).normalize_or_zero();
        let v = (eye - position).normalize_or_zero();
        let r = (2.0 * n.dot(l) * n - l).normalize_or_zero();

        let diffuse = n.dot(l).max(0.0);
        let specular = if diffuse > 0.0 { r.dot(v).max(0.0).powf(params.shininess) } else { 0.0 };
        Self { position, n, l, v, r, terms: params.strengths() * vec3(1.0, diffuse, specular) }
    }
}

pub fn thirds(side: Rect) -> [Rect; 3] {
    let inner = side.inset(4.0);
    let share = if side.aspect() > 1.0 { vec2(1.0 / 3.0, 1.0) } else { vec2(1.0, 1.0 / 3.0) };
    [0.0, 0.5, 1.0].map(|along| inner.place(inner.size() * share, Vec2::splat(along)).inset(3.0))
}

/// The eye is that of the main view, or the highlight would be somewhere else. Only the lens differs.
pub fn enter_panel(frame: &mut Frame, panel: Rect, params: &Params, own_model: Option<Bounds>) {
    frame.clear("clear a panel", Clear::color(INK).within(frame.screen.pixel_rect(panel)));
    let (height, reach) =
        own_model.map_or((0.66, 0.92), |it| (it.centre().y, 0.9 * it.high.distance(it.centre())));
    let (eye, middle) = (params.camera.eye(super::TARGET), Vec3::Y * height * params.scale.y);
    let fov = 2.0 * (reach * params.scale.max_element() / eye.distance(middle)).atan();
    frame.view(&Camera::perspective(panel, eye, middle, fov.to_degrees(), 100.0));
}

pub fn name_panels(frame: &mut Frame, main: Rect, panels: [Rect; 3], params: &Params) {
    for (panel, key) in panels.into_iter().zip(["ambient", "diffuse", "specular"]) {
        frame.view(&Camera::pixels(panel));
        frame.label(key, panel.min + 4.0, PAPER).plain().side(Side::Corner);
    }
    frame.view(&Camera::pixels(main));
    if params.shading == Shading::Both {
        let mut sketch = Sketch::new(frame);
        let stroke = Stroke::new(PAPER.alpha(0.6), 1.0).dashed();
        sketch.line(main.point(0.5, 0.0), main.point(0.5, 1.0), stroke);
        sketch.draw(frame, "divider");
        let foot = main.point(0.5, 1.0) - vec2(0.0, 20.0);
        frame.label("per_vertex", foot, PAPER).side(Side::Left);
        frame.label("per_fragment", foot, PAPER).side(Side::Right);
    }
}

pub fn lamp(frame: &mut Frame, params: &Params) {
    let (mut sketch, foot) = (Sketch::new(frame), params.light.with_y(0.01));
    let faint = Stroke::new(AMBER.alpha(0.5), 1.2);
    sketch.line(params.light, foot, faint.dashed()).circle(foot, Vec3::Y, 0.1, faint);
    for step in 0..12 {
        sketch.dot(params.light, 12.0 + 2.6 * step as f32, AMBER.alpha(0.035));
    }
    sketch.dot(params.light, 6.0, AMBER);
    sketch.draw_with(frame, "the lamp", State::TRANSLUCENT);
    frame.handle("light", params.light, AMBER);
    frame.label("light", params.light, AMBER);
}

fn arrow(frame: &mut Frame, sketch: &mut Sketch, key: &'static str, ends: [Vec3; 2], color: Color) {
    let [from, tip] = ends;
    sketch.line(from, from.lerp(tip, 0.8), Stroke::new(INK.alpha(0.55), 5.0));
    sketch.arrow(from, tip, Stroke::new(color, 2.5));
    frame.label(key, tip, color);
}

/// Works out for one point what the shaders do, and shows it.
pub fn follow_probe(frame: &mut Frame, params: &Params, asset: &ModelAsset, spot: SurfacePoint) {
    let eye = frame.camera().eye();
    let spot = asset.visible_normals(spot, eye / params.scale);
    let light = |position, normal| Phong::at(position, normal, eye, params);
    let exact = light(spot.position(), spot.mean(|corner| corner.normal));
    let from_corners = spot.mean(|corner| light(corner.position, corner.normal).terms);
    let color = asset.paint(&spot) * (exact.terms.x + exact.terms.y) + exact.terms.z;
    frame.readout("n_dot_l", exact.n.dot(exact.l));
    frame.readout("r_dot_v", exact.r.dot(exact.v));
    frame.readout("facing", u8::from(exact.n.dot(exact.l) > 0.0));
    frame.readout("normal", exact.n);
    frame.readout("terms", exact.terms);
    frame.readout("vertex_terms", from_corners);
    frame.readout("color", color.min(Vec3::ONE));
    frame.handle("probe", exact.position, PAPER);
    if params.guides {
        on_the_model(frame, params, &spot, &exact);
        from_the_side(frame, &exact);
    }
}

fn on_the_model(frame: &mut Frame, params: &Params, spot: &SurfacePoint, phong: &Phong) {
    let (mut sketch, from) = (Sketch::new(frame), phong.position);
    if params.shading != Shading::Fragment {
        let corners =
            spot.corners.map(|corner| params.model_matrix().transform_point3(corner.position));
        sketch.outline(&corners, Stroke::new(PAPER, 1.5));
    }
    sketch.line(from, params.light, Stroke::new(AMBER.alpha(0.7), 1.2).dashed());
    sketch.circle(from, phong.n.normalize_or(Vec3::Y), 0.2, Stroke::new(TEAL, 1.5));
    for (key, vector, color) in
        [("n", phong.n, TEAL), ("l", phong.l, AMBER), ("r", phong.r, VIOLET)]
    {
        arrow(frame, &mut sketch, key, [from, from + vector], color);
    }
    sketch.draw(frame, "N, L and R on the model");
}

/// V points straight at the reader, so it takes a second view to show it. Here N is upright and
/// the lamp is on the left.
fn from_the_side(frame: &mut Frame, phong: &Phong) {
    let main = frame.camera().area;
    let width = (main.size().x * 0.36).min(main.size().y * 0.56).min(250.0);
    let panel = main.inset(7.0).place(vec2(width, width * 0.7), Vec2::X);
    frame.clear("clear the inset", Clear::color(INK).within(frame.screen.pixel_rect(panel)));

    let up = phong.n.normalize_or(Vec3::Y);
    let right = (-phong.l).reject_from_normalized(up).normalize_or(up.any_orthonormal_vector());
    let upright = Mat3::from_cols(right, up, right.cross(up)).transpose();
    let [n, l, r, v] = [phong.n, phong.l, phong.r, phong.v].map(|vector| upright * vector);
    let (low, high) = (l.y.min(r.y).min(v.y).min(0.0), n.y.max(1.0));
    let (middle, reach) = (Vec3::Y * (0.45 * low + 0.55 * high), high - low);
    frame.view(&Camera::perspective(
        panel,
        middle + vec3(0.0, 1.7, 8.0) * reach,
        middle,
        12.0,
        50.0,
    ));

    let mut sketch = Sketch::new(frame);
    sketch.sector(Vec3::ZERO, Vec3::X, Vec3::Y, TAU, BRICK.alpha(0.45));
    sketch.circle(Vec3::ZERO, Vec3::Y, 1.0, Stroke::new(BRICK, 1.5));
    for (start, end, color) in [(Vec3::Y, l, AMBER), (r, v, BLUE)] {
        if let Some(axis) = start.cross(end).try_normalize() {
            let (arm, angle) = (start * 0.55, start.angle_between(end));
            sketch.sector(Vec3::ZERO, arm, axis, angle, color.alpha(0.3));
            sketch.arc(Vec3::ZERO, arm, axis, angle, Stroke::new(color, 1.5));
        }
    }
    for (key, tip, color) in [("n", n, TEAL), ("l", l, AMBER), ("r", r, VIOLET), ("v", v, BLUE)] {
        sketch.arrow(Vec3::ZERO, tip, Stroke::new(color, 2.0));
        frame.label(key, tip + tip.normalize_or_zero() * 0.16, color).plain().side(Side::Centre);
    }
    sketch.dot(Vec3::ZERO, 4.0, PAPER);
    sketch.draw(frame, "N, L, R and V from the side");
}
