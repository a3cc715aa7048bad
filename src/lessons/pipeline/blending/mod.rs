//! Blending mixes a new fragment, the source, with the colour already in the picture, the
//! destination. Each is multiplied by a factor, and an equation combines the two products.

mod scenery;
mod swatches;

use crate::lessons::prelude::*;

params! {
    source: Factor = Factor::SrcAlpha, pick();
    destination: Factor = Factor::OneMinusSrcAlpha, pick();
    equation: Equation = Equation::Add, pick();
    alpha_from_color: bool = false, toggle();
    alpha: f32 = 0.65, slider(0.0, 1.0).when("alpha_from_color=0");
    constant: Vec4 = vec4(1.0, 0.7, 0.3, 0.5), drag(0.0, 1.0);
    night: bool = false, toggle().restarts();
    red: Vec3 = vec3(-1.1, 1.55, 1.0), drag(-4.0, 4.0);
    yellow: Vec3 = vec3(0.1, 2.0, 0.0), drag(-4.0, 4.0);
    blue: Vec3 = vec3(1.2, 1.65, 0.0), drag(-4.0, 4.0);
    /// The pixel that is followed is the one in which this point appears.
    probe: Vec3 = vec3(-1.6, 0.95, 1.3), drag(-6.0, 6.0);
    camera: Orbit = Orbit::new(0.0, 7.0, 7.6), orbit(5.0, 14.0);
    near_first: bool = false, pitfall();
    depth_writes: bool = false, pitfall();
}

const TARGET: Vec3 = vec3(0.0, 1.5, 0.0);
const PAINTED: Program = program!("blending/painted.vert", "blending/painted.frag");

/// What a factor multiplies red, green and blue by.
fn factor(factor: Factor, src: Vec4, dst: Vec4, constant: Vec4) -> Vec3 {
    match factor {
        Factor::Zero => Vec3::ZERO,
        Factor::One => Vec3::ONE,
        Factor::SrcColor => src.truncate(),
        Factor::OneMinusSrcColor => 1.0 - src.truncate(),
        Factor::DstColor => dst.truncate(),
        Factor::OneMinusDstColor => 1.0 - dst.truncate(),
        Factor::SrcAlpha => Vec3::splat(src.w),
        Factor::OneMinusSrcAlpha => Vec3::splat(1.0 - src.w),
        Factor::DstAlpha => Vec3::splat(dst.w),
        Factor::OneMinusDstAlpha => Vec3::splat(1.0 - dst.w),
        Factor::ConstantColor => constant.truncate(),
        Factor::OneMinusConstantColor => 1.0 - constant.truncate(),
        Factor::ConstantAlpha => Vec3::splat(constant.w),
        Factor::OneMinusConstantAlpha => Vec3::splat(1.0 - constant.w),
        Factor::SrcAlphaSaturate => Vec3::splat(src.w.min(1.0 - dst.w)),
    }
}

/// One fragment's blend, worked out as the GPU does it.
struct Blended {
    src: Vec4,
    dst: Vec3,
    factors: [Vec3; 2],
    out: Vec3,
}

fn blend(blend: Blend, src: Vec4, dst: Vec3) -> Blended {
    let factors = [blend.color.0, blend.color.1]
        .map(|chosen| factor(chosen, src, dst.extend(1.0), blend.constant.vec4()));
    let (weighed_src, weighed_dst) = (src.truncate() * factors[0], dst * factors[1]);
    let out = match blend.equation {
        Equation::Add => weighed_src + weighed_dst,
        Equation::Subtract => weighed_src - weighed_dst,
        Equation::ReverseSubtract => weighed_dst - weighed_src,
        Equation::Min => src.truncate().min(dst),
        Equation::Max => src.truncate().max(dst),
    };
    Blended { src, dst, factors, out: out.clamp(Vec3::ZERO, Vec3::ONE) }
}

/// WebGL must run on Direct3D, which cannot use the constant's colour and its alpha at once.
fn refused(params: &Params) -> bool {
    let uses =
        |pair: [Factor; 2]| pair.contains(&params.source) || pair.contains(&params.destination);
    uses([Factor::ConstantColor, Factor::OneMinusConstantColor])
        && uses([Factor::ConstantAlpha, Factor::OneMinusConstantAlpha])
}

fn chosen_blend(params: &Params) -> Blend {
    let [r, g, b, a] = params.constant.to_array();
    // A refused call changes nothing, which in a new context leaves ONE and ZERO.
    let (source, destination) = if refused(params) {
        (Factor::One, Factor::Zero)
    } else {
        (params.source, params.destination)
    };
    Blend {
        equation: params.equation,
        constant: Color { r, g, b, a },
        ..Blend::new(source, destination)
    }
}

struct Pane {
    index: usize,
    centre: Vec3,
    to_world: Mat4,
}

/// Far to near, because each pane is blended with what is behind it, which must be there first.
fn panes_in_order(params: &Params, eye: Vec3) -> [Pane; 3] {
    // The yellow and blue panes pass through each other, so no order is right for all of both.
    let places = [(0, params.red, 8.0f32), (1, params.yellow, 24.0), (2, params.blue, -28.0)];
    let mut panes = places.map(|(index, centre, degrees)| {
        let turn = Quat::from_rotation_y(degrees.to_radians());
        Pane { index, centre, to_world: Mat4::from_rotation_translation(turn, centre) }
    });
    panes.sort_unstable_by(|a, b| eye.distance(b.centre).total_cmp(&eye.distance(a.centre)));
    if params.near_first {
        panes.reverse();
    }
    panes
}

pub struct Blending {
    village: Model,
    stand: Model,
    glass: [Model; 3],
}

pub struct Gpu {
    village: Mesh,
    stand: Mesh,
    glass: [Mesh; 3],
}

impl Lesson for Blending {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, params: &Params) -> Self {
        let stage = if params.night { Stage::NIGHT } else { Stage::DAY };
        let glass = scenery::PANES.map(|(_, _, color)| scenery::glass(color));
        Self { village: scenery::village(&stage), stand: scenery::stand(&stage), glass }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            village: gl.model("village", &self.village),
            stand: gl.model("stand", &self.stand),
            glass: self.glass.each_ref().map(|glass| gl.model("glass", glass)),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        let Params { red, yellow, blue, probe, .. } = params;
        for (key, point) in [("red", red), ("yellow", yellow), ("blue", blue), ("probe", probe)] {
            if let Some(drag) = input.drag(key) {
                *point = drag.free().with_y(drag.free().y.max(0.0));
            }
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let camera = params.camera.camera(frame.area(), TARGET);
        let panes = panes_in_order(params, camera.eye());
        frame.clear("clear", Clear::all(INK));
        frame.view(&camera);

        let mut draw = frame.program(&PAINTED);
        draw.uniform("u_alpha", 1.0).uniform("u_alpha_from_color", false);
        draw.uniform("u_model", Mat4::IDENTITY);
        draw.draw("opaque things first", &gpu.village, State::SOLID);
        for pane in &panes {
            draw.uniform("u_model", pane.to_world).draw(
                "an opaque stand",
                &gpu.stand,
                State::SOLID,
            );
        }

        // Glass is tested against depth, so that walls hide it, but must hide nothing itself.
        let glass = State {
            blend: Some(chosen_blend(params)),
            depth_func: Some(Compare::Less),
            depth_mask: params.depth_writes,
            color_mask: [true, true, true, false],
            ..State::GL_DEFAULT
        };
        draw.uniform("u_alpha", params.alpha)
            .uniform("u_alpha_from_color", params.alpha_from_color);
        for pane in &panes {
            let label = scenery::PANES[pane.index].1;
            draw.uniform("u_model", pane.to_world).draw(label, &gpu.glass[pane.index], glass);
        }

        for (order, pane) in (1..).zip(&panes) {
            let (key, _, color) = scenery::PANES[pane.index];
            frame.handle(key, pane.centre, color);
            frame.label("order", pane.centre + Vec3::Y * scenery::RADIUS, PAPER).value(order);
        }
        frame.handle("probe", params.probe, PAPER);
        if refused(params) {
            frame.message("refused");
        }
        let direction = (params.probe - camera.eye()).normalize_or(camera.forward());
        let last = self.follow(Ray { origin: camera.eye(), direction }, &panes, params);
        frame.readout("on_glass", u8::from(last.is_some()));
        if let Some(last) = last {
            let Blend { color: (source, destination), .. } = chosen_blend(params);
            frame.readout("source_in_use", source.name());
            frame.readout("destination_in_use", destination.name());
            frame.readout("src", last.src.truncate());
            frame.readout("src_alpha", last.src.w);
            frame.readout("dst", last.dst);
            frame.readout("s", last.factors[0]);
            frame.readout("d", last.factors[1]);
            frame.readout("out", last.out);
            swatches::draw(frame, params.probe, &last);
        }
    }
}

impl Blending {
    /// Replays the draws for one line of sight, and returns the last blend in its pixel.
    fn follow(&self, ray: Ray, panes: &[Pane], params: &Params) -> Option<Blended> {
        let meet = |model: &Model, to_world: Mat4| {
            let ray = ray.transformed(to_world.inverse());
            let spot = model.spot_along(ray)?;
            Some((spot.position().distance(ray.origin), spot.mean(|corner| corner.color)))
        };
        let stands = panes.iter().filter_map(|pane| meet(&self.stand, pane.to_world));
        let opaque = stands.chain(meet(&self.village, Mat4::IDENTITY));
        let (mut depth, mut color) = opaque.min_by(|a, b| a.0.total_cmp(&b.0))?;

        let mut last = None;
        for pane in panes {
            if let Some((distance, tint)) = meet(&self.glass[pane.index], pane.to_world)
                && distance < depth
            {
                let alpha =
                    if params.alpha_from_color { tint.element_sum() / 3.0 } else { params.alpha };
                color = last.insert(blend(chosen_blend(params), tint.extend(alpha), color)).out;
                if params.depth_writes {
                    depth = distance;
                }
            }
        }
        last
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cases, for_seeds, random_vec3};

    #[test]
    fn the_usual_pair_matches_the_reference_cases() {
        for case in cases("blend") {
            let [src, dst] = ["src", "dst"].map(|name| Vec3::from(case.array(name)) / 255.0);
            let out = blend(Blend::ALPHA, src.extend(1.0 - case.number("transparency")), dst).out;
            case.expect("exact", &(out * 255.0).to_array());
        }
    }

    #[test]
    fn filters_and_lights_can_be_drawn_in_any_order_but_alpha_blends_cannot() {
        for_seeds(|rng| {
            let [a, b, behind] = [(); 3].map(|()| random_vec3(rng, 0.5) + 0.5);
            let difference = |pair| {
                let over = |src: Vec3, dst| blend(pair, src.extend(0.5), dst).out;
                over(a, over(b, behind)) - over(b, over(a, behind))
            };
            assert!(difference(Blend::ADDITIVE).length() < 1e-5);
            assert!(difference(Blend::new(Factor::DstColor, Factor::Zero)).length() < 1e-5);
            assert!(difference(Blend::ALPHA).abs_diff_eq((a - b) / 4.0, 1e-5));
        });
    }
}
