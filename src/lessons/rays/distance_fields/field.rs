//! The twins of the shader's functions, which follow one ray for the diagram and the read-outs.

use super::{Join, Params, TO_SUN};
use crate::lessons::prelude::*;

const CLOSE_ENOUGH: f32 = 0.002;

/// One look at the field: how far along the ray, and the distance there.
#[derive(Clone, Copy)]
pub struct Step {
    pub t: f32,
    pub d: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Hit(f32),
    /// It passed `far`.
    Missed,
    OutOfSteps,
}

impl Params {
    /// The distances to the ring, the box and the ball.
    pub fn parts(&self, p: Vec3) -> Vec3 {
        let own = (p - vec3(-1.0, self.size, 0.0)) / self.size;
        let ring = vec2(own.yz().length() - 0.8, own.x).length() - 0.2;
        let beyond = (p - vec3(1.0, 0.5, 0.0)).abs() - 0.4;
        vec3(
            if self.uncorrected { ring } else { ring * self.size },
            beyond.max(Vec3::ZERO).length() + beyond.max_element().min(0.0) - 0.1,
            p.distance(self.ball.xyz()) - 0.5,
        )
    }

    pub fn joined(&self, a: f32, b: f32) -> f32 {
        match self.join {
            Join::Union => a.min(b),
            Join::Intersection => a.max(b),
            Join::Difference => a.max(-b),
            Join::Smooth => {
                let overlap = (self.blend - (a - b).abs()).max(0.0);
                a.min(b) - overlap * overlap / (4.0 * self.blend)
            }
        }
    }

    pub fn scene(&self, p: Vec3) -> f32 {
        let d = self.parts(p);
        d.x.min(self.joined(d.y, d.z))
    }

    pub fn normal_at(&self, p: Vec3) -> Vec3 {
        let rise = Vec3::from(Vec3::AXES.map(|axis| self.scene(p + 0.002 * axis))) - self.scene(p);
        rise.normalize_or_zero()
    }

    /// The corners of a box that stands on the floor and holds the shapes. It has room for what a
    /// smooth union adds, and for a shadow ray that passes close enough to be dimmed.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let ball = self.ball.xyz();
        let low = vec3(-1.0 - 0.2 * self.size, 0.0, -self.size.max(0.5)).min(ball - 0.5);
        let high = vec3(1.5, (2.0 * self.size).max(1.0), -low.z).max(ball + 0.5);
        let room = (self.blend / 4.0).max(self.softness * high.y / TO_SUN.y);
        ((low - room).with_y(0.0), high + room)
    }

    pub fn leaving(&self, Ray { origin, direction }: Ray) -> f32 {
        let (low, high) = self.bounds();
        let [a, b] = [low, high].map(|corner| (corner - origin) / (direction + 1e-9));
        let (enters, leaves) = (a.min(b).max_element().max(0.0), a.max(b).min_element());
        if enters < leaves { leaves } else { 0.0 }
    }

    pub fn march(&self, ray: Ray, far: f32, most: usize) -> (Vec<Step>, End) {
        let (mut steps, mut t) = (Vec::new(), 0.0);
        while steps.len() < most && t < far {
            let d = self.scene(ray.at(t));
            if d < CLOSE_ENOUGH {
                return (steps, End::Hit(t));
            }
            steps.push(Step { t, d });
            t += d;
        }
        (steps, if t < far { End::OutOfSteps } else { End::Missed })
    }

    /// The light, and the step at which the ray cleared a surface by the smallest angle.
    pub fn soft_shadow(&self, origin: Vec3) -> (f32, Option<Step>) {
        let ray = Ray { origin, direction: TO_SUN };
        let (far, mut light, mut t, mut closest) = (self.leaving(ray), 1.0, 0.04, None);
        for _ in 0..48 {
            if t >= far || light <= 0.0 {
                break;
            }
            let d = self.scene(ray.at(t));
            if d / (self.softness * t) < light {
                (light, closest) = (d / (self.softness * t), Some(Step { t, d }));
            }
            t += d.max(0.03);
        }
        (smoothstep(0.0, 1.0, light), closest)
    }
}
