//! The car's move, and a close-up of what each test sees.

use super::body::{Placed, Test, pixels};
use super::scene::{Outcome, draw_sprites};
use super::technique::{intersection, rectangles_touch};
use super::{Collision2d, Gpu, Move, wood};
use crate::lessons::prelude::*;

const CAR: Color = BLUE;
const TREE: Color = LIME;

/// Starts from the wood's camera.
pub fn draw_move(frame: &mut Frame, lesson: &Collision2d, path: Move, contact: Option<Vec2>) {
    let start = path.start();
    let mut sketch = Sketch::new(frame);
    let middle = |place| lesson.true_car.at(place).centre();
    if path.length >= 16 {
        sketch.arrow(middle(start), middle(path.end), Stroke::new(INK, 3.0));
        frame.label("start", middle(start) + Vec2::Y * 7.0, PAPER).side(Side::Below);
    }
    if let Some(place) = contact {
        let car = lesson.true_car.at(place);
        let shared = |&at: &Vec2| car.covers(at) && lesson.wood.trees().any(|tree| tree.covers(at));
        if let Some(pixel) = pixels(car.bounds()).find(shared) {
            sketch.ring(pixel + 0.5, 13.0, Stroke::new(INK, 6.0));
            sketch.ring(pixel + 0.5, 11.5, Stroke::new(AMBER, 3.0));
        }
    }
    sketch.draw(frame, "diagram: this frame's move, and any real contact");
    frame.handle("car", path.end, CAR);
}

pub fn draw_close_up(
    frame: &mut Frame,
    area: Rect,
    lesson: &Collision2d,
    gpu: &Gpu,
    outcome: &Outcome,
) {
    let &Outcome { test, verdict, place, .. } = outcome;
    let car = lesson.car.at(place);
    let towards_tree = lesson.wood.nearest(car.centre()).centre() - car.centre();
    let subject =
        Rect::around(car.centre() + towards_tree.clamp_length_max(30.0) * 0.28, vec2(48.0, 40.0));
    frame.view(&pixel_scene::camera(frame.screen, area, subject));
    let dim = WHITE.alpha(0.55);
    if test != Test::Mask {
        draw_sprites(frame, gpu, &[(place, dim)], dim);
    }
    let (mut sketch, seen) = (Sketch::new(frame), frame.camera().seen().inset(-8.0));
    let near = || lesson.wood.trees().filter(|tree| rectangles_touch(tree.bounds(), seen));
    for tree in near() {
        sketch_body(&mut sketch, test, tree, TREE);
    }
    if test != Test::Probes {
        sketch_body(&mut sketch, test, car, CAR);
    } else {
        for probe in car.probes() {
            let inside = near().any(|tree| tree.covers(probe));
            let (radius, color) = if inside { (4.5, AMBER) } else { (3.0, CAR) };
            sketch.dot(probe + 0.5, radius + 1.0, INK).dot(probe + 0.5, radius, color);
        }
    }
    for tree in near() {
        sketch_shared(&mut sketch, test, car, tree, verdict.color());
    }
    sketch.draw(frame, "diagram: the shapes that this test compares");
}

/// The numbers for the formulas.
pub fn report_nearest_tree(frame: &mut Frame, car: Placed, wood: &wood::Wood) {
    let tree = wood.nearest(car.centre());
    let shared = intersection(car.bounds(), tree.bounds());
    let in_both = pixels(shared).filter(|&at| car.covers(at) && tree.covers(at));
    let distance = car.centre().distance(tree.centre());
    let radii = vec2(car.radius(), tree.radius());
    frame.readout("shared_min", shared.min);
    frame.readout("shared_max", shared.max);
    frame.readout("shared_size", shared.size());
    frame.readout("shared_pixels", in_both.count());
    frame.readout("distance", distance);
    frame.readout("radii", radii);
    frame.readout("gap", distance - radii.element_sum());
}

fn sketch_body(sketch: &mut Sketch, test: Test, placed: Placed, color: Color) {
    let stroke = Stroke::new(color, 2.0);
    match test {
        Test::Rectangle => _ = sketch.border(placed.bounds(), 0.0, stroke),
        Test::Circle => {
            let square = Rect::around(placed.centre(), Vec2::splat(2.0 * placed.radius()));
            sketch.border(square, f32::MAX, stroke).dot(placed.centre(), 2.5, color);
        }
        Test::Regions => placed
            .regions()
            .for_each(|region| _ = sketch.border(region, 0.0, Stroke::new(color, 1.5))),
        Test::Probes => {
            fill_pixels(sketch, placed.bounds(), &|at| placed.covers(at), color.alpha(0.45))
        }
        Test::Mask => {
            fill_pixels(sketch, placed.bounds(), &|at| placed.covers(at), INK.mix(color, 0.7))
        }
    }
}

fn sketch_shared(sketch: &mut Sketch, test: Test, car: Placed, tree: Placed, color: Color) {
    let shared = intersection(car.bounds(), tree.bounds());
    let mut shade = |a, b| {
        if rectangles_touch(a, b) {
            sketch.panel(intersection(a, b), 0.0, color.alpha(0.6));
        }
    };
    match test {
        Test::Rectangle => shade(car.bounds(), tree.bounds()),
        Test::Regions => car.regions().for_each(|a| tree.regions().for_each(|b| shade(a, b))),
        Test::Circle if car.centre().distance(tree.centre()) < car.radius() + tree.radius() => {
            sketch.line(car.centre(), tree.centre(), Stroke::new(color, 2.5));
        }
        Test::Mask if rectangles_touch(car.bounds(), tree.bounds()) => {
            fill_pixels(sketch, shared, &|at| car.covers(at) && tree.covers(at), color);
            sketch.outline(&shared.corners(), Stroke::new(PAPER, 1.0).dashed());
        }
        _ => {}
    }
}

/// One rectangle for each unbroken run of a row.
fn fill_pixels(sketch: &mut Sketch, within: Rect, is_set: &dyn Fn(Vec2) -> bool, color: Color) {
    let mut run_start = None;
    for at in pixels(Rect { max: within.max + Vec2::X, ..within }) {
        if at.x < within.max.x && is_set(at) {
            run_start.get_or_insert(at);
        } else if let Some(min) = run_start.take() {
            sketch.fill(&Rect { min, max: at + Vec2::Y }.corners(), color);
        }
    }
}
