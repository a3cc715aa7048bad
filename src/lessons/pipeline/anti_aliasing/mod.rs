//! One sample, supersampling, multisampling and an edge filter, on the same few large pixels.
//! All four are shaders, so they give the same picture on the canvas, in a capture and in the inspector.

mod coverage;
mod diagram;
mod scene;

use crate::lessons::prelude::*;
use scene::Boat;

choices! {
    Subject { Boat = "boat", Signal = "signal" }
}

choices! {
    Method { One = "one", Super = "super", Multi = "multi", Filter = "filter", All = "all" }
}

choices! {
    Pattern { Turned = "turned", Square = "square" }
}

params! {
    subject: Subject = Subject::Boat, pick();
    method: Method = Method::All, pick().when("subject=boat");
    pattern: Pattern = Pattern::Turned, pick();
    /// Stripes in each pixel.
    frequency: f32 = 0.2, slider(0.05, 1.5);
    /// The pixels along the shorter side of a picture.
    pixels: u32 = 36, whole(12, 96).when("subject=boat");
    /// In degrees.
    lean: f32 = -4.0, slider(-20.0, 20.0).when("subject=boat");
    /// In the scene's units.
    probe: Vec2 = vec2(0.42, 0.25), drag(-2.0, 2.0).when("subject=boat");
    moving: bool = true, toggle();
    guides: bool = true, toggle();
    trust_multisampling: bool = false, pitfall().when("subject=boat").staged_with("frequency=0.9");
}

const BOAT: Program = program!(
    "draw/cover.vert",
    "anti-aliasing/boat.frag",
    "anti-aliasing/technique.glsl",
    "anti-aliasing/pitfalls.glsl",
);
const FILTER: Program =
    program!("draw/cover.vert", "anti-aliasing/filter.frag", "anti-aliasing/technique.glsl");
const SIGNAL: Program =
    program!("draw/cover.vert", "anti-aliasing/signal.frag", "anti-aliasing/technique.glsl");

const METHODS: [Method; 4] = [Method::One, Method::Super, Method::Multi, Method::Filter];
/// In a row of the signal.
const ROW_PIXELS: f32 = 20.0;

/// Where the pictures go, and how their large pixels lie in each.
struct Layout {
    panels: Vec<(Method, Rect)>,
    /// The CSS pixels along the side of a large one.
    zoom: f32,
    /// In large pixels. The last column and row may be cut short.
    size: UVec2,
    /// The large pixels in one of the scene's units.
    unit: f32,
}

impl Layout {
    fn new(screen: Screen, params: &Params) -> Self {
        let area = if params.guides { diagram::places(screen.area()).0 } else { screen.area() };
        let (methods, each_way) = match params.method {
            Method::All => (&METHODS[..], 2.0),
            _ => (std::slice::from_ref(&params.method), 1.0),
        };
        let whole = |at: Vec2| (at * screen.scale).round() / screen.scale;
        let cell = area.size() / each_way;
        let size = whole(cell - 4.0).max(Vec2::ONE);
        let panels = (0..).zip(methods).map(|(index, &method)| {
            let corner = area.min + cell * ivec2(index % 2, index / 2).as_vec2() + 2.0;
            (method, Rect::at(whole(corner), size))
        });
        let zoom = screen.whole_zoom(size.min_element() / params.pixels as f32);
        Self {
            panels: panels.collect(),
            zoom,
            size: (size / zoom).ceil().as_uvec2().min(UVec2::splat(2048)),
            unit: params.pixels as f32 / 2.0,
        }
    }

    fn middle(&self) -> Vec2 {
        (self.size / 2).as_vec2()
    }

    /// From large pixels, y up, to the canvas.
    fn on_canvas(&self, panel: Rect, pixel: Vec2) -> Vec2 {
        panel.point(0.0, 1.0) + pixel * vec2(self.zoom, -self.zoom)
    }
}

pub struct AntiAliasing;

impl Lesson for AntiAliasing {
    type Params = Params;
    /// A picture for each of [`METHODS`].
    type Gpu = [FittedTarget; 4];

    const KEYS: &[Key] = &[];
    const MULTISAMPLE: bool = false;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Self::Gpu {
        [
            gl.fitted(|gl, size| gl.target("one sample", size)),
            gl.fitted(|gl, size| gl.target("supersampled", size)),
            gl.fitted(|gl, size| gl.target("multisampled", size)),
            gl.fitted(|gl, size| gl.target("edge filter", size)),
        ]
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        if let Some(drag) = input.drag("probe") {
            let layout = Layout::new(input.screen, params);
            let origin = layout.on_canvas(layout.panels[0].1, layout.middle());
            params.probe = (drag.flat() - origin) * vec2(1.0, -1.0) / (layout.zoom * layout.unit);
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.moving
    }

    fn draw(&self, targets: &Self::Gpu, params: &Params, frame: &mut Frame) {
        let seconds = if params.moving { frame.time } else { 0.0 };
        match params.subject {
            Subject::Boat => draw_boats(frame, targets, seconds, params),
            Subject::Signal => draw_signal(frame, 0.4 * seconds, params),
        }
    }
}

fn draw_boats(frame: &mut Frame, targets: &[FittedTarget; 4], seconds: f32, params: &Params) {
    let layout = Layout::new(frame.screen, params);
    let lean = params.lean + 4.0 * (0.6 * seconds).sin();
    let boat = Boat::new(lean.to_radians(), layout.middle(), layout.unit);
    let target = |method: Method| targets[method as usize].at(layout.size);
    let is_shown = |method| params.method == method || params.method == Method::All;

    for (method, label, program) in [
        (Method::One, "one sample", BOAT),
        (Method::Super, "supersampled", BOAT.defining("SUPERSAMPLE")),
        (Method::Multi, "multisampled", BOAT.defining("MULTISAMPLE")),
    ] {
        if is_shown(method) || (method == Method::One && is_shown(Method::Filter)) {
            frame.pass(Pass { target: &target(method), clear: None }, |frame| {
                with_boat(frame.program(&program), &boat, params).cover(label, State::GL_DEFAULT);
            });
        }
    }
    if is_shown(Method::Filter) {
        frame.pass(Pass { target: &target(Method::Filter), clear: None }, |frame| {
            frame
                .program(&FILTER)
                .texture("u_picture", target(Method::One).color(), Sampler::LINEAR)
                .cover("edge filter", State::GL_DEFAULT);
        });
    }

    frame.clear("clear", Clear::all(INK));
    for &(method, place) in &layout.panels {
        // A pass leaves its first row at the bottom.
        let shown = place.size() / layout.zoom / layout.size.as_vec2();
        let uv = Rect { min: vec2(0.0, shown.y), max: vec2(shown.x, 0.0) };
        let patch = [TexturePatch { uv, ..TexturePatch::whole(place) }];
        TexturePatch::draw_all(frame, "magnify", target(method).color(), Sampler::NEAREST, &patch);
    }
    diagram::of_boats(frame, &layout, &boat, params);
}

fn with_boat<'a>(mut draw: Draw<'a>, boat: &Boat, params: &Params) -> Draw<'a> {
    for (corner, name) in ["u_a", "u_b", "u_c"].into_iter().enumerate() {
        draw.uniform(name, &boat.corners.map(|triangle| triangle[corner])[..]);
    }
    draw.uniform("u_paint", &boat.colors.map(Color::vec4)[..])
        .uniform("u_sky", scene::SKY)
        .uniform("u_stripe", scene::STRIPE)
        .uniform("u_striped", scene::MAINSAIL as i32)
        .uniform("u_across", boat.across)
        .uniform("u_frequency", params.frequency)
        .uniform("u_turned", params.pattern == Pattern::Turned)
        .uniform("u_trust_multisampling", params.trust_multisampling);
    draw
}

/// Three rows under a graph: the stripes themselves, and what one and four samples make of them.
fn draw_signal(frame: &mut Frame, shift: f32, params: &Params) {
    let (graph, below) = frame.area().rows(0.48);
    let plot = Plot { panel: graph, low: vec2(0.0, -0.1), high: vec2(ROW_PIXELS, 1.1) };
    let (left, width) = (plot.inner().min.x, plot.inner().size().x);
    let height = below.size().y / 3.0;
    let rows = [0.0, 1.0, 2.0]
        .map(|row| Rect::new(left, below.min.y + row * height, width, (height - 8.0).max(1.0)));
    frame.clear("clear", Clear::all(INK));
    for (place, samples) in rows.into_iter().zip([0, 1, 4]) {
        let viewport = frame.screen.pixel_rect(place);
        frame.view(&Camera::pixels(place));
        frame
            .program(&SIGNAL)
            .uniform("u_row", vec2(viewport.x as f32, viewport.width as f32 / ROW_PIXELS))
            .uniform("u_samples", samples)
            .uniform("u_shift", shift)
            .uniform("u_frequency", params.frequency)
            .uniform("u_turned", params.pattern == Pattern::Turned)
            .uniform("u_dark", scene::SKY)
            .uniform("u_bright", PAPER)
            .cover("a row of stripes", State::GL_DEFAULT);
    }
    diagram::of_signal(frame, &plot, rows, shift, params);
}
