//! The frame where the view is meant to be, and the numbers that GL was given, as lengths.

use super::{Confine, Params};
use crate::lessons::prelude::*;

pub fn draw(frame: &mut Frame, params: &Params, pixels: PixelRect) {
    let inset = params.inset(frame.area());
    let (canvas, actual) = (frame.area(), frame.screen.area_of(pixels));
    let PixelRect { x, y, width, height } = pixels;
    let top = (inset.min.y * frame.screen.scale).round() as i32;
    for (name, value) in [("x", x), ("y", y), ("w", width), ("h", height)] {
        frame.readout(name, value);
    }
    frame.readout("canvas", frame.screen.pixels.as_ivec2());
    frame.readout("from_top", top);
    frame.handle("move", inset.min, AMBER);
    frame.handle("resize", inset.max, AMBER);
    if params.confine == Confine::Viewport {
        frame.message("wiped");
    }

    let mut sketch = Sketch::new(frame);
    sketch.border(inset.inset(-4.0), 5.0, Stroke::new(INK.alpha(0.6), 4.0));
    sketch.border(inset.inset(-3.0), 4.0, Stroke::new(AMBER, 3.0));
    if params.guides {
        let (corner, above) = (actual.point(0.0, 1.0), inset.point(0.8, 0.0));
        for (key, value, from, to, color, side) in [
            ("x", x, corner.with_x(0.0), corner, CORAL, Side::Above),
            ("y", y, corner.with_y(canvas.max.y), corner, LIME, Side::Right),
            ("top", top, above.with_y(0.0), above, VIOLET, Side::Right),
        ] {
            sketch.line(from, to, Stroke::new(INK.alpha(0.55), 4.5));
            sketch.arrow(from, to, Stroke::new(color, 2.0));
            frame.label(key, from.midpoint(to), color).value(value).side(side);
        }
        frame.label("size", inset.point(0.4, 0.0), AMBER).value(width).value(height);
        frame.label("origin", canvas.point(0.0, 1.0), PAPER).side(Side::Right);
    }
    sketch.draw(frame, "the frame and its measurements, with the scissor test off again");
}
