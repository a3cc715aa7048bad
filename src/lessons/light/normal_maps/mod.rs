//! Stonework that is only a picture of normals, beside the same stonework in triangles. The map is
//! made from heights in a pass of its own, so it follows the depth of the grooves.

mod diagram;
mod scene;
mod stonework;
mod technique;
#[cfg(test)]
mod tests;

use stonework::{SIDE, Stonework, WIDTH};

use crate::lessons::prelude::*;

params! {
    mapped: bool = true, toggle();
    depth: f32 = 0.06, slider(0.0, 0.12);
    parallax: bool = true, toggle().when("mapped=1");
    painted: bool = true, toggle();
    lamp: Vec3 = vec3(0.0, 1.9, 1.9), drag(-5.0, 5.0);
    /// On the left tower: half turns from its front, and a share of its height.
    probe: Vec2 = vec2(-0.05, 0.412), drag(-1.0, 1.0);
    guides: bool = true, toggle();
    camera: Orbit = Orbit::new(0.0, 9.0, 7.6), orbit(4.0, 14.0);
    flip_green: bool = false, pitfall().when("mapped=1");
    read_as_srgb: bool = false, pitfall().when("mapped=1");
    skip_frame: bool = false, pitfall().when("mapped=1");
}

const BAKE: Program =
    program!("draw/cover.vert", "normal-maps/bake.frag", "normal-maps/technique.glsl");
const STONE: Program = program!(
    "light/surface.vert",
    "normal-maps/stone.frag",
    "normal-maps/technique.glsl",
    "normal-maps/pitfalls.glsl",
    "normal-maps/lamplight.glsl",
    "light/display.glsl",
    "gamma/technique.glsl"
);
const PLAIN: Program = program!(
    "light/surface.vert",
    "normal-maps/plain.frag",
    "normal-maps/lamplight.glsl",
    "light/display.glsl",
    "gamma/technique.glsl"
);

const DUSK: Stage =
    Stage { zenith: Color::hex(0x141c48), horizon: Color::hex(0x6a5688), ..Stage::NIGHT };
/// Each pixel makes three reads, and blending two levels would double them for little gain.
const REPEATING: Sampler =
    Sampler { min: Filter::LinearMipmapNearest, ..Sampler::LINEAR }.wrapping(Wrap::Repeat);
/// The width of a texel in the world.
const APART: f32 = WIDTH / SIDE as f32;

pub struct NormalMaps {
    stonework: Stonework,
}

pub struct Gpu {
    heights: Texture,
    colors: Texture,
    normals: Target,
    tower: Mesh,
    wall: Mesh,
    paving: Mesh,
    trimmings: Mesh,
    /// With the depth that it is carved to.
    carved: Option<(f32, Mesh)>,
}

fn with_tangents(gl: &Gl, label: &'static str, model: &Model) -> Mesh {
    gl.model_with_tangents(label, model, &scene::tangents(model))
}

impl Lesson for NormalMaps {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self { stonework: Stonework::new() }
    }

    fn restart(&mut self, _: &Setup, _: &Params) {}

    fn upload(&self, gl: &Gl) -> Gpu {
        let Stonework { heights: floats, colors } = &self.stonework;
        let mut heights = gl.blank_texture("heights", colors.size, Format::R32F);
        heights.write(UVec2::ZERO, colors.size, floats);
        Gpu {
            heights,
            colors: gl.srgb_texture("colours", colors),
            normals: gl.mipmapped_target("normal map", colors.size),
            tower: with_tangents(gl, "mapped tower", &scene::mapped_tower()),
            wall: with_tangents(gl, "wall", &scene::wall()),
            paving: with_tangents(gl, "paving", &scene::paving()),
            trimmings: gl.model("roofs and gate", &scene::trimmings()),
            carved: None,
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(to) = input.drag("lamp").map(|drag| drag.free()) {
            params.lamp = to.with_y(to.y.max(0.1));
        }
        if let Some(drag) = input.drag("probe") {
            let arm = drag.free() - scene::MAPPED_TOWER;
            let towards_eye = -drag.handle.camera.forward().xz().normalize_or(Vec2::Y);
            let aside = (arm.xz().perp_dot(towards_eye) / scene::RADIUS).clamp(-0.95, 0.95);
            let out = Vec2::from_angle(-aside.asin()).rotate(towards_eye);
            params.probe = vec2(out.x.atan2(out.y) / PI, (arm.y / scene::HEIGHT).max(0.0));
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn refresh(&self, gl: &Gl, gpu: &mut Gpu, params: &Params) {
        if gpu.carved.as_ref().is_none_or(|(depth, _)| *depth != params.depth) {
            let tower = scene::carved_tower(&self.stonework, params.depth);
            gpu.carved = Some((params.depth, with_tangents(gl, "carved tower", &tower)));
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        frame.pass(Pass { target: &gpu.normals, clear: None }, |frame| {
            frame
                .program(&BAKE)
                .texture("u_heights", &gpu.heights, Sampler::NEAREST)
                .uniform("u_depth", params.depth)
                .uniform("u_apart", APART)
                .cover("heights to normals", State::GL_DEFAULT);
        });

        frame.view(&params.camera.camera(frame.area(), Vec3::Y * 1.25));
        frame.clear("clear", Clear::all(DUSK.horizon));
        DUSK.sky_above_horizon(frame, State::GL_DEFAULT);
        lit(frame, &PLAIN, params).draw("roofs and gate", &gpu.trimmings, State::SOLID);

        if let Some((_, carved)) = &gpu.carved {
            stone(frame, "UNMAPPED", gpu, params).draw("carved tower", carved, State::SOLID);
        }
        let variant = match params.mapped {
            false => "UNMAPPED",
            _ if params.flip_green || params.read_as_srgb || params.skip_frame => "SWITCHES",
            _ => "",
        };
        stone(frame, variant, gpu, params)
            .draw("mapped tower", &gpu.tower, State::SOLID)
            .draw("wall", &gpu.wall, State::SOLID)
            .draw("paving", &gpu.paving, State::SOLID);
        diagram::draw(frame, &self.stonework, gpu, params);
    }
}

fn stone<'a>(frame: &'a mut Frame, variant: &'static str, gpu: &Gpu, params: &Params) -> Draw<'a> {
    let mut draw = lit(frame, &STONE.defining(variant), params);
    draw.texture("u_colors", &gpu.colors, REPEATING)
        .texture("u_normals", gpu.normals.color(), REPEATING)
        .uniform("u_sink", if params.parallax { params.depth / WIDTH } else { 0.0 })
        .uniform("u_painted", params.painted)
        .uniform("u_flip_green", params.flip_green)
        .uniform("u_read_as_srgb", params.read_as_srgb)
        .uniform("u_skip_frame", params.skip_frame);
    draw
}

fn lit<'a>(frame: &'a mut Frame, program: &Program, params: &Params) -> Draw<'a> {
    let mut draw = frame.program(program);
    draw.uniform("u_model", Mat4::IDENTITY)
        .uniform("u_lamp", params.lamp)
        .uniform("u_horizon", DUSK.horizon);
    draw
}
