//! The wood, and below it a close-up of what each test sees.

use super::body::{Placed, pixels};
use super::{Collision2d, Gpu, Move, Test, intersection, overlap, wood};
use crate::frame::Readout;
use crate::lessons::prelude::*;

const CAR: Color = BLUE;
const TREE: Color = LIME;

choices! {
    Verdict { Clear = "clear", Hit = "hit", FalseHit = "false_hit", Missed = "missed" }
}

impl Verdict {
    pub fn of(reported: bool, real: bool) -> Self {
        match (reported, real) {
            (false, false) => Self::Clear,
            (true, true) => Self::Hit,
            (true, false) => Self::FalseHit,
            (false, true) => Self::Missed,
        }
    }

    fn color(self) -> Color {
        [MIST, AMBER, CORAL, VIOLET][self as usize]
    }
}

pub struct Outcome {
    pub test: Test,
    pub verdict: Verdict,
    /// Where the test stopped the sweep.
    pub place: Vec2,
    pub cost: u32,
}

/// The areas of the wood and of the five tests.
pub fn layout(canvas: Rect) -> (Rect, [Rect; 5]) {
    let (scene, below) = canvas.rows(if canvas.aspect() > 1.15 { 0.49 } else { 0.45 });
    let gap = canvas.size().x * 0.003;
    let row = below.inset(gap);
    let size = row.size() * vec2(0.2, 1.0);
    (scene, [0.0, 0.25, 0.5, 0.75, 1.0].map(|u| row.place(size, vec2(u, 0.0)).inset(gap)))
}

/// The car at each of `places`, then the trees, so that it passes behind them.
#[track_caller]
fn draw_sprites(frame: &mut Frame, gpu: &Gpu, places: &[(Vec2, Color)], tree_tint: Color) {
    let (mut cars, mut trees) = (Sprites::new(frame), Sprites::new(frame));
    let whole = Rect::at(Vec2::ZERO, gpu.car.size().as_vec2());
    for &(place, tint) in places {
        cars.quad(whole, Rect::at(place, whole.size()).corners(), tint);
    }
    for (kind, corner) in wood::TREES {
        let source = tile_art::TREES[kind].source();
        trees.quad(source, Rect::at(corner, source.size()).corners(), tree_tint);
    }
    cars.draw(frame, "the car", &gpu.car);
    trees.draw(frame, "the trees, over the car", &gpu.tiles);
}

#[track_caller]
pub fn draw_scene(
    frame: &mut Frame,
    area: Rect,
    lesson: &Collision2d,
    gpu: &Gpu,
    path: Move,
    contact: Option<Vec2>,
) {
    frame.view(&pixel_scene::camera(frame.screen, area, Rect::at(Vec2::ZERO, wood::SIZE)));
    pixel_scene::draw_ground(frame, &gpu.tiles, &|corner| (2..=3).contains(&corner.y));
    let start = path.end - path.heading * path.length as f32;
    let ghost = WHITE.alpha(if path.length > 1 { 0.4 } else { 0.0 });
    draw_sprites(frame, gpu, &[(start, ghost), (path.end, WHITE)], WHITE);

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

#[track_caller]
pub fn draw_panel(
    frame: &mut Frame,
    area: Rect,
    lesson: &Collision2d,
    gpu: &Gpu,
    outcome: Outcome,
) {
    let Outcome { test, verdict, place, cost } = outcome;
    let line = (area.size().y * 0.085).min(30.0);
    let row = |from_bottom: f32| area.point(0.5, 1.0) - Vec2::Y * line * from_bottom;
    let (heading, figures) = (Vec2::Y * line * 1.2, Vec2::Y * line * 4.4);
    let close_up = Rect { min: area.min + heading, max: area.max - figures };
    let record = lesson.records[test as usize];

    frame.view_pixels();
    let mut card = Sketch::new(frame);
    card.panel(area, 7.0, INK);
    let banner = Rect::around(row(3.75), vec2(area.size().x, line * 1.1));
    card.panel(banner, 0.0, if verdict == Verdict::Clear { STEEL } else { verdict.color() });
    let mut say = |key, at, color, value: Readout| {
        frame.label(key, at, color).value(value).side(Side::Centre).plain();
    };
    say("word", area.point(0.5, 0.0) + Vec2::Y * line * 0.65, PAPER, test.name().into());
    let ink = if verdict == Verdict::Clear { PAPER } else { INK };
    say("word", banner.centre(), ink, verdict.name().into());
    say("cost", row(2.6), PAPER, cost.into());
    for (key, share, color, at) in [
        ("false_hits", record.share_false(), CORAL, row(1.65)),
        ("misses", record.share_missed(), VIOLET, row(0.7)),
    ] {
        let bar = Rect::around(at, vec2(area.size().x * 0.92, line * 0.82));
        card.panel(bar, 3.0, SLATE);
        if share > 0.0 {
            card.panel(bar.columns(share).0, 3.0, color.alpha(0.45));
        }
        say(key, at, if share > 0.0 { PAPER } else { MIST }, (100.0 * share).into());
    }
    card.draw(frame, "diagram: a test's verdict and record");

    let car = lesson.car.at(place);
    let towards_tree = lesson.wood.nearest(car.centre()).centre() - car.centre();
    let subject =
        Rect::around(car.centre() + towards_tree.clamp_length_max(30.0) * 0.28, vec2(48.0, 40.0));
    frame.view(&pixel_scene::camera(frame.screen, close_up, subject));
    let dim = WHITE.alpha(0.55);
    if test != Test::Mask {
        draw_sprites(frame, gpu, &[(place, dim)], dim);
    }
    let (mut sketch, seen) = (Sketch::new(frame), frame.camera().seen().inset(-8.0));
    let near = || lesson.wood.trees().filter(|tree| overlap(tree.bounds(), seen));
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
    let radii = vec2(car.body.radius, tree.body.radius);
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
            let square = Rect::around(placed.centre(), Vec2::splat(2.0 * placed.body.radius));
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
        if overlap(a, b) {
            sketch.panel(intersection(a, b), 0.0, color.alpha(0.6));
        }
    };
    match test {
        Test::Rectangle => shade(car.bounds(), tree.bounds()),
        Test::Regions => car.regions().for_each(|a| tree.regions().for_each(|b| shade(a, b))),
        Test::Circle
            if car.centre().distance(tree.centre()) < car.body.radius + tree.body.radius =>
        {
            sketch.line(car.centre(), tree.centre(), Stroke::new(color, 2.5));
        }
        Test::Mask if overlap(car.bounds(), tree.bounds()) => {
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
