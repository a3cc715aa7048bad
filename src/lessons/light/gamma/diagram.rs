//! The divider, the plots, the handles in the panels, and the read-outs.

use super::{Params, Tone};
use crate::lessons::prelude::*;

const MOST_LIGHT: f32 = 6.0;
const HANDLE_MARGIN: f32 = 7.0;

// The twins of the functions of `technique.glsl`.

pub fn from_hsv(hue: f32, saturation: f32, value: f32) -> Color {
    let [r, g, b] = [0.0, 120.0, 240.0].map(|own: f32| {
        let away = ((hue - own + 180.0).rem_euclid(360.0) - 180.0).abs();
        value * 1f32.lerp((2.0 - away / 60.0).clamp(0.0, 1.0), saturation)
    });
    Color::rgb(r, g, b)
}

pub fn decode(stored: f32) -> f32 {
    Color::rgb(stored, 0.0, 0.0).linear().x
}

pub fn encode(light: f32) -> f32 {
    if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
}

pub fn tone_mapped(light: f32, tone: Tone) -> f32 {
    match tone {
        Tone::Clip => light.min(1.0),
        Tone::Reinhard => light / (1.0 + light),
        Tone::Filmic => {
            (light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14)).min(1.0)
        }
    }
}

fn first(params: &Params) -> Color {
    from_hsv(params.hue, params.saturation, params.value)
}

pub fn readouts(frame: &mut Frame, params: &Params) {
    let (a, b, t) = (first(params), params.second, params.share);
    let mixed_light = a.linear().lerp(b.linear(), t);
    let mixture = if params.mix_encoded { a.mix(b, t).vec3() } else { mixed_light.map(encode) };
    let exposed = params.light * 2f32.powf(params.exposure);
    let shown = tone_mapped(exposed, params.tone);
    frame.readout("rgb", (a.vec3() * 255.0).round());
    frame.readout("decoded", decode(params.stored as f32 / 255.0));
    frame.readout("is_straight", u8::from(params.stored as f32 / 255.0 <= 0.04045));
    frame.readout("mixed_light", mixed_light);
    frame.readout("mixture", (mixture * 255.0).round());
    frame.readout("exposed", exposed);
    frame.readout("shown", shown);
    frame.readout("shown_byte", (encode(shown) * 255.0).round());
}

/// Offers a handle whose drags come as shares of `area`: from 0 to 1, to the right and downwards.
fn handle_within(frame: &mut Frame, key: &'static str, area: Rect, at: Vec2, color: Color) {
    // Its camera reaches a little further, so that the handle can go right to the edge.
    frame.view(&Camera::pixels(area.inset(-HANDLE_MARGIN)));
    frame.handle(key, area.point(at.x, at.y), color);
}

pub fn follow_drags(params: &mut Params, input: &Input) {
    let dragged = |key| {
        let drag = input.drag(key)?;
        let area = drag.handle.camera.area.inset(HANDLE_MARGIN);
        Some((drag.to - area.min) / area.size())
    };
    if let Some(to) = dragged("color") {
        let arm = (to - 0.5) * vec2(2.0, -2.0);
        params.hue = arm.y.atan2(arm.x).to_degrees().rem_euclid(360.0);
        params.saturation = arm.length();
    }
    if let Some(drag) = input.drag("divider") {
        params.divider = drag.to.x / drag.handle.camera.area.size().x;
    }
    params.share = dragged("share").map_or(params.share, |to| to.x);
    params.stored = dragged("stored").map_or(params.stored, |to| (to.x * 255.0).round() as u32);
    params.light = dragged("light").map_or(params.light, |to| to.x * MOST_LIGHT);
}

pub fn name(frame: &mut Frame, key: &'static str, at: Vec2) {
    frame.view_pixels();
    frame.label(key, at, MIST).plain().side(Side::Centre);
}

pub fn divide(frame: &mut Frame, main: Rect, params: &Params) {
    frame.view(&Camera::pixels(main));
    let (left, right) = main.columns(params.divider);
    let mut sketch = Sketch::new(frame);
    if params.divider > 0.0 && params.divider < 1.0 {
        sketch.line(right.min, left.max, Stroke::new(PAPER.alpha(0.85), 1.5));
    }
    for (key, part) in [("on_stored", left), ("on_light", right)] {
        if part.size().x > 0.25 * main.size().x {
            frame.label(key, part.point(0.5, 0.0) + vec2(0.0, 20.0), PAPER).side(Side::Centre);
        }
    }
    sketch.draw(frame, "divider");
    frame.handle("divider", main.point(params.divider, 0.93), PAPER);
}

pub fn pick_on_wheel(frame: &mut Frame, disc: Rect, params: &Params) {
    let direction = Vec2::from_angle(-params.hue.to_radians());
    let at = 0.5 + direction * params.saturation / 2.0;
    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    let stroke = Stroke::new(if params.value > 0.6 { SLATE } else { PAPER }, 1.5);
    sketch.line(disc.centre(), disc.point(at.x, at.y), stroke).dot(
        disc.centre(),
        2.5,
        stroke.color,
    );
    sketch.draw(frame, "the hue and the saturation");
    handle_within(frame, "color", disc, at, PAPER);
}

/// A bar for each of red, green and blue.
pub fn channels(frame: &mut Frame, area: Rect, params: &Params) {
    frame.view_pixels();
    let size = area.size().min(vec2(150.0, 170.0)) - vec2(6.0, 0.0);
    let bars = area.place(size.max(Vec2::ONE), vec2(0.6, 0.5));
    let (levels, mut sketch) = (first(params).vec3(), Sketch::new(frame));
    for (index, (key, color)) in [("r", CORAL), ("g", LIME), ("b", BLUE)].into_iter().enumerate() {
        let column = bars.place(bars.size() * vec2(0.24, 1.0), vec2(index as f32 / 2.0, 0.0));
        let track = Rect::around(column.centre(), (column.size() - vec2(0.0, 34.0)).max(Vec2::ONE));
        sketch.panel(track, 3.0, SLATE).panel(track.rows(1.0 - levels[index]).1, 3.0, color);
        let (top, foot) = (track.point(0.5, 0.0), track.point(0.5, 1.0));
        frame.label(key, foot + vec2(0.0, 10.0), color).plain().side(Side::Centre);
        if bars.size().x > 66.0 {
            let byte = (levels[index] * 255.0).round() as u32;
            frame
                .label("number", top - vec2(0.0, 9.0), color)
                .value(byte)
                .plain()
                .side(Side::Centre);
        }
    }
    sketch.draw(frame, "red, green and blue");
}

/// Drops lines from a point of a plot to both axes, and lets it be dragged along x.
fn mark(frame: &mut Frame, mut sketch: Sketch, plot: Plot, key: &'static str, x: f32, y: f32) {
    let (at, inner) = (plot.point(x, y), plot.inner());
    sketch.path([plot.point(x, 0.0), at, plot.point(0.0, y)], Stroke::new(PAPER, 1.0).dashed());
    let one = plot.point(0.0, 1.0) - vec2(12.0, 0.0);
    frame.label("number", one, MIST).value(1).plain().side(Side::Centre);
    sketch.draw(frame, "plot");
    handle_within(frame, key, inner, (at - inner.min) / inner.size(), PAPER);
}

/// The light that a display gives for each stored byte.
pub fn curve(frame: &mut Frame, panel: Rect, params: &Params) {
    frame.view_pixels();
    let plot = Plot { panel, low: Vec2::ZERO, high: vec2(255.0, 1.0) };
    let mut sketch = Sketch::new(frame);
    plot.frame(&mut sketch);
    sketch.line(plot.point(0.0, 0.0), plot.point(255.0, 1.0), Stroke::new(STEEL, 1.2).dashed());
    plot.curve(&mut sketch, Stroke::new(AMBER, 2.5), &|byte| decode(byte / 255.0));
    let (byte, light) = (params.stored as f32, decode(params.stored as f32 / 255.0));
    let inner = plot.inner();
    let (under, corner) = (inner.point(0.5, 1.0) + vec2(0.0, 13.0), inner.min + vec2(4.0, -8.0));
    frame.label("stored", under, MIST).value(params.stored).plain().side(Side::Centre);
    frame.label("decoded", corner, AMBER).value(light).plain().side(Side::Corner);
    mark(frame, sketch, plot, "stored", byte, light);
}

/// All three, at the current exposure, with the chosen one in colour.
pub fn tone_curves(frame: &mut Frame, panel: Rect, params: &Params) {
    frame.view_pixels();
    let plot = Plot { panel, low: Vec2::ZERO, high: vec2(MOST_LIGHT, 1.15) };
    let shown = |light: f32, tone| tone_mapped(light * 2f32.powf(params.exposure), tone);
    let mut sketch = Sketch::new(frame);
    plot.frame(&mut sketch);
    for &tone in Tone::ALL {
        plot.curve(&mut sketch, Stroke::new(STEEL, 1.5), &|light| shown(light, tone));
    }
    plot.curve(&mut sketch, Stroke::new(VIOLET, 2.5), &|light| shown(light, params.tone));
    let (inner, y) = (plot.inner(), shown(params.light, params.tone));
    let (under, corner) = (inner.point(0.5, 1.0) + vec2(0.0, 13.0), inner.min + vec2(4.0, -8.0));
    frame.label("in_scene", under, MIST).value(params.light).plain().side(Side::Centre);
    frame.label("on_display", corner, VIOLET).value(y).plain().side(Side::Corner);
    mark(frame, sketch, plot, "light", params.light, y);
}

pub fn mark_share(frame: &mut Frame, ramps: Rect, params: &Params) {
    handle_within(frame, "share", ramps, vec2(params.share, 0.5), PAPER);
}
