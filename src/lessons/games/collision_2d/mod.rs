//! Do two sprites touch? Five tests answer that, from one rectangle each to every pixel. The
//! closer a test follows the picture, the fewer wrong answers it gives and the more it costs.

mod body;
mod diagram;
mod wood;

use body::{Body, Coverage, Placed};
use wood::Wood;

use crate::lessons::prelude::*;

params! {
    car: Vec2 = vec2(76.0, 28.0), drag(0.0, 208.0);
    /// Pixels that the car moves in one frame of the game.
    speed: u32 = 1, whole(1, 96);
    demo: bool = true, toggle();
    color_coverage: bool = false, pitfall().staged_with("demo=0&speed=1&car=50,32").restarts();
    no_sweep: bool = false, pitfall().staged_with("demo=0&speed=72&car=136,12").restarts();
}

choices! {
    Test {
        Rectangle = "rectangle",
        Circle = "circle",
        Regions = "regions",
        Probes = "probes",
        Mask = "mask",
    }
}

const BY_ALPHA: Coverage = |[_, _, _, alpha]| alpha >= 128;
/// The pitfall. The clear pixels are black, but so are the tyres.
const BY_COLOR: Coverage = |[red, green, blue, _]| [red, green, blue] != [0, 0, 0];

/// What two rectangles share. Unless they overlap, its width or its height is 0 or less.
fn intersection(a: Rect, b: Rect) -> Rect {
    Rect { min: a.min.max(b.min), max: a.max.min(b.max) }
}

fn overlap(a: Rect, b: Rect) -> bool {
    intersection(a, b).size().min_element() > 0.0
}

/// Adds to `cost` one for each pair of shapes, point or pixel that it looks at.
fn touches(test: Test, car: Placed, tree: Placed, cost: &mut u32) -> bool {
    let mut check = |result: bool| {
        *cost += 1;
        result
    };
    match test {
        Test::Rectangle => check(overlap(car.bounds(), tree.bounds())),
        Test::Circle => {
            // Comparing squares saves the square root.
            let reach = car.body.radius + tree.body.radius;
            check(car.centre().distance_squared(tree.centre()) < reach * reach)
        }
        // The finer tests are only worth their cost where the rectangles overlap.
        _ if !check(overlap(car.bounds(), tree.bounds())) => false,
        Test::Regions => car.regions().any(|a| tree.regions().any(|b| check(overlap(a, b)))),
        Test::Probes => car.probes().any(|point| check(tree.covers(point))),
        Test::Mask => body::pixels(intersection(car.bounds(), tree.bounds()))
            .any(|pixel| check(car.covers(pixel) && tree.covers(pixel))),
    }
}

/// The car's way through one frame.
#[derive(Clone, Copy)]
struct Move {
    end: Vec2,
    /// Each axis is −1, 0 or 1.
    heading: Vec2,
    length: u32,
}

/// Sweeps the car along its move a pixel at a time. Gives where it first touches a tree.
fn first_contact(test: Test, car: &Body, path: Move, wood: &Wood, cost: &mut u32) -> Option<Vec2> {
    let mut places = (0..path.length).rev().map(|back| path.end - path.heading * back as f32);
    places.find(|&place| wood.trees().any(|tree| touches(test, car.at(place), tree, cost)))
}

pub struct Collision2d {
    car_image: Image,
    tiles: Image,
    /// What the tests are given.
    car: Body,
    /// What they are marked against.
    true_car: Body,
    wood: Wood,
    /// For each test.
    records: [wood::Record; 5],
    /// How far the car has gone from `params.car`.
    driven: Vec2,
    heading: Vec2,
    /// Ticks since the car last moved.
    idle: u32,
}

pub struct Gpu {
    car: Texture,
    tiles: Texture,
}

impl Collision2d {
    fn position(&self, params: &Params) -> Vec2 {
        (params.car + self.driven).round().clamp(Vec2::ZERO, wood::FURTHEST)
    }
}

impl Lesson for Collision2d {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[pixel_scene::CAR, tile_art::TILES];
    const KEYS: &[Key] = Key::ARROWS;
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, params: &Params) -> Self {
        let (car_image, tiles) = (setup.art(pixel_scene::CAR), setup.art(tile_art::TILES));
        let whole = Rect::at(Vec2::ZERO, car_image.size.as_vec2());
        let coverage = if params.color_coverage { BY_COLOR } else { BY_ALPHA };
        let [car, true_car] = [coverage, BY_ALPHA].map(|rule| Body::new(car_image, whole, rule));
        let wood = Wood::new(tiles, coverage);
        Self {
            records: wood.survey(&car, &true_car),
            car_image: car_image.clone(),
            tiles: tiles.clone(),
            car,
            true_car,
            wood,
            driven: Vec2::ZERO,
            heading: Vec2::X,
            idle: 0,
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            car: gl.texture("car", &self.car_image),
            tiles: gl.texture("tile atlas", &self.tiles),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        let dragged = input.drag("car").map(|drag| drag.flat().round());
        params.demo &= dragged.is_none() && input.keys.arrows() == Vec2::ZERO;
        if !params.demo {
            params.car = dragged.unwrap_or(self.position(params));
            self.driven = Vec2::ZERO;
        }
    }

    fn update(&mut self, params: &Params, tick: &Tick) {
        let (from, speed) = (self.position(params), params.speed as f32);
        let heading = if params.demo { wood::steer(from, speed) } else { tick.keys.arrows() };
        // A fast car is shown in slow motion, so that each of its frames can be seen.
        self.idle += 1;
        let due = self.idle >= (6 * params.speed).min(Tick::RATE);
        let pressed = Key::ARROWS.iter().any(|&key| tick.keys.pressed(key));
        if heading != Vec2::ZERO && (due || pressed) {
            let mut to = from + heading * speed;
            if params.demo {
                to.x %= wood::FURTHEST.x;
            }
            (self.driven, self.heading, self.idle) = (to - params.car, heading, 0);
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let path = Move { end: self.position(params), heading: self.heading, length: params.speed };
        // The pitfall looks only at where the car ends up.
        let tested = if params.no_sweep { Move { length: 1, ..path } } else { path };
        let truth = first_contact(Test::Mask, &self.true_car, path, &self.wood, &mut 0);

        frame.clear("clear", Clear::all(SLATE));
        let (scene, panels) = diagram::layout(frame.area());
        diagram::draw_scene(frame, scene, self, gpu, path, truth);
        for (&test, area) in Test::ALL.iter().zip(panels) {
            let mut cost = 0;
            let contact = first_contact(test, &self.car, tested, &self.wood, &mut cost);
            let verdict = diagram::Verdict::of(contact.is_some(), truth.is_some());
            let place = contact.unwrap_or(path.end);
            let outcome = diagram::Outcome { test, verdict, place, cost };
            diagram::draw_panel(frame, area, self, gpu, outcome);
            frame.readout(test.name(), verdict.name());
        }

        diagram::report_nearest_tree(frame, self.car.at(truth.unwrap_or(path.end)), &self.wood);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    /// A sprite of 12 × 12 with a few pixels scattered in it, and those pixels.
    fn speckled(rng: &mut Rng) -> (Body, Vec<UVec2>) {
        let spots: Vec<_> = (0..20).map(|_| uvec2(rng.u32(0..12), rng.u32(0..12))).collect();
        let alpha = |at| if spots.contains(&at) { 255 } else { 0 };
        let image = Image::from_fn(UVec2::splat(12), |at| [0, 0, 0, alpha(at)]);
        (Body::new(&image, Rect::new(0.0, 0.0, 12.0, 12.0), BY_ALPHA), spots)
    }

    #[test]
    fn masks_are_exact_shapes_never_miss_and_probes_never_invent_a_hit() {
        for_seeds(|rng| {
            let ((car, car_spots), (tree, tree_spots)) = (speckled(rng), speckled(rng));
            for _ in 0..20 {
                let shift = ivec2(rng.i32(-13..=13), rng.i32(-13..=13));
                let truth = car_spots.iter().any(|spot| {
                    tree_spots.iter().any(|other| spot.as_ivec2() + shift == other.as_ivec2())
                });
                let says =
                    |test| touches(test, car.at(shift.as_vec2()), tree.at(Vec2::ZERO), &mut 0);
                assert_eq!(says(Test::Mask), truth);
                assert!(
                    !truth || [Test::Rectangle, Test::Circle, Test::Regions].map(says) == [true; 3]
                );
                assert!(truth || !says(Test::Probes));
            }
        });
    }

    #[test]
    fn rectangles_that_only_share_an_edge_do_not_overlap() {
        let square = |x| Rect::new(x, 0.0, 8.0, 8.0);
        assert_eq!([7.0, 8.0].map(|x| overlap(square(0.0), square(x))), [true, false]);
    }
}
