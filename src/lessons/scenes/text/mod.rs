//! GL knows nothing of letters. The browser draws the lines into a bitmap, the bitmap becomes a
//! texture, and the texture goes on a rectangle in the scene like any other.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

params! {
    lines: String = "Hello, world!\n你好，世界 🌍\nمرحبا بالعالم".into(), field(2000);
    /// The font's size, in texels.
    size: u32 = 48, whole(10, 160);
    color: Color = WHITE, pick();
    outline: bool = true, toggle();
    /// The middle of the close-up, from (0, 0) at the bitmap's top left to (1, 1).
    lens: Vec2 = vec2(0.385, 0.19), drag(0.0, 1.0);
    camera: Orbit = Orbit::new(-14.0, 3.0, 19.5), orbit(7.0, 40.0);
    baseline_at_top: bool = false, pitfall();
    straight_alpha: bool = false, pitfall();
}

/// The bitmap keeps its shape, and is made as large as fits in this much of the world.
const ROOM: Vec2 = vec2(8.0, 4.4);
const TEXT: Program = program!("text/text.vert", "text/text.frag");

/// Where the lines go in the bitmap, in texels from its top.
#[derive(Clone, Copy)]
struct Baselines {
    first: u32,
    step: u32,
}

impl Baselines {
    fn new(params: &Params) -> Self {
        let first = if params.baseline_at_top {
            pitfalls::baseline_at_zero
        } else {
            technique::first_baseline
        };
        Self { first: first(params.size), step: technique::line_step(params.size) }
    }

    fn of_line(self, index: u32) -> u32 {
        self.first + index * self.step
    }
}

/// What `www/services/text.ts` is asked to draw: one line of settings, then the text.
fn request(params: &Params) -> String {
    let (size, Baselines { first, step }) = (params.size, Baselines::new(params));
    let color = u32::from_be_bytes(params.color.bytes()) >> 8;
    format!("{size} {first} {step} {color}\n{}", params.lines)
}

struct Bitmap {
    /// Straight alpha. Wherever there is no ink, it is clear *black*.
    image: Image,
    /// After long ones have been wrapped.
    lines: u32,
    /// Below 1 if it had to shrink to fit a texture.
    scale: f32,
}

#[derive(Default)]
pub struct Text {
    asked: String,
    /// Counts the answers.
    version: u32,
    /// `None` until the first answer, and while the text is empty.
    bitmap: Option<Bitmap>,
}

pub struct Gpu {
    scenery: scene::Scenery,
    texture: Option<Texture>,
    /// The version and the pitfall that `texture` was made for.
    made_for: Option<(u32, bool)>,
}

impl Lesson for Text {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self::default()
    }

    /// Nothing here depends on time, and the bitmap is still good.
    fn restart(&mut self, _: &Setup, _: &Params) {}

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu { scenery: scene::Scenery::new(gl), texture: None, made_for: None }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let (Some(drag), Some(bitmap)) = (input.drag("lens"), &self.bitmap) {
            let shown = diagram::Layout::new(input.screen.area()).bitmap(bitmap);
            params.lens = (drag.to - shown.min) / shown.size();
        }

        // Drawing and uploading a bitmap is slow, so it is done only when something has changed.
        let wanted = request(params);
        if wanted != self.asked {
            input.ask("text", wanted.clone());
            self.asked = wanted;
        }
        if let Some(reply) = input.reply("text") {
            let mut numbers = reply.text.split(' ').map(|word| word.parse().unwrap_or(1));
            let [lines, full_height]: [u32; 2] = [(); 2].map(|()| numbers.next().unwrap_or(1));
            self.bitmap = reply.image.clone().map(|image| Bitmap {
                lines,
                scale: image.size.y as f32 / full_height as f32,
                image,
            });
            self.version += 1;
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn refresh(&self, gl: &Gl, gpu: &mut Gpu, params: &Params) {
        let made_for = Some((self.version, params.straight_alpha));
        if gpu.made_for != made_for {
            gpu.made_for = made_for;
            gpu.texture = self.bitmap.as_ref().map(|Bitmap { image, .. }| {
                let texels = if params.straight_alpha {
                    pitfalls::straight_texels
                } else {
                    technique::texels
                };
                gl.texture("the text's bitmap", &texels(image)).with_mipmaps()
            });
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let layout = diagram::Layout::new(frame.area());
        let texels = self.bitmap.as_ref().map_or(ROOM, |bitmap| bitmap.image.size.as_vec2());
        let size = technique::rectangle_size(texels, ROOM);
        frame.view(&params.camera.camera(layout.view, scene::TARGET));
        gpu.scenery.draw(size, frame);

        if let (Some(bitmap), Some(texture)) = (&self.bitmap, &gpu.texture) {
            let corners = technique::rectangle_corners(scene::BANNER, size);
            let label = "the bitmap, on a rectangle in the scene";
            draw_bitmap(label, texture, corners, WHOLE, params, State::TRANSLUCENT, frame);
            if params.outline {
                diagram::draw_outline(corners, frame);
            }
            layout.draw_backing(frame);
            layout.draw(bitmap, texture, params, frame);
        } else {
            layout.draw_backing(frame);
            if self.version > 0 {
                frame.message("empty");
            }
        }
        diagram::report(self.bitmap.as_ref(), params, frame);
    }
}

/// All of a texture.
const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

/// Draws `part` of the texture between four corners, given clockwise from the top left.
#[track_caller]
fn draw_bitmap(
    label: &'static str,
    texture: &Texture,
    corners: [Vec3; 4],
    part: Rect,
    params: &Params,
    state: State,
    frame: &mut Frame,
) {
    let vertices = technique::vertices(corners, part.corners());
    let blend =
        Some(if params.straight_alpha { pitfalls::straight_blend() } else { technique::blend() });
    let mut draw = frame.program(&TEXT);
    draw.texture("u_bitmap", texture, Sampler::TRILINEAR);
    draw.stream(label, vertices.as_flattened(), &[3, 2], State { blend, ..state });
}
