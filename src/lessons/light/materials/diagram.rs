//! The terms of the BRDF at a point of the ball, the lobe that they make, and the grid's axes.

use super::microfacets::{distribution, geometry, grazing};
use super::{COLUMNS, Params, ROWS, facing, finish_of, in_the_grid};
use crate::lessons::prelude::*;

/// The twin of `shade` in `shade.glsl`, for the lamp alone.
pub struct Terms {
    pub alpha: f32,
    pub d: f32,
    pub g: f32,
    pub f: Vec3,
    pub diffuse: Vec3,
    pub specular: Vec3,
}

impl Terms {
    pub fn at(n: Vec3, l: Vec3, v: Vec3, params: &Params) -> Self {
        let Params { metallic, roughness, .. } = *params;
        let alpha = if params.not_squared { roughness } else { roughness * roughness };
        let (base, h) = (params.base.linear(), (l + v).normalize_or_zero());
        let paint = base * if params.painted_metal { 1.0 } else { 1.0 - metallic };
        let [n_dot_l, n_dot_v] = [l, v].map(|it| n.dot(it).max(1e-4));
        let d = distribution(n.dot(h).clamp(0.0, 1.0), alpha);
        let g = geometry(n_dot_l, n_dot_v, alpha);
        let f = Vec3::splat(0.04).lerp(base, metallic).lerp(Vec3::ONE, grazing(v.dot(h)));
        let (diffuse, specular) = ((1.0 - f) * paint / PI, f * d * g / (4.0 * n_dot_l * n_dot_v));
        Self { alpha, d, g, f, diffuse, specular }
    }
}

pub fn name_the_grid(frame: &mut Frame, params: &Params) {
    if !params.guides {
        return;
    }
    let turn = facing(&frame.camera());
    let mut name = |key, column: f32, row: f32, value: f32| {
        let at = turn.transform_point3(in_the_grid(column, row));
        frame.label(key, at, PAPER).value(value).plain().side(Side::Centre);
    };
    (0..COLUMNS).for_each(|at| name("tick", at as f32, -0.62, finish_of(at, 0).1));
    (0..ROWS).for_each(|at| name("tick", -0.72, at as f32, finish_of(0, at).0));
    name("roughness", (COLUMNS - 1) as f32 / 2.0, -0.95, 0.0);
    name("metallic", -0.5, ROWS as f32 - 0.35, 0.0);
}

pub fn draw(frame: &mut Frame, params: &Params, has_ball: bool) {
    let camera = frame.camera();
    let (n, l) = (camera.facing(params.probe), params.to_light());
    let v = (camera.eye() - n).normalize();
    let h = (l + v).normalize_or_zero();
    let Terms { alpha, d, g, f, diffuse, specular } = Terms::at(n, l, v, params);
    for (name, value) in [
        ("alpha", alpha),
        ("n_dot_l", n.dot(l).max(0.0)),
        ("n_dot_v", n.dot(v).max(0.0)),
        ("n_dot_h", n.dot(h).max(0.0)),
        ("v_dot_h", v.dot(h)),
        ("d", d),
        ("g", g),
        ("level", 5.0 * alpha.sqrt().sqrt()),
    ] {
        frame.readout(name, value);
    }
    frame.readout("f", f);
    frame.readout("diffuse", diffuse);
    frame.readout("specular", specular);
    if !params.guides || params.subject == super::Subject::Grid {
        return;
    }

    frame.handle("light", l * 1.4, AMBER);
    frame.label("light", l * 1.4, AMBER);
    if has_ball {
        frame.handle("probe", n, PAPER);
        frame.view_pixels();
        let width =
            (camera.area.size().x * 0.5).min(camera.area.size().y * 0.42).clamp(108.0, 260.0);
        let panel = camera.area.inset(8.0).place(vec2(width, 0.58 * width), Vec2::Y);
        lobe(frame, panel, n.dot(l).clamp(0.02, 1.0), params);
    }
}

/// How much leaves in each direction, in the plane of the light and the normal. Lengths go by the
/// square root, or the paint's share could not be seen beside a sharp glint.
fn lobe(frame: &mut Frame, panel: Rect, n_dot_l: f32, params: &Params) {
    const STEPS: u32 = 240;
    let (foot, reach) = (panel.point(0.5, 0.9), panel.size().x * 0.44);
    let on_panel = |way: Vec3, length: f32| foot + vec2(way.x, -way.y) * reach * length;
    let l = vec3(-(1.0 - n_dot_l * n_dot_l).sqrt(), n_dot_l, 0.0);
    let samples = Vec::from_iter((0..=STEPS).map(|step| {
        let v = Vec2::from_angle(PI * step as f32 / STEPS as f32).extend(0.0);
        let Terms { diffuse, specular, .. } = Terms::at(Vec3::Y, l, v, params);
        (v, [diffuse, diffuse + specular].map(|it| (it.element_sum() / 3.0).sqrt()))
    }));
    let longest = samples.iter().map(|(_, [_, whole])| *whole).fold(0.7, f32::max);

    let mut sketch = Sketch::new(frame);
    sketch.panel(panel, 10.0, INK.alpha(0.92));
    for (part, color) in [(1, VIOLET), (0, CORAL)] {
        let rim = samples.iter().map(|(v, lengths)| on_panel(*v, lengths[part] / longest));
        let fan = Vec::from_iter([foot].into_iter().chain(rim));
        sketch
            .fill(&fan, color.alpha(0.35))
            .path(fan[1..].iter().copied(), Stroke::new(color, 1.75));
    }
    sketch.line(on_panel(Vec3::NEG_X, 1.0), on_panel(Vec3::X, 1.0), Stroke::new(MIST, 1.5));
    for (key, way, color) in [("n", Vec3::Y, TEAL), ("l", l, AMBER)] {
        sketch.arrow(foot, on_panel(way, 0.85), Stroke::new(color, 2.0));
        frame.label(key, on_panel(way, 0.99), color).plain().side(Side::Centre);
    }
    sketch.draw(frame, "the lobe");
}
