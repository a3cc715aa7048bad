//! The shiny thing at the origin, and the toys that circle it.

use crate::lessons::prelude::*;

const ORBIT: f32 = 1.95;

pub fn teapot() -> Model {
    props::teapot(WHITE).moved(0.0, -0.45, 0.0).scaled(1.6, 1.6, 1.6).turned(Vec3::Y, -15.0)
}

/// They keep their places among themselves, so one mesh holds them all.
pub fn toys() -> Model {
    let ring = shapes::torus(0.2, 0.085, 24).turned(Vec3::X, 60.0).painted(CORAL);
    let toys = [
        (props::aeroplane().turned(Vec3::Z, -25.0), 0.42, 0.55),
        (ring, 1.0, -0.3),
        (shapes::sphere(0.24, 20).painted(TEAL), 1.0, 0.35),
        (props::duck().moved(0.0, -0.4, 0.0), 0.62, -0.25),
    ];
    let mut all = Model::default();
    for (degrees, (toy, scale, y)) in [62.0, 125.0, 215.0, 308.0].into_iter().zip(toys) {
        let place = Orbit::new(degrees, 0.0, ORBIT).eye(Vec3::Y * y);
        all.add(toy.without_slivers().placed(place, degrees + 90.0, scale));
    }
    all
}

pub fn circling(seconds: f32) -> Mat4 {
    Mat4::from_rotation_y(0.35 * seconds)
}
