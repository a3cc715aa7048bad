//! Each corner of a triangle names a point (u, v) of a picture. The GPU interpolates a point for
//! every fragment, and a sampler turns it into a colour: wrap the texels' indices, then weigh them.

mod diagrams;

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

const TEXTURED: Program = program!("textures/textured.vert", "textures/textured.frag");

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
        Sampler { min, mag, wrap_s: self.wrap_s, wrap_t: self.wrap_t }
    }
}

/// The texel that stands in for `index`, in a row or column of `count`.
fn wrap(index: i32, count: u32, mode: Wrap) -> u32 {
    let count = count as i32;
    let inside = match mode {
        Wrap::Repeat => index.rem_euclid(count),
        Wrap::Clamp => index.clamp(0, count - 1),
        Wrap::Mirror => index.rem_euclid(2 * count).min((-1 - index).rem_euclid(2 * count)),
    };
    inside as u32
}

/// The four texels whose centres surround `uv`, not yet wrapped, and the weight of each.
fn taps(uv: Vec2, size: UVec2, filter: Filter) -> [(IVec2, f32); 4] {
    // Texel i reaches from i to i + 1, so its centre is at i + ½.
    let point = uv * size.as_vec2() - 0.5;
    let first = point.floor();
    let past = if filter == Filter::Nearest { (point - first).round() } else { point - first };
    [
        (ivec2(0, 0), (1.0 - past.x) * (1.0 - past.y)),
        (ivec2(1, 0), past.x * (1.0 - past.y)),
        (ivec2(0, 1), (1.0 - past.x) * past.y),
        (ivec2(1, 1), past.x * past.y),
    ]
    .map(|(step, weight)| (first.as_ivec2() + step, weight))
}

/// What GLSL's `texture()` does, and whether it had to shrink the picture to do so.
fn sample(image: &Image, sampler: Sampler, at: &Fragment) -> Sample {
    let texels = |step: Vec2| (step * image.size.as_vec2()).length();
    let texels_per_pixel = texels(at.uv_steps[0]).max(texels(at.uv_steps[1]));
    let filter = if texels_per_pixel > 1.0 { sampler.min } else { sampler.mag };

    let (taps, mut color) = (taps(at.uv, image.size, filter), Vec3::ZERO);
    for (texel, weight) in taps {
        let column = wrap(texel.x, image.size.x, sampler.wrap_s);
        let row = wrap(texel.y, image.size.y, sampler.wrap_t);
        color += Color::from_bytes(image.pixel(uvec2(column, row))).vec3() * weight;
    }
    Sample { texels_per_pixel, filter, taps, color }
}

struct Sample {
    texels_per_pixel: f32,
    filter: Filter,
    taps: [(IVec2, f32); 4],
    color: Vec3,
}

struct Fragment {
    /// Of the corners A, B and C.
    weights: Vec3,
    uv: Vec2,
    /// How uv changes on the way to the next pixel across, and the next one down.
    uv_steps: [Vec2; 2],
}

fn interpolate([a, b, c]: [Vec2; 3], weights: Vec3) -> Vec2 {
    a * weights.x + b * weights.y + c * weights.z
}

/// The probe's fragment, when a pixel is `pixel` wide. `None` if the triangle has no area.
fn fragment(params: &Params, pixel: f32) -> Option<Fragment> {
    let weights =
        within_triangle(vec3(1.0 - params.probe.element_sum(), params.probe.x, params.probe.y));
    let step = |direction: Vec2| {
        let weights = barycentric((params.a + direction).xyz(), params.positions().map(Vec2::xyz))?;
        Some((interpolate(params.uvs(), weights) - params.uv_a) * pixel)
    };
    let uv_steps = [step(Vec2::X)?, step(Vec2::Y)?];
    Some(Fragment { weights, uv: interpolate(params.uvs(), weights), uv_steps })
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
        Gpu {
            uploaded: self.picture.clone(),
            upside_down: false,
            picture: gl.texture("picture", &self.picture),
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

    /// GL knows no top or bottom: whichever row is uploaded first lies at v = 0.
    fn refresh(&self, _: &Gl, gpu: &mut Gpu, params: &Params) {
        if gpu.upside_down != params.upside_down {
            gpu.upside_down = params.upside_down;
            gpu.uploaded.flip_rows();
            gpu.picture.write(UVec2::ZERO, gpu.uploaded.size, &gpu.uploaded.pixels);
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        frame.clear("clear", Clear::all(SLATE));
        let (side, screen) = frame.area().split(0.42);
        let (texture_space, close_up) = side.inset(4.0).split(0.58);
        let zoom = screen.size().min_element().max(1.0) * 0.41;
        let camera = Camera::flat(screen, Vec2::ZERO, zoom);

        let sampler = params.sampler();
        let vertices = [[params.a, params.uv_a], [params.b, params.uv_b], [params.c, params.uv_c]];
        frame.view(&camera);
        if !self.is_opaque {
            diagrams::backing(frame, &params.positions());
        }
        frame
            .program(&TEXTURED)
            .texture("u_picture", &gpu.picture, sampler)
            .texture("u_bricks", &gpu.bricks, sampler)
            .uniform("u_second", params.second as i32)
            .uniform("u_amount", params.amount)
            .stream("textured triangle", bytemuck::cast_slice(&vertices), &[2, 2], State::OVERLAY);

        let fragment = fragment(params, 1.0 / (zoom * frame.screen.scale));
        let weights = fragment.as_ref().map(|fragment| fragment.weights);
        diagrams::screen(frame, gpu, params, weights);
        diagrams::texture_space(frame, texture_space.inset(4.0), self, gpu, params, weights);
        frame.readout("width", self.picture.size.x);
        frame.readout("height", self.picture.size.y);
        frame.readout("has_area", u8::from(fragment.is_some()));
        let Some(fragment) = fragment else { return frame.message("no_area") };

        let first = sample(&gpu.uploaded, sampler, &fragment);
        let second = sample(&self.bricks, sampler, &fragment).color;
        diagrams::close_up(
            frame,
            close_up.inset(4.0),
            self,
            &gpu.picture,
            sampler,
            fragment.uv,
            &first,
        );
        frame.readout("corner_weights", fragment.weights);
        frame.readout("uv", fragment.uv);
        frame.readout("texels_per_pixel", first.texels_per_pixel);
        frame.readout("scaling", if first.texels_per_pixel > 1.0 { "MIN" } else { "MAG" });
        frame.readout("filter", first.filter.name());
        frame.readout("weights", Vec4::from(first.taps.map(|(_, weight)| weight)));
        frame.readout("t0", first.color);
        frame.readout("t1", second);
        let color = match params.second {
            Second::None => first.color,
            Second::Multiply => first.color * second,
            Second::Mix => first.color.lerp(second, params.amount),
        };
        frame.readout("color", color);
    }
}

impl OpensFiles for Textures {
    const OPENS: Opens = Opens::of::<Image>("picture");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{for_seeds, random_vec3};

    #[test]
    fn each_wrap_mode_continues_a_row_in_its_own_way() {
        let row = |mode| (-4..7).map(|index| wrap(index, 3, mode)).collect::<Vec<_>>();
        assert_eq!(row(Wrap::Repeat), [2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0]);
        assert_eq!(row(Wrap::Clamp), [0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2]);
        assert_eq!(row(Wrap::Mirror), [2, 2, 1, 0, 0, 1, 2, 2, 1, 0, 0]);
    }

    #[test]
    fn linear_weights_balance_on_the_point_and_nearest_takes_the_texel_that_holds_it() {
        for_seeds(|rng| {
            let (uv, size) = (random_vec3(rng, 3.0).xy(), uvec2(rng.u32(1..99), rng.u32(1..99)));
            let mean_centre = |filter| -> Vec2 {
                taps(uv, size, filter)
                    .iter()
                    .map(|(at, weight)| (at.as_vec2() + 0.5) * *weight)
                    .sum()
            };
            let point = uv * size.as_vec2();
            assert!(mean_centre(Filter::Linear).abs_diff_eq(point, 1e-3));
            assert_eq!(mean_centre(Filter::Nearest), point.floor() + 0.5);
        });
    }
}
