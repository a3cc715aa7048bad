//! A car put on a village road step by step, or with each of the 15 operations.

mod diagram;
mod operation;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;
mod video;

use operation::Operation;
use video::Video;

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

const BUFFER: Rect = Rect::new(0.0, 0.0, 96.0, 96.0);
/// Pixels of surround on each side of the car.
const MARGIN: u32 = 2;
const BLACK: Color = Color::hex(0x000000);

/// What is made of the car, to be the source of a blit.
#[derive(Clone, Copy, PartialEq)]
enum Bitmap {
    Mask,
    Picture { not_black: bool },
    Keyed(Color),
    Plain(Color),
}

impl Bitmap {
    fn pixel(self, figure: Option<Color>) -> Color {
        match self {
            Self::Mask => technique::mask_pixel(figure),
            Self::Picture { not_black: false } => technique::picture_pixel(figure),
            Self::Picture { not_black: true } => pitfalls::picture_on_grey(figure),
            Self::Keyed(key) => figure.unwrap_or(key),
            Self::Plain(color) => color,
        }
    }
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

impl Blit {
    fn truth_table(self) -> u8 {
        technique::truth_table(self.operation)
    }
}

/// What is drawn after the background.
fn blits(params: &Params) -> Vec<Blit> {
    let blit = |label, source, operation| Blit { label, source, operation, key: None };
    let picture = |not_black| Bitmap::Picture { not_black };
    match params.method {
        Method::Mask => vec![
            blit("the mask cuts a black hole", Bitmap::Mask, params.mask_operation),
            blit("the picture fills the hole", picture(params.not_black), params.picture_operation),
        ],
        Method::Key => {
            let keyed = Bitmap::Keyed(params.key);
            let copy = blit("copy all but the key colour", keyed, Operation::SrcCopy);
            vec![Blit { key: Some(params.key), ..copy }]
        }
        Method::All => {
            let source = if params.plain { Bitmap::Plain(params.source) } else { picture(false) };
            vec![blit("one raster operation", source, params.operation)]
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
    /// The buffer that is drawn on, after the background and after each blit.
    stages: [Target; 3],
    front: Target,
    /// Each row as it was when the beam read it from `front`.
    screen: Target,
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
        let own = within.cmplt(self.car.size).all().then(|| self.car.pixel(within));
        bitmap.pixel(own.filter(|own| own[3] == 255).map(Color::from_bytes)).bytes()
    }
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
        let buffer = |label| gl.target(label, BUFFER.size().as_uvec2());
        Gpu {
            village: gl.texture("village", &self.village),
            sources: ["first source", "second source"].map(|label| (bitmap(label), None)),
            stages: ["background", "after the first blit", "after the second blit"].map(buffer),
            front: buffer("front buffer"),
            screen: buffer("screen"),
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
        let blits = blits(params);
        if params.method == Method::All {
            scene::draw_background(frame, &gpu.stages[0], self, gpu, params);
            frame.clear("clear", Clear::all(SLATE));
            return diagram::draw_all_operations(frame, self, gpu, blits[0], params);
        }
        let draw_frame =
            if params.no_back_buffer { pitfalls::draw_on_screen } else { technique::draw_frame };
        let mut video = Video::new(frame, self, gpu, params);
        draw_frame(&mut video, &blits);
        let refresh = video.refresh();
        frame.clear("clear", Clear::all(SLATE));
        diagram::draw_steps(frame, self, gpu, &blits, &refresh, params);
    }
}
