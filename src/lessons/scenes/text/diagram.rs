//! The bitmap itself, with its baselines, and a close-up of its edges.

use super::scene::CLOTH;
use super::{Baselines, Bitmap, Params, WHOLE, draw_bitmap};
use crate::lessons::prelude::*;

const PALE_SKY: Color = Color::hex(0xb4dcff);

pub struct Layout {
    pub view: Rect,
    side: Rect,
    sheet: Rect,
    close_up: Rect,
}

impl Layout {
    pub fn new(canvas: Rect) -> Self {
        let (view, side) = canvas.split(0.64);
        let (sheet, close_up) = side.inset(5.0).split(0.56);
        Self { view, side, sheet: sheet.inset(5.0), close_up: close_up.inset(5.0) }
    }

    /// Where the bitmap is shown. There is room above for a caption, and for a line that misses it.
    pub fn bitmap(&self, bitmap: &Bitmap) -> Rect {
        let (room, texels) = (self.sheet.rows(0.24).1, bitmap.image.size.as_vec2());
        room.place((texels * (room.size() / texels).min_element()).max(Vec2::ONE), vec2(0.5, 0.3))
    }

    pub fn draw_backing(&self, frame: &mut Frame) {
        frame.clear("clear the side", Clear::all(SLATE).within(frame.screen.pixel_rect(self.side)));
        frame.view(&Camera::pixels(self.side));
        frame.caption("bitmap");
    }

    pub fn draw(&self, bitmap: &Bitmap, texture: &Texture, params: &Params, frame: &mut Frame) {
        let (shown, texels) = (self.bitmap(bitmap), bitmap.image.size.as_vec2());
        let zoom = shown.size().y / texels.y * bitmap.scale;
        let mut sketch = Sketch::new(frame);
        sketch.chequer(shown).fill(&self.close_up.corners(), CLOTH);
        // A fringe is plainest on a pale ground.
        sketch.fill(&self.close_up.rows(0.55).1.corners(), PALE_SKY);

        let baselines = Baselines::new(params);
        let spacing = baselines.step as f32 * zoom;
        for line in 0..if spacing > 6.0 { bitmap.lines } else { 1 } {
            let y = baselines.of_line(line);
            let left = shown.min + Vec2::Y * y as f32 * zoom;
            sketch.line(left, left.with_x(shown.max.x), Stroke::new(AMBER, 1.2));
            if spacing > 40.0 {
                frame
                    .label("number", left + vec2(14.0, -4.0), AMBER)
                    .value(y)
                    .plain()
                    .side(Side::Below);
            }
        }
        sketch.draw(frame, "behind the bitmap: clear squares and baselines");

        let reach = vec2(self.close_up.aspect(), 1.0) * params.size as f32 * bitmap.scale * 0.62;
        let part = Rect::around(params.lens, reach / texels);
        for (label, rect, part) in
            [("the bitmap itself", shown, WHOLE), ("a close-up of its edges", self.close_up, part)]
        {
            let corners = rect.corners().map(Point::xyz);
            draw_bitmap(label, texture, corners, part, params, State::OVERLAY, frame);
        }

        let on_bitmap = |uv: Vec2| shown.point(uv.x, uv.y);
        let mut sketch = Sketch::new(frame);
        sketch.outline(&shown.corners(), Stroke::new(TEAL, 1.5));
        sketch.outline(&part.corners().map(on_bitmap), Stroke::new(VIOLET, 1.5));
        sketch.outline(&self.close_up.corners(), Stroke::new(VIOLET, 2.0));
        sketch.draw(frame, "the bitmap's edge, and the lens");
        frame.handle("lens", on_bitmap(params.lens), VIOLET);
        frame.label("close_up", self.close_up.min + 5.0, VIOLET).side(Side::Corner);
    }
}

pub fn draw_outline(corners: [Vec3; 4], frame: &mut Frame) {
    let mut sketch = Sketch::new(frame);
    sketch.outline(&corners, Stroke::new(TEAL, 1.5));
    for corner in corners {
        sketch.dot(corner, 5.0, INK).dot(corner, 3.5, TEAL);
    }
    sketch.draw(frame, "the rectangle's outline");
    frame.label("corner", corners[0], TEAL).value(0).value(0);
    frame.label("corner", corners[2], TEAL).value(1).value(1).side(Side::Below);
}

pub fn report(bitmap: Option<&Bitmap>, params: &Params, frame: &mut Frame) {
    let baselines = Baselines::new(params);
    let (size, lines) = bitmap.map_or((UVec2::ZERO, 0), |b| (b.image.size, b.lines));
    frame.readout("width", size.x);
    frame.readout("height", size.y);
    frame.readout("line_count", lines);
    frame.readout("kilobytes", size.element_product() * 4 / 1000);
    frame.readout("first", baselines.first);
    frame.readout("step", baselines.step);
    frame.readout("last", lines.saturating_sub(1));
    frame.readout("last_baseline", baselines.of_line(lines.saturating_sub(1)));

    // The red channel, half way between a texel of ink and a clear one.
    let (filtered, cloth) = (0.5 * params.color.r, CLOTH.r);
    let weight = if params.straight_alpha { 0.5 } else { 1.0 };
    frame.readout("filtered", filtered);
    frame.readout("cloth", cloth);
    frame.readout("edge", filtered * weight + cloth * 0.5);
    if bitmap.is_some_and(|bitmap| bitmap.scale < 1.0) {
        frame.message("shrunk");
    }
}
