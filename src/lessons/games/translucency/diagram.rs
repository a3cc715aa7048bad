//! A few pixels of the source, the background and the result, and the sum for the middle one.

use super::{Gpu, Params, Recipe, Rule, Translucency};
use crate::lessons::prelude::*;

/// Pixels on each side of the middle one.
const REACH: i32 = 4;
/// From the middle pixel to the end of the magnifier's stalk, where its handle hides nothing.
pub const GRIP: Vec2 = Vec2::splat(9.0);

/// The shader's sums again, for the numbers on show.
impl Rule {
    /// Those of the source and of the background, and what they are fractions of.
    fn weights(self, source_alpha: u8) -> (IVec2, i32) {
        let coverage = if self.per_pixel { source_alpha.into() } else { 255 };
        let whole = self.opacity.y * 255;
        let (source, back) = (self.opacity.x * 255, whole - self.opacity.x * coverage);
        (if self.swapped { ivec2(back, source) } else { ivec2(source, back) }, whole)
    }

    pub(super) fn blend(self, source: [u8; 4], back: [u8; 4]) -> [u8; 4] {
        let (weights, whole) = self.weights(source[3]);
        [0, 1, 2, 3].map(|channel| {
            let terms = ivec2(source[channel].into(), back[channel].into()) * weights;
            let result = if self.truncate {
                terms.x / whole + terms.y / whole
            } else {
                (terms.x + terms.y + whole / 2) / whole
            };
            result.min(255) as u8
        })
    }
}

/// The areas of the scene and of the three close-ups.
pub fn layout(canvas: Rect) -> (Rect, Rect) {
    canvas.split(if canvas.aspect() > 1.15 { 0.67 } else { 0.56 })
}

/// The frame's camera is that of the scene.
pub fn draw(frame: &mut Frame, area: Rect, lesson: &Translucency, gpu: &Gpu, params: &Params) {
    let (rule, recipe, place) = (Rule::new(params), Recipe::new(params), lesson.place(params));
    let middle = (place.min + params.magnifier.floor()).min(place.max - 1.0);
    let window = Rect::at(middle, Vec2::ONE).inset(-REACH as f32);
    let source_at = |at: Vec2| lesson.source_at(recipe, (at - place.min).as_uvec2());
    let back_at = |at: Vec2| lesson.back_at(recipe, at.as_uvec2());

    let mut lens = Sketch::new(frame);
    for stroke in [Stroke::new(INK, 5.0), Stroke::new(PAPER, 2.5)] {
        lens.outline(&window.corners(), stroke).line(window.max, middle + GRIP, stroke);
    }
    lens.outline(&place.corners(), Stroke::new(AMBER, 1.5).dashed());
    lens.draw(frame, "diagram: the picture's edge and the magnifier");
    frame.handle("magnifier", middle + GRIP, VIOLET);

    let (source, back) = (source_at(middle), back_at(middle));
    let (result, (weights, whole)) = (rule.blend(source, back), rule.weights(source[3]));
    let weights = weights.as_vec2() / whole as f32;
    let rgb = |[red, green, blue, _]: [u8; 4]| vec3(red.into(), green.into(), blue.into());
    let (from_source, from_back) = (rgb(source) * weights.x, rgb(back) * weights.y);
    let under_picture = || {
        let around = CellRange { first: IVec2::splat(-REACH), last: IVec2::splat(REACH) };
        around.cells().map(|step| middle + step.as_vec2()).filter(|&at| place.contains(at))
    };
    let too_dark = |&at: &Vec2| {
        let [given, right] = [rule, Rule { truncate: false, ..rule }]
            .map(|rule| rgb(rule.blend(source_at(at), back_at(at))));
        given != right
    };

    let source_key = if rule.per_pixel { "source_with_alpha" } else { "source" };
    let stages = [
        (source_key, AMBER, source, [from_source, Vec3::ZERO]),
        ("back", TEAL, back, [Vec3::ZERO, from_back]),
        ("result", PAPER, result, [from_source, from_back]),
    ];
    for (index, (key, color, pixel, terms)) in stages.into_iter().enumerate() {
        let upright = area.aspect() < 1.0;
        let third = area.size() / if upright { vec2(1.0, 3.0) } else { vec2(3.0, 1.0) };
        let card = area.place(third, Vec2::splat(index as f32 / 2.0)).inset(4.0);
        let (heading, body) = card.rows(0.17);
        let (close_up, bars) = if upright { body.columns(0.5) } else { body.rows(0.58) };

        frame.view_pixels();
        frame.label(key, heading.point(0.5, 0.6), color).side(Side::Centre).plain();
        let mut sketch = Sketch::new(frame);
        sketch.panel(card, 7.0, INK);
        sketch_bars(frame, &mut sketch, bars.inset(4.0), pixel, terms);
        sketch.draw(frame, "diagram: each channel, and the share of it that is used");

        let fitted = pixel_scene::camera(frame.screen, close_up.inset(4.0), window);
        let square = fitted.project_rect(window);
        frame.view(&Camera::flat(
            square,
            window.centre(),
            (square.size().x / window.size().x).max(0.01),
        ));
        let mut sketch = Sketch::new(frame);
        if index == 0 {
            for at in under_picture() {
                sketch.fill(
                    &Rect::at(at, Vec2::ONE).corners(),
                    Color::from_bytes(source_at(at)).alpha(1.0),
                );
            }
        } else {
            pixel_scene::draw_repeated(frame, "magnifier: the background", &gpu.back, Vec2::ZERO);
        }
        if index == 2 {
            lesson.draw_blended(gpu, params, frame, "magnifier: the same blend");
            for at in under_picture().filter(too_dark) {
                sketch.dot(at + 0.5, 3.0, INK).dot(at + 0.5, 2.0, CORAL);
            }
        }
        let ring = Rect::at(middle, Vec2::ONE).inset(-0.15).corners();
        sketch.outline(&ring, Stroke::new(INK, 3.5)).outline(&ring, Stroke::new(PAPER, 1.5));
        sketch.draw(frame, "diagram: the middle pixel");
    }

    frame.readout("src", rgb(source));
    frame.readout("dst", rgb(back));
    frame.readout("alpha", source[3]);
    frame.readout("weights", weights);
    frame.readout("exact", from_source + from_back);
    frame.readout("out", rgb(result));
    if rule.truncate {
        frame.readout("too_dark", under_picture().filter(too_dark).count());
    }
}

/// A bar for each channel's value, and on it the terms of the source and of the background.
fn sketch_bars(
    frame: &mut Frame,
    sketch: &mut Sketch,
    area: Rect,
    pixel: [u8; 4],
    terms: [Vec3; 2],
) {
    let height = (area.size().y / 3.0).min(32.0);
    for (channel, key) in ["red", "green", "blue"].into_iter().enumerate() {
        let y = area.centre().y + (channel as f32 - 1.0) * height;
        let track = Rect {
            min: vec2(area.min.x + 42.0, y - height * 0.3),
            max: vec2(area.max.x.max(area.min.x + 43.0), y + height * 0.3),
        };
        let [source, back] = terms.map(|term| term[channel]);
        for (level, color) in
            [(255.0, SLATE), (pixel[channel].into(), STEEL), (source + back, TEAL), (source, AMBER)]
        {
            sketch.fill(&track.columns((level / 255.0).min(1.0)).0.corners(), color);
        }
        let at = vec2(area.min.x + 19.0, y);
        frame.label(key, at, PAPER).value(pixel[channel]).side(Side::Centre).plain();
    }
}
