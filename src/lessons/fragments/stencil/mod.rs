//! A garden that is reflected in its pond, and nowhere else.

mod diagram;
mod pitfalls;
mod scene;
mod stand_ins;
mod technique;

use crate::lessons::prelude::*;
use Compare::*;
use StencilAction::*;

params! {
    mark_func: Compare = Always, pick();
    mark_ref: u32 = 1, whole(0, 255);
    mark_fail: StencilAction = Keep, pick().when("mark_func=NEVER|LESS|EQUAL|LEQUAL|GREATER|NOTEQUAL|GEQUAL");
    mark_depth_fail: StencilAction = Keep, pick();
    mark_pass: StencilAction = Replace, pick();
    test_func: Compare = Equal, pick();
    test_ref: u32 = 1, whole(0, 255);
    mask: u32 = 1, whole(0, 255);
    /// The share of the picture, from the right, that shows the buffer instead.
    buffer: f32 = 0.36, slider(0.0, 1.0);
    duck: Vec2 = vec2(-0.3, 2.3), drag(-4.0, 4.0);
    camera: Orbit = Orbit::new(0.0, 21.0, 11.8), orbit(7.0, 24.0).pitch(6.0, 80.0);
    test_off: bool = false, pitfall().overrides(&[("test_func", ""), ("test_ref", "")]);
    not_cleared: bool = false, pitfall();
    water_depth: bool = false, pitfall();
}

const STAGE: Stage = Stage::DAY;
const TARGET: Vec3 = vec3(-0.5, 0.55, 0.0);

impl Params {
    fn mark(&self) -> State {
        let (test, reference, mask) = (self.mark_func, self.mark_ref as u8, self.mask as u8);
        let op = StencilOp {
            fail: self.mark_fail,
            depth_fail: self.mark_depth_fail,
            pass: self.mark_pass,
        };
        let mark = if self.water_depth { pitfalls::mark_with_depth } else { technique::mark };
        mark(StencilFunc { test, reference, mask }, op)
    }

    fn on_the_mark(&self, state: State) -> State {
        let (test, reference, mask) = (self.test_func, self.test_ref as u8, self.mask as u8);
        let confine = if self.test_off { pitfalls::everywhere } else { technique::on_the_mark };
        let func = StencilFunc { test, reference, mask };
        confine(stand_ins::stencil_func(func, self).unwrap_or(func), state)
    }
}

pub struct Stencil;

pub struct Gpu {
    bank: Mesh,
    pond: Mesh,
    garden: Mesh,
    duck: Mesh,
}

impl Lesson for Stencil {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            bank: gl.model("bank", &scene::pond(1.09, SAND, SAND)),
            pond: gl.model("pond", &scene::pond(1.0, WATER, WATER.mix(WHITE, 0.5))),
            garden: gl.model("garden", &scene::things()),
            duck: gl.model("duck", &props::duck()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(point) = input.drag("duck").and_then(|drag| drag.on_plane(Vec3::Y)) {
            params.duck = point.xz();
        }
        if let Some(drag) = input.drag("buffer") {
            params.buffer = 1.0 - drag.flat().x / input.screen.area().size().x;
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        if params.not_cleared {
            // What an earlier frame left behind, when the camera stood elsewhere.
            frame.clear("earlier frame: clear", technique::clear(STAGE.horizon));
            frame.view(&params.camera.camera(frame.area(), TARGET + vec3(2.2, 1.0, 0.0)));
            STAGE.matte(frame).draw(
                "earlier frame: the pond marks the stencil",
                &gpu.pond,
                params.mark(),
            );
            frame.clear(
                "clear colour and depth only",
                pitfalls::clear_without_stencil(STAGE.horizon),
            );
        } else {
            frame.clear("clear colour, depth and stencil", technique::clear(STAGE.horizon));
        }

        frame.view(&params.camera.camera(frame.area(), TARGET));
        let duck_at = vec3(params.duck.x, 0.0, params.duck.y);
        let duck = Mat4::from_translation(duck_at)
            * Mat4::from_rotation_y(1.0 + 0.5 * (0.7 * frame.time).sin());
        STAGE.sky_above_horizon(frame, State::GL_DEFAULT);
        STAGE.floor(frame, technique::see_through());
        STAGE.matte(frame).draw("bank", &gpu.bank, technique::see_through());
        STAGE.shadows(frame, scene::shadows());
        STAGE.matte(frame).draw("garden", &gpu.garden, State::SOLID).uniform("u_model", duck).draw(
            "duck",
            &gpu.duck,
            State::SOLID,
        );

        STAGE.matte(frame).draw("the pond marks the stencil", &gpu.pond, params.mark());

        // A mirror turns the light upside down too.
        let flip = technique::mirror();
        let mirrored = params.on_the_mark(technique::mirrored());
        Stage { to_sun: flip.transform_vector3(STAGE.to_sun), ..STAGE }
            .matte(frame)
            .uniform("u_model", flip)
            .draw("reflected garden, only on the mark", &gpu.garden, mirrored)
            .uniform("u_model", flip * duck)
            .draw("reflected duck, only on the mark", &gpu.duck, mirrored);

        STAGE.matte(frame).uniform("u_tint", WHITE.alpha(0.38)).draw(
            "the water's surface",
            &gpu.pond,
            State::TRANSLUCENT,
        );
        scene::draw_ripples(frame, duck_at, params.on_the_mark(State::TRANSLUCENT));
        frame.handle("duck", duck_at, TEAL);
        diagram::draw(frame, params);
    }
}
