//! A flat mirror shows what a window would, if a mirrored copy of the world stood behind it. So
//! draw that copy under the floor, and let it show through.

mod terrace;

use crate::lessons::prelude::*;

params! {
    steps: u32 = 4, whole(1, 4);
    polish: f32 = 0.6, slider(0.0, 1.0);
    height: f32 = 0.9, slider(0.0, 2.5);
    guides: bool = true, toggle();
    /// Where the ball bounces, as x and z.
    ball: Vec2 = vec2(0.0, -0.4), drag(-1.5, 1.5);
    camera: Orbit = Orbit::new(0.0, 17.0, 11.6), orbit(7.0, 22.0).pitch(4.0, 70.0);
    same_winding: bool = false, pitfall();
    no_stencil: bool = false, pitfall();
}

const TARGET: Vec3 = vec3(0.0, 0.8, 0.0);
const BALL_RADIUS: f32 = 0.7;
const GRAVITY: f32 = 6.0;
/// The reflection in the plane y = 0.
const MIRROR: Mat4 = Mat4::from_diagonal(vec4(1.0, -1.0, 1.0, 1.0));

const OBJECT: Program = program!("mirror/object.vert", "mirror/object.frag", "mirror/evening.glsl");
const FLOOR: Program = program!("mirror/object.vert", "mirror/floor.frag", "mirror/evening.glsl");

/// The image lies behind the floor, so the floor's depth would hide it. The floor leaves none,
/// and marks its pixels with a 1 in the stencil buffer instead.
const MARK_FLOOR: State = State {
    depth_mask: false,
    stencil_func: Some(StencilFunc { test: Compare::Always, reference: 1, mask: 0xFF }),
    stencil_op: StencilOp::on_pass(StencilAction::Replace),
    ..State::SOLID
};

/// A mirror turns anticlockwise into clockwise, and shows nothing beyond its own edge.
const IN_THE_MIRROR: State = State {
    front_face: Winding::Clockwise,
    stencil_func: Some(StencilFunc { test: Compare::Equal, reference: 1, mask: 0xFF }),
    ..State::SOLID
};

/// This time the floor does write its depth: from here on it is an ordinary surface.
const OVER_THE_IMAGE: State = State { blend: Some(Blend::ALPHA), ..State::SOLID };

/// How far the ball is off the floor. `phase` counts bounces, from the top of the first.
fn bounce(phase: f32, height: f32) -> f32 {
    let from_top = 2.0 * (phase - phase.round());
    height * (1.0 - from_top * from_top)
}

pub struct Mirror {
    phase: f32,
}

pub struct Gpu {
    floor: Mesh,
    plinth: Mesh,
    ball: Mesh,
    colonnade: Mesh,
}

impl Lesson for Mirror {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self { phase: 0.0 }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            floor: gl.model("floor", &terrace::floor()),
            plinth: gl.model("plinth", &terrace::plinth()),
            ball: gl.model("ball", &terrace::beach_ball(BALL_RADIUS)),
            colonnade: gl.model("colonnade", &terrace::colonnade()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(point) = input.drag("ball").and_then(|drag| drag.on_plane(Vec3::Y)) {
            params.ball = point.xz();
        }
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        let flight = 2.0 * (2.0 * params.height.max(0.05) / GRAVITY).sqrt();
        self.phase = (self.phase + Tick::SECONDS / flight).fract();
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let centre =
            vec3(params.ball.x, BALL_RADIUS + bounce(self.phase, params.height), params.ball.y);
        let spin = Quat::from_rotation_y(0.8 * frame.time) * Quat::from_rotation_x(0.9);
        let ball = Mat4::from_rotation_translation(Quat::from_rotation_z(-0.5) * spin, centre);

        frame.clear("clear colour, depth and stencil", Clear::all(INK));
        frame.view(&params.camera.camera(frame.area(), TARGET));
        terrace::sky(frame);

        start(frame, &FLOOR, Mat4::IDENTITY).uniform("u_opacity", 1.0).draw(
            "1: opaque floor, marking the stencil but not the depth",
            &gpu.floor,
            MARK_FLOOR,
        );

        if params.steps >= 2 {
            let mut state = IN_THE_MIRROR;
            if params.same_winding {
                state.front_face = Winding::CounterClockwise;
            }
            if params.no_stencil {
                state.stencil_func = None;
            }
            start(frame, &OBJECT, MIRROR)
                .draw("2: mirrored colonnade, only where the floor is", &gpu.colonnade, state)
                .uniform("u_model", ball)
                .draw("2: mirrored ball, only where the floor is", &gpu.ball, state);
        }

        if params.steps >= 3 {
            start(frame, &FLOOR, Mat4::IDENTITY).uniform("u_opacity", 1.0 - params.polish).draw(
                "3: translucent floor, which dims the image",
                &gpu.floor,
                OVER_THE_IMAGE,
            );
        }

        if params.steps >= 4 {
            terrace::shadows(
                frame,
                Shadow { position: centre - Vec3::Y * BALL_RADIUS, radius: 0.55 },
            );
            start(frame, &OBJECT, Mat4::IDENTITY)
                .draw("4: the floor's edge", &gpu.plinth, State::SOLID)
                .draw("4: real colonnade", &gpu.colonnade, State::SOLID)
                .uniform("u_model", ball)
                .draw("4: real ball", &gpu.ball, State::SOLID);
        }

        let image = MIRROR.transform_point3(centre);
        frame.readout("mirror", Mat3::from_mat4(MIRROR));
        frame.readout("determinant", MIRROR.determinant());
        frame.readout("p", centre);
        frame.readout("image", image);
        frame.readout("opacity", 1.0 - params.polish);
        frame.handle("ball", centre.with_y(0.0), PAPER);
        if params.guides {
            draw_guides(params, centre, image, frame);
        }
    }
}

fn start<'a>(frame: &'a mut Frame, program: &Program, mirror: Mat4) -> Draw<'a> {
    let mut draw = frame.program(program);
    draw.uniform("u_mirror", mirror)
        .uniform("u_model", Mat4::IDENTITY)
        .uniform("u_lamps", terrace::lamp_rows())
        .uniform("u_radius", terrace::RADIUS);
    draw
}

/// A rule beside the ball: the image is as far below the floor as the ball is above it.
fn draw_guides(params: &Params, centre: Vec3, image: Vec3, frame: &mut Frame) {
    let aside = frame.camera().forward().cross(Vec3::Y).normalize() * (BALL_RADIUS + 0.2);
    let (mut sketch, foot) = (Sketch::new(frame), centre.with_y(0.0));
    sketch.line(foot, foot + aside, Stroke::new(PAPER, 1.5).dashed());
    for (key, point, color) in [("p", centre, AMBER), ("image", image, TEAL)] {
        sketch.line(point, point + aside, Stroke::new(color, 1.5).dashed());
        sketch.dot(point, 4.5, INK).dot(point, 3.0, color);
        sketch.arrow(foot + aside, point + aside, Stroke::new(color, 2.5));
        frame.label(key, point + aside, color).value(point.y).side(Side::Right);
    }
    sketch.draw(frame, "the heights of the ball and its image");
    if params.steps < 4 {
        frame.caption(["step_1", "step_2", "step_3"][params.steps as usize - 1]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{for_seeds, random_vec3};

    #[test]
    fn light_that_bounces_off_the_floor_seems_to_come_from_the_image() {
        for_seeds(|rng| {
            let [eye, thing] = [(); 2].map(|()| random_vec3(rng, 3.0) + Vec3::Y * 4.0);
            let direction = (MIRROR.transform_point3(thing) - eye).normalize();
            let on_floor = Ray { origin: eye, direction }.hit_plane(Vec3::ZERO, Vec3::Y).unwrap();
            assert!(direction.reflect(Vec3::Y).abs_diff_eq((thing - on_floor).normalize(), 1e-4));
        });
    }

    #[test]
    fn the_ball_falls_under_gravity_and_never_enters_the_floor() {
        let params = Params { height: 2.0, ..Params::default() };
        let mut mirror = Mirror { phase: 0.0 };
        for index in 0..2000 {
            let tick = Tick::new(index, Default::default());
            mirror.update(&params, &tick);
            let (lift, fallen) = (bounce(mirror.phase, 2.0), GRAVITY * tick.time().powi(2) / 2.0);
            assert!((0.0..=2.0).contains(&lift));
            assert!(fallen > 2.0 || (lift - (2.0 - fallen)).abs() < 1e-3);
        }
    }
}
