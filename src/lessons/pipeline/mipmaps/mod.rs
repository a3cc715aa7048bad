//! An endless floor under each of the six MIN filters.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    Layout { Two = "two", Six = "six" }
}

params! {
    layout: Layout = Layout::Two, pick();
    left: Filter = Filter::Linear, pick().when("layout=two");
    right: Filter = Filter::LinearMipmapLinear, pick().when("layout=two");
    tint: bool = false, toggle();
    bias: f32 = 0.0, slider(-3.0, 3.0);
    speed: f32 = 0.15, slider(0.0, 2.0);
    divider: f32 = 0.5, slider(0.0, 1.0).when("layout=two");
    /// The pixel that is followed, as fractions of its view.
    probe: Vec2 = vec2(0.66, 0.42), drag(0.0, 1.0);
    camera: Orbit = Orbit::new(0.0, 11.0, 7.0), orbit(3.0, 16.0).pitch(5.0, 85.0);
    no_mipmaps: bool = false, pitfall().when("right=LINEAR_MIPMAP_LINEAR");
    mipmap_as_mag: bool = false, pitfall();
}

/// The length of floor that the picture's longer side covers.
const TILE: f32 = 2.0;
const FLOOR: Program = program!("stage/sky.vert", "mipmaps/floor.frag", "mipmaps/technique.glsl");

impl Params {
    fn sampler(&self, min: Filter) -> Sampler {
        if self.mipmap_as_mag { pitfalls::mipmaps_both_ways(min) } else { technique::sampler(min) }
    }
}

pub struct Mipmaps {
    /// The picture, and then each half of the one before.
    levels: Vec<Image>,
    travelled: f32,
}

pub struct Gpu {
    hills: Mesh,
    floor: Texture,
    /// `tint`, `no_mipmaps` and `mipmap_as_mag`, as they were when `floor` was made.
    made_with: Option<[bool; 3]>,
    error: Option<&'static str>,
}

impl Lesson for Mipmaps {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &["textures/tiles.png"];

    fn new(setup: &Setup, _: &Params) -> Self {
        // A floor has nothing under it to show through.
        let picture = setup.file().unwrap_or(setup.art(Self::ART[0])).laid_on(MIST.bytes());
        Self { levels: technique::mip_levels(picture), travelled: 0.0 }
    }

    fn restart(&mut self, _: &Setup, _: &Params) {
        self.travelled = 0.0;
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let floor = gl.blank_texture("floor", UVec2::ONE, Format::Rgba8);
        Gpu { hills: gl.model("hills", &scene::hills()), floor, made_with: None, error: None }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        let share = |key| {
            input.drag(key).map(|drag| {
                (drag.to - drag.handle.camera.area.min) / drag.handle.camera.area.size()
            })
        };
        params.probe = share("probe").unwrap_or(params.probe);
        params.divider = share("divider").map_or(params.divider, |share| share.x);
    }

    fn moves(&self, params: &Params) -> bool {
        params.speed > 0.0
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        self.travelled += params.speed * Tick::SECONDS;
    }

    fn refresh(&self, gl: &Gl, gpu: &mut Gpu, params: &Params) {
        let settings = [params.tint, params.no_mipmaps, params.mipmap_as_mag];
        if gpu.made_with.replace(settings) == Some(settings) {
            return;
        }
        // A new texture, because a level cannot be taken back.
        gpu.floor = gl.blank_texture("floor", self.size(), Format::Rgba8);
        let upload = if params.no_mipmaps {
            pitfalls::upload_picture_only
        } else {
            technique::upload_levels
        };
        let tinted = params.tint.then(|| scene::tinted(&self.levels));
        upload(&mut gpu.floor, tinted.as_ref().unwrap_or(&self.levels));

        gpu.error = None;
        if params.mipmap_as_mag {
            // GL throws nothing. It ignores the call, and keeps an error for whoever asks.
            gpu.floor.set_sampler(params.sampler(Filter::LinearMipmapLinear));
            gpu.error = gl.take_error();
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        frame.clear("clear", Clear::all(INK));
        let (views, shelf) = diagram::layout(frame.area());
        let filter = match params.layout {
            Layout::Two => {
                let (left, right) = views.columns(params.divider);
                self.draw_view(
                    gpu,
                    params,
                    frame,
                    views,
                    &[(params.left, left), (params.right, right)],
                );
                diagram::divider(frame, params);
                if params.probe.x < params.divider { params.left } else { params.right }
            }
            Layout::Six => {
                for (index, &filter) in Filter::ALL.iter().enumerate() {
                    let cell = diagram::cell(views, index);
                    self.draw_view(gpu, params, frame, cell, &[(filter, cell)]);
                    diagram::name_cell(frame, filter);
                }
                Filter::LinearMipmapLinear
            }
        };
        let level = self.follow_probe(gpu, params, filter, frame);
        diagram::pyramid(frame, shelf, &gpu.floor, !params.no_mipmaps, level);
        if let Some(error) = gpu.error {
            frame.readout("error", error);
            frame.message("refused");
        }
    }
}

impl OpensFiles for Mipmaps {
    const OPENS: Opens = Opens::of::<Image>("picture");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        *self = Self::new(setup, params);
    }
}

impl Mipmaps {
    fn size(&self) -> UVec2 {
        self.levels[0].size
    }

    fn uv_per_unit(&self) -> Vec2 {
        self.size().max_element() as f32 / self.size().as_vec2() / TILE
    }

    fn scroll(&self) -> Vec2 {
        (vec2(0.0, -self.travelled) * self.uv_per_unit()).fract_gl()
    }

    /// One view of the floor in `area`, with a MIN filter for each part of it.
    fn draw_view(
        &self,
        gpu: &Gpu,
        params: &Params,
        frame: &mut Frame,
        area: Rect,
        parts: &[(Filter, Rect)],
    ) {
        let camera =
            Camera::perspective(area, params.camera.eye(Vec3::ZERO), Vec3::ZERO, 36.0, 300.0);
        frame.view(&camera);
        Stage::DAY.sky(frame, State::GL_DEFAULT);
        for &(min, part) in parts {
            let state = State { scissor: Some(frame.screen.pixel_rect(part)), ..State::GL_DEFAULT };
            let mut sampler = params.sampler(min);
            if gpu.error.is_some() {
                // GL refused the MAG filter, and kept the one that a new texture has.
                sampler.mag = Filter::Linear;
            }
            frame
                .program(&FLOOR)
                .texture("u_picture", &gpu.floor, sampler)
                .uniform("u_clip_to_direction", camera.clip_to_direction())
                .uniform("u_uv_per_unit", self.uv_per_unit())
                .uniform("u_scroll", self.scroll())
                .uniform("u_bias", params.bias)
                .uniform("u_horizon", Stage::DAY.horizon)
                .cover(min.name(), state);
        }
        Stage::DAY.lit(frame).draw("hills", &gpu.hills, State::SOLID);
    }
}
