//! A flat mirror shows what a window would, if a mirrored copy of the world stood behind it. So
//! draw that copy under the floor, and let it show through.

mod diagram;
mod pitfalls;
mod scene;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;
use scene::BALL_RADIUS;
use technique::Step;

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
const OBJECT: Program = program!("mirror/object.vert", "mirror/object.frag", "mirror/evening.glsl");
const FLOOR: Program = program!("mirror/object.vert", "mirror/floor.frag", "mirror/evening.glsl");

impl Params {
    fn image_state(&self) -> State {
        let wound = if self.same_winding { pitfalls::wound_as_before } else { technique::mirrored };
        let confine = if self.no_stencil { pitfalls::anywhere } else { technique::on_the_floor };
        confine(wound())
    }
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
            floor: gl.model("floor", &scene::floor()),
            plinth: gl.model("plinth", &scene::plinth()),
            ball: gl.model("ball", &scene::beach_ball(BALL_RADIUS)),
            colonnade: gl.model("colonnade", &scene::colonnade()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(point) = input.drag("ball").and_then(|drag| drag.on_plane(Vec3::Y)) {
            params.ball = point.xz();
        }
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        let flight = 2.0 * (2.0 * params.height.max(0.05) / scene::GRAVITY).sqrt();
        self.phase = (self.phase + Tick::SECONDS / flight).fract();
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let centre = vec3(
            params.ball.x,
            BALL_RADIUS + scene::bounce(self.phase, params.height),
            params.ball.y,
        );
        let spin = Quat::from_rotation_y(0.8 * frame.time) * Quat::from_rotation_x(0.9);
        let ball = Mat4::from_rotation_translation(Quat::from_rotation_z(-0.5) * spin, centre);

        frame.clear("clear colour, depth and stencil", Clear::all(INK));
        frame.view(&params.camera.camera(frame.area(), TARGET));
        scene::sky(frame);

        for step in technique::order().into_iter().take(params.steps as usize) {
            match step {
                Step::OpaqueFloor => {
                    start(frame, &FLOOR, Mat4::IDENTITY).uniform("u_opacity", 1.0).draw(
                        "1: opaque floor, marking the stencil but not the depth",
                        &gpu.floor,
                        technique::mark_floor(),
                    );
                }
                Step::MirrorImage => {
                    let state = params.image_state();
                    start(frame, &OBJECT, technique::mirror())
                        .draw(
                            "2: mirrored colonnade, only where the floor is",
                            &gpu.colonnade,
                            state,
                        )
                        .uniform("u_model", ball)
                        .draw("2: mirrored ball, only where the floor is", &gpu.ball, state);
                }
                Step::TranslucentFloor => {
                    let opacity = technique::floor_opacity(params.polish);
                    start(frame, &FLOOR, Mat4::IDENTITY).uniform("u_opacity", opacity).draw(
                        "3: translucent floor, which dims the image",
                        &gpu.floor,
                        technique::over_the_image(),
                    );
                }
                Step::RealThings => {
                    let position = centre - Vec3::Y * BALL_RADIUS;
                    scene::shadows(frame, Shadow { position, radius: 0.55 });
                    start(frame, &OBJECT, Mat4::IDENTITY)
                        .draw("4: the floor's edge", &gpu.plinth, State::SOLID)
                        .draw("4: real colonnade", &gpu.colonnade, State::SOLID)
                        .uniform("u_model", ball)
                        .draw("4: real ball", &gpu.ball, State::SOLID);
                }
            }
        }
        diagram::draw(params, centre, frame);
    }
}

fn start<'a>(frame: &'a mut Frame, program: &Program, mirror: Mat4) -> Draw<'a> {
    let mut draw = frame.program(program);
    draw.uniform("u_mirror", mirror)
        .uniform("u_model", Mat4::IDENTITY)
        .uniform("u_lamps", scene::lamp_rows())
        .uniform("u_radius", scene::RADIUS);
    draw
}
