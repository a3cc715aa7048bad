//! Each tick moves every box, finds the pairs that overlap, and pushes each pair apart along the
//! axis on which it is least deep, with a bounce. A grid keeps the finding cheap.

mod diagram;
mod grid;
mod pitfalls;
mod room;
mod scene;
mod search;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

use glam::Vec3A;
use grid::Grid;
use room::Room;
use search::{all_pairs, nearby_pairs};
use technique::hit;

use crate::lessons::prelude::*;

choices! {
    Search { Grid = "grid", AllPairs = "all-pairs" }
}

params! {
    count: u32 = 160, whole(1, 10_000).logarithmic().restarts();
    restitution: f32 = 1.0, slider(0.0, 1.0);
    gravity: f32 = 6.0, slider(0.0, 12.0);
    search: Search = Search::Grid, pick();
    guides: bool = true, toggle();
    /// Where the pillar stands, as shares of the way from the middle to the walls.
    pillar: Vec2 = vec2(0.45, -0.4), drag(-room::RANGE, room::RANGE);
    camera: Orbit = Orbit::new(30.0, 24.0, 29.0), orbit(8.0, 60.0);
    reverse_x: bool = false, pitfall().restarts();
    flip_every_contact: bool = false, pitfall().restarts();
    thin_floor: bool = false, pitfall().restarts();
}

/// All pairs of this many bodies are two million tests a tick.
const MOST_FOR_ALL_PAIRS: usize = 2000;

/// A box that stays upright. All that move weigh the same.
#[derive(Clone, Copy, Default)]
struct Body {
    centre: Vec3A,
    half: Vec3A,
    velocity: Vec3A,
}

pub struct RigidBodies {
    room: Room,
    bodies: Vec<Body>,
    grid: Grid,
    hits: Vec<[u32; 2]>,
    /// The search that found `hits`, and how many pairs it tested.
    searched: (Search, usize),
    /// The first body's latest hit, for the diagram.
    latest: diagram::Collision,
}

impl RigidBodies {
    fn search_allowed(&self, params: &Params) -> Search {
        if self.bodies.len() > MOST_FOR_ALL_PAIRS { Search::Grid } else { params.search }
    }

    fn find_hits(&mut self, search: Search) {
        self.hits.clear();
        let tested = match search {
            Search::AllPairs => all_pairs(&self.bodies, &mut self.hits),
            Search::Grid => {
                self.grid.fill(&self.bodies);
                nearby_pairs(&self.bodies, &self.grid, &mut self.hits)
            }
        };
        self.searched = (search, tested);
    }

    fn step(&mut self, params: &Params, search: Search) {
        for body in self.bodies.iter_mut().filter(|body| body.centre.y > room::ABYSS) {
            technique::fly(body, params.gravity, Tick::SECONDS);
        }

        self.find_hits(search);
        let resolve = match params {
            Params { reverse_x: true, .. } => pitfalls::reverse_x,
            Params { flip_every_contact: true, .. } => pitfalls::always_bounce,
            _ => technique::resolve,
        };
        let mut answer = |index, a: &mut Body, b: &mut Body, fixed| {
            // An earlier push in this tick may have parted them.
            if hit(a, b) {
                let before = [*a, *b];
                resolve(a, b, fixed, params.restitution, params.gravity);
                if index == 0 {
                    self.latest = diagram::Collision { before, after: [*a, *b] };
                }
            }
        };
        for pair in &self.hits {
            let [i, j] = pair.map(|index| index as usize);
            let (low, high) = self.bodies.split_at_mut(j);
            answer(i, &mut low[i], &mut high[0], false);
        }
        // The room has the last word, so a crowd cannot push a box through a wall.
        for (index, body) in self.bodies.iter_mut().enumerate() {
            for block in &self.room.blocks {
                if hit(body, block) {
                    answer(index, body, &mut block.clone(), true);
                }
            }
        }
    }

    /// Kinetic plus potential, for each unit of mass.
    fn energy(&self, gravity: f32) -> f32 {
        let of = |body: &Body| body.velocity.length_squared() / 2.0 + gravity * body.centre.y;
        self.bodies.iter().map(of).sum()
    }
}

impl Lesson for RigidBodies {
    type Params = Params;
    type Gpu = scene::Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let floor =
            if params.thin_floor { pitfalls::no_thickness } else { technique::floor_thickness };
        let room = Room::new(params, floor());
        let mut lesson = Self {
            bodies: room.scatter(params.count, &mut setup.rng()),
            grid: Grid::new(room.inside()),
            room,
            hits: Vec::new(),
            searched: (Search::Grid, 0),
            latest: diagram::Collision::default(),
        };
        // A mistake gets a head start, so that its harm shows at once.
        let mistaken = params.reverse_x || params.flip_every_contact || params.thin_floor;
        for _ in 0..if mistaken { (150_000 / params.count).min(180) } else { 1 } {
            lesson.step(params, Search::Grid);
        }
        lesson
    }

    fn upload(&self, gl: &Gl) -> scene::Gpu {
        scene::Gpu::new(gl, self.room.blocks.len() + self.bodies.len())
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(point) = input.drag("pillar").and_then(|drag| drag.on_plane(Vec3::Y)) {
            let share = point.xz() / self.room.reach;
            params.pillar = share.map(|share| share.clamp(-room::RANGE, room::RANGE));
        }
        self.room.stand_pillar(params.pillar);
        if self.searched.0 != self.search_allowed(params) {
            self.find_hits(self.search_allowed(params));
        }
    }

    fn memory(&self, _: &Params) -> Memory {
        Memory::EveryChange
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        self.step(params, self.search_allowed(params));
    }

    fn refresh(&self, _: &Gl, gpu: &mut scene::Gpu, _: &Params) {
        gpu.write(self);
    }

    fn draw(&self, gpu: &scene::Gpu, params: &Params, frame: &mut Frame) {
        scene::draw(self, gpu, params, frame);
        diagram::draw(self, params, frame);
        frame.readout("pairs_tested", self.searched.1);
        frame.readout("pairs_hit", self.hits.len());
        frame.readout("pairs", self.bodies.len() * (self.bodies.len() - 1) / 2);
        frame.readout("energy", self.energy(params.gravity));
        if params.search != self.searched.0 {
            frame.message("too_many");
        }
    }
}
