//! Ray tracing after Whitted: a ray for each pixel, and more for shadows, mirrors and glass.

mod bvh;
mod diagram;
mod scene;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;
use scene::{Scene, Tables};

choices! {
    Mode { Picture = "picture", Cost = "cost" }
}

params! {
    up_axis: UpAxis = UpAxis::Y, UpAxis::CONTROL;
    mode: Mode = Mode::Picture, pick();
    /// With y up, and from −1 to 1 along the picture's shorter side.
    pixel: Vec2 = vec2(0.3, -0.1), drag(-3.0, 3.0).when("outside=1");
    lamp: Vec3 = vec3(-3.0, 3.8, 1.6), drag(-6.0, 6.0);
    shadows: bool = true, toggle().when("mode=picture");
    bounces: u32 = 6, whole(0, 8).when("mode=picture");
    index: f32 = 1.5, slider(1.05, 2.4).when("mode=picture");
    samples: u32 = 4, whole(1, 16);
    leaf: u32 = 4, whole(1, 64).logarithmic().restarts().when("mode=cost");
    level: u32 = 5, whole(0, 10).when("mode=cost&outside=1");
    /// The eye's bearing, in degrees from +z towards +x.
    turn: f32 = 0.0, slider(-180.0, 180.0);
    outside: bool = true, toggle();
    camera: Orbit = Orbit::new(30.0, 40.0, 9.0), orbit(3.0, 30.0).when("outside=1");
    no_lift: bool = false, pitfall().when("mode=picture").staged_with("samples=1");
    no_total_reflection: bool = false, pitfall().when("mode=picture").staged_with("pixel=0.135,-0.19");
}

const TRACE: Program = program!(
    "draw/cover.vert",
    "ray-tracing/trace.frag",
    "ray-tracing/scene.glsl",
    "ray-tracing/technique.glsl",
    "ray-tracing/pitfalls.glsl",
    "draw/refinement.glsl",
    "light/display.glsl",
    "gamma/technique.glsl",
);

impl Params {
    /// Only the model has a cost to show, so for that the eye moves up to it.
    fn pinhole(&self) -> Pinhole {
        let (orbit, target) = match self.mode {
            Mode::Picture => (Orbit::new(self.turn, 15.0, 5.6), Vec3::Y * 0.75),
            Mode::Cost => (Orbit::new(self.turn + 55.0, 12.0, 3.4), scene::middle_of_model()),
        };
        Pinhole::new(orbit.eye(target), target, 0.42)
    }

    /// The traced picture, and the view from outside.
    fn layout(&self, area: Rect) -> (Rect, Option<Rect>) {
        let (picture, outside) = area.split(0.5);
        if self.outside { (picture, Some(outside)) } else { (area, None) }
    }
}

pub struct RayTracing {
    scene: Scene,
    picker: PixelPicker,
}

pub struct Gpu {
    refinement: Refinement,
    tables: Tables,
    meshes: diagram::Meshes,
}

impl Lesson for RayTracing {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let asset = setup.model_or(params.up_axis, scene::duck);
        Self { scene: Scene::new(asset, params.leaf), picker: PixelPicker::default() }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            refinement: Refinement::new(gl),
            tables: self.scene.upload(gl),
            meshes: diagram::Meshes::new(gl, &self.scene),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        if let (picture, Some(_)) = params.layout(input.screen.area()) {
            self.picker.input(input, picture, &mut params.pixel, &mut params.camera);
        }
        if let Some(drag) = input.drag("lamp") {
            params.lamp = drag.free();
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let Params {
            mode, lamp, shadows, bounces, index, turn, no_lift, no_total_reflection, ..
        } = *params;
        let switches = [mode == Mode::Cost, shadows, no_lift, no_total_reflection].map(f32::from);
        let numbers = [lamp.x, lamp.y, lamp.z, bounces as f32, index, turn];
        let trace = |frame: &mut Frame, band: &Band| {
            let mut draw =
                frame.program(&TRACE.defining(if mode == Mode::Cost { "COST" } else { "" }));
            params.pinhole().set(&mut draw);
            gpu.tables.set(&mut draw);
            draw.uniform("u_lamp", lamp)
                .uniform("u_index", index)
                .uniform("u_bounces", bounces as i32)
                .uniform("u_shadows", shadows)
                .uniform("u_no_lift", no_lift)
                .uniform("u_no_total_reflection", no_total_reflection);
            band.draw(&mut draw, "trace a band of pixels");
        };
        let job = Job {
            place: &|area| params.layout(area).0,
            most_pixels: 1_200_000.0,
            samples: params.samples,
            settings: &[&switches[..], &numbers].concat(),
            trace: &trace,
        };
        let (picture, _) = gpu.refinement.advance(frame, &job);

        frame.clear("clear", Clear::all(SLATE));
        Refinement::show(frame, "the traced picture", &picture, params.layout(frame.area()).0);
        frame.readout("triangles", self.scene.bvh.triangles.len());
        frame.readout("area", self.scene.asset.area);
        diagram::draw(frame, &self.scene, &gpu.meshes, params);
    }
}

impl OpensFiles for RayTracing {
    const OPENS: Opens = Opens::model(|_, file| OpenedModel::unpack(file, ModelAsset::standing));
}
