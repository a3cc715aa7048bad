//! A far pixel covers many texels, and should show their mean. Mipmaps hold such means ready:
//! the picture at half size, at quarter size, and so on. Each pixel reads the level that fits it.

mod diagrams;
mod hills;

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
const FLOOR: Program = program!("stage/sky.vert", "mipmaps/floor.frag");
const TINTS: [Color; 6] = [CORAL, AMBER, LIME, TEAL, BLUE, VIOLET];

/// The next level: each texel is the mean of the block of 2 × 2 that it replaces. Where a side is
/// odd, some blocks are 3 long, so that no texel is left out.
fn halve(image: &Image) -> Image {
    let size = (image.size / 2).max(UVec2::ONE);
    Image::from_fn(size, |at| {
        let (from, to) = (at * image.size / size, (at + 1) * image.size / size);
        let (mut sum, count) = ([0; 4], (to - from).element_product());
        for y in from.y..to.y {
            for x in from.x..to.x {
                let texel = image.pixel(uvec2(x, y));
                (0..4).for_each(|channel| sum[channel] += u32::from(texel[channel]));
            }
        }
        sum.map(|sum| ((sum + count / 2) / count) as u8)
    })
}

/// The number of the level that is 1 × 1.
fn last_level(size: UVec2) -> u32 {
    size.max_element().ilog2()
}

/// The level that a MIN filter reads. A fraction is a mix of the two levels on either side.
fn chosen_level(filter: Filter, lambda: f32, last: u32) -> f32 {
    let lambda = lambda.clamp(0.0, last as f32);
    match filter {
        Filter::Nearest | Filter::Linear => 0.0,
        Filter::NearestMipmapNearest | Filter::LinearMipmapNearest => (lambda + 0.5).ceil() - 1.0,
        Filter::NearestMipmapLinear | Filter::LinearMipmapLinear => lambda,
    }
}

fn level_color(level: u32) -> Color {
    TINTS[level as usize % TINTS.len()]
}

/// GL never checks that a level resembles the picture, so colouring them shows which it reads.
fn tinted(image: &Image, level: u32) -> Image {
    let veiled = Image::from_fn(image.size, |at| {
        let [red, green, blue, _] = image.pixel(at);
        [red, green, blue, 102]
    });
    veiled.laid_on(level_color(level).bytes())
}

/// The patch of the full-size picture that one pixel covers, in texels.
struct Footprint {
    centre: Vec2,
    /// To the next pixel across, and the next one down.
    sides: [Vec2; 2],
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
        let mut levels =
            vec![setup.file().unwrap_or(setup.art(Self::ART[0])).laid_on(MIST.bytes())];
        // generateMipmap() does this loop.
        for level in 0..last_level(levels[0].size) as usize {
            levels.push(halve(&levels[level]));
        }
        Self { levels, travelled: 0.0 }
    }

    fn restart(&mut self, _: &Setup, _: &Params) {
        self.travelled = 0.0;
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let floor = gl.blank_texture("floor", UVec2::ONE, Format::Rgba8);
        Gpu { hills: gl.model("hills", &hills::ring()), floor, made_with: None, error: None }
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
        let uploaded = if params.no_mipmaps { &self.levels[..1] } else { &self.levels };
        for (level, image) in (0..).zip(uploaded) {
            let colored = params.tint.then(|| tinted(image, level));
            gpu.floor.write_level(level as i32, colored.as_ref().unwrap_or(image));
        }

        gpu.error = None;
        if params.mipmap_as_mag {
            // GL throws nothing. It ignores the call, and keeps an error for whoever asks.
            gpu.floor.set_sampler(Sampler { mag: Filter::LinearMipmapLinear, ..Sampler::LINEAR });
            gpu.error = gl.take_error();
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        frame.clear("clear", Clear::all(INK));
        let (views, shelf) = diagrams::layout(frame.area());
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
                diagrams::divider(frame, params);
                if params.probe.x < params.divider { params.left } else { params.right }
            }
            Layout::Six => {
                for (index, &filter) in Filter::ALL.iter().enumerate() {
                    let cell = diagrams::cell(views, index);
                    self.draw_view(gpu, params, frame, cell, &[(filter, cell)]);
                    diagrams::name_cell(frame, filter);
                }
                Filter::LinearMipmapLinear
            }
        };
        let level = self.follow_probe(gpu, params, filter, frame);
        diagrams::pyramid(frame, shelf, &gpu.floor, !params.no_mipmaps, level);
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
            let sampler = Sampler { min, ..Sampler::LINEAR.wrapping(Wrap::Repeat) };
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

    /// Works out for one pixel of the last view what `floor.frag` does, and returns its level.
    fn follow_probe(
        &self,
        gpu: &Gpu,
        params: &Params,
        filter: Filter,
        frame: &mut Frame,
    ) -> Option<f32> {
        let camera = frame.camera();
        let pixel = camera.area.point(params.probe.x, params.probe.y);
        frame.view(&Camera::pixels(camera.area));
        frame.handle("probe", pixel, AMBER);
        let footprint = self.footprint(&camera, pixel, 1.0 / frame.screen.scale);
        frame.readout("on_floor", u8::from(footprint.is_some()));
        let Some(footprint) = footprint else {
            frame.message("sky");
            return None;
        };

        let rho = footprint.sides[0].length().max(footprint.sides[1].length());
        let lambda = rho.max(1e-6).log2() + params.bias;
        let level = chosen_level(filter, lambda, last_level(self.size()));
        frame.readout("across", footprint.sides[0].length());
        frame.readout("down", footprint.sides[1].length());
        frame.readout("rho", rho);
        frame.readout("lambda", lambda);
        frame.readout("filter", filter.name());
        frame.readout("mixed", u8::from(level.fract() > 0.0));
        frame.readout("levels", vec2(level.floor(), level.ceil()));
        frame.readout("shares", vec2(1.0 - level.fract(), level.fract()));
        if params.layout == Layout::Two {
            diagrams::footprint(frame, pixel, &gpu.floor, &footprint, rho);
        }
        Some(level)
    }

    /// `None` above the horizon.
    fn footprint(&self, camera: &Camera, pixel: Vec2, width: f32) -> Option<Footprint> {
        let texel = |offset: Vec2| {
            let place = camera.ray(pixel + offset * width).hit_plane(Vec3::ZERO, Vec3::Y)?.xz();
            Some((place * self.uv_per_unit() + self.scroll()) * self.size().as_vec2())
        };
        let side = |axis: Vec2| Some(texel(axis / 2.0)? - texel(-axis / 2.0)?);
        Some(Footprint { centre: texel(Vec2::ZERO)?, sides: [side(Vec2::X)?, side(Vec2::Y)?] })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn a_picture_of_any_size_halves_to_one_texel_in_the_sizes_that_gl_expects() {
        for_seeds(|rng| {
            let size = uvec2(rng.u32(1..40), rng.u32(1..40));
            let color = [rng.u8(..), rng.u8(..), rng.u8(..), rng.u8(..)];
            let mut image = Image::from_fn(size, |_| color);
            for level in 1..=last_level(size) {
                assert_ne!(image.size, UVec2::ONE);
                image = halve(&image);
                assert_eq!(image.size, (size >> level).max(UVec2::ONE));
            }
            assert_eq!(image.pixels, [color]);
        });
    }

    #[test]
    fn halving_takes_means_and_leaves_no_texel_out() {
        let row = Image::from_fn(uvec2(5, 1), |at| [[10, 30, 0, 0, 240][at.x as usize]; 4]);
        assert_eq!(halve(&row).pixels, [[20; 4], [80; 4]]);
    }

    #[test]
    fn each_filter_chooses_its_level() {
        let chosen = |lambda| Filter::ALL.iter().map(move |&min| chosen_level(min, lambda, 8));
        assert!(chosen(2.75).eq([0.0, 0.0, 3.0, 3.0, 2.75, 2.75]));
        assert!(chosen(2.5).eq([0.0, 0.0, 2.0, 2.0, 2.5, 2.5]));
        assert!(chosen(-1.0).eq([0.0; 6]));
        assert!(chosen(20.0).eq([0.0, 0.0, 8.0, 8.0, 8.0, 8.0]));
    }
}
