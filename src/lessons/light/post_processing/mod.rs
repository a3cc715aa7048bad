//! Effects that work on a finished picture: a kernel, a blur in two passes, and bloom.

mod diagram;
mod scene;

use crate::lessons::prelude::*;

choices! {
    Effect { Bloom = "bloom", Kernel = "kernel", Blur = "blur" }
}

choices! {
    Step { Scene = "scene", Bright = "bright", Across = "across", Up = "up", Result = "result" }
}

params! {
    effect: Effect = Effect::Bloom, pick();
    threshold: f32 = 1.0, slider(0.0, 12.0).when("effect=bloom");
    spread: u32 = 12, whole(1, 24).when("effect=bloom");
    strength: f32 = 0.8, slider(0.0, 3.0).when("effect=bloom");
    pass: Step = Step::Result, pick().when("effect=bloom");
    /// The kernel's rows.
    top: Vec3 = vec3(1.0, 2.0, 1.0), drag(-9.0, 9.0).when("effect=kernel");
    middle: Vec3 = vec3(2.0, 4.0, 2.0), drag(-9.0, 9.0).when("effect=kernel");
    bottom: Vec3 = vec3(1.0, 2.0, 1.0), drag(-9.0, 9.0).when("effect=kernel");
    /// As shares of the picture, from its top left.
    probe: Vec2 = vec2(0.705, 0.53), drag(0.0, 1.0).when("effect=kernel");
    radius: u32 = 3, whole(1, 8).when("effect=blur");
    separable: bool = true, toggle().when("effect=blur");
    pixel: u32 = 3, whole(2, 12).when("effect=kernel|blur");
    guides: bool = true, toggle();
    camera: Orbit = Orbit::new(0.0, 0.0, 15.0), orbit(8.0, 26.0).pitch(0.0, 40.0);
    not_normalised: bool = false, pitfall().staged_with("effect=kernel");
    clamp_first: bool = false, pitfall().staged_with("effect=bloom");
}

macro_rules! pass_program {
    ($($path:literal),+) => { program!($($path,)+ "post-processing/technique.glsl") };
}
const SCENE: Program = pass_program!(
    "post-processing/scene.vert",
    "post-processing/scene.frag",
    "post-processing/pitfalls.glsl"
);
const FILTER: Program = pass_program!(
    "draw/cover.vert",
    "post-processing/filter.frag",
    "post-processing/pitfalls.glsl"
);
const BRIGHT: Program = pass_program!("draw/cover.vert", "post-processing/bright.frag");
const SHOW: Program = pass_program!(
    "draw/cover.vert",
    "post-processing/show.frag",
    "light/display.glsl",
    "gamma/technique.glsl"
);

/// A glow has no fine detail, so its passes have one texel for this many CSS pixels each way.
const GLOW_TEXEL: f32 = 4.0;

impl Params {
    fn kernel(&self) -> Mat3 {
        Mat3::from_cols(self.top, self.middle, self.bottom).transpose()
    }

    fn camera(&self, area: Rect) -> Camera {
        let target = Vec3::Y * 1.45;
        Camera::perspective(area, self.camera.eye(target), target, 36.0, 400.0)
    }

    /// Of the targets that the filters draw into.
    fn size(&self, area: Rect) -> UVec2 {
        let texel = if self.effect == Effect::Bloom { GLOW_TEXEL } else { self.pixel as f32 };
        (area.size() / texel).ceil().as_uvec2().max(UVec2::ONE)
    }
}

pub struct PostProcessing {
    fair: ModelAsset,
}

pub struct Gpu {
    fair: Mesh,
    scene: FittedTarget,
    /// With large pixels and no smoothing, so that a filter's work on each can be seen.
    coarse_scene: FittedTarget,
    bright: FittedTarget,
    across: FittedTarget,
    filtered: FittedTarget,
}

/// What each pass drew, under the key of its label.
type Passes = Vec<(&'static str, Target)>;

/// A pass that covers `target`, reading `source`.
fn filter(
    frame: &mut Frame,
    label: &'static str,
    program: &Program,
    (source, target): (&Target, &Target),
    uniforms: &dyn Fn(&mut Draw),
) {
    frame.pass(Pass { target, clear: None }, |frame| {
        let mut draw = frame.program(program);
        uniforms(draw.texture("u_picture", source.color(), Sampler::NEAREST));
        draw.cover(label, State::GL_DEFAULT);
    });
}

impl Gpu {
    fn draw_scene(&self, frame: &mut Frame, target: &Target, params: &Params) {
        let camera = params.camera(frame.area());
        frame.pass(Pass { target, clear: Some(("clear", Clear::all(INK))) }, |frame| {
            frame.view(&Camera { area: frame.area(), ..camera });
            let state = State { cull_face: None, ..State::SOLID };
            let mut draw = frame.program(&SCENE);
            draw.uniform("u_clamp_first", params.clamp_first).draw("the fair", &self.fair, state);
        });
    }

    /// Blurs the last of `passes`, across and then up.
    fn blur(&self, frame: &mut Frame, passes: &mut Passes, radius: u32, params: &Params) {
        for (key, label, target, way) in [
            ("across", "blur across", &self.across, IVec2::X),
            ("up", "blur up", &self.filtered, IVec2::Y),
        ] {
            let source = &passes[passes.len() - 1].1;
            let target = target.at(source.size());
            filter(frame, label, &FILTER, (source, &target), &|draw| {
                draw.uniform("u_way", way)
                    .uniform("u_radius", radius as i32)
                    .uniform("u_not_normalised", params.not_normalised);
            });
            passes.push((key, target));
        }
    }

    fn draw_passes(&self, frame: &mut Frame, params: &Params) -> Passes {
        let size = params.size(frame.area());
        let scene = match params.effect {
            Effect::Bloom => self.scene.at(frame.screen.pixels),
            Effect::Kernel | Effect::Blur => self.coarse_scene.at(size),
        };
        self.draw_scene(frame, &scene, params);
        let mut passes = vec![("scene", scene.clone())];
        match params.effect {
            Effect::Bloom => {
                let bright = self.bright.at(size);
                filter(frame, "keep the bright part", &BRIGHT, (&scene, &bright), &|draw| {
                    draw.uniform("u_shrink", scene.size().as_vec2() / size.as_vec2())
                        .uniform("u_threshold", params.threshold);
                });
                passes.push(("bright", bright));
                self.blur(frame, &mut passes, params.spread, params);
            }
            Effect::Blur if params.separable => {
                self.blur(frame, &mut passes, params.radius, params)
            }
            Effect::Blur | Effect::Kernel => {
                let (label, define) = match params.effect {
                    Effect::Kernel => ("apply the kernel", "KERNEL"),
                    _ => ("blur in one pass", "SQUARE"),
                };
                let filtered = self.filtered.at(size);
                filter(frame, label, &FILTER.defining(define), (&scene, &filtered), &|draw| {
                    draw.uniform("u_kernel", params.kernel())
                        .uniform("u_radius", params.radius as i32)
                        .uniform("u_not_normalised", params.not_normalised);
                });
                passes.push(("square", filtered));
            }
        }
        passes
    }
}

impl Lesson for PostProcessing {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self { fair: ModelAsset::new(scene::fair()) }
    }

    fn restart(&mut self, _: &Setup, _: &Params) {}

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            fair: gl.model("the fair", &self.fair.model),
            scene: gl.fitted(|gl, size| gl.target("scene", size).multisampled()),
            coarse_scene: gl.fitted(|gl, size| gl.target("scene", size)),
            bright: gl.fitted(|gl, size| gl.target("bright part", size)),
            across: gl.fitted(|gl, size| gl.target("blurred across", size)),
            filtered: gl.fitted(|gl, size| gl.target("filtered", size)),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(drag) = input.drag("probe") {
            params.probe = drag.flat() / drag.handle.camera.area.size();
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let passes = gpu.draw_passes(frame, params);
        let last = passes[passes.len() - 1].1.color();
        let (program, picture) = match (params.effect, params.pass) {
            (Effect::Bloom, Step::Result) => (SHOW.defining("BLOOM"), passes[0].1.color()),
            (Effect::Bloom, step) => (SHOW, passes[step as usize].1.color()),
            _ => (SHOW, last),
        };
        frame.clear("clear", Clear::all(INK));
        frame
            .program(&program)
            .texture("u_picture", picture, Sampler::NEAREST)
            .texture("u_glow", last, Sampler::LINEAR)
            .uniform("u_strength", params.strength)
            .cover("show the result", State::GL_DEFAULT);
        diagram::draw(frame, &self.fair, &passes, params);
    }
}
