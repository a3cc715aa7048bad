//! The handles, and the blend in one followed pixel.

pub mod replay;

use replay::Blended;

use super::{Blending, Pane, Params, chosen_blend, refused, scene};
use crate::lessons::prelude::*;

pub fn draw(frame: &mut Frame, lesson: &Blending, params: &Params, panes: &[Pane]) {
    let camera = frame.camera();
    for (order, pane) in (1..).zip(panes) {
        let (key, _, color) = scene::PANES[pane.index];
        frame.handle(key, pane.centre, color);
        frame.label("order", pane.centre + Vec3::Y * scene::RADIUS, PAPER).value(order);
    }
    frame.handle("probe", params.probe, PAPER);
    if refused(params) {
        frame.message("refused");
    }
    let direction = (params.probe - camera.eye()).normalize_or(camera.forward());
    let last = lesson.follow(Ray { origin: camera.eye(), direction }, panes, params);
    frame.readout("on_glass", u8::from(last.is_some()));
    if let Some(last) = last {
        let Blend { color: (source, destination), .. } = chosen_blend(params);
        frame.readout("source_in_use", source.name());
        frame.readout("destination_in_use", destination.name());
        frame.readout("src", last.src.truncate());
        frame.readout("src_alpha", last.src.w);
        frame.readout("dst", last.dst);
        frame.readout("s", last.factors[0]);
        frame.readout("d", last.factors[1]);
        frame.readout("out", last.out);
        swatches(frame, params.probe, &last);
    }
}

/// The colours that go into the pixel's last blend, and the one that comes out.
fn swatches(frame: &mut Frame, probe: Vec3, blended: &Blended) {
    let pixel = frame.camera().project(probe);
    frame.view_pixels();
    let side = (frame.area().size().x * 0.06).clamp(28.0, 46.0);
    let panel = frame.area().inset(12.0).place(vec2(3.0 * side + 62.0, side + 36.0), Vec2::Y);
    let swatch = |x: f32| Rect::at(panel.min + vec2(12.0 + x, 12.0), Vec2::splat(side));
    let (src, dst, out) = (swatch(0.0), swatch(side + 10.0), swatch(2.0 * side + 38.0));

    let mut sketch = Sketch::new(frame);
    if let Some(pixel) = pixel {
        for stroke in [Stroke::new(INK.alpha(0.6), 4.0), Stroke::new(PAPER, 1.5)] {
            sketch.line(pixel, pixel.clamp(panel.min + 6.0, panel.max - 6.0), stroke);
        }
    }
    sketch.panel(panel, 10.0, INK);
    let gap = vec2(6.0, 0.0);
    sketch.arrow(dst.point(1.0, 0.5) + gap, out.point(0.0, 0.5) - gap, Stroke::new(MIST, 1.5));
    for (key, place, fill, accent) in [
        ("src", src, blended.src.truncate(), TEAL),
        ("dst", dst, blended.dst, VIOLET),
        ("out", out, blended.out, PAPER),
    ] {
        sketch.panel(place, 5.0, Color::rgb(fill.x, fill.y, fill.z));
        sketch.border(place.inset(-3.0), 8.0, Stroke::new(accent, 1.5));
        frame
            .label(key, place.point(0.5, 1.0) + vec2(0.0, 13.0), accent)
            .plain()
            .side(Side::Centre);
    }
    sketch.draw(frame, "source, destination and result");
}
