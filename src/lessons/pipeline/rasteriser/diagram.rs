//! What lies over the pixels: the grid, the true shapes, and the sums for one pixel. The world's
//! unit is a big pixel.

use super::scene::{CORNER_COLORS, Corner, Scene, pixel_of};
use super::technique::{bounds, edge, is_top_left, weights};
use super::{Params, Raster, SIDE, Topic};
use crate::lessons::prelude::*;

const TITLE_HEIGHT: f32 = 26.0;
const CORNER_KEYS: [&str; 4] = ["a", "b", "c", "d"];

/// For Rust's screen and for what is beside it. A big pixel covers whole pixels of the canvas.
pub fn cameras(screen: Screen, params: &Params) -> [Camera; 2] {
    let area = screen.area();
    let room = |part: Rect| (part.size() - vec2(8.0, TITLE_HEIGHT + 8.0)).min_element().max(1.0);
    let (columns, rows) = (area.columns(0.5), area.rows(0.5));
    let halves = if room(columns.0) >= room(rows.0) { columns } else { rows };
    let has_two = params.gpu || params.topic == Topic::Line;
    <[Rect; 2]>::from(if has_two { halves } else { (area, area) }).map(|part| {
        let zoom = screen.whole_zoom(room(part) / SIDE as f32);
        let centre = Vec2::splat(SIDE as f32 / 2.0) - Vec2::Y * TITLE_HEIGHT / 2.0 / zoom;
        Camera::pixel_art(screen, part, centre, zoom)
    })
}

/// Five pixels each way round the line's chosen step, in the place of the GPU's screen.
pub fn close_up(frame: &mut Frame, params: &Params, pixels: &[(IVec2, i32)]) {
    let step = (params.step as usize).min(pixels.len() - 1);
    let (chosen, error) = pixels[step];
    let board = frame.camera().project_rect(Rect::at(Vec2::ZERO, Vec2::splat(SIDE as f32)));
    frame.label("close_up", vec2(SIDE as f32 / 2.0, 0.0), PAPER);
    frame.view(&Camera::flat(board, chosen.as_vec2(), board.size().x.max(1.0) / 5.0));

    // Here a pixel's centre is at its own whole numbers.
    let [from, to] = [params.from, params.to].map(|end| pixel_of(end, params).as_vec2());
    let truly = |step: usize| from.lerp(to, step as f32 / (pixels.len() - 1).max(1) as f32);
    let (mut sketch, centre) = (Sketch::new(frame), chosen.as_vec2());
    for index in 0..25 {
        let pixel = chosen + ivec2(index % 5, index / 5) - 2;
        let is_lit = pixels.iter().any(|&(lit, _)| lit == pixel);
        let square = Rect::around(pixel.as_vec2(), Vec2::splat(0.97));
        sketch.panel(square, 2.0, if is_lit { TEAL.mix(INK, 0.45) } else { INK });
        sketch.dot(pixel.as_vec2(), 3.0, MIST);
    }
    sketch.line(from, to, Stroke::new(PAPER, 2.5));
    for (step, &(pixel, _)) in pixels.iter().enumerate() {
        sketch.line(pixel.as_vec2(), truly(step), Stroke::new(AMBER, 4.0));
    }
    sketch.border(Rect::around(centre, Vec2::ONE), 2.0, Stroke::new(AMBER, 2.5));
    frame.label("error", centre + Vec2::Y / 2.0, AMBER).value(error).side(Side::Below);
    sketch.draw(frame, "the close-up");
}

pub fn grid(frame: &mut Frame, params: &Params, title: &'static str) {
    let (mut sketch, side) = (Sketch::new(frame), SIDE as f32);
    if params.detail == 1 && params.guides {
        let stroke = Stroke::new(SLATE.alpha(0.7), 1.0);
        for at in (1..SIDE).map(|line| line as f32) {
            sketch.line(vec2(at, 0.0), vec2(at, side), stroke);
            sketch.line(vec2(0.0, at), vec2(side, at), stroke);
        }
    }
    sketch.outline(&Rect::new(0.0, 0.0, side, side).corners(), Stroke::new(STEEL, 1.0));
    frame.label(title, vec2(side / 2.0, 0.0), PAPER);
    sketch.draw(frame, "the grid");
}

pub fn explain(frame: &mut Frame, params: &Params, scene: &Scene, raster: &Raster) {
    let mut sums = Sums { sketch: Sketch::new(frame), frame, params };
    sums.frame.readout("covered", raster.counts.iter().filter(|&&count| count > 0).count());
    sums.frame.readout("twice", raster.counts.iter().filter(|&&count| count > 1).count());
    if let Some(first) = scene.triangles.first() {
        sums.outlines(scene, raster);
        sums.probe(first);
    }
    if let Some(ends) = scene.line {
        sums.line(ends, &raster.line);
    }
    let sketch = sums.sketch;
    if params.guides {
        sketch.draw(frame, "the true shapes");
    }
}

struct Sums<'a> {
    sketch: Sketch,
    frame: &'a mut Frame,
    params: &'a Params,
}

impl Sums<'_> {
    fn world(&self, pixels: Vec2) -> Vec2 {
        pixels / self.params.detail as f32
    }

    fn centre(&self, pixel: IVec2) -> Vec2 {
        self.world(pixel.as_vec2() + 0.5)
    }

    fn stroke(&mut self, from: Vec2, to: Vec2, stroke: Stroke) {
        self.sketch.line(from, to, Stroke::new(INK.alpha(0.55), stroke.width + 2.0));
        self.sketch.line(from, to, stroke);
    }

    fn frame_pixel(&mut self, pixel: IVec2, color: Color) {
        let square = Rect::around(self.centre(pixel), self.world(Vec2::ONE));
        self.sketch.outline(&square.corners(), Stroke::new(color, 2.0));
    }

    fn note(&mut self, key: &'static str, at: Vec2, color: Color, value: f32, side: Side) {
        if self.params.guides {
            self.frame.label(key, at, color).value(value).side(side);
        }
    }

    fn outlines(&mut self, scene: &Scene, raster: &Raster) {
        let Params { topic, a, b, c, d, .. } = *self.params;
        for corners in &scene.triangles {
            let [p, q, r] = corners.map(|corner| self.world(corner.at));
            let [q, r] = if (q - p).perp_dot(r - p) > 0.0 { [q, r] } else { [r, q] };
            for (from, to) in [(p, q), (q, r), (r, p)] {
                if topic != Topic::Ties {
                    self.stroke(from, to, Stroke::new(PAPER, 1.25));
                    continue;
                }
                // Each triangle's own mark lies a little inside it, so a shared edge has both.
                let inwards = (to - from).perp().normalize_or_zero() * 0.3;
                let [from, to] = [0.06, 0.94].map(|share| from.lerp(to, share) + inwards);
                let stroke = match is_top_left(from, to) {
                    true => Stroke::new(TEAL, 2.5),
                    false => Stroke::new(PAPER, 1.25).dashed(),
                };
                self.sketch.line(from, to, stroke);
            }
        }
        if topic == Topic::Ties {
            self.ties(scene, raster);
        }
        let shown = [a, b, c, d].into_iter().take(2 + scene.triangles.len());
        for ((at, key), color) in shown.zip(CORNER_KEYS).zip(CORNER_COLORS) {
            self.frame.handle(key, at, color);
            let side = if at.x < (a.x + b.x + c.x) / 3.0 { Side::Left } else { Side::Right };
            let is_near_the_rim = (at.x - SIDE as f32 / 2.0).abs() > 9.0;
            self.note(key, at, color, 0.0, if is_near_the_rim { Side::Above } else { side });
        }
    }

    /// Dots the centres that lie exactly on an edge.
    fn ties(&mut self, scene: &Scene, raster: &Raster) {
        for (index, &count) in (0..).zip(&raster.counts) {
            let pixel = ivec2(index % scene.side, index / scene.side);
            let p = pixel.as_vec2() + 0.5;
            let is_on =
                |a: Vec2, b: Vec2| (b - a).perp_dot(p - a) == 0.0 && (a - p).dot(b - p) <= 0.0;
            let is_tied = |it: &[Corner; 3]| (0..3).any(|i| is_on(it[i].at, it[(i + 1) % 3].at));
            if scene.triangles.iter().any(is_tied) {
                let at = self.centre(pixel);
                self.sketch.dot(at, 3.5, INK).dot(at, 2.5, if count > 1 { CORAL } else { PAPER });
            }
        }
    }

    /// The sums of the triangle ABC at the chosen pixel.
    fn probe(&mut self, corners: &[Corner; 3]) {
        let (pixel, [a, b, c]) =
            (pixel_of(self.params.probe, self.params), corners.map(|it| it.at));
        let (p, edges) = (pixel.as_vec2() + 0.5, [(b, c), (c, a), (a, b)]);
        let e = Vec3::from(edges.map(|(from, to)| edge(from, to, p)));
        let finite = |weights: Vec3| if weights.is_finite() { weights } else { Vec3::ZERO };
        let on_screen = finite(weights(e));
        self.frame.readout("p", p);
        self.frame.readout("e", e);
        self.frame.readout("area", e.element_sum());
        self.frame.readout("weights", on_screen);
        self.frame.readout("w", Vec3::from(corners.map(|corner| corner.w)));
        self.frame.readout("on_surface", finite(self.params.on_surface(on_screen, corners)));
        if (b - a).perp_dot(c - a) == 0.0 {
            self.frame.message("no_area");
        }

        let (p, topic) = (self.world(p), self.params.topic);
        if topic == Topic::Edges {
            let Rect { min, max } = bounds(a, b, c);
            self.centres(Rect { min: self.world(min), max: self.world(max) });
        }
        for (i, (from, to)) in edges.into_iter().enumerate() {
            let (from, to, color) = (self.world(from), self.world(to), CORNER_COLORS[i]);
            if topic == Topic::Edges {
                let way = (to - from).normalize_or_zero();
                let foot = from + way * way.dot(p - from);
                self.sketch.line(from, foot, Stroke::new(color, 1.0).dashed());
                self.sketch.arrow(from, to - way * 0.6, Stroke::new(color, 3.0));
                self.stroke(p, foot, Stroke::new(color, 2.0));
                self.note("e", p.lerp(foot, 0.6), color, e[i], Side::Centre);
            } else if topic == Topic::Weights {
                let middle = (from + to + p) / 3.0;
                let part = [from, to, p].map(|it| it + (middle - it).clamp_length_max(0.45));
                self.sketch.outline(&part, Stroke::new(INK.alpha(0.55), 5.0));
                self.sketch.outline(&part, Stroke::new(color, 2.5));
                let key = ["of_a", "of_b", "of_c"][i];
                self.note(key, middle, color, on_screen[i], Side::Centre);
            }
        }
        self.frame_pixel(pixel, AMBER);
        self.frame.handle("probe", p, AMBER);
    }

    /// The box that is searched, and the centres in it.
    fn centres(&mut self, area: Rect) {
        self.sketch.outline(&area.corners(), Stroke::new(VIOLET, 2.0).dashed());
        for index in (0..SIDE * SIDE).take_while(|_| self.params.detail == 1) {
            let at = ivec2(index % SIDE, index / SIDE).as_vec2() + 0.5;
            if area.contains(at) {
                self.sketch.dot(at, 1.4, MIST);
            }
        }
    }

    fn line(&mut self, ends: [IVec2; 2], pixels: &[(IVec2, i32)]) {
        let ([from, to], size) = (ends.map(|end| self.centre(end)), (ends[1] - ends[0]).abs());
        let (run, rise) = (size.max_element(), size.min_element());
        self.stroke(from, to, Stroke::new(PAPER, 1.25));
        self.frame.handle("from", from, TEAL);
        self.frame.handle("to", to, TEAL);
        if self.params.topic != Topic::Line {
            return;
        }
        let corner = if size.x >= size.y { vec2(to.x, from.y) } else { vec2(from.x, to.y) };
        self.sketch.path([from, corner, to], Stroke::new(VIOLET, 1.5).dashed());
        let [run_side, rise_side] =
            if size.x >= size.y { [Side::Above, Side::Right] } else { [Side::Right, Side::Below] };
        self.note("run", from.lerp(corner, 0.7), VIOLET, run as f32, run_side);
        self.note("rise", corner.midpoint(to), VIOLET, rise as f32, rise_side);
        let step = self.params.step.min(run) as usize;
        if let (Some(&(pixel, error)), Some(&(_, before))) =
            (pixels.get(step), pixels.get(step.saturating_sub(1)))
        {
            self.frame_pixel(pixel, AMBER);
            self.frame.handle("step", self.centre(pixel), AMBER);
            let grown = before + 2 * rise;
            for (name, value) in [("run", run), ("rise", rise), ("before", before)] {
                self.frame.readout(name, value);
            }
            for (name, value) in
                [("grown", grown), ("error", error), ("across", (grown > run).into())]
            {
                self.frame.readout(name, value);
            }
        }
    }
}
