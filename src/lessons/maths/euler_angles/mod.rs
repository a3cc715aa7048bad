//! An aeroplane in a gimbal, and beside it the two sets of angles that its matrix gives back.

mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use scene::Gimbal;
use technique::{POLE, freedom, other_solution, recover};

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

impl Order {
    /// Outer, middle and inner: 0 is x, 1 is y and 2 is z.
    fn axes(self) -> [usize; 3] {
        [0, 1, 2].map(|ring| usize::from(self.name().as_bytes()[ring] - b'x'))
    }
}

impl Params {
    fn gimbal(&self) -> Gimbal {
        let (axes, mut angles) = (self.order.axes(), vec3(self.x, self.y, self.z));
        if !self.gimbal_lock {
            return Gimbal::new(axes, angles);
        }
        let rings = pitfalls::rings_at_the_pole(axes, angles);
        // The middle dial reads where its ring is held.
        angles[axes[1]] = pitfalls::HELD_AT;
        Gimbal { axes, angles, rings }
    }
}

pub struct EulerAngles;

impl Lesson for EulerAngles {
    type Params = Params;
    type Gpu = scene::Meshes;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Self::Gpu {
        scene::Meshes::new(gl)
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        for dial in params.gimbal().dials() {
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
        let gimbal = params.gimbal();
        let Gimbal { axes, rings: [.., matrix], .. } = gimbal;
        let first = recover(axes, matrix);
        let second = other_solution(axes, first);
        let locked = freedom(axes, matrix) <= POLE;
        frame.readout("m", matrix);
        frame.readout("first", first);
        frame.readout("second", second);
        frame.readout("freedom", freedom(axes, matrix));
        frame.readout("pole", u8::from(locked));

        let (left, side) = frame.area().split(0.7);
        let view = if params.solutions { left } else { frame.area() };
        scene::draw_large(gpu, params, &gimbal, locked, view, frame);
        if params.solutions {
            scene::draw_solutions(gpu, params, [first, second], side, frame);
        }
    }
}
