//! A car in a wood, under five collision tests side by side.

mod body;
mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;
mod wood;

use body::{Body, Cost, Test};
use scene::{Outcome, Verdict};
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

/// The car's way through one frame.
#[derive(Clone, Copy)]
struct Move {
    end: Vec2,
    /// Each axis is −1, 0 or 1.
    heading: Vec2,
    length: u32,
}

impl Move {
    fn start(self) -> Vec2 {
        self.end - self.heading * self.length as f32
    }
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
        let coverage =
            if params.color_coverage { pitfalls::is_not_black } else { technique::is_solid };
        let [car, true_car] =
            [coverage, technique::is_solid].map(|rule| Body::new(car_image, whole, rule));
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
        let sweep = if params.no_sweep { pitfalls::only_the_end } else { technique::sweep };
        let tested = sweep(path.end, path.heading, path.length);
        let whole_way = technique::sweep(path.end, path.heading, path.length);
        let truth = self.wood.first_contact(Test::Mask, &self.true_car, &whole_way, &mut Cost(0));

        frame.clear("clear", Clear::all(SLATE));
        let (top, cards) = scene::layout(frame.area());
        scene::draw_wood(frame, top, gpu, path);
        diagram::draw_move(frame, self, path, truth);
        for (&test, area) in Test::ALL.iter().zip(cards) {
            let mut cost = Cost(0);
            let contact = self.wood.first_contact(test, &self.car, &tested, &mut cost);
            let verdict = Verdict::of(contact.is_some(), truth.is_some());
            let outcome =
                Outcome { test, verdict, place: contact.unwrap_or(path.end), cost: cost.0 };
            let room = scene::draw_card(frame, area, &outcome, self.records[test as usize]);
            diagram::draw_close_up(frame, room, self, gpu, &outcome);
            frame.readout(test.name(), verdict.name());
        }

        diagram::report_nearest_tree(frame, self.car.at(truth.unwrap_or(path.end)), &self.wood);
    }
}
