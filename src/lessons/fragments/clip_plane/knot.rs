//! The model: a closed tube tied in a knot, which any plane cuts in several places.

use crate::lessons::prelude::*;

const THICKNESS: f32 = 0.205;

/// Twice round a ring, and three times through it.
fn centre(t: f32) -> Vec3 {
    let (round, through) = (2.0 * TAU * t, 3.0 * TAU * t);
    let radius = 0.53 + 0.26 * through.cos();
    vec3(radius * round.sin(), radius * round.cos(), 0.29 * through.sin())
}

/// The tube has this many sides, and six times as many steps along it.
pub fn knot(sides: u32) -> Model {
    // Both seams wrap to exactly 0. The thinnest crack would upset the count of faces.
    let mut knot = shapes::surface(sides, 6 * sides, &|u, v| {
        let (t, around) = (v.fract(), u.fract() * TAU);
        let along = (centre(t + 0.001) - centre(t - 0.001)).normalize();
        let side = along.cross(Vec3::Z).normalize();
        let normal = side * around.cos() + side.cross(along) * around.sin();
        (centre(t) + normal * THICKNESS, normal)
    });
    let colors = [TEAL, BLUE, VIOLET, BLUE, TEAL, TEAL];
    for vertex in &mut knot.vertices {
        let step = vertex.uv.y * 4.0;
        vertex.color = colors[step as usize].mix(colors[step as usize + 1], step.fract()).vec3();
    }
    knot.turned(Vec3::Y, 57.0)
}
