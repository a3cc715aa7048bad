//! An aeroplane posed by each piece of the algebra, and a race between three ways to blend poses.

mod conversions;
mod diagram;
mod pitfalls;
mod race;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use conversions::{from_euler, from_matrix, to_matrix};
use technique::*;

use crate::lessons::prelude::*;

choices! {
    Topic {
        AxisAngle = "axis-angle",
        Negation = "negation",
        Sum = "sum",
        Product = "product",
        Inverse = "inverse",
        Power = "power",
        Matrix = "matrix",
        Race = "race",
    }
}

params! {
    topic: Topic = Topic::AxisAngle, pick();
    axis: Vec3 = vec3(0.3, 0.9, 0.1),
        drag(-1.0, 1.0).when("topic=axis-angle|negation|sum|product|inverse|power|matrix");
    angle: f32 = 110.0,
        slider(-360.0, 360.0).when("topic=axis-angle|negation|sum|product|inverse|power|matrix");
    r_axis: Vec3 = vec3(-1.0, 0.0, 0.0), drag(-1.0, 1.0).when("topic=sum|product");
    r_angle: f32 = 50.0, slider(-360.0, 360.0).when("topic=sum|product");
    size: f32 = 2.0, slider(0.0, 3.0).when("topic=inverse");
    exponent: f32 = 0.5, slider(-2.0, 2.0).when("topic=power");
    /// The race's two poses, as Euler angles in degrees about x, y and z.
    start: Vec3 = vec3(-20.0, 110.0, -60.0), drag(-180.0, 180.0).when("topic=race");
    finish: Vec3 = vec3(50.0, -110.0, 90.0), drag(-180.0, 180.0).when("topic=race");
    t: f32 = 0.3, slider(0.0, 1.0).restarts().when("topic=race");
    run: bool = true, toggle().restarts().when("topic=race");
    camera: Orbit = Orbit::new(45.0, 22.0, 7.4), orbit(5.0, 20.0).pitch(-10.0, 85.0);
    long_way: bool = false, pitfall().when("topic=race");
    skip_normalise: bool = false, pitfall().when("topic=race");
}

/// The quaternion that turns nothing.
const IDENTITY: Vec4 = vec4(0.0, 0.0, 0.0, 1.0);

/// The quaternions between which nlerp and slerp travel.
fn ends(params: &Params) -> (Vec4, Vec4) {
    let [from, to] = [params.start, params.finish].map(from_euler);
    let nearer = if params.long_way { pitfalls::as_given } else { nearer };
    (from, nearer(from, to))
}

/// Euler angles, nlerp and slerp, a share t of the way.
fn racers(params: &Params, t: f32) -> [Vec4; 3] {
    // To be fair to them, each Euler angle takes its own short way round.
    let change = (params.finish - params.start + 180.0).rem_euclid(Vec3::splat(360.0)) - 180.0;
    let (from, to) = ends(params);
    let nlerp = if params.skip_normalise { pitfalls::lerp } else { nlerp };
    [from_euler(params.start + change * t), nlerp(from, to, t), slerp(from, to, t)]
}

pub struct Quaternions;

pub struct Gpu {
    aeroplane: Mesh,
    ghost: Mesh,
}

impl Lesson for Quaternions {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            aeroplane: gl.model("aeroplane", &props::aeroplane()),
            ghost: gl.model("white aeroplane", &props::aeroplane().painted(WHITE)),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        scene::drag(params, input);
        race::drag(params, input);
    }

    fn moves(&self, params: &Params) -> bool {
        params.topic == Topic::Race && params.run
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        if params.topic == Topic::Race {
            race::draw(gpu, params, frame);
        } else {
            scene::draw(gpu, params, frame);
        }
    }
}
