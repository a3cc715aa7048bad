//! A stored colour is not an amount of light. One room is lit both ways: left of a divider the sums
//! are done on stored values, and right of it on light.

mod diagram;
mod painting;
mod panels;
mod scene;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    Panel { All = "all", Color = "color", Curve = "curve", Mix = "mix", Tone = "tone" }
}

choices! {
    /// In the order that `u_tone` counts them.
    Tone { Clip = "clip", Reinhard = "reinhard", Filmic = "filmic" }
}

params! {
    panel: Panel = Panel::All, pick();
    hue: f32 = 350.0, slider(0.0, 360.0);
    saturation: f32 = 0.9, slider(0.0, 1.0);
    value: f32 = 1.0, slider(0.0, 1.0);
    second: Color = Color::hex(0x00aaff), pick();
    share: f32 = 0.5, slider(0.0, 1.0);
    stored: u32 = 128, whole(0, 255);
    /// The share of the room's width in which the sums are done on stored values.
    divider: f32 = 0.5, slider(0.0, 1.0);
    intensity: f32 = 2.0, slider(0.0, 20.0);
    /// The right-hand one. The other is its mirror image.
    lamp: Vec3 = vec3(2.35, 2.5, 0.6), drag(0.2, 5.0);
    exposure: f32 = 0.0, slider(-4.0, 4.0);
    tone: Tone = Tone::Clip, pick();
    /// The amount that is followed through the tone curve.
    light: f32 = 3.0, slider(0.0, 6.0).when("panel=tone");
    mix_encoded: bool = false, pitfall();
    decode_twice: bool = false, pitfall();
}

macro_rules! room_program {
    ($fragment:literal) => {
        program!(
            "gamma/room.vert",
            $fragment,
            "gamma/room.glsl",
            "gamma/display.glsl",
            "gamma/mixture.glsl",
            "gamma/technique.glsl",
            "gamma/pitfalls.glsl"
        )
    };
}
const ROOM: Program = room_program!("gamma/room.frag");
const PICTURE: Program = room_program!("gamma/picture.frag");

impl Params {
    /// The uniforms of `mixture.glsl`.
    fn give_colors(&self, draw: &mut Draw) {
        draw.uniform("u_hsv", vec3(self.hue, self.saturation, self.value))
            .uniform("u_second", self.second)
            .uniform("u_mix_encoded", self.mix_encoded);
    }
}

pub struct Gamma {
    picture: Image,
}

pub struct Gpu {
    picture: Texture,
    canvas: Mesh,
    room: Mesh,
    ball: Mesh,
    globe: Mesh,
}

impl Lesson for Gamma {
    type Params = Params;
    type Gpu = Gpu;

    const KEYS: &[Key] = &[];

    fn new(setup: &Setup, _: &Params) -> Self {
        let on_paper = |picture: &Image| picture.laid_on(PAPER.bytes());
        Self { picture: setup.file().map_or_else(painting::dusk, on_paper) }
    }

    fn restart(&mut self, _: &Setup, _: &Params) {}

    fn upload(&self, gl: &Gl) -> Gpu {
        let picture = gl.texture_as("picture, as SRGB8_ALPHA8", &self.picture, Format::Srgb8Alpha8);
        let hung = scene::hung_size(self.picture.size);
        Gpu {
            picture: picture.with_mipmaps(),
            canvas: gl.model("canvas", &scene::canvas(hung)),
            room: gl.model("room", &scene::room(hung)),
            ball: gl.model("ball", &shapes::sphere(scene::BALL_RADIUS, 32)),
            globe: gl.model("globe", &scene::globe()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        if let Some(drag) = input.drag("lamp") {
            params.lamp = drag.free();
        }
        diagram::follow_drags(params, input);
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (main, side) = frame.area().split(if params.panel == Panel::All { 0.7 } else { 0.56 });
        frame.clear("clear", Clear::all(SLATE));
        frame.view(&scene::camera(main));
        let (left, right) = main.columns(params.divider);
        for (linear, part) in [(false, left), (true, right)] {
            if part.size().x >= 0.5 {
                draw_room(gpu, params, frame, linear, part);
            }
        }
        frame.handle("lamp", params.lamp, AMBER);
        diagram::divide(frame, main, params);
        panels::draw(frame, side, params);
        diagram::readouts(frame, params);
    }
}

impl OpensFiles for Gamma {
    const OPENS: Opens = Opens::of::<Image>("picture");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        *self = Self::new(setup, params);
    }
}

/// Near things first: the depth test then spares what they hide the cost of being lit.
fn draw_room(gpu: &Gpu, params: &Params, frame: &mut Frame, linear: bool, part: Rect) {
    let state = State { scissor: Some(frame.screen.pixel_rect(part)), ..State::SOLID };
    let set_up = |draw: &mut Draw| {
        params.give_colors(draw);
        draw.uniform("u_linear", linear)
            .uniform("u_exposure", params.exposure)
            .uniform("u_tone", params.tone as i32)
            .uniform("u_lamp", params.lamp)
            .uniform("u_intensity", params.intensity)
            .uniform("u_place", Vec3::ZERO)
            .uniform("u_is_ball", false)
            .uniform("u_share", 0.0)
            .uniform("u_gloss", 0.0)
            .uniform("u_glow", 0.0);
    };

    let mut draw = frame.program(&PICTURE);
    set_up(&mut draw);
    draw.texture("u_picture", &gpu.picture, Sampler::TRILINEAR)
        .uniform("u_decode_twice", params.decode_twice)
        .draw("picture", &gpu.canvas, state);

    let mut draw = frame.program(&ROOM);
    set_up(&mut draw);
    draw.uniform("u_is_ball", true).uniform("u_gloss", 3.0);
    for (label, place, share) in [
        ("the first colour", scene::BALLS[0], 0.0),
        ("the mixture", scene::BALLS[1], params.share),
        ("the second colour", scene::BALLS[2], 1.0),
    ] {
        draw.uniform("u_place", place).uniform("u_share", share).draw(label, &gpu.ball, state);
    }
    set_up(&mut draw);
    draw.uniform("u_glow", 2.0 * params.intensity);
    for side in [-1.0, 1.0] {
        draw.uniform("u_place", params.lamp * vec3(side, 1.0, 1.0))
            .draw("lamps", &gpu.globe, state);
    }
    set_up(&mut draw);
    draw.uniform("u_gloss", 0.08).draw("room", &gpu.room, state);
}
