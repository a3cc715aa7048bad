//! Handles. `draw` says where they are; `input` says what moving one means.

use glam::{Vec2, Vec3};

use crate::math::{Camera, Color, Ray};

/// A spot that can be dragged, or focused and moved with the arrow keys.
#[derive(Clone, Copy)]
pub struct Handle {
    pub key: &'static str,
    /// Tells apart handles that share a key.
    pub index: u32,
    pub point: Vec3,
    pub color: Color,
    pub camera: Camera,
}

impl Handle {
    /// A handle out of view waits at the edge, so it can always be fetched back.
    pub fn within_reach(camera: &Camera, at: Vec2) -> Vec2 {
        let reach = camera.area.inset(6.0);
        at.clamp(reach.min, reach.max)
    }
}

/// A handle's move: the reader wants it at `to` on the canvas. Each method turns that wish into
/// a place in the world, under a different constraint.
#[derive(Clone, Copy)]
pub struct Drag {
    /// As it was when the move began.
    pub handle: Handle,
    pub to: Vec2,
    /// Steps away from the camera, by Page Up and Page Down or the wheel.
    pub pushed: f32,
}

impl Drag {
    fn ray(&self) -> Ray {
        self.handle.camera.ray(self.to)
    }

    /// In a 2D world.
    pub fn flat(&self) -> Vec2 {
        self.handle.camera.unproject(self.to)
    }

    /// On the plane through the handle with this normal; `None` past that plane's horizon.
    pub fn on_plane(&self, normal: Vec3) -> Option<Vec3> {
        self.ray().hit_plane(self.handle.point, normal)
    }

    /// Anywhere in 3D: across the view, and in depth when pushed.
    pub fn free(&self) -> Vec3 {
        let across = self.on_plane(self.handle.camera.forward()).unwrap_or(self.handle.point);
        across + (across - self.handle.camera.eye()) * 0.02 * self.pushed
    }

    /// On the line through `origin` along the unit vector `axis`: how far along it.
    pub fn along(&self, origin: Vec3, axis: Vec3) -> f32 {
        let ray = self.ray();
        let across = axis.reject_from_normalized(ray.direction);
        if across.length_squared() < 1e-4 {
            return (self.handle.point - origin).dot(axis);
        }
        (ray.origin - origin).dot(across) / across.length_squared()
    }

    /// On the sphere about `centre`: the unit direction. Pushing swaps its near and far side.
    pub fn direction(&self, centre: Vec3) -> Vec3 {
        let (ray, arm) = (self.ray(), self.handle.point - centre);
        let miss = (ray.origin - centre).reject_from_normalized(ray.direction);
        let depth = (arm.length_squared() - miss.length_squared()).max(0.0).sqrt();
        // A handle on the rim counts as near, or it could never come back from there.
        let behind = arm.dot(ray.direction) > 0.25 * arm.length();
        let far_side = if self.pushed == 0.0 { behind } else { self.pushed > 0.0 };
        (miss + ray.direction * if far_side { depth } else { -depth }).normalize_or(Vec3::Y)
    }

    /// On the near side of a ball: the place that [`Camera::facing`] takes.
    pub fn on_ball(&self, centre: Vec3) -> Vec2 {
        self.handle.camera.view.transform_vector3(self.direction(centre)).truncate()
    }

    /// On the ring about the unit vector `axis`: the angle from `zero`, in degrees within ±180.
    pub fn angle(&self, centre: Vec3, axis: Vec3, zero: Vec3) -> f32 {
        let arm = self.on_plane(axis).unwrap_or(self.handle.point) - centre;
        axis.cross(zero).dot(arm).atan2(zero.dot(arm)).to_degrees()
    }
}

#[cfg(test)]
mod tests {
    use glam::{Quat, vec3};

    use super::*;
    use crate::math::{Orbit, Rect, between, palette};
    use crate::testing::for_seeds;

    /// The drag that takes a handle from `point` to where `goal` appears.
    fn towards(point: Vec3, goal: Vec3) -> Drag {
        let camera =
            Orbit::new(25.0, 40.0, 10.0).camera(Rect::new(0.0, 0.0, 800.0, 500.0), Vec3::ZERO);
        let handle = Handle { key: "", index: 0, point, color: palette::AMBER, camera };
        Drag { handle, to: camera.project(goal).unwrap(), pushed: 0.0 }
    }

    #[test]
    fn each_constraint_finds_the_point_under_the_pointer() {
        for_seeds(|rng| {
            let (distance, degrees) = (between(rng, -3.0, 3.0), between(rng, -179.0, 179.0));
            let on_ring = Quat::from_rotation_y(degrees.to_radians()) * Vec3::X;
            let drag = towards(Vec3::X, on_ring);
            assert!(drag.on_plane(Vec3::Y).unwrap().abs_diff_eq(on_ring, 5e-3));
            assert!((drag.angle(Vec3::ZERO, Vec3::Y, Vec3::X) - degrees).abs() < 0.3);
            let along = towards(Vec3::X, Vec3::X * distance).along(Vec3::ZERO, Vec3::X);
            assert!((along - distance).abs() < 5e-3);
            let near_side = vec3(distance * 0.2, 1.0, 1.0).normalize();
            assert!(towards(Vec3::Y, near_side).direction(Vec3::ZERO).abs_diff_eq(near_side, 1e-2));
        });
    }
}
