//! One pixel followed through the blits on the CPU, and its bits as rows of lamps.

use super::super::technique::apply;
use super::super::{Blit, Params, RasterOps, plain_background};
use crate::lessons::prelude::*;

pub type Pixel = [u8; 4];

pub fn background(lesson: &RasterOps, params: &Params, at: Vec2) -> Pixel {
    let in_village = (at + lesson.scroll()).as_uvec2() % lesson.village.size;
    plain_background(params).map_or(lesson.village.pixel(in_village), Color::bytes)
}

/// The source's pixel, if the blit reaches `at`, and the result.
pub fn follow(
    lesson: &RasterOps,
    params: &Params,
    blit: Blit,
    at: Vec2,
    destination: Pixel,
) -> (Option<Pixel>, Pixel) {
    let (place, pattern) = (lesson.place(params), params.pattern.bytes());
    let source = place.contains(at).then(|| lesson.texel(blit.source, (at - place.min).as_uvec2()));
    let operate = |source: Pixel| {
        [0, 1, 2, 3].map(|i| apply(blit.operation, pattern[i], source[i], destination[i]))
    };
    let copied = source.filter(|&source| blit.key.map(Color::bytes) != Some(source));
    (source, copied.map_or(destination, operate))
}

/// The red byte of a pixel as noughts and ones, for a formula.
pub fn red_in_binary(pixel: Pixel) -> String {
    (0..8).rev().map(|bit| char::from(b'0' + (pixel[0] >> bit & 1))).collect()
}

pub fn sketch_pixel(
    frame: &mut Frame,
    sketch: &mut Sketch,
    area: Rect,
    [red, green, blue, _]: Pixel,
) {
    let rows = [("number", red, CORAL), ("number", green, LIME), ("number", blue, BLUE)];
    sketch_bytes(frame, sketch, area, &rows);
}

/// A row of eight lamps for each byte, highest bit first, after a label that is given its value.
pub fn sketch_bytes(
    frame: &mut Frame,
    sketch: &mut Sketch,
    area: Rect,
    rows: &[(&'static str, u8, Color)],
) {
    let (names, lamps) = area.columns(if rows[0].0 == "number" { 0.28 } else { 0.42 });
    let size = lamps.size() / vec2(8.4, rows.len() as f32);
    for (row, &(key, byte, color)) in rows.iter().enumerate() {
        let corner = lamps.min + Vec2::Y * size.y * row as f32;
        for place in 0..8 {
            let lamp = Rect::at(corner + Vec2::X * size.x * place as f32, size);
            let lit = byte << place & 0x80 != 0;
            sketch.panel(
                lamp.inset(size.min_element() * 0.1),
                2.5,
                if lit { color } else { SLATE.mix(STEEL, 0.4) },
            );
        }
        let at = vec2(names.centre().x, corner.y + size.y / 2.0);
        frame.label(key, at, color).value(byte).side(Side::Centre).plain();
    }
}
