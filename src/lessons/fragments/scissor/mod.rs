//! A second view inside the first. The viewport fits its picture into a rectangle. The scissor test
//! keeps everything else out of the rest of the canvas, above all the clear, which knows no viewport.

mod island;

use crate::lessons::prelude::*;

choices! {
    Confine { Both = "both", Scissor = "scissor", Viewport = "viewport" }
}

params! {
    confine: Confine = Confine::Both, pick();
    /// The rectangle, in percentages of the canvas and from its top left, as a page is laid out.
    left: f32 = 61.0, slider(0.0, 95.0);
    top: f32 = 51.0, slider(0.0, 95.0);
    width: f32 = 36.0, slider(5.0, 100.0);
    height: f32 = 38.0, slider(5.0, 100.0);
    guides: bool = true, toggle();
    camera: Orbit = Orbit::new(0.0, 13.0, 23.0), orbit(14.0, 50.0);
    keep_depth: bool = false, pitfall();
    y_from_top: bool = false, pitfall();
}

impl Params {
    /// Where the second view is meant to be, in CSS pixels with y down.
    fn inset(&self, canvas: Rect) -> Rect {
        let percent = canvas.size() / 100.0;
        Rect::at(vec2(self.left, self.top) * percent, vec2(self.width, self.height) * percent)
    }
}

/// GL wants device pixels, and measures y from the bottom of the canvas to the bottom of the box.
fn scissor_box(inset: Rect, screen: Screen, y_from_top: bool) -> PixelRect {
    let [x, top] = (inset.min * screen.scale).round().as_ivec2().to_array();
    let [width, height] =
        (inset.size() * screen.scale).round().as_ivec2().max(IVec2::ONE).to_array();
    let y = if y_from_top { top } else { screen.pixels.y as i32 - top - height };
    PixelRect { x, y, width, height }
}

pub struct Scissor {
    island: Model,
}

pub struct Gpu {
    sea: Mesh,
    island: Mesh,
    aeroplane: Mesh,
}

impl Lesson for Scissor {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, _: &Params) -> Self {
        Self { island: island::island(&mut setup.rng()) }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            sea: gl.model("sea", &island::sea()),
            island: gl.model("island", &self.island),
            aeroplane: gl.model("aeroplane", &props::aeroplane().without_slivers()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        let percent =
            |key| input.drag(key).map(|drag| drag.flat() / input.screen.area().size() * 100.0);
        if let Some(corner) = percent("move") {
            (params.left, params.top) = corner.into();
        }
        if let Some(corner) = percent("resize") {
            (params.width, params.height) = (corner - vec2(params.left, params.top)).into();
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let main = island::overview(frame.area(), params.camera);
        frame.clear("clear the whole canvas", Clear::all(Stage::DAY.horizon));
        frame.view(&main);
        Stage::DAY.sky_above_horizon(frame, State::GL_DEFAULT);
        let labels = ["main view: sea", "main view: island", "main view: aeroplane"];
        draw_world(frame, gpu, None, labels);

        let inset = params.inset(frame.area());
        let pixels = scissor_box(inset, frame.screen, params.y_from_top);
        let scissor = (params.confine != Confine::Viewport).then_some(pixels);
        let viewport = match params.confine {
            Confine::Scissor => frame.area(),
            Confine::Both | Confine::Viewport => frame.screen.area_of(pixels),
        };

        // The main view has left its depths behind, and they would hide parts of the second.
        let depth = (!params.keep_depth).then_some(1.0);
        let label = match (scissor, depth) {
            (Some(_), Some(_)) => "clear colour and depth, inside the scissor box only",
            (Some(_), None) => "clear colour but not depth, inside the scissor box",
            (None, _) => "clear with no scissor box: the viewport does not confine it",
        };
        frame.clear(label, Clear { depth, scissor, ..Clear::color(SLATE) });
        frame.view(&island::chase(viewport, frame.time));
        Stage::DAY.sky(frame, State { scissor, ..State::GL_DEFAULT });
        let labels = ["second view: sea", "second view: island", "second view: aeroplane"];
        draw_world(frame, gpu, scissor, labels);

        frame.view_pixels();
        draw_guides(frame, params, inset, pixels);
    }
}

/// One world, through whichever camera and viewport the frame has.
fn draw_world(frame: &mut Frame, gpu: &Gpu, scissor: Option<PixelRect>, labels: [&'static str; 3]) {
    let ([sea, island, aeroplane], time) = (labels, frame.time);
    let state = State { scissor, ..State::SOLID };
    island::draw_sea(frame, sea, &gpu.sea, state);
    Stage::DAY
        .lit(frame)
        .draw(island, &gpu.island, state)
        .uniform("u_model", island::flight(time))
        .draw(aeroplane, &gpu.aeroplane, state);
}

/// The frame where the view is meant to be, and the numbers that GL was given, as lengths.
fn draw_guides(frame: &mut Frame, params: &Params, inset: Rect, pixels: PixelRect) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn the_box_covers_the_rectangle_on_any_display() {
        for_seeds(|rng| {
            let pixels = uvec2(rng.u32(300..2000), rng.u32(300..2000));
            let screen = Screen { pixels, scale: between(rng, 1.0, 3.0) };
            let [left, top, width, height] = [(); 4].map(|_| between(rng, 5.0, 95.0));
            let inset =
                Params { left, top, width, height, ..Params::default() }.inset(screen.area());
            let covered = screen.area_of(scissor_box(inset, screen, false));
            assert!(
                covered.min.abs_diff_eq(inset.min, 0.51)
                    && covered.max.abs_diff_eq(inset.max, 1.01)
            );
        });
    }
}
