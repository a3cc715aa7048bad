//! The panels beside the room. The technique's shaders paint their colours, and `diagram` adds the rest.

use super::{Panel, Params, diagram};
use crate::lessons::prelude::*;

const WHEEL: Program = program!("gamma/swatch.vert", "gamma/wheel.frag", "gamma/technique.glsl");
const STEPS: Program = program!("gamma/swatch.vert", "gamma/steps.frag", "gamma/technique.glsl");
const RAMP: Program = program!(
    "gamma/swatch.vert",
    "gamma/ramp.frag",
    "gamma/mixture.glsl",
    "gamma/technique.glsl",
    "gamma/pitfalls.glsl"
);

pub fn draw(frame: &mut Frame, side: Rect, params: &Params) {
    let inner = side.inset(4.0);
    let shown: &[_] = match params.panel {
        Panel::All => &[Panel::Color, Panel::Curve, Panel::Mix],
        _ => &[params.panel],
    };
    let along = if side.aspect() > 1.0 { Vec2::X } else { Vec2::Y };
    let step = inner.size() * along / shown.len() as f32;
    let size = inner.size() * (1.0 - along) + step;
    for (index, &kind) in shown.iter().enumerate() {
        let panel = Rect::at(inner.min + step * index as f32, size).inset(3.0);
        frame.clear("clear a panel", Clear::color(INK).within(frame.screen.pixel_rect(panel)));
        // A panel of its own may be tall, and its drawings are not.
        let height = panel.size().y.min(1.2 * panel.size().x);
        let panel = Rect::around(panel.centre(), panel.size().with_y(height));
        match kind {
            Panel::Color => wheel(frame, panel, params),
            Panel::Curve if params.panel == Panel::Curve => curve_and_steps(frame, panel, params),
            Panel::Curve => diagram::curve(frame, panel, params),
            Panel::Mix => ramps(frame, panel, params),
            Panel::Tone | Panel::All => diagram::tone_curves(frame, panel, params),
        }
    }
}

/// Starts a draw that covers a rectangle of the canvas.
fn swatch<'a>(frame: &'a mut Frame, program: &Program, place: Rect) -> Draw<'a> {
    frame.view(&Camera::pixels(place));
    frame.program(program)
}

fn wheel(frame: &mut Frame, panel: Rect, params: &Params) {
    let inner = panel.inset(9.0);
    let is_tall = inner.aspect() < 0.95;
    let (place, bars) = if is_tall { inner.rows(0.68) } else { inner.columns(0.6) };
    let disc = Rect::around(place.centre(), Vec2::splat(place.size().min_element()));
    let radius = disc.size().x / 2.0 * frame.screen.scale;
    swatch(frame, &WHEEL, disc)
        .uniform("u_value", params.value)
        .uniform("u_radius", radius)
        .cover("wheel", State::OVERLAY);
    diagram::pick_on_wheel(frame, disc, params);
    diagram::channels(frame, bars, params);
}

fn curve_and_steps(frame: &mut Frame, panel: Rect, params: &Params) {
    let (plot, below) = panel.rows(0.62);
    diagram::curve(frame, plot, params);
    let (upper, lower) = below.inset(8.0).rows(0.5);
    for (row, of_light, key, label) in [
        (upper, false, "stored_steps", "equal steps of the stored value"),
        (lower, true, "light_steps", "equal steps of light"),
    ] {
        let strip = Rect { min: row.min + vec2(0.0, 22f32.min(row.size().y / 2.0)), ..row };
        swatch(frame, &STEPS, strip)
            .uniform("u_of_light", of_light)
            .cover(label, State::GL_DEFAULT);
        diagram::name(frame, key, row.point(0.5, 0.0) + vec2(0.0, 12.0));
    }
}

fn ramps(frame: &mut Frame, panel: Rect, params: &Params) {
    let inner = panel.inset(9.0);
    let height = (inner.size().y - 36.0).min(0.6 * inner.size().x).max(2.0);
    let both = Rect::around(inner.centre(), inner.size().with_y(height));
    let (smooth, dotted) = both.rows(0.5);
    for (strip, is_dotted, label) in [(smooth, false, "ramp"), (dotted, true, "dots")] {
        let mut draw = swatch(frame, &RAMP, strip);
        params.give_colors(&mut draw);
        draw.uniform("u_dotted", is_dotted).cover(label, State::GL_DEFAULT);
    }
    diagram::name(frame, "by_shader", both.point(0.5, 0.0) - vec2(0.0, 12.0));
    diagram::name(frame, "by_eye", both.point(0.5, 1.0) + vec2(0.0, 12.0));
    diagram::mark_share(frame, both, params);
}
