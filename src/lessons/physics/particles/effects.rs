//! The four effects. They share one law of motion, and differ in their launches and colours.

use super::technique::launch_velocity;
use super::{Effect, Params, Particle};
use crate::lessons::prelude::*;

pub const NOZZLE: Vec3 = vec3(0.0, 3.0, 0.0);

/// A star and its tail are this many particles in a row. `look.glsl` counts on both numbers.
pub const SPARKS_A_STAR: u32 = 32;
pub const BURSTS: u32 = 16;

/// Each of these fires twice a period.
const SITES: [Vec3; 8] = [
    NOZZLE,
    vec3(5.0, 8.2, -4.0),
    vec3(-1.5, 10.5, -10.0),
    vec3(8.0, 4.5, -3.0),
    vec3(-7.5, 4.5, -3.0),
    vec3(0.5, 11.5, -13.0),
    vec3(9.5, 7.0, -12.0),
    vec3(-6.0, 9.0, -7.0),
];
const STAR_COLORS: [Vec3; 8] = [
    AMBER.vec3(),
    TEAL.vec3(),
    CORAL.vec3(),
    VIOLET.vec3(),
    LIME.vec3(),
    BLUE.vec3(),
    VIOLET.vec3(),
    CORAL.vec3(),
];

impl Effect {
    /// Seconds from a particle's launch to its next.
    pub(super) fn period(self) -> f32 {
        if self == Self::Fire { 2.5 } else { 10.0 }
    }

    pub(super) fn gravity(self) -> f32 {
        match self {
            Self::Fireworks | Self::Fountain => 1.5,
            // Hot gas is lighter than air.
            Self::Fire => -1.1,
            // A flake's drag already balances its weight.
            Self::Snow => 0.0,
        }
    }
}

pub fn launch(params: &Params, index: u32, rng: &mut Rng) -> Particle {
    let birth = between(rng, 0.0, params.effect.period());
    match params.effect {
        Effect::Fireworks => spark(index, params.tail, rng),
        Effect::Fountain => Particle::new(NOZZLE, droplet(index, rng), birth),
        Effect::Fire => flame(index, birth, rng),
        Effect::Snow => flake(birth, rng),
    }
}

/// Picks the azimuth, elevation and speed by three numbers in `[0, 1)`.
fn spray(around: f32, up: f32, fast: f32) -> Vec3 {
    launch_velocity(around * TAU, (0.15 + 0.35 * up) * PI, 1.5 + 1.5 * fast)
}

/// The stars of a burst have one birth. A tail is its star again and again, a little later.
fn spark(index: u32, tail: f32, rng: &mut Rng) -> Particle {
    let (star, behind) = (index / SPARKS_A_STAR, index % SPARKS_A_STAR);
    let (burst, lag) = (star % BURSTS, behind as f32 / SPARKS_A_STAR as f32);
    let mut share = |which| noise::hash(star as i32, which, 0) * 0.99 + rng.f32() * 0.01 * lag;
    let (around, up, fast) = (share(0), share(1), share(2));
    // Most stars fly low and fast, which fills out the rim of the burst.
    let velocity = spray(around, up * up, fast.sqrt());
    let birth = (10.0 * burst as f32 / BURSTS as f32 + lag * tail) % 10.0;
    Particle::new(SITES[burst as usize % SITES.len()], velocity, birth)
}

/// Three rings of jets, in a mist that flies every way.
fn droplet(index: u32, rng: &mut Rng) -> Vec3 {
    let (jets, up, fast) = match index % 8 {
        0 => (1, 0.94, 0.9),
        1..=3 => (10, 0.66, 0.75),
        4..=6 => (16, 0.3, 0.3),
        _ => return spray(rng.f32(), rng.f32(), rng.f32()),
    };
    let around = if jets == 1 { rng.f32() } else { (rng.u32(..jets) as f32 + 0.3) / jets as f32 };
    let mut near = |share, spread| share + spread * (rng.f32() - rng.f32());
    spray(near(around, 0.004), near(up, 0.02), near(fast, 0.04))
}

/// Particles born together in one tongue lean the same way, so a ripple runs up it.
fn flame(index: u32, birth: f32, rng: &mut Rng) -> Particle {
    let mut scatter = || rng.f32() - rng.f32();
    let scatter = vec3(scatter(), scatter(), scatter());
    // `look.glsl` draws these as embers.
    if index.is_multiple_of(128) {
        return Particle::new(Vec3::Y * 0.6 + scatter * 0.5, Vec3::Y * 1.6 + scatter * 1.2, birth);
    }
    let tongue = (index % 9) as f32;
    let root = Quat::from_rotation_y(tongue * 2.4) * Vec3::X * (tongue / 8.0).sqrt() * 1.5;
    let phase = birth / Effect::Fire.period() * TAU + tongue * 1.9;
    let ripple = vec3((3.0 * phase).sin(), 2.0 * (2.0 * phase).sin(), (4.0 * phase).cos()) * 0.13;
    let offset = root + scatter * 0.6;
    let rise = Vec3::Y * (1.25 - 0.1 * tongue);
    Particle::new(Vec3::Y * 0.5 + offset, rise + ripple - offset * 0.28 - scatter * 0.05, birth)
}

fn flake(birth: f32, rng: &mut Rng) -> Particle {
    let origin = vec3(between(rng, -34.0, 28.0), 13.0, between(rng, -32.0, 32.0));
    let drift = vec3(between(rng, 0.1, 0.7), between(rng, -1.8, -1.3), between(rng, -0.3, 0.3));
    Particle::new(origin, drift, birth)
}

/// Starts a draw with the uniforms of `look.glsl`, which both engines use.
pub fn dress<'a>(frame: &'a mut Frame, program: &Program, params: &Params) -> Draw<'a> {
    let pixels_a_unit = frame.camera().projection.y_axis.y * frame.screen.pixels.y as f32 / 2.0;
    // In a crowd each particle is smaller and dimmer, or together they would burn out to white.
    let share = (48_000.0 / params.count as f32).sqrt().sqrt().min(2.0);
    let effect = ["EFFECT 0", "EFFECT 1", "EFFECT 2", "EFFECT 3"][params.effect as usize];
    let mut draw = frame.program(&program.defining(effect));
    draw.uniform("u_star_colors", &STAR_COLORS[..])
        .uniform("u_pixels_a_unit", pixels_a_unit)
        .uniform("u_share", share);
    draw
}
