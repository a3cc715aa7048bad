//! A second view inside the first. The viewport fits its picture into a rectangle. The scissor test
//! keeps everything else out of the rest of the canvas, above all the clear, which knows no viewport.

mod diagram;
mod pitfalls;
mod scene;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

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

    fn scissor_box(&self, screen: Screen) -> PixelRect {
        let inset = self.inset(screen.area());
        let top_left = technique::device_pixels(inset.min, screen.scale);
        let size = technique::device_pixels(inset.size(), screen.scale).max(IVec2::ONE);
        let place =
            if self.y_from_top { pitfalls::box_from_the_top } else { technique::scissor_box };
        place(top_left, size, screen.pixels.y as i32)
    }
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
        Self { island: scene::island(&mut setup.rng()) }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            sea: gl.model("sea", &scene::sea()),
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
        let main = scene::overview(frame.area(), params.camera);
        frame.clear("clear the whole canvas", Clear::all(Stage::DAY.horizon));
        frame.view(&main);
        Stage::DAY.sky_above_horizon(frame, State::GL_DEFAULT);
        let labels = ["main view: sea", "main view: island", "main view: aeroplane"];
        draw_world(frame, gpu, State::SOLID, labels);

        let pixels = params.scissor_box(frame.screen);
        let scissor = (params.confine != Confine::Viewport).then_some(pixels);
        let viewport = match params.confine {
            Confine::Scissor => frame.area(),
            Confine::Both | Confine::Viewport => technique::viewport(pixels, frame.screen),
        };

        let clear =
            if params.keep_depth { pitfalls::clear_color_only } else { technique::clear_box };
        let clear = clear(SLATE, scissor);
        let label = match (clear.scissor, clear.depth) {
            (Some(_), Some(_)) => "clear colour and depth, inside the scissor box only",
            (Some(_), None) => "clear colour but not depth, inside the scissor box",
            (None, _) => "clear with no scissor box: the viewport does not confine it",
        };
        frame.clear(label, clear);
        frame.view(&scene::chase(viewport, frame.time));
        Stage::DAY.sky(frame, technique::confined(State::GL_DEFAULT, scissor));
        let labels = ["second view: sea", "second view: island", "second view: aeroplane"];
        draw_world(frame, gpu, technique::confined(State::SOLID, scissor), labels);

        frame.view_pixels();
        diagram::draw(frame, params, pixels);
    }
}

/// One world, through whichever camera and viewport the frame has.
fn draw_world(frame: &mut Frame, gpu: &Gpu, state: State, labels: [&'static str; 3]) {
    let ([sea, island, aeroplane], time) = (labels, frame.time);
    scene::draw_sea(frame, sea, &gpu.sea, state);
    Stage::DAY
        .lit(frame)
        .draw(island, &gpu.island, state)
        .uniform("u_model", scene::flight(time))
        .draw(aeroplane, &gpu.aeroplane, state);
}
