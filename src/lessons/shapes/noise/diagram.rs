//! The lattice, the four corners round one point, and the graph of one row.

use super::{Kind, Paint, Params};
use crate::lessons::prelude::*;

const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE];
/// Lattice points closer than this many CSS pixels get no marks.
const CROWDED: f32 = 24.0;

// The twins of the shader's functions, for the diagrams and the read-outs.

pub fn random_pair(corner: Vec2) -> Vec2 {
    let [x, y] = corner.as_ivec2().to_array().map(|it| it as u32);
    let mut bits = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 12)).wrapping_mul(0x297a_2d39);
    bits ^= bits >> 15;
    uvec2(bits >> 16, bits & 0xffff).as_vec2() / 32768.0 - 1.0
}

impl Params {
    fn weight(&self, p: Vec2) -> Vec2 {
        let t = p - p.floor();
        match self.kind {
            Kind::Hash => Vec2::ZERO,
            _ if self.linear_fade => t,
            _ => t * t * t * (t * (t * 6.0 - 15.0) + 10.0),
        }
    }

    /// The height that one corner would give to `p`, if it had all of the weight.
    fn offer(&self, corner: Vec2, p: Vec2) -> f32 {
        match self.kind {
            Kind::Gradient => 2.0 * random_pair(corner).dot(p - corner),
            Kind::Hash | Kind::Value => random_pair(corner).x,
        }
    }

    /// The blends along the top and the bottom of the cell.
    fn edges(&self, p: Vec2) -> Vec2 {
        let [a, b, c, d] = CORNERS.map(|corner| self.offer(p.floor() + corner, p));
        vec2(a, c).lerp(vec2(b, d), self.weight(p).x)
    }

    pub fn noise(&self, p: Vec2) -> f32 {
        let edges = self.edges(p);
        edges.x.lerp(edges.y, self.weight(p).y)
    }

    fn warped(&self, p: Vec2) -> Vec2 {
        p + self.warp * vec2(self.noise(p + vec2(31.4, 7.7)), self.noise(p + vec2(-12.6, 44.2)))
    }

    fn strength(&self, octave: u32) -> f32 {
        self.gain.powi(octave as i32)
    }

    fn total(&self) -> f32 {
        (0..self.octaves).map(|octave| self.strength(octave)).sum()
    }

    /// What one octave adds to the result.
    fn octave(&self, octave: u32, p: Vec2) -> f32 {
        let p = (0..octave).fold(self.warped(p), |p, _| 2.0 * p + vec2(5.3, 1.7));
        self.strength(octave) * self.noise(p) / self.total()
    }

    pub fn fractal(&self, p: Vec2) -> f32 {
        (0..self.octaves).map(|octave| self.octave(octave, p)).sum()
    }
}

pub fn draw(frame: &mut Frame, params: &Params) {
    let (area, p) = (frame.area(), params.point());
    frame.readout("p", p);
    frame.readout("t", p - p.floor());
    frame.readout("w", params.weight(p));
    frame.readout("corners", Vec4::from(CORNERS.map(|it| params.offer(p.floor() + it, p))));
    frame.readout("edges", params.edges(p));
    frame.readout("layer", params.noise(p));
    frame.readout("moved", params.warped(p));
    frame.readout("total", params.total());
    frame.readout("sum", params.fractal(p) * params.total());
    frame.readout("n", params.fractal(p));
    if params.paint == Paint::Line {
        return graph(frame, params);
    }

    frame.view(&Camera::flat(area, params.centre, params.zoom(area)));
    if params.lattice {
        lattice(frame, params);
    }
    if params.guides {
        cell(frame, params);
    }
    if params.paint == Paint::All {
        for (paint, strip) in params.strips(area) {
            frame.view(&Camera::pixels(strip));
            frame.caption(paint.name());
        }
    }
}

/// The whole numbers from just below `low` to just above `high`.
fn whole_numbers(low: f32, high: f32) -> impl Iterator<Item = f32> {
    (low.floor() as i32..=high.ceil() as i32).take(200).map(|it| it as f32)
}

/// What the hash gives a corner: a dot, and for gradient noise an arrow uphill.
fn mark(sketch: &mut Sketch, corner: Vec2, width: f32, params: &Params) {
    sketch.dot(corner, 1.4 * width + 1.5, INK.alpha(0.55));
    if params.kind == Kind::Gradient {
        let arrow = 0.45 * random_pair(corner);
        sketch.line(corner, corner + 0.85 * arrow, Stroke::new(INK.alpha(0.55), width + 3.0));
        sketch.arrow(corner, corner + arrow, Stroke::new(TEAL, width));
    }
    sketch.dot(corner, 1.4 * width, TEAL);
}

fn lattice(frame: &mut Frame, params: &Params) {
    let Rect { min, max } = params.seen(frame.area());
    let (mut sketch, stroke) = (Sketch::new(frame), Stroke::new(INK.alpha(0.45), 1.0));
    for x in whole_numbers(min.x, max.x) {
        sketch.line(min.with_x(x), max.with_x(x), stroke);
    }
    for y in whole_numbers(min.y, max.y) {
        sketch.line(min.with_y(y), max.with_y(y), stroke);
        if params.zoom(frame.area()) > CROWDED {
            whole_numbers(min.x, max.x).for_each(|x| mark(&mut sketch, vec2(x, y), 1.5, params));
        }
    }
    sketch.draw(frame, "the lattice");
}

fn cell(frame: &mut Frame, params: &Params) {
    let (p, mut sketch) = (params.warped(params.probe), Sketch::new(frame));
    let outline = Rect::at(p.floor(), Vec2::ONE).corners();
    sketch.outline(&outline, Stroke::new(INK.alpha(0.5), 4.0));
    sketch.outline(&outline, Stroke::new(PAPER, 1.5));
    let count = if params.kind == Kind::Hash { 1 } else { 4 };
    for step in &CORNERS[..count] {
        let corner = p.floor() + step;
        sketch.line(corner, p, Stroke::new(AMBER, 1.5).dashed());
        mark(&mut sketch, corner, 2.5, params);
        if params.zoom(frame.area()) > 3.0 * CROWDED {
            // Away from the arrow.
            let down =
                if params.kind == Kind::Gradient { random_pair(corner).y } else { 0.5 - step.y };
            let side = if down > 0.0 { Side::Above } else { Side::Below };
            frame.label("offer", corner, TEAL).value(params.offer(corner, p)).side(side);
        }
    }
    if params.warp > 0.0 {
        sketch.arrow(params.probe, p, Stroke::new(INK.alpha(0.55), 6.0));
        sketch.arrow(params.probe, p, Stroke::new(VIOLET, 3.5));
    }
    frame.label("n", params.probe, AMBER).value(params.fractal(params.probe)).side(Side::Right);
    sketch.draw(frame, "the point's cell");
    frame.handle("probe", params.probe, AMBER);
}

/// The shader has filled the area under the sum. These are its parts.
fn graph(frame: &mut Frame, params: &Params) {
    let (area, p, mut sketch) = (frame.area(), params.point(), Sketch::new(frame));
    let Rect { min, max } = params.seen(area);
    let place = |x: f32, n: f32| area.point((x - min.x) / (max.x - min.x), 0.5 - n / 2.4);
    let curve = |sketch: &mut Sketch, stroke, n: &dyn Fn(Vec2) -> f32| {
        let xs = (0..=600).map(|step| min.x.lerp(max.x, step as f32 / 600.0));
        sketch.path(xs.map(|x| place(x, n(p.with_x(x)))), stroke);
    };
    for n in [-1, 0, 1] {
        let [left, right] = [min.x, max.x].map(|x| place(x, n as f32));
        sketch.line(left, right, Stroke::new(MIST.alpha(if n == 0 { 0.6 } else { 0.2 }), 1.0));
        frame.label("number", left + Vec2::X * 12.0, MIST).value(n).plain();
    }
    if params.guides && params.octaves > 1 {
        for (octave, color) in (0..params.octaves).zip([TEAL, BLUE, VIOLET, CORAL]) {
            curve(&mut sketch, Stroke::new(color, 1.5), &|p| params.octave(octave, p));
        }
    }
    curve(&mut sketch, Stroke::new(PAPER, 2.5), &|p| params.fractal(p));
    for x in whole_numbers(min.x, max.x).filter(|_| params.zoom(area) > CROWDED) {
        sketch.line(place(x, -1.0), place(x, 1.0), Stroke::new(MIST.alpha(0.2), 1.0));
        frame.label("number", place(x, -1.0), MIST).value(x).plain().side(Side::Below);
        if params.guides && params.octaves == 1 && params.warp == 0.0 {
            let offered = |step| place(x + step, params.offer(p.with_x(x), p.with_x(x + step)));
            sketch.line(offered(-0.25), offered(0.25), Stroke::new(TEAL, 2.5));
            sketch.dot(offered(0.0), 5.0, TEAL);
        }
    }
    let point = place(p.x, params.fractal(p));
    sketch.line(place(p.x, 0.0), point, Stroke::new(AMBER, 1.5).dashed());
    frame.label("n", point, AMBER).value(params.fractal(p));
    sketch.draw(frame, "the graph");
    frame.handle("probe", point, AMBER);
}
