//! The four scenes: where the masses start, and which are joined.

use glam::{Vec3A, vec3a};

use super::{GRAVITY, Mass, Params, Rig, Scene, Spring};
use crate::lessons::prelude::*;

pub const HOOK: Vec3A = vec3a(0.0, 4.4, 0.0);
pub const BALL: Vec3A = vec3a(0.0, 1.5, 0.0);
pub const BALL_RADIUS: f32 = 1.1;

/// Masses along a side.
pub const CLOTH: i32 = 25;
pub const JELLY: i32 = 5;
const ROPE: i32 = 9;
const SINGLE_LENGTH: f32 = 1.8;

impl Scene {
    /// Of one point, in kilograms.
    pub(super) fn mass(self, params: &Params) -> f32 {
        params.mass * self.pick([1.0, 0.04, 0.002, 0.034])
    }

    /// How near a point comes to the floor or the ball.
    pub(super) fn radius(self) -> f32 {
        self.pick([0.36, 0.1, 0.04, 0.02])
    }

    /// The quickest vibration has ω² up to about this many times k/m.
    pub(super) fn coupling(self) -> f32 {
        self.pick([1.0, 4.0, 5.0, 14.0])
    }

    /// How many of the first masses never move.
    pub(super) fn pinned(self) -> usize {
        self.pick([1, 1, 0, 0])
    }

    /// In ticks.
    pub(super) fn head_start(self) -> u32 {
        self.pick([300, 76, 200, 96])
    }

    /// The height at which gravity's energy is 0. One spring has none left when it hangs still.
    pub(super) fn level(self, params: &Params) -> f32 {
        self.pick([HOOK.y - SINGLE_LENGTH - sag(params) / 2.0, 0.0, 0.0, 0.0])
    }

    /// The masses that have a handle.
    pub(super) fn grips(self) -> &'static [u32] {
        self.pick([&[1], &[4, 8], &[600, 624], &[20, 24, 120, 124]])
    }

    /// The spring that the formula follows, by its ends.
    pub(super) fn followed(self) -> [usize; 2] {
        self.pick([[0, 1], [0, 1], [437, 462], [107, 112]])
    }

    fn pick<T: Copy>(self, for_each_scene: [T; 4]) -> T {
        for_each_scene[self as usize]
    }
}

/// How far its weight stretches the one spring.
fn sag(params: &Params) -> f32 {
    Scene::Single.mass(params) * GRAVITY / params.stiffness
}

pub fn build(params: &Params) -> Rig {
    let scene = params.scene;
    let (masses, springs) = match scene {
        Scene::Single => {
            let (mut masses, springs) = lattice(IVec3::new(2, 1, 1), &[1.0], &|at| {
                HOOK + Vec3A::NEG_Y * SINGLE_LENGTH * at.x
            });
            masses[1].position.y -= sag(params) + 0.6;
            (masses, springs)
        }
        Scene::Rope => {
            lattice(IVec3::new(ROPE, 1, 1), &[1.0], &|at| HOOK + vec3a(0.33, 0.0, 0.0) * at.x)
        }
        // Diagonals resist shearing, and springs that skip a mass resist bending.
        Scene::Cloth => lattice(IVec3::new(CLOTH, 1, CLOTH), &[1.0, 0.08, 0.0, 0.02], &|at| {
            (at / (CLOTH - 1) as f32 - 0.5).with_y(0.0) * 4.2 + Vec3A::Y * 2.9
        }),
        Scene::Jelly => lattice(IVec3::splat(JELLY), &[1.0, 0.8, 0.6, 0.6], &|at| {
            let tilt = Quat::from_scaled_axis(vec3(0.06, 0.0, -0.12));
            tilt * (at / (JELLY - 1) as f32 - 0.5) * 1.9 + Vec3A::Y * 3.2
        }),
    };
    let mut rig = Rig { scene, masses, springs };
    rig.masses[..scene.pinned()].iter_mut().for_each(|mass| mass.fixed = true);
    rig
}

/// A block of masses, x first. `strengths` are for the springs between neighbours, across a
/// square, across a cube, and to the next but one: 1, 2, 3 and 4 steps squared.
fn lattice(
    size: IVec3,
    strengths: &[f32],
    place: &dyn Fn(Vec3A) -> Vec3A,
) -> (Vec<Mass>, Vec<Spring>) {
    let cells: Vec<_> = (0..size.element_product())
        .map(|index| IVec3::new(index, index / size.x, index / (size.x * size.y)) % size)
        .collect();
    let masses: Vec<_> = cells
        .iter()
        .map(|cell| Mass { position: place(cell.as_vec3a()), ..Mass::default() })
        .collect();
    let mut springs = Vec::new();
    for b in 0..cells.len() {
        for a in 0..b {
            let kind = cells[a].distance_squared(cells[b]) as usize - 1;
            let Some(&strength) = strengths.get(kind) else { continue };
            let rest_length = masses[a].position.distance(masses[b].position);
            springs.push(Spring { ends: [a, b], rest_length, strength });
        }
    }
    (masses, springs)
}
