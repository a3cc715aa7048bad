//! The rays at a point of the ball, seen from the side, and where they land in the unfolded cube.

use super::{Gpu, Material, Params, Shape, UNFOLDED};
use crate::lessons::prelude::*;

/// Each face's label, and its column and row in the cross.
const CROSS: [(&str, Vec2); 6] = [
    ("px", vec2(2.0, 1.0)),
    ("nx", vec2(0.0, 1.0)),
    ("py", vec2(1.0, 0.0)),
    ("ny", vec2(1.0, 2.0)),
    ("pz", vec2(1.0, 1.0)),
    ("nz", vec2(3.0, 1.0)),
];

/// The twins of the functions of `technique.glsl`.
pub struct Rays {
    pub n: Vec3,
    pub incident: Vec3,
    pub reflected: Vec3,
    pub refracted: Vec3,
    pub fresnel: f32,
}

impl Rays {
    pub fn new(incident: Vec3, n: Vec3, index: f32) -> Self {
        let along = incident.reject_from_normalized(n) / index;
        let head_on = ((index - 1.0) / (index + 1.0)).powi(2);
        Self {
            n,
            incident,
            reflected: incident.reflect(n),
            refracted: along - n * (1.0 - along.length_squared()).max(0.0).sqrt(),
            fresnel: head_on.lerp(1.0, (1.0 - n.dot(incident).abs()).powi(5)),
        }
    }

    /// The rays that a material reads the cube map by, each with its label and colour.
    fn leaving(&self, material: Material) -> Vec<(&'static str, Vec3, Color)> {
        let both = [("r", self.reflected, VIOLET), ("t", self.refracted, LIME)];
        both[[0..1, 1..2, 0..2][material as usize].clone()].into()
    }

    fn degrees(&self, ray: Vec3) -> f32 {
        self.n.cross(ray).length().atan2(self.n.dot(ray).abs()).to_degrees()
    }
}

pub fn draw(frame: &mut Frame, gpu: &Gpu, params: &Params) {
    let camera = frame.camera();
    let n = camera.facing(params.probe);
    let sight = (n - camera.eye()).normalize();
    let rays = Rays::new(if params.reversed_ray { -sight } else { sight }, n, params.index);
    let to_map = if params.view_space { Mat3::from_mat4(camera.view) } else { Mat3::IDENTITY };
    let leaving = rays.leaving(params.material);
    let looked_up = to_map * leaving[0].1;
    let (face, uv) = CubeMap::locate(looked_up);
    frame.readout("i", rays.incident);
    frame.readout("n", n);
    frame.readout("n_dot_i", n.dot(rays.incident));
    frame.readout("cosine", n.dot(rays.incident).abs());
    frame.readout("r", rays.reflected);
    frame.readout("direction", looked_up);
    frame.readout("face", CROSS[face].0);
    frame.readout("uv", uv);
    frame.readout("angle_in", rays.degrees(rays.incident));
    frame.readout("angle_out", rays.degrees(rays.refracted));
    frame.readout("fresnel", rays.fresnel);
    if !params.guides {
        return;
    }

    let has_probe = params.shape == Shape::Ball;
    let leaving = if has_probe { leaving } else { Vec::new() };
    if has_probe {
        frame.handle("probe", n, PAPER);
        let mut sketch = Sketch::new(frame);
        for &(key, way, color) in leaving.iter().chain(&[("n", n, TEAL)]) {
            sketch.line(n, n + way * 0.6, Stroke::new(INK.alpha(0.55), 7.0));
            sketch.named_arrow(frame, key, n, n + way * 0.7, color);
        }
        sketch.draw(frame, "the rays at the point");
    }

    frame.view_pixels();
    let area = frame.area().inset(8.0);
    let cell = (area.size().x / 9.0).min(area.size().y / 9.5).floor().max(1.0);
    let cross = area.place(vec2(4.0, 3.0) * cell, Vec2::Y);
    let marks = leaving.iter().map(|&(_, way, color)| (to_map * way, color));
    unfolded(frame, gpu, cross, &Vec::from_iter(marks), params);
    if has_probe {
        from_the_side(frame, area.place(vec2(3.0, 3.0) * cell, Vec2::ONE), &rays, &leaving);
    }
}

fn unfolded(frame: &mut Frame, gpu: &Gpu, cross: Rect, marks: &[(Vec3, Color)], params: &Params) {
    let cell = cross.size().x / 4.0;
    let square = |face: usize| Rect::at(cross.min + CROSS[face].1 * cell, Vec2::splat(cell));
    let (mut vertices, mut edging) = (frame.borrow_vertices(), Sketch::new(frame));
    for face in 0..6 {
        edging.panel(square(face).inset(-3.0), 3.0, INK);
        for corner in [0, 1, 2, 0, 2, 3] {
            let uv = Rect::new(0.0, 0.0, 1.0, 1.0).corners()[corner];
            vertices.extend(square(face).corners()[corner].to_array());
            vertices.extend(CubeMap::direction(face, uv).to_array());
        }
    }
    edging.draw(frame, "panel");
    gpu.with_map(frame, &UNFOLDED, params.live, params).stream(
        "the cube map, unfolded",
        &vertices,
        &[2, 3],
        State::GL_DEFAULT,
    );
    frame.return_vertices(vertices);

    let mut sketch = Sketch::new(frame);
    for (face, (key, _)) in CROSS.into_iter().enumerate() {
        let tag = Rect::at(square(face).min, vec2(20.0, 15.0));
        sketch.border(square(face), 0.0, Stroke::new(INK, 0.75)).panel(tag, 0.0, INK.alpha(0.8));
        frame.label(key, tag.centre(), PAPER).plain().side(Side::Centre);
    }
    for &(direction, color) in marks {
        let (face, uv) = CubeMap::locate(direction);
        let at = square(face).point(uv.x, uv.y);
        sketch.ring(at, 7.0, Stroke::new(INK.alpha(0.58), 5.5)).ring(
            at,
            5.5,
            Stroke::new(color, 2.5),
        );
    }
    sketch.draw(frame, "the faces' names");
}

/// In the plane of the normal and the line of sight, with the surface level.
fn from_the_side(
    frame: &mut Frame,
    panel: Rect,
    rays: &Rays,
    leaving: &[(&'static str, Vec3, Color)],
) {
    let (centre, reach) = (panel.centre(), panel.size().x * 0.36);
    let along = rays.incident.reject_from_normalized(rays.n).normalize_or_zero();
    let flat = |ray: Vec3| vec2(ray.dot(along), -ray.dot(rays.n)) * reach;
    let mut sketch = Sketch::new(frame);
    sketch.panel(panel, 10.0, INK.alpha(0.92));
    sketch.panel(panel.inset(6.0).rows(0.5).1, 4.0, STEEL.alpha(0.7));
    sketch.line(centre, centre + flat(-rays.n), Stroke::new(MIST, 1.0).dashed());
    sketch.arrow(centre - flat(rays.incident), centre, Stroke::new(AMBER, 2.5));
    frame.label("i", centre - flat(rays.incident) * 1.2, AMBER).plain().side(Side::Centre);
    for &(key, ray, color) in leaving.iter().chain(&[("n", rays.n, TEAL)]) {
        sketch.arrow(centre, centre + flat(ray), Stroke::new(color, 2.5));
        frame.label(key, centre + flat(ray) * 1.2, color).plain().side(Side::Centre);
    }
    sketch.draw(frame, "the rays from the side");
}
