//! One textured triangle, beside the part of the picture that it takes.

mod diagram;
mod pitfalls;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    /// The two filters that need no mipmaps.
    Filtering { Nearest = "NEAREST", Linear = "LINEAR" }
}

choices! {
    Second { None = "none", Multiply = "multiply", Mix = "mix" }
}

params! {
    wrap_s: Wrap = Wrap::Repeat, pick();
    wrap_t: Wrap = Wrap::Repeat, pick();
    mag: Filtering = Filtering::Linear, pick();
    min: Filtering = Filtering::Linear, pick();
    second: Second = Second::None, pick();
    amount: f32 = 0.5, slider(0.0, 1.0).when("second=mix");
    uv_a: Vec2 = vec2(0.5, 0.0), drag(-4.0, 5.0);
    uv_b: Vec2 = vec2(0.0, 1.0), drag(-4.0, 5.0);
    uv_c: Vec2 = vec2(1.0, 1.0), drag(-4.0, 5.0);
    a: Vec2 = vec2(0.0, -1.0), drag(-1.0, 1.0);
    b: Vec2 = vec2(-1.0, 1.0), drag(-1.0, 1.0);
    c: Vec2 = vec2(1.0, 1.0), drag(-1.0, 1.0);
    /// The fragment that is followed, as the weights of corners B and C.
    probe: Vec2 = vec2(0.262, 0.44), drag(0.0, 1.0);
    upside_down: bool = false, pitfall();
}

const TEXTURED: Program =
    program!("textures/textured.vert", "textures/textured.frag", "textures/technique.glsl");

impl Params {
    fn positions(&self) -> [Vec2; 3] {
        [self.a, self.b, self.c]
    }

    fn uvs(&self) -> [Vec2; 3] {
        [self.uv_a, self.uv_b, self.uv_c]
    }

    fn sampler(&self) -> Sampler {
        let [min, mag] = [self.min, self.mag].map(|filtering| match filtering {
            Filtering::Nearest => Filter::Nearest,
            Filtering::Linear => Filter::Linear,
        });
        technique::sampler(self.wrap_s, self.wrap_t, min, mag)
    }
}

pub struct Textures {
    picture: Image,
    is_opaque: bool,
    bricks: Image,
}

pub struct Gpu {
    /// The picture's rows in the order in which they were uploaded.
    uploaded: Image,
    upside_down: bool,
    picture: Texture,
    bricks: Texture,
}

impl Lesson for Textures {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &["textures/seaside.png", "textures/bricks.png"];
    const KEYS: &[Key] = &[];

    fn new(setup: &Setup, _: &Params) -> Self {
        let picture = setup.file().unwrap_or(setup.art(Self::ART[0])).clone();
        Self { is_opaque: picture.is_opaque(), picture, bricks: setup.art(Self::ART[1]).clone() }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let uploaded = technique::top_row_first(&self.picture);
        Gpu {
            picture: gl.texture("picture", &uploaded),
            uploaded,
            upside_down: false,
            bricks: gl.texture("bricks", &self.bricks),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        let Params { a, b, c, uv_a, uv_b, uv_c, .. } = params;
        for (key, point) in
            [("a", a), ("b", b), ("c", c), ("uv_a", uv_a), ("uv_b", uv_b), ("uv_c", uv_c)]
        {
            if let Some(drag) = input.drag(key) {
                *point = drag.flat();
            }
        }
        for (key, corners) in [("probe", params.positions()), ("uv_probe", params.uvs())] {
            if let Some(drag) = input.drag(key)
                && let Some(weights) = barycentric(drag.flat().xyz(), corners.map(Vec2::xyz))
            {
                params.probe = within_triangle(weights).yz();
            }
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn refresh(&self, _: &Gl, gpu: &mut Gpu, params: &Params) {
        if gpu.upside_down != params.upside_down {
            gpu.upside_down = params.upside_down;
            let rows = if params.upside_down {
                pitfalls::bottom_row_first
            } else {
                technique::top_row_first
            };
            gpu.uploaded = rows(&self.picture);
            gpu.picture.write(UVec2::ZERO, gpu.uploaded.size, &gpu.uploaded.pixels);
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        frame.clear("clear", Clear::all(SLATE));
        let (side, screen) = frame.area().split(0.42);
        let zoom = screen.size().min_element().max(1.0) * 0.41;
        let camera = Camera::flat(screen, Vec2::ZERO, zoom);

        let sampler = params.sampler();
        let vertices = technique::vertices(params.positions(), params.uvs());
        frame.view(&camera);
        if !self.is_opaque {
            diagram::backing(frame, &params.positions());
        }
        frame
            .program(&TEXTURED)
            .texture("u_picture", &gpu.picture, sampler)
            .texture("u_bricks", &gpu.bricks, sampler)
            .uniform("u_second", params.second as i32)
            .uniform("u_amount", params.amount)
            .stream("textured triangle", bytemuck::cast_slice(&vertices), &[2, 2], State::OVERLAY);

        diagram::draw(frame, side, self, gpu, params, 1.0 / (zoom * frame.screen.scale));
    }
}

impl OpensFiles for Textures {
    const OPENS: Opens = Opens::of::<Image>("picture");
}
