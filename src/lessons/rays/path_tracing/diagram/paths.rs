//! The twin of the shader. It has the same random numbers, and so follows the very same paths.

use super::super::scene::{self, BALL, GLOW, PLASTER, WALLS};
use super::super::{Params, Room, Sampling};
use crate::lessons::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Leg {
    Bounce,
    /// A bounce that has found light.
    Lucky,
    ToLamp,
    Blocked,
}

struct Surface {
    t: f32,
    normal: Vec3,
    albedo: Vec3,
    glow: Vec3,
}

fn hash(number: u32) -> u32 {
    let state = number.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
    let word = ((state >> ((state >> 28) + 4)) ^ state).wrapping_mul(277_803_737);
    (word >> 22) ^ word
}

fn two_random(seed: &mut u32) -> Vec2 {
    *seed = seed.wrapping_add(2_654_435_769);
    let bits = hash(*seed);
    (uvec2(bits >> 16, bits & 65535).as_vec2() + 0.5) / 65536.0
}

fn reciprocal(direction: Vec3) -> Vec3 {
    Vec3::select(direction.cmpeq(Vec3::ZERO), Vec3::splat(1e9), direction.recip())
}

fn about(normal: Vec3, local: Vec3) -> Vec3 {
    let across = if normal.y.abs() < 0.9 { Vec3::Y } else { Vec3::X }.cross(normal).normalize();
    local.x * across + local.y * normal.cross(across) + local.z * normal
}

/// The paths of one pixel.
pub struct Tracer<'a> {
    params: &'a Params,
    sampling: Sampling,
    to_block: Mat4,
    seed: u32,
    /// The pixel's lower left corner and its side, as places.
    corner: Vec2,
    side: f32,
    pub divides: bool,
}

impl<'a> Tracer<'a> {
    /// For the chosen pixel of a picture that has `pixels` along a side.
    pub fn new(params: &'a Params, sampling: Sampling, seed: u32, pixels: u32) -> Self {
        let side = 2.0 / pixels as f32;
        let pixel = ((params.pixel + 1.0) / side).as_uvec2().min(UVec2::splat(pixels - 1));
        Self {
            params,
            sampling: params.sampling_in_room(sampling),
            to_block: scene::block().inverse(),
            seed: hash(hash(seed).wrapping_add(pixel.x + 65536 * pixel.y)),
            corner: pixel.as_vec2() * side - 1.0,
            side,
            divides: true,
        }
    }

    fn hit_furniture(&self, ray: Ray) -> (f32, Vec3) {
        let along = (BALL.truncate() - ray.origin).dot(ray.direction);
        let t = along - (BALL.w * BALL.w - ray.at(along).distance_squared(BALL.truncate())).sqrt();
        let t = if t > 0.0 { t } else { 10_000.0 };
        let per_unit = reciprocal(self.to_block.transform_vector3(ray.direction));
        let middle = -self.to_block.transform_point3(ray.origin) * per_unit;
        let (enters, leaves) = (middle - per_unit.abs(), middle + per_unit.abs());
        let first = enters.max_element();
        if first > 0.0 && first < t.min(leaves.min_element()) {
            let face = -per_unit.signum() * Vec3::AXES[enters.max_position()];
            return (first, (Mat3::from_mat4(self.to_block).transpose() * face).normalize());
        }
        (t, (ray.at(t) - BALL.truncate()) / BALL.w)
    }

    fn surface_along(&self, ray: Ray) -> Surface {
        let (params, per_unit) = (self.params, reciprocal(ray.direction));
        let leaves = per_unit.abs() - ray.origin * per_unit;
        let (t, normal) =
            (leaves.min_element(), -per_unit.signum() * Vec3::AXES[leaves.min_position()]);
        let mut surface = Surface { t, normal, albedo: PLASTER, glow: Vec3::ZERO };
        let furniture = self.hit_furniture(ray);
        if furniture.0 < t {
            (surface.t, surface.normal) = furniture;
        } else if normal.x != 0.0 {
            surface.albedo = WALLS[usize::from(normal.x < 0.0)];
        } else if normal.y < 0.0 && 2.0 * ray.at(t).xz().abs().max_element() < params.lamp_side {
            (surface.albedo, surface.glow) = (Vec3::ZERO, scene::lamp_light(params.lamp_side));
        } else if normal.z < 0.0 {
            surface.albedo = Vec3::ZERO;
        }
        if params.room == Room::Furnace {
            (surface.albedo, surface.glow) = (Vec3::splat(params.albedo), Vec3::splat(GLOW));
        }
        surface
    }

    fn weight(&self, albedo: Vec3, cosine: f32, density: f32) -> Vec3 {
        match cosine > 0.0 && density > 0.0 {
            true => albedo / PI * cosine / if self.divides { density } else { 1.0 },
            false => Vec3::ZERO,
        }
    }

    /// The light of one sample. `note` hears of each ray, with its two ends.
    pub fn light(&self, sample: u32, note: &mut dyn FnMut(Leg, Vec3, Vec3)) -> Vec3 {
        let (params, asks_lamp) = (self.params, self.sampling == Sampling::Light);
        let seed = &mut hash(self.seed.wrapping_add(sample));
        let mut ray = scene::pinhole().ray(self.corner + two_random(seed) * self.side);
        ray.origin = ray.at((1.0 - ray.origin.z) / ray.direction.z);
        let (mut light, mut carried) = (Vec3::ZERO, Vec3::ONE);
        for bounce in 0..=params.bounces {
            let Surface { t, normal, albedo, glow } = self.surface_along(ray);
            let found = if !asks_lamp || bounce == 0 { carried * glow } else { Vec3::ZERO };
            light += found;
            note(if found == Vec3::ZERO { Leg::Bounce } else { Leg::Lucky }, ray.origin, ray.at(t));
            if bounce == params.bounces || albedo == Vec3::ZERO {
                break;
            }

            let origin = ray.at(t) + 0.001 * normal;
            if asks_lamp {
                let (side, spot) = (params.lamp_side, two_random(seed) - 0.5);
                let (direction, distance) =
                    (vec3(spot.x * side, 1.0, spot.y * side) - origin).normalize_and_length();
                let (way, cosine) = (Ray { origin, direction }, normal.dot(direction));
                let blocker = self.hit_furniture(way).0;
                if cosine > 0.0 {
                    let leg = if blocker < distance { Leg::Blocked } else { Leg::ToLamp };
                    note(leg, origin, way.at(blocker.min(distance)));
                }
                if blocker >= distance && direction.y > 0.0 {
                    let density = distance * distance / (side * side * direction.y);
                    light +=
                        carried * scene::lamp_light(side) * self.weight(albedo, cosine, density);
                }
                if bounce + 1 == params.bounces {
                    break;
                }
            }
            let random = two_random(seed);
            let (cosine, density) = match self.sampling {
                Sampling::Uniform => (random.x, 1.0 / TAU),
                _ => ((1.0 - random.x).sqrt(), (1.0 - random.x).sqrt() / PI),
            };
            let across = Vec2::from_angle(TAU * random.y) * (1.0 - cosine * cosine).sqrt();
            carried *= self.weight(albedo, cosine, density);
            ray = Ray { origin, direction: about(normal, across.extend(cosine)) };
        }
        light
    }

    pub fn mean(&self, samples: u32) -> Vec3 {
        (0..samples).map(|sample| self.light(sample, &mut |_, _, _| ())).sum::<Vec3>()
            / samples as f32
    }
}
