//! Deferred shading. The scene is drawn once into a G-buffer, with no lighting. Each lamp is then a
//! small disc that lights only what lies under it.

mod diagram;
mod pitfalls;
mod scene;
mod technique;

use crate::lessons::prelude::*;

choices! {
    Method { Deferred = "deferred", Forward = "forward" }
}

choices! {
    Layer {
        Paint = "paint", Normal = "normal", Depth = "depth", Light = "light", Occlusion = "occlusion",
        Picture = "picture",
    }
}

params! {
    method: Method = Method::Deferred, pick();
    layer: Layer = Layer::Picture, pick().when("method=deferred");
    count: u32 = 200, whole(0, 1000);
    reach: f32 = 1.1, slider(0.4, 2.0);
    ambient: f32 = 0.09, slider(0.0, 1.0);
    occlusion: bool = true, toggle().when("method=deferred");
    around: f32 = 0.6, slider(0.1, 1.5).when("method=deferred&occlusion=1");
    discs: bool = false, toggle().when("method=deferred");
    guides: bool = true, toggle();
    camera: Orbit = Orbit::new(-28.0, 36.0, 15.0), orbit(12.0, 26.0).pitch(22.0, 85.0);
    glass_in_buffer: bool = false, pitfall().when("method=deferred");
    raw_normals: bool = false, pitfall().when("method=deferred");
}

macro_rules! deferred_program {
    ($vertex:literal, $($path:literal),+) => {
        program!(
            $vertex,
            $($path,)+
            "deferred/technique.glsl",
            "deferred/pitfalls.glsl",
            "deferred/g-buffer.glsl",
            "deferred/lamps.glsl",
            "light/display.glsl",
            "gamma/technique.glsl"
        )
    };
}
const FILL: Program = deferred_program!("deferred/surface.vert", "deferred/fill.frag");
const LAMP: Program = deferred_program!("deferred/lamp.vert", "deferred/lamp.frag");
const OCCLUSION: Program = deferred_program!("draw/cover.vert", "deferred/occlusion.frag");
const COMBINE: Program = deferred_program!("draw/cover.vert", "deferred/combine.frag");
const FORWARD: Program = deferred_program!("deferred/surface.vert", "deferred/forward.frag");
const GLASS: Program = deferred_program!("deferred/surface.vert", "deferred/glass.frag");

/// A fragment shader can count on only 224 uniform vectors.
const MOST_FORWARD_LAMPS: u32 = 200;
const BLACK: Color = Color::hex(0);

pub struct Deferred;

pub struct Gpu {
    cloister: Mesh,
    dome: Mesh,
    g_buffer: FittedTarget,
    light: FittedTarget,
    occlusion: FittedTarget,
}

/// What the passes before the picture have drawn.
pub struct Layers {
    g_buffer: Target,
    light: Target,
    occlusion: Target,
}

/// The corners of an octagon that hides all that a lamp can reach.
fn disc(lamp: Vec4, eye: Vec3, reach: f32) -> [Vec3; 8] {
    let to_eye = eye - lamp.truncate();
    let radius = technique::disc_radius(reach, to_eye.length()) / (PI / 8.0).cos();
    let (right, up) = to_eye.normalize().any_orthonormal_pair();
    std::array::from_fn(|corner| {
        let Vec2 { x, y } = Vec2::from_angle(corner as f32 * TAU / 8.0) * radius;
        lamp.truncate() + right * x + up * y
    })
}

impl Layers {
    /// Starts a draw whose program includes `g-buffer.glsl`.
    fn reading<'a>(&self, frame: &'a mut Frame, program: &Program, params: &Params) -> Draw<'a> {
        let to_world = frame.camera().view_projection().inverse();
        let mut draw = frame.program(program);
        draw.texture("u_normals", &self.g_buffer.colors[1], Sampler::NEAREST)
            .texture("u_depths", &self.g_buffer.depth_stencil, Sampler::NEAREST)
            .uniform("u_to_world", to_world)
            .uniform("u_size", self.g_buffer.size().as_vec2())
            .uniform("u_reach", params.reach)
            .uniform("u_raw_normals", params.raw_normals);
        draw
    }

    fn add_lamps(&self, frame: &mut Frame, lamps: &[Vec4], params: &Params) {
        let (mut vertices, eye) = (frame.borrow_vertices(), frame.camera().eye());
        for &lamp in lamps {
            let corners = disc(lamp, eye, params.reach);
            for corner in (1..7).flat_map(|fan| [0, fan, fan + 1]) {
                vertices.extend_from_slice(corners[corner].as_ref());
                vertices.extend_from_slice(lamp.as_ref());
            }
        }
        let state = technique::adding_up();
        self.reading(frame, &LAMP, params).stream(
            "a disc for each lamp",
            &vertices,
            &[3, 4],
            state,
        );
        frame.return_vertices(vertices);
    }
}

impl Gpu {
    fn draw_layers(
        &self,
        frame: &mut Frame,
        lamps: &[Vec4],
        with_glass: bool,
        params: &Params,
    ) -> Layers {
        let (size, camera) = (frame.screen.pixels, frame.camera());
        let layers = Layers {
            g_buffer: self.g_buffer.at(size),
            light: self.light.at(size),
            occlusion: self.occlusion.at((size + 1) / 2),
        };
        let look = |frame: &mut Frame| frame.view(&Camera { area: frame.area(), ..camera });

        let clear = Some(("clear the G-buffer", Clear::all(BLACK)));
        frame.pass(Pass { target: &layers.g_buffer, clear }, |frame| {
            look(frame);
            let mut draw = frame.program(&FILL);
            draw.uniform("u_raw_normals", params.raw_normals);
            draw.draw("cloister", &self.cloister, State::SOLID);
            if with_glass {
                draw.draw("glass", &self.dome, State::SOLID);
            }
        });
        let clear = Some(("clear the lamplight", Clear::color(BLACK)));
        frame.pass(Pass { target: &layers.light, clear }, |frame| {
            look(frame);
            layers.add_lamps(frame, lamps, params);
        });
        let clear = (!params.occlusion).then_some(("no occlusion", Clear::color(WHITE)));
        frame.pass(Pass { target: &layers.occlusion, clear }, |frame| {
            look(frame);
            if params.occlusion {
                layers
                    .reading(frame, &OCCLUSION, params)
                    .uniform("u_focal", camera.projection.y_axis.y * size.y as f32 / 2.0)
                    .uniform("u_around", params.around)
                    .cover("ambient occlusion", State::GL_DEFAULT);
            }
        });
        layers
    }
}

impl Lesson for Deferred {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        const G_BUFFER: &[(&str, Format)] = &[("paint", Format::Rgba8), ("normal", Format::Rgba8)];
        const LAMPLIGHT: &[(&str, Format)] = &[("lamplight", Format::Rgb10A2)];
        Gpu {
            cloister: gl.model("cloister", &scene::cloister()),
            dome: gl.model("glass", &scene::dome()),
            g_buffer: gl.fitted(|gl, size| gl.target_with("G-buffer", size, G_BUFFER)),
            light: gl.fitted(|gl, size| gl.target_with("lamplight", size, LAMPLIGHT)),
            occlusion: gl.fitted(|gl, size| gl.target("occlusion", size)),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let is_deferred = params.method == Method::Deferred;
        let count = if is_deferred { params.count } else { params.count.min(MOST_FORWARD_LAMPS) };
        if count < params.count {
            frame.message("too_many");
        }
        let lamps = Vec::from_iter(scene::lamps(count, frame.time));
        let goes_in = match params.glass_in_buffer {
            true => pitfalls::everything_goes_in,
            false => technique::goes_in_g_buffer,
        };
        let is_glass_stored = is_deferred && goes_in(scene::GLASS_ALPHA);

        frame.view(&params.camera.camera(frame.area(), Vec3::NEG_Y * 0.6));
        let layers = is_deferred.then(|| gpu.draw_layers(frame, &lamps, is_glass_stored, params));
        frame.clear("clear", Clear::all(INK));
        if let Some(layers) = &layers {
            let program = if params.occlusion { COMBINE.defining("OCCLUSION") } else { COMBINE };
            let state = State { depth_func: Some(Compare::Always), ..State::GL_DEFAULT };
            layers
                .reading(frame, &program, params)
                .texture("u_paint", layers.g_buffer.color(), Sampler::NEAREST)
                .texture("u_light", layers.light.color(), Sampler::NEAREST)
                .texture("u_open", layers.occlusion.color(), Sampler::LINEAR)
                .uniform("u_ambient", params.ambient)
                .cover("paint times light", state);
        } else {
            // GL refuses an empty array.
            let given = if lamps.is_empty() { &[Vec4::ZERO] } else { &lamps[..] };
            frame
                .program(&FORWARD)
                .uniform("u_lamps", given)
                .uniform("u_count", count as i32)
                .uniform("u_reach", params.reach)
                .uniform("u_ambient", params.ambient)
                .draw("cloister, under every lamp", &gpu.cloister, State::SOLID);
        }
        diagram::sparks(frame, &lamps);
        if !is_glass_stored {
            let state = State { cull_face: Some(Face::Back), ..State::TRANSLUCENT };
            frame
                .program(&GLASS)
                .uniform("u_alpha", scene::GLASS_ALPHA)
                .draw("glass", &gpu.dome, state);
        }
        diagram::draw(frame, layers.as_ref(), &lamps, params);
    }
}
