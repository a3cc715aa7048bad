//! The rules of the battle. The surface is at y = 0. Every speed is in pixels a second.

use crate::lessons::prelude::*;

pub const WIDTH: f32 = 288.0;
pub const FLOOR: f32 = 132.0;
/// Submarines come and go this far beyond the buoys.
pub const OFFING: f32 = 36.0;
pub const SHIP_SPEED: f32 = 75.0;
pub const CHARGES: usize = 4;
const SHIP_REACH: f32 = 20.0;
const SINKING_SPEED: f32 = 52.0;
/// How fast a torpedo can drift sideways to find the ship.
const DRIFT: f32 = 16.0;
/// From a submarine's middle to where a charge's middle is when the two touch.
const HULL: Vec2 = vec2(17.0, 8.0);
/// A submarine as near as this to a wreck goes down with it.
const SHOCK_WAVE: f32 = 30.0;
pub const BLAST_SECONDS: f32 = 0.9;

#[derive(Clone, Copy, Default)]
pub struct Helm {
    pub steer: f32,
    /// An x to make for instead.
    pub towards: Option<f32>,
    pub fire: bool,
}

#[derive(Clone, Copy)]
pub struct Body {
    pub at: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone, Copy)]
pub struct Sub {
    pub body: Body,
    /// From 0 to 2. Deeper ones are harder to hit, and worth more.
    pub class: u32,
    /// Seconds until it can fire.
    pub reload: f32,
}

pub struct Blast {
    pub at: Vec2,
    pub age: f32,
    pub points: u32,
}

pub struct Sea {
    pub ship: f32,
    pub facing: f32,
    pub lives: u32,
    pub score: u32,
    pub wave: u32,
    /// The submarines still to sink in this wave.
    pub quota: u32,
    pub subs: Vec<Sub>,
    pub charges: Vec<Body>,
    pub torpedoes: Vec<Body>,
    pub blasts: Vec<Blast>,
    /// In the game's own seconds, as are the times below.
    pub clock: f32,
    pub hit_at: f32,
    pub wave_began: f32,
    pub next_arrival: f32,
    rng: Rng,
}

impl Sea {
    pub fn new(rng: Rng) -> Self {
        let mut sea = Self {
            ship: WIDTH / 2.0,
            facing: 1.0,
            lives: 3,
            score: 0,
            wave: 1,
            quota: 5,
            subs: Vec::new(),
            charges: Vec::new(),
            torpedoes: Vec::new(),
            blasts: Vec::new(),
            clock: 0.0,
            hit_at: -99.0,
            wave_began: 0.0,
            next_arrival: 1.0,
            rng,
        };
        sea.add_sub(0, 20.0, 1.0);
        sea.add_sub(2, WIDTH - 20.0, -1.0);
        sea
    }

    pub fn next_game(&mut self) -> Self {
        Self::new(self.rng.fork())
    }

    /// A battle in full swing, to play behind the menu.
    pub fn next_demonstration(&mut self) -> Self {
        let mut sea = Self { wave: 3, ship: 120.0, subs: Vec::new(), ..self.next_game() };
        for (lane, x, way) in [(0, 44.0, 1.0), (1, 252.0, -1.0), (3, 74.0, 1.0), (4, 214.0, -1.0)] {
            sea.add_sub(lane, x, way);
        }
        let body = |x, y, speed| Body { at: vec2(x, y), velocity: Vec2::Y * speed };
        sea.charges = vec![body(106.0, 22.0, SINKING_SPEED), body(88.0, 52.0, SINKING_SPEED)];
        sea.torpedoes = vec![body(218.0, 62.0, -45.0)];
        sea.blasts = vec![Blast { at: vec2(28.0, 78.0), age: 0.2, points: 0 }];
        sea
    }

    /// The ship plays by itself, in silence, and cannot lose.
    pub fn demonstrate(&mut self, dt: f32) {
        let towards = Some(WIDTH * (0.5 + 0.3 * (0.5 * self.clock).sin()));
        let fire = self.charges.iter().all(|charge| charge.at.y > 55.0);
        self.step(Helm { steer: 0.0, towards, fire }, dt, &mut Sounds::default());
        (self.lives, self.wave) = (3, 3);
    }

    pub fn step(&mut self, helm: Helm, dt: f32, sounds: &mut Sounds) {
        self.clock += dt;
        self.sail(helm, dt, sounds);
        self.patrol(dt, sounds);
        self.sink_charges(dt, sounds);
        self.run_torpedoes(dt, sounds);
        self.blasts.retain_mut(|blast| {
            blast.age += dt;
            blast.age < BLAST_SECONDS
        });
        if self.quota == 0 {
            self.wave += 1;
            (self.quota, self.wave_began) = (3 + 2 * self.wave, self.clock);
            self.lives += u32::from(self.wave % 2 == 1 && (1..5).contains(&self.lives));
            sounds.play(Sound::Fanfare);
        }
    }

    /// For a little while after a hit, torpedoes cannot harm the ship.
    pub fn is_shielded(&self) -> bool {
        self.clock < self.hit_at + 2.0
    }

    fn sail(&mut self, helm: Helm, dt: f32, sounds: &mut Sounds) {
        let reach = SHIP_SPEED * dt;
        let stride =
            helm.towards.map_or(helm.steer * reach, |x| (x - self.ship).max(-reach).min(reach));
        self.ship = (self.ship + stride).clamp(28.0, WIDTH - 28.0);
        if stride.abs() > 0.01 {
            self.facing = stride.signum();
        }
        if helm.fire && self.charges.len() < CHARGES {
            self.charges.push(Body { at: vec2(self.ship, 4.0), velocity: Vec2::Y * SINKING_SPEED });
            sounds.play(Sound::Splash);
        }
    }

    pub fn add_sub(&mut self, lane: u32, x: f32, way: f32) {
        let speed = between(&mut self.rng, 17.0, 27.0) + 3.0 * self.wave.min(10) as f32;
        let body = Body { at: vec2(x, 36.0 + 19.0 * lane as f32), velocity: Vec2::X * way * speed };
        self.subs.push(Sub { body, class: lane / 2, reload: between(&mut self.rng, 2.5, 5.0) });
    }

    /// Each wave has more submarines, and they and their torpedoes are quicker.
    fn patrol(&mut self, dt: f32, sounds: &mut Sounds) {
        let wave = self.wave.min(10) as f32;
        if self.clock > self.next_arrival && self.subs.len() < 3 + wave as usize {
            let (lane, way) = (self.rng.u32(0..5), if self.rng.bool() { 1.0 } else { -1.0 });
            self.add_sub(lane, WIDTH / 2.0 - way * (WIDTH / 2.0 + OFFING), way);
            self.next_arrival = self.clock + between(&mut self.rng, 5.0, 9.0) / (2.0 + wave);
        }
        for Sub { body, reload, .. } in &mut self.subs {
            body.at += body.velocity * dt;
            *reload -= dt;
            // A shot from the shallows is slower, to leave time to dodge it.
            let rising_speed = 14.0 + 4.0 * wave + 0.22 * body.at.y;
            // It aims at where the ship is now, so a ship that keeps moving is safe.
            let drift = (self.ship - body.at.x) * rising_speed / body.at.y;
            if *reload < 0.0 && drift.abs() < DRIFT && self.lives > 0 {
                self.torpedoes.push(Body { at: body.at, velocity: vec2(drift, -rising_speed) });
                *reload = 16.0 / (2.0 + wave);
                sounds.play(Sound::Launch);
            }
        }
        self.subs.retain(|sub| (sub.body.at.x - WIDTH / 2.0).abs() <= WIDTH / 2.0 + OFFING);
    }

    fn sink_charges(&mut self, dt: f32, sounds: &mut Sounds) {
        let mut charges = std::mem::take(&mut self.charges);
        charges.retain_mut(|charge| {
            // Test all of the way that it sank, or a long frame would take it through a hull.
            let fall = charge.velocity * dt;
            let swept = Rect::around(charge.at + fall / 2.0, 2.0 * HULL + fall);
            charge.at += fall;
            let hit = self.subs.iter().position(|sub| swept.contains(sub.body.at));
            if let Some(index) = hit {
                self.wreck(index, 1);
                sounds.play(Sound::Explosion);
            } else if charge.at.y > FLOOR {
                self.blasts.push(Blast { at: vec2(charge.at.x, FLOOR), age: 0.25, points: 0 });
            }
            hit.is_none() && charge.at.y <= FLOOR
        });
        self.charges = charges;
    }

    /// Each link of a chain of wrecks scores more.
    fn wreck(&mut self, index: usize, link: u32) {
        let Sub { body, class, .. } = self.subs.remove(index);
        let points = [10, 20, 50][class as usize] * link;
        self.score += points;
        self.quota = self.quota.saturating_sub(1);
        self.blasts.push(Blast { at: body.at, age: 0.0, points });
        let is_near = |sub: &Sub| sub.body.at.distance(body.at) < SHOCK_WAVE;
        while let Some(next) = self.subs.iter().position(is_near) {
            self.wreck(next, link + 1);
        }
    }

    fn run_torpedoes(&mut self, dt: f32, sounds: &mut Sounds) {
        self.torpedoes.iter_mut().for_each(|torpedo| torpedo.at += torpedo.velocity * dt);
        while let Some(index) = self.torpedoes.iter().position(|torpedo| torpedo.at.y < 6.0) {
            let at = vec2(self.torpedoes.remove(index).at.x, -2.0);
            let hit =
                (at.x - self.ship).abs() < SHIP_REACH && !self.is_shielded() && self.lives > 0;
            self.blasts.push(Blast { at, age: if hit { 0.0 } else { 0.4 }, points: 0 });
            if hit {
                (self.lives, self.hit_at) = (self.lives - 1, self.clock);
                sounds.play(Sound::Explosion);
                sounds.play(Sound::Hurt);
            }
        }
    }
}
