//! Shadow mapping. The scene is drawn twice: from the sun, for its depths, and then from the eye,
//! where each fragment asks the map whether the sun sees it.

mod diagram;
mod scene;
mod technique;

use std::rc::Rc;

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

    /// The light's matrix does the work of both of a camera's.
    fn light(&self, area: Rect) -> Camera {
        let projection = technique::light_matrix(self.to_sun(), self.extent);
        Camera { view: Mat4::IDENTITY, projection, area }
    }
}

/// Something that casts shadows and takes them.
struct Thing {
    label: &'static str,
    asset: Rc<ModelAsset>,
    placement: fn(f32) -> Mat4,
}

const READERS_MODEL: &str = "model";

pub struct Shadows {
    things: Vec<Thing>,
}

pub struct Gpu {
    meshes: Vec<AssetMesh>,
    map: FittedTarget,
}

impl Lesson for Shadows {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let still = |label, model| Thing {
            label,
            asset: Rc::new(ModelAsset::new(model)),
            placement: |_| Mat4::IDENTITY,
        };
        let model = setup.model(params.up_axis).map(|asset| Thing {
            label: READERS_MODEL,
            asset,
            placement: |_| {
                Mat4::from_translation(scene::CRATE) * Mat4::from_scale(Vec3::splat(1.8))
            },
        });
        // Near things first, and the ground last: the depth test then spares what is hidden.
        let things = vec![
            model.unwrap_or_else(|| still("crate", scene::wooden_crate())),
            still("fence", scene::fence()),
            Thing { placement: scene::sails_at, ..still("sails", scene::sails()) },
            still("windmill", scene::windmill()),
            still("cottage", scene::cottage()),
            still("trees", scene::trees()),
            still("ground", scene::ground()),
        ];
        Self { things }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            meshes: self.things.iter().map(|thing| gl.asset(thing.label, &thing.asset)).collect(),
            map: gl.fitted(|gl, size| gl.target_with("shadow map", size, &[])),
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

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let seconds = if params.wind { frame.time } else { 0.0 };
        let things = || self.things.iter().zip(&gpu.meshes);
        let map = gpu.map.at(UVec2::splat(params.side()));
        let clear = Some(("clear the map", Clear::default().depth(1.0).stencil(0)));
        frame.pass(Pass { target: &map, clear }, |frame| {
            frame.view(&params.light(frame.area()));
            let mut depth = frame.program(&DEPTH);
            for (thing, mesh) in things() {
                depth.uniform("u_model", (thing.placement)(seconds));
                depth.draw(thing.label, &mesh.whole, technique::depth_only());
            }
        });

        frame.view(&params.camera.camera(frame.area(), Vec3::Y * 0.9));
        frame.clear("clear", Clear::all(AFTERNOON.horizon));
        AFTERNOON.sky_above_horizon(frame, State::GL_DEFAULT);
        for (program, is_readers) in [(MODEL, true), (SCENERY, false)] {
            let mut draw = sunlit(frame, program, &map, params);
            for (thing, mesh) in
                things().filter(|(it, _)| (it.label == READERS_MODEL) == is_readers)
            {
                let cull_face = thing.asset.closed.then_some(Face::Back);
                draw.uniform("u_model", (thing.placement)(seconds));
                draw.asset(thing.label, mesh, State { cull_face, ..State::SOLID });
            }
        }

        let subject = &self.things[0].asset;
        frame.readout("triangles", subject.model.triangle_count());
        frame.readout("area", subject.area);
        diagram::draw(frame, &self.things, gpu, &map, seconds, params);
    }
}

impl OpensFiles for Shadows {
    const OPENS: Opens = Opens::model(|_, file| OpenedModel::unpack(file, ModelAsset::standing));
}

fn sunlit<'a>(frame: &'a mut Frame, program: Program, map: &Target, params: &Params) -> Draw<'a> {
    let (define, sampler) = match params.filter {
        Filtering::One => ("FILTER 0", Sampler::NEAREST),
        Filtering::Four => ("FILTER 1", Sampler::SHADOW),
        Filtering::Soft => ("FILTER 2", Sampler::SHADOW),
    };
    let mut draw = frame.program(&program.defining(define));
    draw.texture("u_map", &map.depth_stencil, sampler)
        .uniform("u_light", technique::light_matrix(params.to_sun(), params.extent))
        .uniform("u_to_sun", params.to_sun())
        .uniform("u_texel", 1.0 / params.side() as f32)
        .uniform("u_bias", params.bias)
        .uniform("u_horizon", AFTERNOON.horizon)
        .uniform("u_no_bias", params.no_bias)
        .uniform("u_huge_bias", params.huge_bias)
        .uniform("u_dark_outside", params.dark_outside);
    draw
}
