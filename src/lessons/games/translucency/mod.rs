//! A picture that can be dragged over a village, and seen through.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

params! {
    mode: Mode = Mode::Mix, pick();
    transparency: f32 = 0.4, slider(0.0, 1.0).when("mode=mix");
    constant_alpha: u32 = 153, whole(0, 255).when("mode=constant|both");
    /// Of the picture's top left corner, in the background's pixels.
    position: Vec2 = vec2(100.0, 52.0), drag(0.0, 192.0);
    /// In the picture's pixels.
    magnifier: Vec2 = vec2(20.0, 24.0), drag(0.0, 63.0);
    drift: bool = true, toggle();
    plain: bool = false, toggle();
    source: Color = Color::hex(0xc86432), pick().when("plain=1");
    source_alpha: u32 = 128, whole(0, 255).when("plain=1&mode=per_pixel|both");
    back: Color = Color::hex(0x1428f0), pick().when("plain=1");
    swapped: bool = false, pitfall().when("mode=mix");
    truncate: bool = false, pitfall().when("mode=mix");
    straight_alpha: bool = false, pitfall().when("mode=per_pixel|both");
}

choices! {
    /// The last three are those of Win32's `AlphaBlend`.
    Mode { Mix = "mix", Constant = "constant", PerPixel = "per_pixel", Both = "both" }
}

const BALLOON: &str = "pixel-art/balloon.png";
const BLEND: Program = program!(
    "draw/bitmap.vert",
    "translucency/blend.frag",
    "translucency/technique.glsl",
    "translucency/pitfalls.glsl"
);

#[derive(Clone, Copy)]
struct Rule {
    /// The fraction `x / y` of the source that shows.
    opacity: IVec2,
    per_pixel: bool,
    swapped: bool,
    truncate: bool,
}

impl Rule {
    fn new(params: &Params) -> Self {
        let opacity = match params.mode {
            Mode::Mix => ivec2(1000 - (params.transparency * 1000.0).round() as i32, 1000),
            Mode::Constant | Mode::Both => ivec2(params.constant_alpha as i32, 255),
            Mode::PerPixel => ivec2(255, 255),
        };
        let per_pixel = matches!(params.mode, Mode::PerPixel | Mode::Both);
        Self { opacity, per_pixel, swapped: params.swapped, truncate: params.truncate }
    }
}

/// How the two bitmaps are prepared before any blending.
#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    /// One colour for each, in place of its picture.
    plain: Option<[[u8; 4]; 2]>,
    per_pixel: bool,
    straight_alpha: bool,
}

impl Recipe {
    fn new(params: &Params) -> Self {
        let source = params.source.alpha(params.source_alpha as f32 / 255.0);
        Self {
            plain: params.plain.then_some([source.bytes(), params.back.bytes()]),
            per_pixel: Rule::new(params).per_pixel,
            straight_alpha: params.straight_alpha,
        }
    }
}

pub struct Translucency {
    /// With straight alpha, as files have it.
    picture: Image,
    /// Before it was fitted to the scene.
    given_size: UVec2,
    /// Of its own, and not only the soft edge that an opaque picture is given.
    has_alpha: bool,
    background: Image,
    /// Seconds for which the picture has drifted.
    adrift: f32,
}

pub struct Gpu {
    source: Texture,
    back: Texture,
    made_by: Option<Recipe>,
}

impl Translucency {
    fn source_at(&self, recipe: Recipe, pixel: UVec2) -> [u8; 4] {
        let straight = recipe.plain.map_or(self.picture.pixel(pixel), |[source, _]| source);
        match recipe {
            Recipe { per_pixel: false, .. } => straight,
            Recipe { straight_alpha: true, .. } => pitfalls::leave_straight(straight),
            _ => technique::premultiply(straight),
        }
    }

    fn back_at(&self, recipe: Recipe, pixel: UVec2) -> [u8; 4] {
        recipe.plain.map_or(self.background.pixel(pixel % self.background.size), |[_, back]| back)
    }

    /// Where the picture lies on the background.
    fn place(&self, params: &Params) -> Rect {
        let sway = vec2(22.0 * (0.3 * self.adrift).sin(), 7.0 * (0.5 * self.adrift).sin());
        let furthest = self.background.size.saturating_sub(self.picture.size).as_vec2();
        let corner = (params.position + sway).round().clamp(Vec2::ZERO, furthest);
        Rect::at(corner, self.picture.size.as_vec2())
    }

    #[track_caller]
    fn draw_blended(&self, gpu: &Gpu, params: &Params, frame: &mut Frame, label: &'static str) {
        let (rule, place) = (Rule::new(params), self.place(params));
        frame
            .program(&BLEND)
            .texture("u_source", &gpu.source, Sampler::NEAREST)
            .texture("u_back", &gpu.back, Sampler::NEAREST)
            .uniform("u_corner", place.min.as_ivec2())
            .uniform("u_opacity", rule.opacity)
            .uniform("u_per_pixel", rule.per_pixel)
            .uniform("u_swapped", rule.swapped)
            .uniform("u_truncate", rule.truncate)
            .stream(label, &pixel_scene::quad(place), &[2], State::GL_DEFAULT);
    }
}

impl Lesson for Translucency {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[BALLOON, pixel_scene::VILLAGE];
    const KEYS: &[Key] = Key::ARROWS;
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, _: &Params) -> Self {
        let given = setup.file().unwrap_or(setup.art(BALLOON));
        let (fitted, has_alpha) = (scene::fitted(given), !given.is_opaque());
        Self {
            picture: if has_alpha { fitted } else { scene::with_soft_edge(&fitted) },
            given_size: given.size,
            has_alpha,
            background: setup.art(pixel_scene::VILLAGE).clone(),
            adrift: 0.0,
        }
    }

    fn restart(&mut self, _: &Setup, _: &Params) {
        self.adrift = 0.0;
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            source: gl.blank_texture("source", self.picture.size, Format::Rgba8),
            back: gl.blank_texture("background", self.background.size, Format::Rgba8),
            made_by: None,
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        let corner = self.place(params).min;
        if let Some(drag) = input.drag("magnifier") {
            params.magnifier = (drag.flat() - corner - diagram::GRIP).round();
        }
        let dragged = input.drag("position").map(|drag| drag.flat().round());
        let typed = Key::ARROWS.iter().any(|&key| input.keys.typed(key));
        let moved = dragged.or(typed.then_some(corner + 2.0 * input.keys.arrows()));
        params.drift &= moved.is_none();
        if !params.drift {
            (params.position, self.adrift) = (moved.unwrap_or(corner), 0.0);
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.drift
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        if params.drift {
            self.adrift += Tick::SECONDS;
        }
    }

    fn refresh(&self, _: &Gl, gpu: &mut Gpu, params: &Params) {
        let recipe = Recipe::new(params);
        if gpu.made_by.replace(recipe) != Some(recipe) {
            let source = Image::from_fn(self.picture.size, |pixel| self.source_at(recipe, pixel));
            let back = Image::from_fn(self.background.size, |pixel| self.back_at(recipe, pixel));
            gpu.source.write(UVec2::ZERO, source.size, &source.pixels);
            gpu.back.write(UVec2::ZERO, back.size, &back.pixels);
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (view, side) = diagram::layout(frame.area());
        frame.clear("clear", Clear::all(SLATE));
        frame.view(&pixel_scene::camera(frame.screen, view, Rect::new(74.0, 40.0, 116.0, 92.0)));
        pixel_scene::draw_repeated(frame, "the background", &gpu.back, Vec2::ZERO);
        self.draw_blended(gpu, params, frame, "the picture, blended with what is behind it");
        frame.handle("position", self.place(params).min, AMBER);
        scene::explain(frame, self, params);
        diagram::draw(frame, side, self, gpu, params);
    }
}

impl OpensFiles for Translucency {
    const OPENS: Opens = Opens::of::<Image>("picture");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        *self = Self::new(setup, params);
    }
}
