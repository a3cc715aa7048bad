//! Environment mapping: a mirror and a glass that show their surroundings by reading a cube map.

mod diagram;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    Material { Mirror = "mirror", Refraction = "refraction", Glass = "glass" }
}

choices! {
    Shape { Ball = "ball", Teapot = "teapot" }
}

params! {
    material: Material = Material::Mirror, pick();
    index: f32 = 1.5, slider(1.0, 2.5).when("material=refraction|glass");
    shape: Shape = Shape::Ball, pick();
    toys: bool = true, toggle();
    live: bool = true, toggle();
    exposure: f32 = 0.0, slider(-6.0, 6.0);
    /// On the ball's disc, which is 1 in radius.
    probe: Vec2 = vec2(0.55, 0.35), drag(-1.0, 1.0).when("shape=ball");
    guides: bool = true, toggle();
    camera: Orbit = Orbit::new(0.0, 8.0, 4.6), orbit(3.5, 9.0).pitch(-60.0, 80.0);
    view_space: bool = false, pitfall().staged_with("camera=150,40,4.6");
    reversed_ray: bool = false, pitfall();
}

macro_rules! map_program {
    ($($path:literal),+) => {
        program!(
            $($path,)+
            "post-processing/technique.glsl",
            "light/display.glsl",
            "gamma/technique.glsl"
        )
    };
}
const SHINY: Program = map_program!(
    "light/surface.vert",
    "environment/shiny.frag",
    "environment/technique.glsl",
    "environment/pitfalls.glsl",
    "environment/stored.glsl"
);
const FAR_AWAY: Program =
    map_program!("stage/sky.vert", "environment/map.frag", "environment/stored.glsl");
const UNFOLDED: Program =
    map_program!("environment/unfolded.vert", "environment/map.frag", "environment/stored.glsl");
const TOY: Program = map_program!("light/surface.vert", "environment/toy.frag");

/// A ball squeezes all its surroundings into a small disc, so finer faces would only shimmer.
const SIDE: u32 = 256;

pub struct Environment {
    background: CubeMap,
    reflected: CubeMap,
}

pub struct Gpu {
    background: Texture,
    still: Texture,
    live: [Target; 6],
    shapes: [Mesh; 2],
    toys: Mesh,
}

impl Gpu {
    /// Starts a draw whose program includes `stored.glsl`.
    fn with_map<'a>(
        &self,
        frame: &'a mut Frame,
        program: &Program,
        live: bool,
        params: &Params,
    ) -> Draw<'a> {
        let mut draw = frame.program(program);
        draw.texture(
            "u_map",
            if live { self.live[0].color() } else { &self.still },
            Sampler::LINEAR,
        )
        .uniform("u_live", live)
        .uniform("u_brightness", params.exposure.exp2());
        draw
    }

    #[track_caller]
    fn draw_toys(&self, frame: &mut Frame, program: &Program, params: &Params) {
        if params.toys {
            let placement = scene::circling(frame.time);
            let mut draw = frame.program(program);
            draw.uniform("u_model", placement).uniform("u_to_sun", terrace::TO_SUN);
            draw.draw("toys", &self.toys, State::SOLID);
        }
    }

    fn draw_faces(&self, frame: &mut Frame, params: &Params) {
        for (face, target) in self.live.iter().enumerate() {
            let clear = Some(("clear the face", Clear::all(INK)));
            frame.pass(Pass { target, clear }, |frame| {
                let view = technique::face_view(face, Vec3::ZERO);
                let camera =
                    Camera { view, projection: technique::face_projection(), area: frame.area() };
                frame.view(&camera);
                self.with_map(frame, &FAR_AWAY.defining("PACKED"), false, params)
                    .uniform("u_clip_to_direction", camera.clip_to_direction())
                    .cover("surroundings", State::GL_DEFAULT);
                self.draw_toys(frame, &TOY.defining("PACKED"), params);
            });
        }
    }
}

impl Lesson for Environment {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = terrace::FACES;

    fn new(setup: &Setup, _: &Params) -> Self {
        let own = || terrace::surroundings(|path| setup.art(path));
        let background = setup.file().cloned().unwrap_or_else(own);
        Self { reflected: background.resized(SIDE), background }
    }

    fn restart(&mut self, _: &Setup, _: &Params) {}

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            background: gl.cube("surroundings", std::slice::from_ref(&self.background)),
            still: gl.cube("still cube map", std::slice::from_ref(&self.reflected)),
            live: gl.cube_targets("live cube map", SIDE),
            shapes: [
                gl.model("ball", &shapes::sphere(1.0, 48)),
                gl.model("teapot", &scene::teapot()),
            ],
            toys: gl.model("toys", &scene::toys()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(drag) = input.drag("probe") {
            params.probe = drag.on_ball(Vec3::ZERO);
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.toys
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        if params.live {
            gpu.draw_faces(frame, params);
        }
        let eye = params.camera.eye(Vec3::ZERO);
        let camera = Camera::perspective(frame.area(), eye, Vec3::ZERO, 44.0, 100.0);
        frame.view(&camera);
        frame.clear("clear", Clear::all(INK));
        draw_surroundings(frame, &gpu.background, 0.0, params.exposure.exp2());
        gpu.draw_toys(frame, &TOY, params);

        let define = ["MATERIAL 0", "MATERIAL 1", "MATERIAL 2"][params.material as usize];
        gpu.with_map(frame, &SHINY.defining(define), params.live, params)
            .uniform("u_model", Mat4::IDENTITY)
            .uniform("u_view", Mat3::from_mat4(camera.view))
            .uniform("u_index", params.index)
            .uniform("u_reversed_ray", params.reversed_ray)
            .uniform("u_view_space", params.view_space)
            .draw("the shiny thing", &gpu.shapes[params.shape as usize], State::SOLID);
        diagram::draw(frame, gpu, params);
    }
}

impl OpensFiles for Environment {
    const OPENS: Opens = Opens::of::<CubeMap>("panorama");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        *self = Self::new(setup, params);
    }
}
