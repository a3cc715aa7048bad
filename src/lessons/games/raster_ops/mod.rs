//! A bitmap is a rectangle and a car is not. AND a mask to cut a black, car-shaped hole in the
//! background, then OR a picture that is black everywhere else. Only then show the result.

mod bits;
mod diagram;
mod operation;

use operation::Operation;

use crate::lessons::prelude::*;

params! {
    method: Method = Method::Mask, pick();
    mask_operation: Operation = Operation::SrcAnd, pick().when("method=mask");
    picture_operation: Operation = Operation::SrcPaint, pick().when("method=mask");
    key: Color = Color::hex(0xff00ff), pick().when("method=key");
    operation: Operation = Operation::SrcInvert, pick().when("method=all");
    pattern: Color = TEAL, pick().when("method=all");
    plain: bool = false, toggle().when("method=all");
    source: Color = Color::hex(0xcccccc), pick().when("method=all&plain=1");
    destination: Color = Color::hex(0xaaaaaa), pick().when("method=all&plain=1");
    /// The top left corner of the car's bitmaps, in the buffer's pixels.
    car: Vec2 = vec2(30.0, 37.0), drag(16.0, 56.0);
    probe: Vec2 = vec2(57.0, 48.0), drag(0.0, 95.0);
    drive: bool = true, toggle();
    not_black: bool = false, pitfall().when("method=mask");
    no_back_buffer: bool = false, pitfall().when("method=mask|key");
}

choices! {
    Method { Mask = "mask", Key = "key", All = "all" }
}

const BLIT: Program = program!("draw/bitmap.vert", "raster-ops/blit.frag");
const BUFFER: Rect = Rect::new(0.0, 0.0, 96.0, 96.0);
/// Pixels of surround on each side of the car.
const MARGIN: u32 = 2;
const BLACK: Color = Color::hex(0x000000);

/// The car in one colour or in its own, on a plain surround.
#[derive(Clone, Copy, PartialEq)]
struct Bitmap {
    figure: Option<Color>,
    surround: Color,
}

/// One copy of a bitmap onto the buffer.
#[derive(Clone, Copy)]
struct Blit {
    label: &'static str,
    source: Bitmap,
    operation: Operation,
    /// Source pixels of this colour leave the destination alone.
    key: Option<Color>,
}

/// What is drawn after the background.
fn blits(params: &Params) -> Vec<Blit> {
    let blit = |label, figure, surround, operation| Blit {
        label,
        source: Bitmap { figure, surround },
        operation,
        key: None,
    };
    match params.method {
        Method::Mask => {
            let surround = if params.not_black { STEEL } else { BLACK };
            vec![
                blit("the mask cuts a black hole", Some(BLACK), WHITE, params.mask_operation),
                blit("the picture fills the hole", None, surround, params.picture_operation),
            ]
        }
        Method::Key => {
            let copy = blit("copy all but the key colour", None, params.key, Operation::SrcCopy);
            vec![Blit { key: Some(params.key), ..copy }]
        }
        Method::All => {
            let plain = params.plain.then_some(params.source);
            vec![blit("one raster operation", plain, plain.unwrap_or(BLACK), params.operation)]
        }
    }
}

fn plain_background(params: &Params) -> Option<Color> {
    (params.method == Method::All && params.plain).then_some(params.destination)
}

pub struct RasterOps {
    car: Image,
    village: Image,
    /// How far the village has slid past, in pixels.
    driven: f32,
    hovered: Option<diagram::SurfacePoint>,
}

pub struct Gpu {
    village: Texture,
    /// One for each blit, and what it now holds.
    sources: [(Texture, Option<Bitmap>); 2],
    /// The back buffer after the background, and after each blit.
    stages: [Target; 3],
}

impl RasterOps {
    fn place(&self, params: &Params) -> Rect {
        Rect::at(params.car.round(), (self.car.size + 2 * MARGIN).as_vec2())
    }

    /// The pixel of the village that lies in the buffer's top left corner.
    fn scroll(&self) -> Vec2 {
        vec2(8.0 + self.driven.round(), 54.0)
    }

    fn texel(&self, bitmap: Bitmap, at: UVec2) -> [u8; 4] {
        let within = at.wrapping_sub(UVec2::splat(MARGIN));
        match within.cmplt(self.car.size).all().then(|| self.car.pixel(within)) {
            Some(own @ [.., 255]) => bitmap.figure.map_or(own, Color::bytes),
            _ => bitmap.surround.bytes(),
        }
    }
}

/// Draws `destination` with `blit` applied to it, through the frame's camera.
#[track_caller]
fn draw_blit(
    frame: &mut Frame,
    blit: Blit,
    source: &Texture,
    destination: &Target,
    params: &Params,
) {
    frame
        .program(&BLIT)
        .texture("u_source", source, Sampler::NEAREST)
        .texture("u_destination", &destination.color, Sampler::NEAREST)
        .uniform("u_corner", params.car.round().as_ivec2())
        .uniform("u_pattern", params.pattern)
        .uniform("u_truth_table", i32::from(blit.operation.truth_table()))
        .uniform("u_color_key", blit.key.unwrap_or(BLACK.alpha(0.0)))
        .stream(blit.label, &pixel_scene::quad(BUFFER), &[2], State::GL_DEFAULT);
}

/// The rows of the screen that show each stage of the drawing.
fn rows_shown(stage: usize, stages: usize, car: Rect, params: &Params, time: f32) -> Rect {
    let first_row = |stage: usize| match stage {
        _ if stage == stages => BUFFER.max.y,
        1.. if params.no_back_buffer => {
            // The pitfall. The display reads its rows from the top down while they are being drawn
            // on, so it sees the upper ones too early. The race is slowed down here to a drift.
            let share = stage as f32 / stages as f32 + 0.3 * (0.6 * time).sin();
            car.point(0.0, share).y.round()
        }
        _ => 0.0,
    };
    Rect { min: vec2(0.0, first_row(stage)), max: vec2(BUFFER.max.x, first_row(stage + 1)) }
}

impl Lesson for RasterOps {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[pixel_scene::CAR, pixel_scene::VILLAGE];
    const KEYS: &[Key] = Key::ARROWS;
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, _: &Params) -> Self {
        let [car, village] = [0, 1].map(|index| setup.art(Self::ART[index]).clone());
        Self { car, village, driven: 0.0, hovered: None }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let bitmap = |label| gl.blank_texture(label, self.car.size + 2 * MARGIN, Format::Rgba8);
        Gpu {
            village: gl.texture("village", &self.village),
            sources: ["first source", "second source"].map(|label| (bitmap(label), None)),
            stages: ["background", "after the first blit", "after the second blit"]
                .map(|label| gl.target(label, BUFFER.size().as_uvec2())),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        self.hovered =
            input.pointer.position.and_then(|at| diagram::spot(input.screen, params, at));
        if let Some(spot) = self.hovered.filter(|_| input.pointer.down || input.pointer.released) {
            params.probe = spot.pixel;
            params.operation = spot.operation.unwrap_or(params.operation);
        }
        if Key::ARROWS.iter().any(|&key| input.keys.typed(key)) {
            params.probe += input.keys.arrows();
            self.hovered = None;
        }
        if let Some(drag) = input.drag("car") {
            params.car = drag.flat().round();
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.drive || params.no_back_buffer
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        if params.drive {
            self.driven = (self.driven + 6.0 * Tick::SECONDS) % self.village.size.x as f32;
        }
    }

    fn refresh(&self, _: &Gl, gpu: &mut Gpu, params: &Params) {
        for (blit, (texture, holds)) in blits(params).iter().zip(&mut gpu.sources) {
            if holds.replace(blit.source) != Some(blit.source) {
                let image = Image::from_fn(texture.size(), |at| self.texel(blit.source, at));
                texture.write(UVec2::ZERO, image.size, &image.pixels);
            }
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let clear =
            plain_background(params).map(|color| ("a plain background", Clear::color(color)));
        frame.pass(Pass { target: &gpu.stages[0], clear }, |frame| {
            if clear.is_none() {
                pixel_scene::draw_repeated(frame, "the background", &gpu.village, -self.scroll());
            }
        });
        let blits = blits(params);
        if params.method == Method::All {
            return diagram::draw_all_operations(frame, self, gpu, blits[0], params);
        }
        for (index, &blit) in blits.iter().enumerate() {
            frame.pass(Pass { target: &gpu.stages[index + 1], clear: None }, |frame| {
                draw_blit(frame, blit, &gpu.sources[index].0, &gpu.stages[index], params);
            });
        }
        diagram::draw_steps(frame, self, gpu, &blits, params);
    }
}
