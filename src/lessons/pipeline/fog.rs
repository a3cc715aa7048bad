//! Fog mixes each lit colour with one fog colour. The share of the lit colour that survives, f,
//! falls from 1 to 0 with the distance from the eye.

mod valley;

use crate::lessons::prelude::*;

choices! {
    Mode { Linear = "linear", Smoothstep = "smoothstep", Exponential = "exponential" }
}

params! {
    mode: Mode = Mode::Linear, pick();
    start: f32 = 350.0, slider(0.0, FURTHEST).when("mode=linear|smoothstep");
    end: f32 = 450.0, slider(0.0, FURTHEST).when("mode=linear|smoothstep");
    density: f32 = 0.003, slider(0.0, 0.01).when("mode=exponential");
    color: Color = Color::hex(0xf2dfd0), pick();
    guides: bool = true, toggle();
    /// Where the lighthouse stands, as x and z.
    probe: Vec2 = vec2(62.0, -22.0), drag(-300.0, 300.0);
    camera: Orbit = Orbit::new(0.0, 17.0, 365.0), orbit(120.0, 540.0);
    per_vertex: bool = false, pitfall();
    wrong_background: bool = false, pitfall();
    background: Color = Color::hex(0x5aa2e6), pick().when("wrong_background=1");
}

const FURTHEST: f32 = 800.0;
const TARGET: Vec3 = vec3(0.0, 12.0, 0.0);
const FOGGED: Program =
    program!("fog/fog.vert", "fog/fog.frag", "fog/factor.glsl", "stage/light.glsl");

/// The twin of `fog_factor` in `factor.glsl`, for the plot and the read-outs.
fn fog_factor(params: &Params, distance: f32) -> f32 {
    let Params { start, end, density, .. } = *params;
    match params.mode {
        Mode::Exponential => (-density * distance).exp(),
        // With no room to fade in, both ramps would divide by zero. The fog becomes a wall.
        _ if start >= end => f32::from(distance < start),
        Mode::Linear => ((end - distance) / (end - start)).clamp(0.0, 1.0),
        Mode::Smoothstep => 1.0 - smoothstep(start, end, distance),
    }
}

pub struct Fog {
    valley: Model,
}

pub struct Gpu {
    ground: Mesh,
    valley: Mesh,
    lighthouse: Mesh,
}

impl Lesson for Fog {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, _: &Params) -> Self {
        Self { valley: valley::woods_and_village(&mut setup.rng()) }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            ground: gl.model("ground", &valley::ground()),
            valley: gl.model("woods and village", &self.valley),
            lighthouse: gl.model("lighthouse", &valley::lighthouse()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(point) = input.drag("probe").and_then(|drag| drag.on_plane(Vec3::Y)) {
            params.probe = point.xz();
        }
        for (key, distance) in [("start", &mut params.start), ("end", &mut params.end)] {
            if let Some(drag) = input.drag(key) {
                *distance = plot(input.screen.area()).value(drag.flat()).x.round();
            }
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        // No fragment lands on the background, so no shader fogs it. It must be cleared to match.
        let background = if params.wrong_background { params.background } else { params.color };
        frame.clear("clear to the background", Clear::all(background));

        let camera = params.camera.camera(frame.area(), TARGET);
        let probe = vec3(params.probe.x, 0.0, params.probe.y);
        frame.view(&camera);
        Stage::DAY
            .light(frame, &FOGGED)
            .uniform("u_mode", params.mode as i32)
            .uniform("u_start", params.start)
            .uniform("u_end", params.end)
            .uniform("u_density", params.density)
            .uniform("u_fog_color", params.color)
            .uniform("u_per_vertex", params.per_vertex)
            .draw("woods and village", &gpu.valley, State::SOLID)
            .draw("ground: a few large triangles", &gpu.ground, State::SOLID)
            .uniform("u_model", Mat4::from_translation(probe))
            .draw("lighthouse", &gpu.lighthouse, State::SOLID);

        let distance = camera.eye().distance(probe);
        let factor = fog_factor(params, distance);
        frame.readout("d", distance);
        frame.readout("f", factor);
        frame.readout("fog_share", 1.0 - factor);
        if params.mode != Mode::Exponential && params.start >= params.end {
            frame.message("wall");
        }
        frame.handle("probe", probe, AMBER);
        if params.guides {
            frame.label("probe", probe, AMBER).value(distance).value(factor).side(Side::Below);
            draw_limits(params, frame);
            draw_plot(params, distance, frame);
        }
    }
}

/// Where the fog starts and ends, with each one's colour and the factor there.
fn limits(params: &Params) -> impl Iterator<Item = (&'static str, f32, Color, f32)> {
    let both = [("start", params.start, TEAL, 1.0), ("end", params.end, VIOLET, 0.0)];
    both.into_iter().filter(|_| params.mode != Mode::Exponential)
}

/// The points at one distance from the eye form a sphere, which meets the ground in a circle.
fn draw_limits(params: &Params, frame: &mut Frame) {
    let (eye, ahead) = (frame.camera().eye(), frame.camera().forward().with_y(0.0).normalize());
    let mut sketch = Sketch::new(frame);
    for (key, distance, color, _) in limits(params).filter(|limit| limit.1 > eye.y) {
        let (centre, radius) = (eye.with_y(1.5), (distance * distance - eye.y * eye.y).sqrt());
        let arm = |angle| Quat::from_rotation_y(angle) * ahead * radius;
        for stroke in [Stroke::new(INK.alpha(0.5), 4.5), Stroke::new(color, 2.5)] {
            sketch.path((-40..=40).map(|step| centre + arm(step as f32 * 0.03)), stroke);
        }
        frame.label(key, centre + arm(0.24), color).value(distance);
    }
    sketch.draw_with(frame, "where the fog starts and ends", State::TRANSLUCENT);
}

fn plot(canvas: Rect) -> Plot {
    let size = (canvas.size() * vec2(0.62, 0.27)).min(vec2(290.0, 132.0));
    Plot {
        panel: canvas.inset(12.0).place(size, Vec2::ZERO),
        low: Vec2::ZERO,
        high: vec2(FURTHEST, 1.0),
    }
}

fn draw_plot(params: &Params, distance: f32, frame: &mut Frame) {
    frame.view_pixels();
    let (plot, mut sketch) = (plot(frame.area()), Sketch::new(frame));
    plot.frame(&mut sketch);
    plot.curve(&mut sketch, Stroke::new(PAPER, 2.0), &|distance| fog_factor(params, distance));
    let [foot, point] =
        [0.0, fog_factor(params, distance)].map(|f| plot.point(distance.min(FURTHEST), f));
    sketch.line(foot, point, Stroke::new(AMBER, 1.5).dashed()).dot(point, 4.5, AMBER);
    sketch.draw(frame, "plot of f");

    for (key, distance, color, factor) in limits(params) {
        frame.handle(key, plot.point(distance, factor), color);
    }
    frame.label("axis_f", plot.point(0.0, 0.5), MIST).plain().side(Side::Left);
    frame.label("axis_d", plot.point(FURTHEST * 0.2, 0.0), MIST).plain().side(Side::Below);
    for factor in [0, 1] {
        frame
            .label("number", plot.point(0.0, factor as f32), MIST)
            .value(factor)
            .plain()
            .side(Side::Left);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cases;

    #[test]
    fn the_factor_matches_the_reference_cases() {
        for case in cases("fog") {
            for mode in [Mode::Linear, Mode::Smoothstep] {
                let (start, end) = (case.number("start"), case.number("end"));
                let params = Params { mode, start, end, ..Params::default() };
                case.expect(mode.name(), &[fog_factor(&params, case.number("dist"))]);
            }
        }
    }
}
