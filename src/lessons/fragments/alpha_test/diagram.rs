//! The frond's picture, and a graph of its alpha against the threshold.

use super::scene::{self, Card};
use super::{FROND, Params};
use crate::lessons::prelude::*;

/// How much of the picture's width the graph covers.
const STRETCH: f32 = 0.16;

pub struct Layout {
    pub tested: Rect,
    pub blended: Rect,
    picture: Rect,
    plot: Plot,
}

/// The twin of `discard_below` in `technique.glsl`.
fn is_kept(alpha: f32, threshold: f32) -> bool {
    alpha >= threshold
}

/// The alpha of the texel that holds a place.
fn alpha_at(image: &Image, place: Vec2) -> f32 {
    let texel = (place * image.size.as_vec2()).as_uvec2().min(image.size - 1);
    f32::from(image.pixel(texel)[3]) / 255.0
}

impl Layout {
    pub fn new(canvas: Rect) -> Self {
        let (views, strip) = canvas.rows(0.75);
        let size = (views.size() * vec2(0.5, 1.0) - Vec2::X).round().max(Vec2::ONE);
        let (room, panel) = strip.inset(4.0).columns(0.46);
        let (room, shape) = (room.inset(4.0), vec2(8.0, 3.0));
        let picture = room.place(shape * (room.size() / shape).min_element(), Vec2::splat(0.5));
        Self {
            tested: views.place(size, Vec2::ZERO),
            blended: views.place(size, Vec2::X),
            picture,
            plot: Plot { panel: panel.inset(4.0), low: vec2(-0.5, 0.0), high: vec2(0.5, 1.0) },
        }
    }

    pub fn take_drags(&self, params: &mut Params, input: &Input) {
        if let Some(drag) = input.drag("probe") {
            params.probe = (drag.to - self.picture.min) / self.picture.size();
        }
        if let Some(drag) = input.drag("threshold") {
            params.threshold = self.plot.value(drag.to).y;
        }
    }

    pub fn draw(&self, image: &Image, texture: &Texture, params: &Params, frame: &mut Frame) {
        let (picture, plot) = (self.picture, self.plot);
        frame.view_pixels();
        let mut sketch = Sketch::new(frame);
        sketch.chequer(picture);
        sketch.draw(frame, "clear squares");
        let card = scene::flat_card(picture.corners().map(Point::xyz));
        frame
            .program(&FROND)
            .texture("u_picture", texture, Sampler::TRILINEAR)
            .uniform("u_threshold", 0.0)
            .stream("the frond's picture", &card, scene::ATTRIBUTES, State::OVERLAY);

        let mut sketch = Sketch::new(frame);
        let place = |along: f32| params.probe + Vec2::X * along * STRETCH;
        let on_picture = |along| picture.point(place(along).x, place(along).y);
        sketch.line(on_picture(-0.5), on_picture(0.5), Stroke::new(PAPER, 2.0));
        plot.frame(&mut sketch);
        let alongs = || (0..=80).map(|step| step as f32 / 80.0 - 0.5);
        for (from, to) in alongs().zip(alongs().skip(1)) {
            if is_kept(alpha_at(image, place(from.midpoint(to))), params.threshold) {
                let bar = Rect { min: plot.point(from, 1.0), max: plot.point(to, 0.0) };
                sketch.fill(&bar.corners(), LIME.alpha(0.25));
            }
        }
        let on_curve = |along| plot.point(along, alpha_at(image, place(along)));
        sketch.path(alongs().map(on_curve), Stroke::new(PAPER, 2.0));
        let [left, right] = [-0.5, 0.5].map(|along| plot.point(along, params.threshold));
        sketch.line(left, right, Stroke::new(CORAL, 1.5).dashed()).dot(on_curve(0.0), 4.5, AMBER);
        sketch.draw(frame, "alpha along the line, and the threshold");

        frame.handle("probe", on_picture(0.0), AMBER);
        frame.handle("threshold", right, CORAL);
        frame.label("axis", plot.point(0.0, 0.0), MIST).plain().side(Side::Below);
        for alpha in [0, 1] {
            let at = plot.point(-0.5, alpha as f32);
            frame.label("number", at, MIST).value(alpha).plain().side(Side::Left);
        }
    }
}

pub fn draw_outlines(fronds: &[Card], frame: &mut Frame) {
    let (stroke, mut sketch) = (Stroke::new(INK.alpha(0.55), 1.0), Sketch::new(frame));
    sketch.outline(&scene::window_corners(), stroke);
    // All of them at once would be a tangle.
    for frond in fronds.iter().step_by(7) {
        sketch.outline(&frond.rim, stroke);
    }
    sketch.draw(frame, "the cards' real outlines");
}

pub fn report(image: &Image, params: &Params, frame: &mut Frame) {
    let alpha = alpha_at(image, params.probe);
    frame.readout("alpha", alpha);
    frame.readout("behind_share", 1.0 - alpha);
    frame.readout("verdict", if is_kept(alpha, params.threshold) { "kept" } else { "discarded" });
    if params.threshold == 0.0 {
        frame.message("nothing_discarded");
    }
}
