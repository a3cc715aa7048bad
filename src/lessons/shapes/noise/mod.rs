//! Patterns from chance: a hash, value and gradient noise, octaves and warping, and what to paint.

mod diagram;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    Paint {
        All = "all",
        Grey = "grey",
        Clouds = "clouds",
        Wood = "wood",
        Land = "land",
        Line = "line",
    }
}

choices! {
    Kind { Hash = "hash", Value = "value", Gradient = "gradient" }
}

params! {
    paint: Paint = Paint::All, pick();
    kind: Kind = Kind::Gradient, pick();
    octaves: u32 = 5, whole(1, 7);
    gain: f32 = 0.5, slider(0.0, 1.0);
    warp: f32 = 0.0, slider(0.0, 2.0);
    /// From the top of a wide picture to its bottom.
    cells: f32 = 4.0, slider(2.0, 24.0).logarithmic();
    centre: Vec2 = vec2(3.8, 2.0), drag(-99.0, 99.0);
    probe: Vec2 = vec2(1.25, 1.5), drag(-99.0, 99.0);
    lattice: bool = false, toggle();
    guides: bool = true, toggle();
    linear_fade: bool = false, pitfall().staged_with("paint=land&kind=value&octaves=1&warp=0");
}

const FIELD: Program =
    program!("draw/cover.vert", "noise/field.frag", "noise/technique.glsl", "noise/pitfalls.glsl");
const PAINT: Program = program!("draw/cover.vert", "noise/paint.frag", "noise/paints.glsl");

impl Params {
    /// CSS pixels to a cell.
    fn zoom(&self, area: Rect) -> f32 {
        area.size().y.min(area.size().x / 1.6).max(1.0) / self.cells
    }

    /// The part of the plane in the picture. A graph shows one row of the lattice, on which the
    /// rows above and below have no weight, so that is noise in one dimension.
    fn seen(&self, area: Rect) -> Rect {
        let size = area.size() / self.zoom(area);
        match self.paint {
            Paint::Line => Rect::around(self.centre.with_y(self.point().y), size.with_y(0.0)),
            _ => Rect::around(self.centre, size),
        }
    }

    /// Where the noise is worked out for the formulas.
    fn point(&self) -> Vec2 {
        match self.paint {
            Paint::Line => self.probe.with_y(self.probe.y.floor()),
            _ => self.probe,
        }
    }

    /// Each paint that shows, with its part of the picture.
    fn strips(&self, area: Rect) -> impl Iterator<Item = (Paint, Rect)> {
        let paints = match self.paint {
            Paint::All => &Paint::ALL[1..5],
            one => &Paint::ALL[one as usize..][..1],
        };
        let size = area.size() / vec2(paints.len() as f32, 1.0);
        let strip = move |index| Rect::at(area.min + Vec2::X * size.x * index as f32, size);
        paints.iter().enumerate().map(move |(index, &paint)| (paint, strip(index)))
    }
}

pub struct Noise;

impl Lesson for Noise {
    type Params = Params;
    type Gpu = FittedTarget;

    const KEYS: &[Key] = &[];

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> FittedTarget {
        gl.fitted(|gl, size| gl.target("noise", size))
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        let area = input.screen.area();
        let zoom = params.zoom(area);
        let free = if params.paint == Paint::Line { Vec2::X } else { Vec2::ONE };
        params.centre -= free * input.pointer.dragged / zoom;
        if let Some(drag) = input.drag("probe") {
            let wanted = params.centre + (drag.to - area.centre()) / zoom;
            params.probe += free * (wanted - params.probe);
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, target: &FittedTarget, params: &Params, frame: &mut Frame) {
        let (area, screen) = (frame.area(), frame.screen);
        let [_, upper_right, _, lower_left] = params.seen(area).corners();
        let target = &target.at(screen.pixels);
        let kind = ["HASH", "VALUE", "GRADIENT"][params.kind as usize];
        frame.pass(Pass { target, clear: None }, |frame| {
            frame
                .program(&FIELD.defining(kind))
                .uniform("u_lower_left", lower_left)
                .uniform("u_upper_right", upper_right)
                .uniform("u_octaves", params.octaves as i32)
                .uniform("u_gain", params.gain)
                .uniform("u_warp", params.warp)
                .uniform("u_linear_fade", params.linear_fade)
                .cover("work out the noise", State::GL_DEFAULT);
        });

        frame.clear("clear", Clear::all(INK));
        for (paint, strip) in params.strips(area) {
            let (define, label) = match paint {
                Paint::All | Paint::Grey => ("GREY", "paint it grey"),
                Paint::Clouds => ("CLOUDS", "paint clouds"),
                Paint::Wood => ("WOOD", "paint wood"),
                Paint::Land => ("LAND", "paint land"),
                Paint::Line => ("LINE", "paint a graph"),
            };
            frame
                .program(&PAINT.defining(define))
                .texture("u_noise", target.color(), Sampler::NEAREST)
                .uniform("u_lower_left", lower_left)
                .uniform("u_upper_right", upper_right)
                .uniform("u_pixels_a_cell", params.zoom(area) * screen.scale)
                .cover(
                    label,
                    State { scissor: Some(screen.pixel_rect(strip)), ..State::GL_DEFAULT },
                );
        }
        diagram::draw(frame, params);
    }
}
