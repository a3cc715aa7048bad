//! Fog mixes each lit colour with one fog colour. The share of the lit colour that survives, f,
//! falls from 1 to 0 with the distance from the eye.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    Mode { Linear = "linear", Smoothstep = "smoothstep", Exponential = "exponential" }
}

params! {
    mode: Mode = Mode::Linear, pick();
    start: f32 = 350.0, slider(0.0, FURTHEST).when("mode=linear|smoothstep");
    end: f32 = 450.0, slider(0.0, FURTHEST).when("mode=linear|smoothstep");
    density: f32 = 0.003, slider(0.0, 0.01).when("mode=exponential");
    color: Color = Color::hex(0xf2dfd0), pick();
    guides: bool = true, toggle();
    /// Where the lighthouse stands, as x and z.
    probe: Vec2 = vec2(62.0, -22.0), drag(-300.0, 300.0);
    camera: Orbit = Orbit::new(0.0, 17.0, 365.0), orbit(120.0, 540.0);
    per_vertex: bool = false, pitfall();
    wrong_background: bool = false, pitfall();
    background: Color = Color::hex(0x5aa2e6), pick().when("wrong_background=1");
}

const FURTHEST: f32 = 800.0;
const TARGET: Vec3 = vec3(0.0, 12.0, 0.0);
const FOGGED: Program = program!(
    "fog/fog.vert",
    "fog/fog.frag",
    "fog/factor.glsl",
    "fog/technique.glsl",
    "fog/pitfalls.glsl",
    "stage/light.glsl"
);

pub struct Fog {
    valley: Model,
}

pub struct Gpu {
    ground: Mesh,
    valley: Mesh,
    lighthouse: Mesh,
}

impl Lesson for Fog {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, _: &Params) -> Self {
        Self { valley: scene::woods_and_village(&mut setup.rng()) }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            ground: gl.model("ground", &scene::ground()),
            valley: gl.model("woods and village", &self.valley),
            lighthouse: gl.model("lighthouse", &scene::lighthouse()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(point) = input.drag("probe").and_then(|drag| drag.on_plane(Vec3::Y)) {
            params.probe = point.xz();
        }
        for (key, distance) in [("start", &mut params.start), ("end", &mut params.end)] {
            if let Some(drag) = input.drag(key) {
                *distance = diagram::plot(input.screen.area()).value(drag.flat()).x.round();
            }
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let clear = if params.wrong_background {
            pitfalls::clear_to_sky(params.background)
        } else {
            technique::clear_to_fog(params.color)
        };
        frame.clear("clear to the background", clear);

        let camera = params.camera.camera(frame.area(), TARGET);
        let probe = vec3(params.probe.x, 0.0, params.probe.y);
        frame.view(&camera);
        Stage::DAY
            .light(frame, &FOGGED)
            .uniform("u_mode", params.mode as i32)
            .uniform("u_start", params.start)
            .uniform("u_end", params.end)
            .uniform("u_density", params.density)
            .uniform("u_fog_color", params.color)
            .uniform("u_per_vertex", params.per_vertex)
            .draw("woods and village", &gpu.valley, State::SOLID)
            .draw("ground: a few large triangles", &gpu.ground, State::SOLID)
            .uniform("u_model", Mat4::from_translation(probe))
            .draw("lighthouse", &gpu.lighthouse, State::SOLID);

        diagram::draw(params, probe, frame);
    }
}
