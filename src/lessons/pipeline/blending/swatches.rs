//! The colours that go into the followed pixel's last blend, and the one that comes out.

use super::Blended;
use crate::lessons::prelude::*;

pub fn draw(frame: &mut Frame, probe: Vec3, blended: &Blended) {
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
