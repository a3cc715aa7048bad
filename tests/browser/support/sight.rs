//! An orbiting camera worked out by hand, so that a test need not trust the lesson's own.

use glam::{Vec2, Vec3, vec2, vec3};

/// Looks along −z, with 36° of view from the top to the bottom of a wide `size` at the origin.
pub struct Sight {
    pub eye: Vec3,
    forward: Vec3,
    up: Vec3,
    centre: Vec2,
    /// The distance from the eye to the picture, in pixels.
    focal: f32,
}

impl Sight {
    pub fn new(size: Vec2, target: Vec3, pitch: f32, distance: f32) -> Self {
        let (sin, cos) = pitch.to_radians().sin_cos();
        let (forward, up) = (vec3(0.0, -sin, -cos), vec3(0.0, cos, -sin));
        let focal = size.y / 2.0 / 18f32.to_radians().tan();
        Self { eye: target - forward * distance, forward, up, centre: size / 2.0, focal }
    }

    /// With this many degrees of view instead.
    pub fn seeing(self, degrees: f32) -> Self {
        Self { focal: self.centre.y / (degrees / 2.0).to_radians().tan(), ..self }
    }

    /// The point seen in `pixel` on the ball of radius 1 at the origin.
    pub fn on_ball(&self, pixel: Vec2) -> Vec3 {
        let ray = (self.on_plane(pixel, self.forward, 0.0) - self.eye).normalize();
        let nearest = self.eye.reject_from_normalized(ray);
        nearest - ray * (1.0 - nearest.length_squared()).sqrt()
    }

    pub fn pixel(&self, point: Vec3) -> Vec2 {
        let arm = point - self.eye;
        self.centre + vec2(arm.x, -arm.dot(self.up)) * self.focal / arm.dot(self.forward)
    }

    /// The point seen in `pixel` on the plane where `normal · p = offset`.
    pub fn on_plane(&self, pixel: Vec2, normal: Vec3, offset: f32) -> Vec3 {
        let from_centre = pixel - self.centre;
        let ray = self.forward * self.focal + Vec3::X * from_centre.x - self.up * from_centre.y;
        self.eye + ray * (offset - normal.dot(self.eye)) / normal.dot(ray)
    }
}
