//! Each tick moves every box, finds the pairs that overlap, and pushes each pair apart along the
//! axis on which it is least deep, with a bounce. A grid keeps the finding cheap.

mod grid;
mod room;
#[cfg(test)]
mod tests;
mod view;

use glam::Vec3A;
use grid::Grid;
use room::Room;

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

/// Less overlap than this is only a touch, so a box can rest or slide without catching.
const SLOP: f32 = 0.02;
/// All pairs of this many bodies are two million tests a tick.
const MOST_FOR_ALL_PAIRS: usize = 2000;

/// A box that stays upright. All that move weigh the same.
#[derive(Clone, Copy, Default)]
struct Body {
    centre: Vec3A,
    half: Vec3A,
    velocity: Vec3A,
}

/// The length that two boxes share on each axis. A gap is negative.
#[inline(always)]
fn overlap(a: &Body, b: &Body) -> Vec3A {
    (a.centre + a.half).min(b.centre + b.half) - (a.centre - a.half).max(b.centre - b.half)
}

#[inline(always)]
fn hit(a: &Body, b: &Body) -> bool {
    overlap(a, b).cmpgt(Vec3A::splat(SLOP)).all()
}

/// How far `a` would have to move along each axis to get out of `b`.
fn penetration(a: &Body, b: &Body) -> Vec3A {
    a.half + b.half - (a.centre - b.centre).abs()
}

/// The shortest way out of `b` for `a`: its direction, and its length down to a touch.
fn way_out(a: &Body, b: &Body) -> (Vec3A, f32) {
    let depths = penetration(a, b);
    let axis = depths.min_position();
    (Vec3A::AXES[axis] * (a.centre[axis] - b.centre[axis]).signum(), depths[axis] - SLOP)
}

/// Answers a hit. A `fixed` `b` takes no share of the push or of the bounce.
fn bounce(a: &mut Body, b: &mut Body, fixed: bool, params: &Params) {
    if params.reverse_x {
        // The mistake: right for two of the walls, and for nothing else.
        (a.velocity.x, b.velocity.x) = (-a.velocity.x, -b.velocity.x);
        return;
    }
    let (normal, depth) = way_out(a, b);
    let (share_a, share_b) = if fixed { (1.0, 0.0) } else { (0.5, 0.5) };
    // The other mistake neither pushes the two apart, nor asks whether they are already parting.
    let careful = !params.flip_every_contact;
    if careful {
        a.centre += normal * depth * share_a;
        b.centre -= normal * depth * share_b;
        if fixed {
            pay_for_lift(a, normal.y * depth, params.gravity);
        }
    }
    let closing = (b.velocity - a.velocity).dot(normal);
    if closing > 0.0 || !careful {
        let change = normal * (1.0 + params.restitution) * closing;
        a.velocity += change * share_a;
        b.velocity -= change * share_b;
    }
}

/// Lifting a box out of the floor would give it energy for nothing, so its speed pays. Two moving
/// boxes need no such care: one sinks as far as the other rises.
fn pay_for_lift(body: &mut Body, lift: f32, gravity: f32) {
    let speed = body.velocity.y;
    body.velocity.y = (speed * speed - 2.0 * gravity * lift).max(0.0).sqrt().copysign(speed);
}

/// Lists the pairs that hit, in order, and returns how many it tested.
fn all_pairs(bodies: &[Body], hits: &mut Vec<[u32; 2]>) -> usize {
    for (i, a) in bodies.iter().enumerate() {
        for (j, b) in bodies.iter().enumerate().skip(i + 1) {
            if hit(a, b) {
                hits.push([i as u32, j as u32]);
            }
        }
    }
    bodies.len() * (bodies.len() - 1) / 2
}

/// The same list, from testing each body against those in the 27 cells around it.
fn nearby_pairs(bodies: &[Body], grid: &Grid, hits: &mut Vec<[u32; 2]>) -> usize {
    let mut tested = 0;
    for (place, &i) in (0..).zip(&grid.members) {
        let a = &bodies[i as usize];
        // Those that come earlier in the grid have already been tested against this one.
        grid.visit_near(a.centre, place + 1, |j| {
            tested += 1;
            if hit(a, &bodies[j as usize]) {
                hits.push([i.min(j), i.max(j)]);
            }
        });
    }
    // In the same order too, so that both searches give the very same motion.
    hits.sort_unstable();
    tested
}

pub struct RigidBodies {
    room: Room,
    bodies: Vec<Body>,
    grid: Grid,
    hits: Vec<[u32; 2]>,
    /// The search that found `hits`, and how many pairs it tested.
    searched: (Search, usize),
    /// The first body's latest hit, for the diagram.
    latest: view::Collision,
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
        // This is the exact parabola, so flight neither gains energy nor loses it.
        let pull = Vec3A::NEG_Y * params.gravity * Tick::SECONDS;
        for body in self.bodies.iter_mut().filter(|body| body.centre.y > room::ABYSS) {
            body.centre += (body.velocity + pull / 2.0) * Tick::SECONDS;
            body.velocity += pull;
        }

        self.find_hits(search);
        let mut answer = |index, a: &mut Body, b: &mut Body, fixed| {
            // An earlier push in this tick may have parted them.
            if hit(a, b) {
                let before = [*a, *b];
                bounce(a, b, fixed, params);
                if index == 0 {
                    self.latest = view::Collision { before, after: [*a, *b] };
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
    type Gpu = view::Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let room = Room::new(params);
        let mut lesson = Self {
            bodies: room.scatter(params.count, &mut setup.rng()),
            grid: Grid::new(room.inside()),
            room,
            hits: Vec::new(),
            searched: (Search::Grid, 0),
            latest: view::Collision::default(),
        };
        // A mistake gets a head start, so that its harm shows at once.
        let mistaken = params.reverse_x || params.flip_every_contact || params.thin_floor;
        for _ in 0..if mistaken { (150_000 / params.count).min(180) } else { 1 } {
            lesson.step(params, Search::Grid);
        }
        lesson
    }

    fn upload(&self, gl: &Gl) -> view::Gpu {
        view::Gpu::new(gl, self.room.blocks.len() + self.bodies.len())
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

    fn refresh(&self, _: &Gl, gpu: &mut view::Gpu, _: &Params) {
        gpu.write(self);
    }

    fn draw(&self, gpu: &view::Gpu, params: &Params, frame: &mut Frame) {
        view::draw(self, gpu, params, frame);
        frame.readout("pairs_tested", self.searched.1);
        frame.readout("pairs_hit", self.hits.len());
        frame.readout("pairs", self.bodies.len() * (self.bodies.len() - 1) / 2);
        frame.readout("energy", self.energy(params.gravity));
        if params.search != self.searched.0 {
            frame.message("too_many");
        }
    }
}
