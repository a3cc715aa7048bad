//! A line and two triangles on a screen of big pixels, drawn once in Rust and once by the GPU.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use scene::{Corner, Scene};

use crate::lessons::prelude::*;

choices! {
    Topic { All = "all", Line = "line", Edges = "edges", Ties = "ties", Weights = "weights" }
}

choices! {
    Paint { Flat = "flat", Colours = "colours", Chequer = "chequer" }
}

params! {
    topic: Topic = Topic::All, pick();
    paint: Paint = Paint::Chequer, pick().when("topic=all|edges|ties|weights");
    detail: i32 = 1, whole(1, 4);
    gpu: bool = true, toggle();
    guides: bool = true, toggle();
    step: i32 = 2, whole(1, 92).when("topic=line");
    from: Vec2 = vec2(2.0, 5.0), drag(0.0, 23.0).when("topic=all|line");
    to: Vec2 = vec2(21.0, 1.0), drag(0.0, 23.0).when("topic=all|line");
    a: Vec2 = vec2(7.5, 7.5), drag(0.0, 24.0).when("topic=all|edges|ties|weights");
    b: Vec2 = vec2(22.5, 22.5), drag(0.0, 24.0).when("topic=all|edges|ties|weights");
    c: Vec2 = vec2(1.5, 22.5), drag(0.0, 24.0).when("topic=all|edges|ties|weights");
    d: Vec2 = vec2(14.5, 7.5), drag(0.0, 24.0).when("topic=all|ties");
    probe: Vec2 = vec2(9.0, 15.0), drag(0.0, 23.0).when("topic=all|edges|ties|weights");
    no_tie_rule: bool = false, pitfall().when("topic=ties|all");
    affine: bool = false, pitfall().when("topic=all|ties").staged_with("paint=chequer&detail=4");
}

/// The screen's side in big pixels. `detail` cuts each into smaller ones.
const SIDE: i32 = 24;
const PAINTED: Program = program!("rasteriser/painted.vert", "rasteriser/painted.frag");
/// Triangles add their colour, as light does, so a pixel that is drawn twice shows.
const ADDING: State = State { blend: Some(Blend::ADDITIVE), ..State::GL_DEFAULT };

impl Params {
    fn rule(&self) -> technique::Rule {
        if self.no_tie_rule { pitfalls::is_inside_or_on } else { technique::is_inside }
    }

    fn on_surface(&self, weights: Vec3, corners: &[Corner; 3]) -> Vec3 {
        let correct = if self.affine { pitfalls::on_the_screen } else { technique::in_perspective };
        correct(weights, corners.map(|corner| corner.w).into())
    }
}

/// What the rasteriser in Rust has made.
struct Raster {
    image: Image,
    /// How many triangles drew each pixel.
    counts: Vec<u8>,
    /// The line's pixels in order, each with its error.
    line: Vec<(IVec2, i32)>,
}

fn rasterise(params: &Params) -> Raster {
    let Scene { side, triangles, line: ends, chequer } = Scene::new(params);
    let index = |pixel: IVec2| (pixel.y * side + pixel.x) as usize;
    let mut image = Image::from_fn(UVec2::splat(side as u32), |_| INK.bytes());
    let (mut counts, mut line) = (vec![0; image.pixels.len()], Vec::new());
    for corners @ [a, b, c] in &triangles {
        technique::fill(corners.map(|it| it.at), side, params.rule(), |pixel, weights| {
            let weights = params.on_surface(weights, corners);
            let color = technique::interpolate(weights, a.color, b.color, c.color);
            let uv = technique::interpolate(weights, a.uv.xyz(), b.uv.xyz(), c.uv.xyz());
            let added = scene::painted(color, uv.xy(), chequer).to_array();
            for (level, light) in image.pixels[index(pixel)].iter_mut().zip(added) {
                *level = level.saturating_add((light * 255.0).round() as u8);
            }
            counts[index(pixel)] += 1;
        });
    }
    if let Some([from, to]) = ends {
        technique::line(from, to, |pixel, error| line.push((pixel, error)));
    }
    // A student's step may leave the screen.
    for &(pixel, _) in
        line.iter().filter(|(it, _)| it.min_element() >= 0 && it.max_element() < side)
    {
        image.pixels[index(pixel)] = TEAL.bytes();
    }
    Raster { image, counts, line }
}

fn draw_on_the_gpu(frame: &mut Frame, target: &Target, scene: &Scene) {
    frame.pass(
        Pass { target, clear: Some(("clear the GPU's screen", Clear::all(INK))) },
        |frame| {
            let mut draw = frame.program(&PAINTED);
            draw.uniform("u_side", scene.side as f32).uniform("u_chequer", scene.chequer);
            for corners in &scene.triangles {
                draw.stream(
                    "a triangle",
                    corners.map(Corner::floats).as_flattened(),
                    &[3, 3, 2],
                    ADDING,
                );
            }
            if let Some(ends) = scene.line {
                let band = scene::band(ends);
                draw.uniform("u_chequer", 0.0);
                draw.stream(
                    "the line, as a band",
                    band.as_flattened(),
                    &[3, 3, 2],
                    State::GL_DEFAULT,
                );
            }
        },
    );
}

pub struct Rasteriser;

pub struct Gpu {
    /// Made anew before each frame.
    ours: Option<(Raster, Texture)>,
    target: FittedTarget,
}

impl Lesson for Rasteriser {
    type Params = Params;
    type Gpu = Gpu;

    const KEYS: &[Key] = &[];
    const MULTISAMPLE: bool = false;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu { ours: None, target: gl.fitted(|gl, size| gl.target("the GPU's screen", size)) }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        let Params { a, b, c, d, from, to, probe, .. } = params;
        // Halves put many centres exactly on an edge, which is the case worth seeing.
        for (key, corner) in [("a", a), ("b", b), ("c", c), ("d", d)] {
            *corner = input.drag(key).map_or(*corner, |drag| (drag.flat() * 2.0).round() / 2.0);
        }
        let detail = params.detail as f32;
        for (key, pixel) in [("from", from), ("to", to), ("probe", probe)] {
            *pixel = input.drag(key).map_or(*pixel, |drag| drag.flat().floor());
        }
        if let Some(drag) = input.drag("step") {
            let size = (params.to - params.from).abs();
            let along = if size.x >= size.y { Vec2::X } else { Vec2::Y };
            let gone = (drag.flat() - params.from - 0.5) * (params.to - params.from).signum();
            params.step = (gone.dot(along).min(size.max_element()) * detail).round() as i32;
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn refresh(&self, gl: &Gl, gpu: &mut Gpu, params: &Params) {
        let raster = rasterise(params);
        let texture = gl.texture("Rust's screen", &raster.image);
        gpu.ours = Some((raster, texture));
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        frame.clear("clear", Clear::all(SLATE));
        let Some((raster, texture)) = &gpu.ours else { return };
        let (scene, [left, right]) = (Scene::new(params), diagram::cameras(frame.screen, params));
        let whole = [TexturePatch::whole(Rect::at(Vec2::ZERO, Vec2::splat(SIDE as f32)))];
        if params.gpu {
            let target = gpu.target.at(texture.size());
            draw_on_the_gpu(frame, &target, &scene);
            frame.view(&right);
            TexturePatch::draw_all(
                frame,
                "the GPU's pixels",
                target.color(),
                Sampler::NEAREST,
                &whole,
            );
            diagram::grid(frame, params, "gpu");
        } else if params.topic == Topic::Line {
            frame.view(&right);
            diagram::close_up(frame, params, &raster.line);
        }
        frame.view(&left);
        TexturePatch::draw_all(frame, "Rust's pixels", texture, Sampler::NEAREST, &whole);
        diagram::grid(frame, params, "rust");
        diagram::explain(frame, params, &scene, raster);
    }
}
