//! Shadow mapping. The scene is drawn twice: from the sun, for its depths, and then from the eye,
//! where each fragment asks the map whether the sun sees it.

mod diagram;
mod probe;
mod scene;
mod technique;
mod yard;

use probe::Probe;
use yard::{Yard, YardMeshes};

use crate::lessons::prelude::*;

choices! {
    Resolution { Texels64 = "64", Texels128 = "128", Texels256 = "256", Texels512 = "512", Texels1024 = "1024", Texels2048 = "2048" }
}

choices! {
    Filtering { One = "one", Four = "four", Soft = "soft" }
}

params! {
    up_axis: UpAxis = UpAxis::Y, UpAxis::CONTROL;
    /// In degrees, from +z towards +x.
    sun_bearing: f32 = -72.0, slider(-180.0, 180.0);
    sun_height: f32 = 33.0, slider(10.0, 85.0);
    resolution: Resolution = Resolution::Texels1024, pick();
    extent: f32 = 7.0, slider(2.0, 12.0);
    bias: f32 = 0.0012, slider(0.0, 0.02);
    filter: Filtering = Filtering::Soft, pick();
    /// The x and z of a point on the ground.
    probe: Vec2 = vec2(2.6, 1.7), drag(-9.0, 9.0);
    wind: bool = true, toggle();
    guides: bool = true, toggle();
    light_box: bool = false, toggle().when("guides=1");
    camera: Orbit = Orbit::new(8.0, 27.0, 15.5), orbit(6.0, 45.0);
    no_bias: bool = false, pitfall().staged_with("filter=one&resolution=256").overrides(&[("bias", "")]);
    huge_bias: bool = false, pitfall().overrides(&[("bias", "")]);
    dark_outside: bool = false, pitfall().staged_with("extent=3");
}

macro_rules! sunlit_program {
    ($($path:literal),+) => {
        program!(
            "light/surface.vert",
            $($path,)+
            "shadows/sunlight.glsl",
            "shadows/technique.glsl",
            "shadows/pitfalls.glsl",
            "light/display.glsl",
            "gamma/technique.glsl"
        )
    };
}
const SCENERY: Program = sunlit_program!("shadows/scenery.frag");
const MODEL: Program = sunlit_program!("shadows/model.frag", "stage/picture.glsl");
const DEPTH: Program = program!("shadows/depth.vert", "shadows/depth.frag");

const AFTERNOON: Stage = Stage { horizon: Color::hex(0xe6e6d2), ..Stage::DAY };

impl Params {
    fn to_sun(&self) -> Vec3 {
        Orbit::new(self.sun_bearing, self.sun_height, 1.0).eye(Vec3::ZERO)
    }

    fn side(&self) -> u32 {
        64 << self.resolution as u32
    }
}

/// The light's matrix does the work of both of a camera's.
fn light_camera(light: Mat4, area: Rect) -> Camera {
    Camera { view: Mat4::IDENTITY, projection: light, area }
}

pub struct Shadows {
    yard: Yard,
}

pub struct Gpu {
    meshes: YardMeshes,
    map: FittedTarget,
    still: Option<Still>,
}

/// What stays the same while the sails turn, and the parameters that it follows from.
struct Still {
    params: Params,
    sun: Sun,
    probe: Probe,
}

impl Lesson for Shadows {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        Self { yard: Yard::new(setup.model(params.up_axis)) }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            meshes: YardMeshes::new(gl, &self.yard),
            map: gl.fitted(|gl, size| gl.target_with("shadow map", size, &[])),
            still: None,
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(to) = input.drag("probe").and_then(|drag| drag.on_plane(Vec3::Y)) {
            params.probe = to.xz();
        }
        if let Some(to_sun) = input.drag("sun").map(|drag| drag.direction(Vec3::ZERO)) {
            params.sun_bearing = to_sun.x.atan2(to_sun.z).to_degrees();
            params.sun_height = to_sun.y.atan2(to_sun.xz().length()).to_degrees();
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.wind
    }

    fn refresh(&self, _: &Gl, gpu: &mut Gpu, params: &Params) {
        if gpu.still.as_ref().is_none_or(|still| still.params != *params) {
            let direction = params.to_sun();
            let light = technique::light_matrix(direction, params.extent);
            let sun = Sun { direction, light, map: gpu.map.at(UVec2::splat(params.side())) };
            let probe = Probe::new(&self.yard, &sun, params);
            gpu.still = Some(Still { params: params.clone(), sun, probe });
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let sails = scene::sails_at(if params.wind { frame.time } else { 0.0 });
        let Some(Still { sun, probe, .. }) = &gpu.still else { return };
        let clear = Some(("clear the map", Clear::default().depth(1.0).stencil(0)));
        frame.pass(Pass { target: &sun.map, clear }, |frame| {
            frame.view(&light_camera(sun.light, frame.area()));
            let mut depth = frame.program(&DEPTH);
            gpu.meshes.draw_all(&mut depth, sails, None, technique::depth_only);
        });

        frame.view(&params.camera.camera(frame.area(), Vec3::Y * 0.9));
        frame.clear("clear", Clear::all(AFTERNOON.horizon));
        AFTERNOON.sky_above_horizon(frame, State::GL_DEFAULT);
        gpu.meshes.draw_model(|| sun.lights(frame, MODEL, params));
        gpu.meshes.draw_scenery(&mut sun.lights(frame, SCENERY, params), sails, None, State::SOLID);

        let subject = self.yard.subject();
        frame.readout("triangles", subject.model.triangle_count());
        frame.readout("area", subject.area);
        let comparison = probe.compare(&self.yard, sun, sails);
        diagram::draw(frame, comparison, &gpu.meshes, sails, sun, params);
    }
}

impl OpensFiles for Shadows {
    const OPENS: Opens = Opens::model(|_, file| OpenedModel::unpack(file, ModelAsset::standing));
}

struct Sun {
    direction: Vec3,
    /// From the world to its clip space.
    light: Mat4,
    map: Target,
}

impl Sun {
    /// Starts a draw that reads the map.
    fn lights<'a>(&self, frame: &'a mut Frame, program: Program, params: &Params) -> Draw<'a> {
        let (define, sampler) = match params.filter {
            Filtering::One => ("FILTER 0", Sampler::NEAREST),
            Filtering::Four => ("FILTER 1", Sampler::SHADOW),
            Filtering::Soft => ("FILTER 2", Sampler::SHADOW),
        };
        let mut draw = frame.program(&program.defining(define));
        draw.texture("u_map", &self.map.depth_stencil, sampler)
            .uniform("u_light", self.light)
            .uniform("u_to_sun", self.direction)
            .uniform("u_texel", 1.0 / params.side() as f32)
            .uniform("u_bias", params.bias)
            .uniform("u_horizon", AFTERNOON.horizon)
            .uniform("u_no_bias", params.no_bias)
            .uniform("u_huge_bias", params.huge_bias)
            .uniform("u_dark_outside", params.dark_outside);
        draw
    }
}
