//! The twin of the shader, which keeps the rays of one pixel instead of their light.

use super::super::Params;
use super::super::bvh::{Bvh, Probe};
use super::super::scene::{BALLS, Scene};
use crate::lessons::prelude::*;

const FAR: f32 = 10_000.0;
const FAINTEST: f32 = 0.02;
/// How much of a ray to the sky is drawn, and of one to the distant floor.
const STUB: f32 = 2.2;
const LONGEST: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Sky,
    Mirror,
    Glass,
    Bubble,
    Matte,
    Floor,
    Model,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Camera,
    Mirrored,
    Refracted,
    Lit,
    Blocked,
}

pub struct Segment {
    pub kind: Kind,
    pub from: Vec3,
    pub to: Vec3,
    pub weight: f32,
}

pub struct Hit {
    pub t: f32,
    pub thing: Thing,
    /// Out of the material.
    pub normal: Vec3,
}

pub fn hit_sphere(ray: Ray, ball: Vec4) -> f32 {
    let along = (ball.truncate() - ray.origin).dot(ray.direction);
    let half_chord = (ball.w * ball.w - ray.at(along).distance_squared(ball.truncate())).sqrt();
    [along - half_chord, along + half_chord].into_iter().find(|&t| t > 0.0).unwrap_or(FAR)
}

pub fn reflectance(cosine: f32, eta: f32, knows_total_reflection: bool) -> f32 {
    let beyond = (1.0 - eta * eta * (1.0 - cosine * cosine)).max(0.0).sqrt();
    let slant = 1.0 - if knows_total_reflection { cosine.min(beyond) } else { cosine };
    ((1.0 - eta) / (1.0 + eta)).powi(2).lerp(1.0, slant.powi(5))
}

fn nearest_but_the_model(ray: Ray, sees_glass: bool) -> Hit {
    let mut hit = Hit { t: FAR, thing: Thing::Sky, normal: Vec3::Y };
    let to_floor = -ray.origin.y / ray.direction.y;
    if to_floor > 0.0 && to_floor < FAR {
        (hit.t, hit.thing) = (to_floor, Thing::Floor);
    }
    for (ball, thing) in
        BALLS.into_iter().zip([Thing::Mirror, Thing::Glass, Thing::Bubble, Thing::Matte])
    {
        let t = hit_sphere(ray, ball);
        if t < hit.t && (sees_glass || !matches!(thing, Thing::Glass | Thing::Bubble)) {
            let side = if thing == Thing::Bubble { -ball.w } else { ball.w };
            hit = Hit { t, thing, normal: (ray.at(t) - ball.truncate()) / side };
        }
    }
    hit
}

pub fn nearest(scene: &Scene, ray: Ray, sees_glass: bool) -> Hit {
    let other = nearest_but_the_model(ray, sees_glass);
    let found = scene.bvh.cast(ray.origin, ray.direction).filter(|hit| hit.distance < other.t);
    found.map_or(other, |hit| {
        let [a, b, c] = scene.asset.model.triangle(hit.triangle).map(|corner| corner.position);
        Hit {
            t: hit.distance,
            thing: Thing::Model,
            normal: (b - a).cross(c - a).normalize_or(Vec3::Y),
        }
    })
}

/// The boxes and the triangles that the shader tests, as it goes down the list of boxes.
pub fn tests(bvh: &Bvh, ray: Ray) -> (u32, u32) {
    let (probe, mut limit) =
        (Probe::new(ray.origin, ray.direction), nearest_but_the_model(ray, true).t);
    let (mut index, mut boxes, mut triangles) = (0, 0, 0);
    while let Some(node) = bvh.nodes.get(index) {
        let (enters, is_leaf) = (probe.enters(node) <= limit, node.low.w < 0.0);
        if enters && is_leaf {
            for corners in &bvh.triangles[node.high.w as usize..][..-node.low.w as usize] {
                (limit, triangles) = (limit.min(probe.meets(corners)), triangles + 1);
            }
        }
        (index, boxes) =
            (if enters || is_leaf { index + 1 } else { node.low.w as usize }, boxes + 1);
    }
    (boxes, triangles)
}

pub struct Tree<'a> {
    scene: &'a Scene,
    params: &'a Params,
    /// Each comes before those that it leads to.
    pub segments: Vec<Segment>,
}

impl<'a> Tree<'a> {
    pub fn of(scene: &'a Scene, params: &'a Params) -> Self {
        let mut tree = Self { scene, params, segments: Vec::new() };
        tree.follow(params.pinhole().ray(params.pixel), Kind::Camera, 1.0, 0);
        tree
    }

    fn follow(&mut self, ray: Ray, kind: Kind, weight: f32, bounces: u32) {
        if weight <= FAINTEST || ray.direction == Vec3::ZERO {
            return;
        }
        let (params, Hit { t, thing, normal }) = (self.params, nearest(self.scene, ray, true));
        let drawn = if thing == Thing::Sky && bounces > 0 { STUB } else { t.min(LONGEST) };
        self.segments.push(Segment { kind, from: ray.origin, to: ray.at(drawn), weight });

        let (point, is_outside) = (ray.at(t), ray.direction.dot(normal) < 0.0);
        let normal = if is_outside { normal } else { -normal };
        let leaving = |direction: Vec3| {
            let lift = if params.no_lift { 0.0 } else { 0.001f32.copysign(direction.dot(normal)) };
            Ray { origin: point + normal * lift, direction }
        };
        let mirrored = leaving(ray.direction.reflect(normal));
        let is_matte = matches!(thing, Thing::Matte | Thing::Floor | Thing::Model);
        match thing {
            _ if (is_matte || params.bounces == 0) && params.shadows && t < LONGEST => {
                let (way, distance) = (params.lamp - point).normalize_and_length();
                let t = nearest(self.scene, leaving(way), false).t;
                let kind = if t < distance { Kind::Blocked } else { Kind::Lit };
                self.segments.push(Segment {
                    kind,
                    from: point,
                    to: point + way * t.min(distance),
                    weight,
                });
            }
            Thing::Mirror if bounces < params.bounces => {
                self.follow(mirrored, Kind::Mirrored, weight * 0.8, bounces + 1);
            }
            Thing::Glass | Thing::Bubble if bounces < params.bounces => {
                let eta = if is_outside { 1.0 / params.index } else { params.index };
                let share =
                    reflectance(-ray.direction.dot(normal), eta, !params.no_total_reflection);
                let through = leaving(ray.direction.refract(normal, eta));
                self.follow(through, Kind::Refracted, weight * (1.0 - share), bounces + 1);
                self.follow(mirrored, Kind::Mirrored, weight * share, bounces + 1);
            }
            _ => {}
        }
    }
}
