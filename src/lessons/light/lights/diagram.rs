//! The rays of each kind of light, the plots, and the sums at the chosen point of the square.

use super::haze::SKY_DISTANCE;
use super::scene::BEACON;
use super::{Guides, Highlight, MOONLIGHT, Params, SKYLIGHT, SPOTLIGHT, on_ground};
use crate::lessons::prelude::*;

/// The twin of `falloff` in `technique.glsl`, or of its mistake.
pub fn falloff(d: f32, params: &Params) -> f32 {
    if params.no_falloff { 1.0 } else { 1.0 / (d * d).max(0.01) }
}

/// The twin of `cone`, given the cosine of the angle from the axis.
pub fn cone(cosine: f32, params: &Params) -> f32 {
    let [inner, outer] = params.cone().to_array();
    ((cosine - outer) / (inner - outer).max(1e-5)).clamp(0.0, 1.0).powi(2)
}

/// The arrows of the lamp's glint on level ground.
pub struct Glint {
    pub l: Vec3,
    pub v: Vec3,
    pub r: Vec3,
    pub h: Vec3,
}

impl Glint {
    pub fn at(point: Vec3, eye: Vec3, params: &Params) -> Self {
        let [l, v] = [params.lamp, eye].map(|it| (it - point).normalize_or_zero());
        let h = if params.short_half { l.midpoint(v) } else { (l + v).normalize_or_zero() };
        Self { l, v, r: (-l).reflect(Vec3::Y), h }
    }
}

pub fn draw(frame: &mut Frame, params: &Params) {
    let (camera, probe) = (frame.camera(), on_ground(params.probe));
    let glint = Glint::at(probe, camera.eye(), params);
    readouts(frame, params, probe, &glint);
    handles(frame, params, probe);

    let mut sketch = Sketch::new(frame);
    match params.guides {
        Guides::Kinds => kinds(frame, &mut sketch, params, probe),
        Guides::Falloff => spreading(frame, &mut sketch, params, probe),
        Guides::Cone => angles(frame, &mut sketch, params, probe),
        Guides::Glint => _ = sketch.line(probe, params.lamp, Stroke::new(AMBER, 1.5).dashed()),
        Guides::None => {}
    }
    sketch.draw(frame, "the rays of the lights");

    frame.view_pixels();
    let area = frame.area();
    let width = (area.size().x * 0.38).min(area.size().y * 0.56).min(280.0);
    // The glint's inset keeps clear of the moon and its path.
    let corner = if params.guides == Guides::Glint { Vec2::ZERO } else { Vec2::X };
    let panel = area.inset(7.0).place(vec2(width, width * 0.68), corner);
    if params.highlight == Highlight::Both {
        name_halves(frame);
    }
    match params.guides {
        Guides::Falloff => plot_falloff(frame, panel, params, probe.distance(params.lamp)),
        Guides::Cone => plot_cone(frame, panel, params, probe),
        Guides::Glint => from_the_side(frame, panel, &glint),
        Guides::Kinds | Guides::None => {}
    }
}

fn spot_cosine(params: &Params, probe: Vec3) -> f32 {
    (probe - BEACON).normalize().dot(params.spot_axis()).clamp(-1.0, 1.0)
}

fn spot_degrees(params: &Params, probe: Vec3) -> f32 {
    spot_cosine(params, probe).acos().to_degrees()
}

/// The ground's normal is +y, so each N · L is the y of L.
fn readouts(frame: &mut Frame, params: &Params, probe: Vec3, glint: &Glint) {
    let caught = |from: Vec3| {
        (from - probe).normalize_or_zero().y.max(0.0) * falloff(from.distance(probe), params)
    };
    let (from_moon, share) =
        (params.moonlight * params.to_moon().y, cone(spot_cosine(params, probe), params));
    let lamps: Vec3 = params.lamps().iter().map(|lamp| lamp.light() * caught(lamp.position)).sum();
    let spot = SPOTLIGHT * params.spotlight * share * caught(BEACON);
    let total = SKYLIGHT * params.ambient + MOONLIGHT * from_moon + lamps + spot;
    let (r_dot_v, n_dot_h) = (glint.r.dot(glint.v), glint.h.y);
    for (name, value) in [
        ("moon_cosine", params.to_moon().y),
        ("from_moon", from_moon),
        ("distance", probe.distance(params.lamp)),
        ("n_dot_l", glint.l.y.max(0.0)),
        ("from_lamp", params.intensity * caught(params.lamp)),
        ("spot_angle", spot_degrees(params, probe)),
        ("cone", share),
        ("r_dot_v", r_dot_v.max(0.0)),
        ("n_dot_h", n_dot_h.max(0.0)),
        ("phong", r_dot_v.max(0.0).powf(params.shininess)),
        ("blinn", n_dot_h.max(0.0).powf(params.shininess)),
    ] {
        frame.readout(name, value);
    }
    frame.readout("total", total);
}

/// A light that is switched off has none.
fn handles(frame: &mut Frame, params: &Params, probe: Vec3) {
    let moon = frame.camera().eye() + params.to_moon() * SKY_DISTANCE;
    for (key, point, color, strength) in [
        ("moon", moon, BLUE, params.moonlight),
        ("lamp", params.lamp, AMBER, params.intensity),
        ("red_lantern", params.red_lantern, CORAL, params.lanterns),
        ("green_lantern", params.green_lantern, TEAL, params.lanterns),
        ("aim", on_ground(params.aim), VIOLET, params.spotlight),
        ("probe", probe, PAPER, 1.0),
    ] {
        if strength > 0.0 {
            frame.handle(key, point, color);
        }
    }
}

/// Parallel rays, rays from a point, and rays within a cone.
fn kinds(frame: &mut Frame, sketch: &mut Sketch, params: &Params, probe: Vec3) {
    if params.moonlight > 0.0 {
        let (l, stroke) = (params.to_moon(), Stroke::new(BLUE, 2.0));
        let side = Vec3::Y.reject_from_normalized(l).normalize_or(Vec3::X);
        let middle = vec3(-0.4, 4.3, 0.0);
        for step in [-1.0, 0.0, 1.0] {
            let tip = middle + side * 0.3 * step;
            sketch.arrow(tip + l * 4.5, tip, stroke);
        }
        frame.label("directional", middle, BLUE).side(Side::Left);
    }
    if params.intensity > 0.0 {
        let to_world = Mat3::from_mat4(frame.camera().view).transpose();
        for ray in 0..8 {
            let out = to_world * Vec2::from_angle((ray as f32 + 0.5) * TAU / 8.0).extend(0.0);
            sketch.arrow(
                params.lamp + out * 0.26,
                params.lamp + out * 0.62,
                Stroke::new(AMBER, 1.5),
            );
        }
        foot(sketch, params.lamp, AMBER);
        frame.label("point", params.lamp + to_world.x_axis * 0.6, AMBER).side(Side::Right);
    }
    if params.lanterns > 0.0 {
        foot(sketch, params.red_lantern, CORAL);
        foot(sketch, params.green_lantern, TEAL);
    }
    if params.spotlight > 0.0 {
        outline_cone(sketch, params, params.outer, Stroke::new(VIOLET, 1.5));
        frame.label("spot", BEACON.lerp(on_ground(params.aim), 0.45), VIOLET).side(Side::Centre);
    }
    sketch.circle(probe, Vec3::Y, 0.16, Stroke::new(PAPER.alpha(0.7), 1.2));
}

/// Shows what a light hangs over.
fn foot(sketch: &mut Sketch, light: Vec3, color: Color) {
    let (under, faint) = (light.with_y(0.0), Stroke::new(color.alpha(0.6), 1.0));
    sketch.line(light, under, faint.dashed()).circle(under, Vec3::Y, 0.08, faint);
}

/// Where a cone meets the ground, and the two of its rays that bound it from the camera.
fn outline_cone(sketch: &mut Sketch, params: &Params, degrees: f32, stroke: Stroke) {
    const LONGEST_RAY: f32 = 30.0;
    let axis = params.spot_axis();
    let side = axis.cross(params.camera(Rect::default()).eye() - BEACON).normalize_or(Vec3::X);
    let end = |turn: f32| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let ray = axis * cos + Quat::from_axis_angle(axis, turn * TAU) * side * sin;
        BEACON + ray * BEACON.y / (-ray.y).max(BEACON.y / LONGEST_RAY)
    };
    sketch.path((0..=64).map(|step| end(step as f32 / 64.0)), stroke);
    for turn in [0.0, 0.5] {
        sketch.line(BEACON, end(turn), Stroke { width: 1.0, ..stroke });
    }
}

/// The light that passes through one square half-way has four of them to cover at the point.
fn spreading(frame: &mut Frame, sketch: &mut Sketch, params: &Params, probe: Vec3) {
    let along = probe - params.lamp;
    let towards = along.normalize_or(Vec3::NEG_Y);
    let across = Vec3::X.reject_from_normalized(towards).normalize_or(Vec3::Z);
    let half_sides = [across, across.cross(towards)].map(|side| side * along.length() * 0.36);
    let at = |share: f32, x: f32, y: f32| {
        params.lamp + (along + half_sides[0] * x + half_sides[1] * y) * share
    };
    let corners =
        |share| [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| at(share, x, y));
    let stroke = Stroke::new(AMBER, 1.75);
    for (share, alpha) in [(1.0, 0.14), (0.5, 0.56)] {
        sketch.fill(&corners(share), AMBER.alpha(alpha)).outline(&corners(share), stroke);
    }
    for corner in corners(1.0) {
        sketch.line(params.lamp, corner, Stroke::new(AMBER.alpha(0.7), 1.0));
    }
    sketch.line(at(1.0, -1.0, 0.0), at(1.0, 1.0, 0.0), stroke);
    sketch.line(at(1.0, 0.0, -1.0), at(1.0, 0.0, 1.0), stroke);
    sketch.line(params.lamp, probe, Stroke::new(PAPER, 1.2).dashed());
    for (key, share) in [("one_square", 0.5), ("four_squares", 1.0)] {
        let label = frame.label(key, at(share, 1.1, 0.0), AMBER);
        label.value(along.length() * share).side(Side::Right);
    }
}

fn angles(frame: &mut Frame, sketch: &mut Sketch, params: &Params, probe: Vec3) {
    let (aim, axis) = (on_ground(params.aim), params.spot_axis());
    outline_cone(sketch, params, params.outer, Stroke::new(VIOLET, 1.75));
    outline_cone(sketch, params, params.inner, Stroke::new(LIME, 1.75));
    sketch.arrow(BEACON, aim, Stroke::new(BLUE, 2.0));
    sketch.line(BEACON, probe, Stroke::new(PAPER, 1.2).dashed());
    let degrees = spot_degrees(params, probe);
    if let Some(hinge) = axis.cross(probe - BEACON).try_normalize() {
        sketch.sector(BEACON, axis * 3.0, hinge, degrees.to_radians(), PAPER.alpha(0.3));
    }
    let middle = BEACON.move_towards(probe, 3.0);
    frame.label("angle", middle, PAPER).value(degrees).side(Side::Right);
}

/// A curve with a mark on it at `x`, and the numbers `ticks` under it.
fn plot(
    frame: &mut Frame,
    plot: Plot,
    color: Color,
    x: f32,
    ticks: &[u32],
    y: &dyn Fn(f32) -> f32,
) {
    let mut sketch = Sketch::new(frame);
    plot.frame(&mut sketch);
    // Held inside the plot, a curve that leaves it would seem to level off.
    let xs = (0..=180).map(|step| plot.high.x * step as f32 / 180.0);
    let points = xs.filter(|&x| y(x) <= plot.high.y).map(|x| plot.point(x, y(x)));
    sketch.path(points, Stroke::new(color, 2.5));
    let x = x.min(plot.high.x);
    let mark = plot.point(x, y(x).min(plot.high.y));
    sketch.line(plot.point(x, 0.0), mark, Stroke::new(PAPER, 1.0).dashed()).dot(mark, 4.0, PAPER);
    for &tick in ticks {
        let at = plot.point(tick as f32, 0.0) + vec2(0.0, 12.0);
        frame.label("number", at, MIST).value(tick).plain().side(Side::Centre);
    }
    let one = plot.point(0.0, 1.0) - vec2(12.0, 0.0);
    frame.label("number", one, MIST).value(1).plain().side(Side::Centre);
    sketch.draw(frame, "plot");
}

fn plot_falloff(frame: &mut Frame, panel: Rect, params: &Params, d: f32) {
    let axes = Plot { panel, low: Vec2::ZERO, high: vec2(4.5, 1.6) };
    plot(frame, axes, AMBER, d, &[1, 2, 3, 4], &|d| falloff(d, params));
    frame.label("falloff", axes.inner().point(1.0, 0.05), AMBER).plain().side(Side::Left);
}

fn plot_cone(frame: &mut Frame, panel: Rect, params: &Params, probe: Vec3) {
    let axes = Plot { panel, low: Vec2::ZERO, high: vec2(45.0, 1.3) };
    let share = |degrees: f32| cone(degrees.to_radians().cos(), params);
    plot(frame, axes, VIOLET, spot_degrees(params, probe), &[0, 15, 30, 45], &share);
    frame.label("cone", axes.inner().point(1.0, 0.0), VIOLET).plain().side(Side::Left);
}

fn name_halves(frame: &mut Frame) {
    let (area, mut sketch) = (frame.area(), Sketch::new(frame));
    let stroke = Stroke::new(PAPER.alpha(0.6), 1.0).dashed();
    sketch.line(area.point(0.5, 0.0), area.point(0.5, 1.0), stroke);
    sketch.draw(frame, "divider");
    let foot = area.point(0.5, 1.0) - vec2(0.0, 20.0);
    frame.label("phong", foot, PAPER).side(Side::Left);
    frame.label("blinn", foot, PAPER).side(Side::Right);
}

/// V points straight at the reader, so it takes a second view to show it. The eye is on the right.
fn from_the_side(frame: &mut Frame, panel: Rect, glint: &Glint) {
    frame.clear("clear the inset", Clear::color(INK).within(frame.screen.pixel_rect(panel)));
    let right = glint.v.with_y(0.0).normalize_or(Vec3::X);
    let middle = Vec3::Y * 0.52;
    let eye = middle + right.cross(Vec3::Y) * 8.0 + Vec3::Y * 1.2;
    frame.view(&Camera::perspective(panel, eye, middle, 12.5, 50.0));

    let mut sketch = Sketch::new(frame);
    sketch.sector(Vec3::ZERO, Vec3::X, Vec3::Y, TAU, STEEL.alpha(0.6));
    for (from, to, color) in [(glint.r, glint.v, VIOLET), (Vec3::Y, glint.h, LIME)] {
        if let Some(hinge) = from.cross(to).try_normalize() {
            sketch.sector(Vec3::ZERO, from * 0.7, hinge, from.angle_between(to), color.alpha(0.4));
        }
    }
    for (key, tip, color) in [
        ("n", Vec3::Y, TEAL),
        ("l", glint.l, AMBER),
        ("v", glint.v, BLUE),
        ("r", glint.r, VIOLET),
        ("h", glint.h, LIME),
    ] {
        sketch.arrow(Vec3::ZERO, tip, Stroke::new(color, 2.0));
        frame.label(key, tip + tip.normalize_or_zero() * 0.16, color).plain().side(Side::Centre);
    }
    sketch.draw(frame, "N, L, V, R and H from the side");
}
