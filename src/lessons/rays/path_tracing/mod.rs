//! Path tracing: each pixel is the mean of many random walks back towards the light.

mod diagram;
mod scene;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    Sampling { Uniform = "uniform", Cosine = "cosine", Light = "light" }
}

choices! {
    Room { Cornell = "cornell", Furnace = "furnace" }
}

params! {
    samples: u32 = 64, whole(1, 4096).logarithmic();
    bounces: u32 = 4, whole(0, 16);
    sampling: Sampling = Sampling::Light, pick();
    room: Room = Room::Cornell, pick();
    lamp_side: f32 = 0.7, slider(0.2, 1.2).when("room=cornell");
    albedo: f32 = 0.5, slider(0.0, 0.9).when("room=furnace");
    /// From −1 to 1 across the picture, with y up.
    pixel: Vec2 = vec2(-0.25, -0.84), drag(-1.0, 1.0).when("outside=1");
    paths: u32 = 3, whole(1, 32).when("outside=1");
    outside: bool = true, toggle();
    camera: Orbit = Orbit::new(26.0, 21.0, 5.3), orbit(3.0, 16.0).when("outside=1");
    no_density: bool = false, pitfall();
    after_gamma: bool = false, pitfall().staged_with("sampling=cosine");
}

const PATH: Program = program!(
    "draw/cover.vert",
    "path-tracing/path.frag",
    "path-tracing/room.glsl",
    "path-tracing/technique.glsl",
    "path-tracing/pitfalls.glsl",
    "ray-tracing/technique.glsl",
    "draw/refinement.glsl",
    "light/display.glsl",
    "gamma/technique.glsl",
);

impl Params {
    /// The furnace has no lamp to aim at.
    fn sampling_in_room(&self, sampling: Sampling) -> Sampling {
        match (self.room, sampling) {
            (Room::Furnace, Sampling::Light) => Sampling::Cosine,
            _ => sampling,
        }
    }

    /// What the light in the room depends on.
    fn physics(&self) -> [f32; 4] {
        [self.bounces as f32, self.room as u32 as f32, self.lamp_side, self.albedo]
    }

    /// The square picture, and the rest.
    fn layout(&self, area: Rect) -> (Rect, Option<Rect>) {
        let share = (area.size().min_element() / area.size().max_element().max(1.0)).min(0.58);
        let (part, rest) = area.split(share);
        let part = if self.outside { part } else { area };
        let side = Vec2::splat(part.size().min_element().floor().max(1.0));
        (
            Rect::at(part.place(side, Vec2::splat(0.5)).min.round(), side),
            self.outside.then_some(rest),
        )
    }
}

pub struct PathTracing {
    seed: u32,
    picker: PixelPicker,
    errors: diagram::Errors,
}

pub struct Gpu {
    refinement: Refinement,
    room: Mesh,
}

impl Lesson for PathTracing {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, _: &Params) -> Self {
        Self {
            seed: setup.seed,
            picker: PixelPicker::default(),
            errors: diagram::Errors::default(),
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu { refinement: Refinement::new(gl), room: gl.model("room", &scene::model()) }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        if let (picture, Some(_)) = params.layout(input.screen.area()) {
            self.picker.input(input, picture, &mut params.pixel, &mut params.camera);
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let sampling = params.sampling_in_room(params.sampling) as usize;
        let program = PATH.defining(["SAMPLING 0", "SAMPLING 1", "SAMPLING 2"][sampling]);
        let method = [sampling as f32, params.no_density.into(), params.after_gamma.into()];
        let trace = |frame: &mut Frame, band: &Band| {
            let mut draw = frame.program(&program);
            scene::pinhole().set(&mut draw);
            draw.uniform("u_walls", &scene::WALLS[..])
                .uniform("u_ball", scene::BALL)
                .uniform("u_to_block", scene::block().inverse())
                .uniform("u_lamp_side", params.lamp_side)
                .uniform("u_lamp_light", scene::lamp_light(params.lamp_side))
                .uniform("u_furnace", params.room == Room::Furnace)
                .uniform("u_glow", scene::GLOW)
                .uniform("u_albedo", params.albedo)
                .uniform("u_seed", self.seed as i32)
                .uniform("u_bounces", params.bounces as i32)
                .uniform("u_no_density", params.no_density)
                .uniform("u_after_gamma", params.after_gamma);
            band.draw(&mut draw, "one more path for a band of pixels");
        };
        let job = Job {
            place: &|area| params.layout(area).0,
            most_pixels: 490_000.0,
            samples: params.samples,
            settings: &[&params.physics()[..], &method].concat(),
            trace: &trace,
        };
        let (picture, done) = gpu.refinement.advance(frame, &job);

        frame.clear("clear", Clear::all(INK));
        Refinement::show(frame, "the mean of the paths", &picture, params.layout(frame.area()).0);
        diagram::draw(frame, self, &gpu.room, params, picture.size(), done);
    }
}
