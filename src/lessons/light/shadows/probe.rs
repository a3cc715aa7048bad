//! What the shader finds at a point of the ground, with one comparison. The CPU has no copy of the
//! map, so it casts a ray through the middle of the texel.

use super::technique::REACH;
use super::yard::Yard;
use super::{Params, Sun};
use crate::lessons::prelude::*;

/// All of it that stays the same while the sails turn.
pub struct Probe {
    point: Vec3,
    at: Vec3,
    biased: f32,
    /// It is outside the map, and for that reason lit.
    is_spared: bool,
    ray: Ray,
    /// Along the ray, to the first thing that stands still.
    distance: f32,
}

pub struct Comparison {
    pub point: Vec3,
    /// In the map, as `to_map` gives it.
    pub at: Vec3,
    pub biased: f32,
    /// What the texel holds, and the point of the scene whose depth that is.
    pub stored: f32,
    pub nearest: Vec3,
    pub is_lit: bool,
}

fn to_map(light: Mat4, point: Vec3) -> Vec3 {
    0.5 * light.project_point3(point) + 0.5
}

impl Probe {
    pub fn new(yard: &Yard, sun: &Sun, params: &Params) -> Self {
        let (to_sun, light, side) = (sun.direction, sun.light, params.side() as f32);
        let point = vec3(params.probe.x, 0.0, params.probe.y);
        let at = to_map(light, point);
        let texel = (at.xy() * side).floor().max(Vec2::ZERO).min(Vec2::splat(side - 1.0));
        let origin =
            light.inverse().project_point3((2.0 * (texel + 0.5) / side - 1.0).extend(-1.0));
        let ray = Ray { origin, direction: -to_sun };
        let distance = yard.distance_to_still(ray).min(2.0 * REACH);

        let slope = (1.0 - to_sun.y * to_sun.y).sqrt() / to_sun.y.max(0.2);
        let bias = match params {
            Params { no_bias: true, .. } => 0.0,
            Params { huge_bias: true, .. } => 0.05,
            _ => params.bias * (1.0 + slope),
        };
        let biased = at.z - bias;
        let is_outside = (at.with_z(biased) - 0.5).abs().max_element() > 0.5;
        Self { point, at, biased, is_spared: is_outside && !params.dark_outside, ray, distance }
    }

    pub fn compare(&self, yard: &Yard, sun: &Sun, sails: Mat4) -> Comparison {
        let Self { point, at, biased, is_spared, ray, distance } = *self;
        let nearest = ray.at(distance.min(yard.distance_to_sails(ray, sails)));
        let stored = to_map(sun.light, nearest).z;
        Comparison { point, at, biased, stored, nearest, is_lit: biased <= stored || is_spared }
    }
}
