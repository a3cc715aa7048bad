//! A 4 × 4 matrix moves, turns and stretches a model. Its columns say where the three axes and the
//! origin go, and one product of matrices does the work of a whole list of steps.

mod arm;
mod diagrams;
mod scene;
mod steps;
mod table;
#[cfg(test)]
mod tests;

use std::array::from_fn;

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

/// Takes the cells as they are printed, row by row. In memory they lie column by column.
fn matrix(rows: [[f32; 4]; 4]) -> Mat4 {
    from_cells(&|row, column| rows[row][column])
}

fn from_cells(cell: &dyn Fn(usize, usize) -> f32) -> Mat4 {
    Mat4::from_cols_array(&from_fn(|index| cell(index % 4, index / 4)))
}

#[rustfmt::skip]
fn translation(Vec3 { x, y, z }: Vec3) -> Mat4 {
    matrix([[1.0, 0.0, 0.0,   x],
            [0.0, 1.0, 0.0,   y],
            [0.0, 0.0, 1.0,   z],
            [0.0, 0.0, 0.0, 1.0]])
}

#[rustfmt::skip]
fn scaling(Vec3 { x, y, z }: Vec3) -> Mat4 {
    matrix([[  x, 0.0, 0.0, 0.0],
            [0.0,   y, 0.0, 0.0],
            [0.0, 0.0,   z, 0.0],
            [0.0, 0.0, 0.0, 1.0]])
}

#[rustfmt::skip]
fn rotation_x(degrees: f32) -> Mat4 {
    let (s, c) = degrees.to_radians().sin_cos();
    matrix([[1.0, 0.0, 0.0, 0.0],
            [0.0,   c,  -s, 0.0],
            [0.0,   s,   c, 0.0],
            [0.0, 0.0, 0.0, 1.0]])
}

#[rustfmt::skip]
fn rotation_y(degrees: f32) -> Mat4 {
    let (s, c) = degrees.to_radians().sin_cos();
    matrix([[  c, 0.0,   s, 0.0],
            [0.0, 1.0, 0.0, 0.0],
            [ -s, 0.0,   c, 0.0],
            [0.0, 0.0, 0.0, 1.0]])
}

#[rustfmt::skip]
fn rotation_z(degrees: f32) -> Mat4 {
    let (s, c) = degrees.to_radians().sin_cos();
    matrix([[  c,  -s, 0.0, 0.0],
            [  s,   c, 0.0, 0.0],
            [0.0, 0.0, 1.0, 0.0],
            [0.0, 0.0, 0.0, 1.0]])
}

/// About any axis through the origin. About the zero vector, nothing turns.
#[rustfmt::skip]
fn rotation(axis: Vec3, degrees: f32) -> Mat4 {
    let Some(Vec3 { x, y, z }) = axis.try_normalize() else { return Mat4::IDENTITY };
    let (s, c) = degrees.to_radians().sin_cos();
    let t = 1.0 - c;
    matrix([[t*x*x + c,   t*x*y - s*z, t*x*z + s*y, 0.0],
            [t*x*y + s*z, t*y*y + c,   t*y*z - s*x, 0.0],
            [t*x*z - s*y, t*y*z + s*x, t*z*z + c,   0.0],
            [0.0,         0.0,         0.0,         1.0]])
}

/// Each cell is a row of a, dotted with a column of b. In the product, b acts first.
fn multiply(a: Mat4, b: Mat4) -> Mat4 {
    from_cells(&|row, column| a.row(row).dot(b.col(column)))
}

/// The vector is a column on the right. Its w says how much of the translation it gets.
fn apply(m: Mat4, v: Vec4) -> Vec4 {
    m.x_axis * v.x + m.y_axis * v.y + m.z_axis * v.z + m.w_axis * v.w
}

fn transpose(m: Mat4) -> Mat4 {
    from_cells(&|row, column| m.col(row)[column])
}

fn multiple(k: f32, m: Mat4) -> Mat4 {
    from_cells(&|row, column| k * m.col(column)[row])
}

/// Its columns have length 1 and are square to each other, so its transpose undoes it.
fn is_orthogonal(m: Mat4) -> bool {
    multiply(transpose(m), m).abs_diff_eq(Mat4::IDENTITY, 1e-4)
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

/// The vector stands on the right, so each later step must join the product on the left.
fn compose(steps: &[Mat4], wrong_order: bool) -> Mat4 {
    steps.iter().fold(Mat4::IDENTITY, |so_far, &step| {
        if wrong_order { multiply(so_far, step) } else { multiply(step, so_far) }
    })
}

/// Rotations turn about the origin. So take the centre there, turn, and take it back.
fn steps_about(centre: Vec3, degrees: f32) -> [Mat4; 3] {
    [translation(-centre), rotation_y(degrees), translation(centre)]
}

/// Each entry is the whole way from one joint's own space to the world.
#[derive(Default)]
struct Stack(Vec<Mat4>);

impl Stack {
    /// A child's step acts before all of its parents', so it joins on the right.
    fn push(&mut self, step: Mat4) -> &[Mat4] {
        let parent = self.0.last().copied().unwrap_or(Mat4::IDENTITY);
        self.0.push(multiply(parent, step));
        &self.0
    }

    fn pop(&mut self) {
        self.0.pop();
    }
}

/// Hands each part of the arm to `visit`, with the stack as it then stands.
fn walk_arm(params: &Params, visit: &mut dyn FnMut(&[Mat4])) {
    let joint = |height, degrees| multiply(translation(Vec3::Y * height), rotation_z(degrees));
    let mut stack = Stack::default();
    visit(stack.push(rotation_y(params.base)));
    visit(stack.push(joint(arm::BASE, params.shoulder)));
    visit(stack.push(joint(arm::UPPER_ARM, params.elbow)));
    for side in [1.0, -1.0] {
        visit(stack.push(joint(arm::FOREARM, side * params.grip)));
        // Back to the forearm, or the second finger would grow out of the first.
        stack.pop();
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
        diagrams::drag(params, input);
        table::drag(params, input);
        arm::drag(params, input);
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let steps: Vec<_> = params.steps.items.iter().map(matrix_of).collect();
        let model = compose(&steps, false);
        match params.topic {
            Topic::Steps => {
                let model = compose(&steps, params.wrong_order);
                // A row on the left, v·M, has the same numbers as the column Mᵀ·v.
                let used = if params.row_vectors { transpose(model) } else { model };
                frame.readout("m", model);
                steps::draw(gpu, params, &steps, used, frame);
            }
            Topic::Product => table::draw(gpu, params, &steps, frame),
            Topic::Transpose => diagrams::undoing(gpu, params, model, frame),
            Topic::Scalar => diagrams::scalar(gpu, params, model, frame),
            Topic::Homogeneous => diagrams::point_and_direction(gpu, params, model, frame),
            Topic::Pivot => diagrams::pivot(gpu, params, frame),
            Topic::Stack => arm::draw(gpu, params, frame),
        }
    }
}
