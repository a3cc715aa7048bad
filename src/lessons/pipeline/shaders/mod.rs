//! GLSL from zero: a sunset that one fragment shader paints, a line at a time.

mod diagram;

use crate::lessons::prelude::*;

choices! {
    Edge { Step = "step", Smoothstep = "smoothstep" }
}

params! {
    layers: i32 = 5, whole(1, 5);
    /// In CSS pixels. At 1, each of the device's own pixels has its own colour.
    pixel: u32 = 1, whole(1, 60);
    probe: Vec2 = vec2(-0.5, 0.35), drag(-3.0, 3.0);
    swap: bool = false, toggle();
    bands: i32 = 12, whole(2, 200);
    sun: Vec2 = vec2(0.45, 0.15), drag(-3.0, 3.0);
    radius: f32 = 0.3, slider(0.05, 0.8);
    edge: Edge = Edge::Smoothstep, pick();
    blur: f32 = 0.01, slider(0.002, 0.4).when("edge=smoothstep");
    graph: bool = false, toggle();
    guides: bool = true, toggle();
    aspect_ignored: bool = false, pitfall();
    integer_division: bool = false, pitfall();
}

const SUNSET: Program = program!(
    "draw/cover.vert",
    "shaders/sunset.frag",
    "shaders/technique.glsl",
    "shaders/pitfalls.glsl",
);

impl Params {
    /// A phone's canvas is square, where ignoring the aspect would do no harm. It is then cut to be wide.
    fn picture(&self, canvas: Rect) -> Rect {
        let hides_the_mistake = self.aspect_ignored && (0.8..1.25).contains(&canvas.aspect());
        if hides_the_mistake { canvas.rows(0.7 * canvas.aspect().min(1.0)).0 } else { canvas }
    }

    /// The CSS pixels in one unit of the picture, across and up.
    fn unit(&self, area: Rect) -> Vec2 {
        let half = area.size() / 2.0;
        vec2(if self.aspect_ignored { half.x } else { half.y }, -half.y)
    }

    /// In the device's pixels.
    fn square(&self, screen: Screen) -> f32 {
        if self.pixel == 1 { 1.0 } else { (self.pixel as f32 * screen.scale).round().max(1.0) }
    }
}

pub struct Sunset;

impl Lesson for Sunset {
    type Params = Params;
    type Gpu = ();

    const KEYS: &[Key] = &[];
    const MULTISAMPLE: bool = false;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, _: &Gl) {}

    fn input(&mut self, params: &mut Params, input: &Input) {
        let dragged = |key| {
            let drag = input.drag(key)?;
            let area = params.picture(drag.handle.camera.area);
            Some((drag.flat() - area.centre()) / params.unit(area))
        };
        (params.sun, params.probe) =
            (dragged("sun").unwrap_or(params.sun), dragged("probe").unwrap_or(params.probe));
    }

    fn moves(&self, params: &Params) -> bool {
        params.layers == 5
    }

    fn draw(&self, _: &(), params: &Params, frame: &mut Frame) {
        frame.clear("clear", Clear::all(INK));
        paint(frame, "the picture", params.picture(frame.area()), params);
        diagram::draw(frame, params);
    }
}

#[track_caller]
fn paint(frame: &mut Frame, label: &'static str, place: Rect, params: &Params) {
    let (viewport, seconds) = (frame.screen.pixel_rect(place), frame.time);
    let square = params.square(frame.screen);
    frame.view(&Camera::pixels(place));
    frame
        .program(&SUNSET)
        .uniform("u_corner", ivec2(viewport.x, viewport.y).as_vec2())
        .uniform("u_size", ivec2(viewport.width, viewport.height).as_vec2())
        .uniform("u_pixel", square)
        .uniform("u_layers", params.layers)
        .uniform("u_bands", params.bands)
        .uniform("u_sun", params.sun)
        .uniform("u_radius", params.radius)
        .uniform("u_blur", params.blur)
        .uniform("u_seconds", seconds)
        .uniform("u_soft", params.edge == Edge::Smoothstep)
        .uniform("u_swap", params.swap)
        .uniform("u_aspect_ignored", params.aspect_ignored)
        .uniform("u_integer_division", params.integer_division)
        .cover(label, State::GL_DEFAULT);
    frame.view_pixels();
}
