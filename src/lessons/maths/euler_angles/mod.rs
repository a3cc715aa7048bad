//! Any orientation is three turns about three axes, one inside the other like the rings of a
//! gimbal. The angles are easy to read, but two triples give each pose, and at a pole endless ones.

mod gimbal;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    /// The axes of the rings, from the outside in.
    Order { Yxz = "yxz", Yzx = "yzx", Xyz = "xyz", Xzy = "xzy", Zxy = "zxy", Zyx = "zyx" }
}

params! {
    order: Order = Order::Yxz, pick();
    y: f32 = 40.0, slider(-180.0, 180.0);
    x: f32 = 25.0, slider(-180.0, 180.0);
    z: f32 = -25.0, slider(-180.0, 180.0);
    solutions: bool = true, toggle();
    camera: Orbit = Orbit::new(-4.0, 18.0, 8.4), orbit(6.0, 20.0).pitch(-10.0, 85.0);
    gimbal_lock: bool = false, pitfall().overrides(MIDDLE_ANGLE);
}

const MIDDLE_ANGLE: &[(&str, &str)] =
    &[("x", "order=yxz|zxy"), ("y", "order=xyz|zyx"), ("z", "order=xzy|yzx")];

/// Below this, the cosine of the middle angle is taken for zero.
const POLE: f32 = 1e-5;

impl Order {
    /// Outer, middle and inner: 0 is x, 1 is y and 2 is z.
    fn axes(self) -> [usize; 3] {
        [0, 1, 2].map(|ring| usize::from(self.name().as_bytes()[ring] - b'x'))
    }
}

/// A turn about x, y or z mixes the other two axes. Angles are in degrees throughout.
fn rotation(axis: usize, degrees: f32) -> Mat3 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (next, last) = ((axis + 1) % 3, (axis + 2) % 3);
    let mut columns = Vec3::AXES;
    columns[next] = Vec3::AXES[next] * cos + Vec3::AXES[last] * sin;
    columns[last] = Vec3::AXES[last] * cos - Vec3::AXES[next] * sin;
    Mat3::from_cols(columns[0], columns[1], columns[2])
}

/// The orientation of each ring. A ring rides on the one outside it, and so joins on the right.
/// The last is the aeroplane's matrix.
fn rings(order: Order, angles: Vec3) -> [Mat3; 3] {
    let [outer, middle, inner] = order.axes().map(|axis| rotation(axis, angles[axis]));
    [outer, outer * middle, outer * middle * inner]
}

/// The cosine of the middle angle, give or take its sign. At zero, the gimbal is locked.
fn freedom(order: Order, matrix: Mat3) -> f32 {
    let [i, j, _] = order.axes();
    matrix.row(i)[i].hypot(matrix.row(i)[j])
}

/// The angles that make `matrix`, with the middle one within ±90°. For the order y, x, z:
///
/// ```text
///     ⎡      …            …       sin y cos x ⎤
///     ⎢ cos x sin z  cos x cos z    −sin x    ⎥
///     ⎣      …            …       cos y cos x ⎦
/// ```
///
/// The other orders shuffle the same five cells, and half of them flip the signs.
fn recover(order: Order, matrix: Mat3) -> Vec3 {
    let [i, j, k] = order.axes();
    let sign = if (i + 1) % 3 == j { 1.0 } else { -1.0 };
    let cell = |row: usize, column: usize| matrix.col(column)[row];
    let cos_middle = freedom(order, matrix);

    let mut angles = Vec3::ZERO;
    // asin of the lone cell would do, but it loses half its digits near a pole.
    angles[j] = f32::atan2(sign * cell(i, k), cos_middle);
    if cos_middle > POLE {
        angles[i] = f32::atan2(-sign * cell(j, k), cell(k, k));
        angles[k] = f32::atan2(-sign * cell(i, j), cell(i, i));
    } else {
        // Those four cells are all 0. The outer and inner rings share an axis, so only their sum
        // or difference can be known. Leave the inner at 0, and give the whole turn to the outer.
        angles[i] = f32::atan2(sign * cell(k, j), cell(j, j));
    }
    angles.map(f32::to_degrees)
}

/// The same pose, reached over the pole.
fn other_solution(order: Order, angles: Vec3) -> Vec3 {
    let [_, middle, _] = order.axes();
    let mut other = angles + 180.0;
    other[middle] = 180.0 - angles[middle];
    other.map(|degrees| if degrees > 180.0 { degrees - 360.0 } else { degrees })
}

fn angles(params: &Params) -> Vec3 {
    let mut angles = vec3(params.x, params.y, params.z);
    if params.gimbal_lock {
        angles[params.order.axes()[1]] = -90.0;
    }
    angles
}

pub struct EulerAngles;

impl Lesson for EulerAngles {
    type Params = Params;
    type Gpu = gimbal::Meshes;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Self::Gpu {
        gimbal::Meshes::new(gl)
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        for dial in gimbal::dials(params.order, angles(params)) {
            if let Some(drag) = input.drag(dial.key) {
                let angle = [&mut params.x, &mut params.y, &mut params.z];
                *angle[dial.index] = drag.angle(Vec3::ZERO, dial.axis, dial.zero).round();
            }
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Self::Gpu, params: &Params, frame: &mut Frame) {
        let (order, given) = (params.order, angles(params));
        let [.., matrix] = rings(order, given);
        let first = recover(order, matrix);
        let second = other_solution(order, first);
        let locked = freedom(order, matrix) <= POLE;
        frame.readout("m", matrix);
        frame.readout("first", first);
        frame.readout("second", second);
        frame.readout("freedom", freedom(order, matrix));
        frame.readout("pole", u8::from(locked));

        let (left, side) = frame.area().split(0.7);
        let view = if params.solutions { left } else { frame.area() };
        gimbal::draw_large(gpu, params, given, locked, view, frame);
        if params.solutions {
            gimbal::draw_solutions(gpu, params, [first, second], side, frame);
        }
    }
}
