//! The cage, the weights of one vertex's step, and the normals.

use super::net::Net;
use super::{Params, STEPS, Surface, cage, scene, step, step_placement, technique};
use crate::lessons::prelude::*;

/// Beyond this, only those of the oldest vertices are drawn.
const MOST_NORMALS: usize = 400;
/// Equal weights that are within this many CSS pixels share one label.
const CROWDED: f32 = 130.0;

/// A step is linear, so a vertex's weight is what comes of a cage that is 1 there and 0 elsewhere.
pub fn weights(cage: &Net, chosen: usize, params: &Params) -> Vec<(Vec3, f32)> {
    let near = |vertex: &usize| cage.faces().any(|it| it.contains(vertex) && it.contains(&chosen));
    let weigh = |vertex: usize| {
        let mut alone = cage.clone();
        alone.points.fill(Vec3::ZERO);
        alone.points[vertex].x = 1.0;
        (cage.points[vertex], step::subdivide(&alone, params.is_boundary()).points[chosen].x)
    };
    (0..cage.points.len()).filter(near).map(weigh).filter(|(_, weight)| *weight != 0.0).collect()
}

pub fn draw(frame: &mut Frame, surface: &Surface, params: &Params) {
    let (cage, shown) = (&surface.levels[0], &surface.levels[params.level as usize]);
    let (edges, _) = cage.edges();
    let (old, new) = (cage.points[surface.chosen], surface.levels[1].points[surface.chosen]);
    let rings = step::rings(cage, &edges, &step::face_points(cage), params.is_boundary());
    let step::Ring { n, neighbours, faces, boundary } = rings[surface.chosen];
    let neighbours = boundary.map_or(neighbours / n, |both| both / 2.0);
    frame.readout("rule", if boundary.is_some() { "boundary" } else { params.scheme.name() });
    frame.readout("n", n as u32);
    frame.readout("beta", technique::beta(n));
    frame.readout("old", old);
    frame.readout("face_mean", faces / n);
    frame.readout("edge_mean", old.midpoint(neighbours));
    frame.readout("neighbours", neighbours);
    frame.readout("new", new);
    frame.readout("now", shown.points[surface.chosen]);
    frame.readout("vertices", shown.points.len());
    frame.readout("edge_count", surface.edges);
    frame.readout("faces", shown.faces().len());
    frame
        .readout("euler", (shown.points.len() + shown.faces().len()) as i32 - surface.edges as i32);

    for level in (0..STEPS).filter(|_| params.steps) {
        let foot = step_placement(level, params.shape).transform_point3(vec3(
            0.0,
            scene::floor_of(params.shape),
            1.2,
        ));
        let count = surface.levels[level as usize].faces().len();
        frame.label("faces", foot, MIST).value(count).plain().side(Side::Below);
    }
    let mut sketch = Sketch::new(frame);
    for edge in &edges {
        let [a, b] = edge.ends.map(|end| cage.points[end]);
        let is_open = technique::is_boundary(edge);
        sketch.line(
            a,
            b,
            if is_open { Stroke::new(VIOLET, 2.5) } else { Stroke::new(AMBER.alpha(0.85), 1.5) },
        );
    }
    sketch.draw_with(frame, "cage", State::TRANSLUCENT);
    if params.normals {
        let mut sketch = Sketch::new(frame);
        for (&point, normal) in
            shown.points.iter().zip(technique::vertex_normals(shown)).take(MOST_NORMALS)
        {
            sketch.line(point, point + 0.3 * normal, Stroke::new(BLUE, 2.0));
        }
        sketch.draw_with(frame, "normals", State::TRANSLUCENT);
    }
    for (handle, moved) in params.moves().into_iter().enumerate() {
        let (number, place) = (handle as u32 + 1, cage::home(params.shape, handle) + moved);
        frame.numbered_handle(
            "vertex",
            number,
            place,
            if number == params.vertex { TEAL } else { AMBER },
        );
    }
    if params.weights {
        let mut sketch = Sketch::new(frame);
        let camera = frame.camera();
        let on_canvas = |point| camera.project(point).unwrap_or_default();
        for (number, &(point, weight)) in surface.weights.iter().enumerate() {
            let width = 1.0 + 8.0 * weight.clamp(0.0, 1.0);
            sketch.line(point, new, Stroke::new(TEAL, width)).dot(point, 3.5, TEAL);
            let repeats = |&(other, its): &(Vec3, f32)| {
                (its - weight).abs() < 1e-5 && on_canvas(other).distance(on_canvas(point)) < CROWDED
            };
            if !surface.weights[..number].iter().any(repeats) {
                let side =
                    if on_canvas(point).y > on_canvas(new).y { Side::Below } else { Side::Above };
                frame.label("weight", point, TEAL).value(weight).side(side);
            }
        }
        sketch.dot(new, 7.5, INK).dot(new, 5.5, CORAL);
        sketch.draw(frame, "one vertex's weights");
    }
}
