//! A duck that goes through a list of steps, the algebra of their matrices, and a jointed arm.

mod arm;
mod pitfalls;
mod scene;
mod steps;
mod table;
#[rustfmt::skip]
mod technique;
#[cfg(test)]
mod tests;
mod topics;

use technique::*;

use crate::lessons::prelude::*;

choices! {
    Topic {
        Steps = "steps",
        Product = "product",
        Transpose = "transpose",
        Scalar = "scalar",
        Homogeneous = "w",
        Pivot = "pivot",
        Stack = "stack",
    }
}

const KINDS: &[&str] = &[
    "translate:1:0:0",
    "rotate-x:45",
    "rotate-y:45",
    "rotate-z:45",
    "rotate:1:1:0:45",
    "scale:1.5:1.5:1.5",
];

params! {
    topic: Topic = Topic::Steps, pick();
    /// The first acts first.
    steps: List = List::new(KINDS, "translate:0:0:-2,rotate-y:140,scale:1.7:1.7:1.7"),
        list(6).when("topic=steps|product|transpose|scalar|w");
    step: u32 = 2, whole(1, 6).when("topic=product");
    row: u32 = 1, whole(1, 4).when("topic=product");
    column: u32 = 4, whole(1, 4).when("topic=product");
    k: f32 = 0.5, slider(-2.0, 2.0).when("topic=scalar");
    point: Vec3 = vec3(0.0, 0.7, 0.7), drag(-5.0, 5.0).when("topic=w");
    centre: Vec3 = vec3(1.0, 0.0, -3.0), drag(-5.0, 5.0).when("topic=pivot");
    angle: f32 = -120.0, slider(-180.0, 180.0).when("topic=pivot");
    base: f32 = 40.0, slider(-180.0, 180.0).when("topic=stack");
    shoulder: f32 = -20.0, slider(-90.0, 90.0).when("topic=stack");
    elbow: f32 = -75.0, slider(-150.0, 150.0).when("topic=stack");
    grip: f32 = 30.0, slider(0.0, 80.0).when("topic=stack");
    camera: Orbit = Orbit::new(60.0, 32.0, 8.5), orbit(4.0, 30.0);
    wrong_order: bool = false, pitfall().when("topic=steps|pivot");
    row_vectors: bool = false, pitfall().when("topic=steps");
}

fn matrix_of(step: &ListItem) -> Mat4 {
    let [x, y, z, degrees] = step.numbers;
    match step.kind {
        "translate" => translation(vec3(x, y, z)),
        "scale" => scaling(vec3(x, y, z)),
        "rotate-x" => rotation_x(step.numbers[0]),
        "rotate-y" => rotation_y(step.numbers[0]),
        "rotate-z" => rotation_z(step.numbers[0]),
        _ => rotation(vec3(x, y, z), degrees),
    }
}

impl Params {
    /// The steps as one matrix, joined in the right order or the wrong one.
    fn compose(&self, steps: &[Mat4]) -> Mat4 {
        if self.wrong_order { pitfalls::compose_as_listed(steps) } else { compose(steps) }
    }

    /// What a matrix really does to the model: where it sends the three axes and the origin.
    fn effect_of(&self, model: Mat4) -> Mat4 {
        let apply = if self.row_vectors { pitfalls::apply_to_row } else { apply };
        let [x, y, z, origin] = Vec4::AXES.map(|axis| apply(model, axis));
        Mat4::from_cols(x, y, z, origin)
    }
}

pub struct Transforms;

pub struct Gpu {
    duck: Mesh,
    ghost: Mesh,
    arm: [Mesh; 4],
}

impl Lesson for Transforms {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            duck: gl.model("duck", &props::duck()),
            ghost: gl.model("white duck", &props::duck().painted(WHITE)),
            arm: arm::models().map(|part| gl.model("part of the arm", &part)),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        steps::drag(params, input);
        topics::drag(params, input);
        table::drag(params, input);
        arm::drag(params, input);
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let steps: Vec<_> = params.steps.items.iter().map(matrix_of).collect();
        let model = compose(&steps);
        match params.topic {
            Topic::Steps => {
                let model = params.compose(&steps);
                frame.readout("m", model);
                steps::draw(gpu, params, &steps, params.effect_of(model), frame);
            }
            Topic::Product => table::draw(gpu, params, &steps, frame),
            Topic::Transpose => topics::undoing(gpu, params, model, frame),
            Topic::Scalar => topics::scalar(gpu, params, model, frame),
            Topic::Homogeneous => topics::point_and_direction(gpu, params, model, frame),
            Topic::Pivot => topics::pivot(gpu, params, frame),
            Topic::Stack => arm::draw(gpu, params, frame),
        }
    }
}
