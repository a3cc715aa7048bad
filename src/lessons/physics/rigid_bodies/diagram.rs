//! The first body followed: what it is tested against, and its latest hit.

use super::room::HEIGHT;
use super::scene::cube_to_world;
use super::technique::{overlap, penetration, way_out};
use super::{Body, Params, RigidBodies, Search, grid};
use crate::lessons::prelude::*;

/// Two boxes just before a bounce, and just after.
#[derive(Clone, Copy, Default)]
pub struct Collision {
    pub before: [Body; 2],
    pub after: [Body; 2],
}

pub fn draw(world: &RigidBodies, params: &Params, frame: &mut Frame) {
    report_bounce(world.latest, frame);
    if params.guides {
        draw_search(world, frame);
        draw_bounce(world.latest, frame);
        frame.caption("tested").value(world.searched.1);
    }
}

/// A line from the first body to each that it is tested against.
fn draw_search(world: &RigidBodies, frame: &mut Frame) {
    let (mut sketch, from) = (Sketch::new(frame), world.bodies[0].centre);
    let mut others = 0;
    let mut link = |other: u32, stroke| {
        others += u32::from(other != 0);
        sketch.line(Vec3::from(from), Vec3::from(world.bodies[other as usize].centre), stroke);
    };
    if world.searched.0 == Search::AllPairs {
        let faint = AMBER.alpha((80.0 / world.bodies.len() as f32).clamp(0.1, 0.8));
        (1..world.bodies.len() as u32).for_each(|other| link(other, Stroke::new(faint, 1.0)));
    } else {
        world.grid.visit_near(from, 0, |other| link(other, Stroke::new(AMBER, 2.0)));
        draw_cells(&mut sketch, world.grid.space_near(from));
    }
    sketch.draw(frame, "what the amber box is tested against");
    let above = Vec3::from(from).with_y((from.y + 1.8).min(HEIGHT));
    frame.label("others", above, AMBER).value(others);
}

/// The outline of a block of cells, with the cells marked on its floor.
fn draw_cells(sketch: &mut Sketch, space: Body) {
    let (corner, size) = (Vec3::from(space.centre - space.half), Vec3::from(space.half * 2.0));
    for (across, along) in [(Vec3::X, Vec3::Z), (Vec3::Z, Vec3::X)] {
        for cell in 1..(size.dot(across) / grid::CELL).round() as u32 {
            let start = corner + across * cell as f32 * grid::CELL;
            sketch.line(start, start + along * size, Stroke::new(AMBER.alpha(0.5), 1.0));
        }
    }
    sketch.wire_box(cube_to_world(&space), Stroke::new(AMBER, 1.5));
}

fn draw_bounce(Collision { before: [a, b], .. }: Collision, frame: &mut Frame) {
    let half = overlap(&a, &b) / 2.0;
    let centre = (a.centre - a.half).max(b.centre - b.half) + half;
    let (from, normal) = (Vec3::from(centre), Vec3::from(way_out(&a, &b).0));
    let mut sketch = Sketch::new(frame);
    sketch.wire_box(cube_to_world(&Body { centre, half, ..a }), Stroke::new(CORAL, 2.0));
    sketch.arrow(from, from + normal * 1.8, Stroke::new(INK.alpha(0.7), 5.0));
    sketch.arrow(from, from + normal * 1.8, Stroke::new(CORAL, 2.5));
    sketch.draw(frame, "its latest hit, and the way out");
    frame.label("latest", from - Vec3::Y * 0.3, CORAL).side(Side::Below);
}

fn report_bounce(Collision { before: [a, b], after }: Collision, frame: &mut Frame) {
    let (normal, _) = way_out(&a, &b);
    frame.readout("overlap", Vec3::from(overlap(&a, &b)));
    frame.readout("depth", Vec3::from(penetration(&a, &b)));
    frame.readout("normal", Vec3::from(normal));
    frame.readout("closing", (b.velocity - a.velocity).dot(normal));
    frame.readout("parting", (after[0].velocity - after[1].velocity).dot(normal));
}
