//! Cameras, 2D and 3D alike: a way from the world to a part of the canvas, and back.

use glam::camera::rh::{proj::opengl, view::look_at_mat4};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles, vec2, vec3};

use super::{Rect, Screen};

/// A place in the world. 2D lessons live in the plane z = 0.
pub trait Point: Copy {
    fn xyz(self) -> Vec3;
}

impl Point for Vec2 {
    fn xyz(self) -> Vec3 {
        self.extend(0.0)
    }
}

impl Point for Vec3 {
    fn xyz(self) -> Vec3 {
        self
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    pub view: Mat4,
    pub projection: Mat4,
    /// Where on the canvas the picture goes, in CSS pixels.
    pub area: Rect,
}

impl Camera {
    /// World units are the canvas's own CSS pixels; `area` only crops.
    pub fn pixels(area: Rect) -> Self {
        Self::flat(area, area.centre(), 1.0)
    }

    /// A 2D world, y down, with `centre` in the middle of `area` and `zoom` CSS pixels a unit.
    pub fn flat(area: Rect, centre: Vec2, zoom: f32) -> Self {
        let half = area.size().max(Vec2::ONE) / (2.0 * zoom);
        let view = Mat4::from_translation(-centre.xyz());
        let projection = opengl::orthographic(-half.x, half.x, half.y, -half.y, 1.0, -1.0);
        Self { view, projection, area }
    }

    /// As [`Camera::flat`], moved a little so that texel edges fall between device pixels.
    pub fn pixel_art(screen: Screen, area: Rect, centre: Vec2, zoom: f32) -> Self {
        let origin = ((area.centre() - centre * zoom) * screen.scale).round() / screen.scale;
        Self::flat(area, (area.centre() - origin) / zoom, zoom)
    }

    /// `fov` is the vertical angle in degrees on a wide canvas. A narrow one keeps the same
    /// width in view instead, so a scene composed for a slide also fits a phone.
    pub fn perspective(area: Rect, eye: Vec3, target: Vec3, fov: f32, far: f32) -> Self {
        let widen = (1.25 / area.aspect()).max(1.0);
        let fov = 2.0 * ((fov.to_radians() / 2.0).tan() * widen).atan();
        let projection = opengl::perspective(fov, area.aspect(), far / 1000.0, far);
        Self { view: look_at_mat4(eye, target, Vec3::Y), projection, area }
    }

    pub fn view_projection(&self) -> Mat4 {
        self.projection * self.view
    }

    pub fn eye(&self) -> Vec3 {
        self.view.inverse().w_axis.xyz()
    }

    /// The unit direction in which the camera looks.
    pub fn forward(&self) -> Vec3 {
        -self.view.row(2).xyz()
    }

    /// Takes a point in clip space to the direction in which the camera sees it, for skies.
    pub fn clip_to_direction(&self) -> Mat4 {
        let turn_only = Mat4::from_mat3(Mat3::from_mat4(self.view));
        (self.projection * turn_only).inverse()
    }

    /// The normal of a ball at a place on its disc, which is 1 in radius and has y up. A place near
    /// the rim moves in a little, since perspective hides the very edge.
    pub fn facing(&self, disc: Vec2) -> Vec3 {
        let disc = disc * (0.95 / disc.length().max(0.95));
        Mat3::from_mat4(self.view).transpose() * disc.extend((1.0 - disc.length_squared()).sqrt())
    }

    /// Clip coordinates to CSS pixels, with the NDC depth in z.
    pub fn clip_to_canvas(&self, clip: Vec4) -> Vec3 {
        let ndc = clip.xyz() / clip.w;
        self.area.point(0.5 + ndc.x / 2.0, 0.5 - ndc.y / 2.0).extend(ndc.z)
    }

    /// Where a point lands on the canvas; `None` if it is behind the camera.
    pub fn project(&self, point: impl Point) -> Option<Vec2> {
        let clip = self.view_projection() * point.xyz().extend(1.0);
        (clip.w > 1e-6).then(|| self.clip_to_canvas(clip).truncate())
    }

    /// The line of sight through a point of the canvas.
    pub fn ray(&self, canvas: Vec2) -> Ray {
        let ndc = (canvas - self.area.centre()) / self.area.size().max(Vec2::ONE) * vec2(2.0, -2.0);
        let to_world = self.view_projection().inverse();
        let [origin, ahead] = [-1.0, 0.9].map(|z| to_world.project_point3(ndc.extend(z)));
        Ray { origin, direction: (ahead - origin).normalize_or(Vec3::NEG_Z) }
    }

    /// For a 2D camera: the world point under a point of the canvas.
    pub fn unproject(&self, canvas: Vec2) -> Vec2 {
        self.ray(canvas).origin.truncate()
    }

    /// For a 2D camera: the part of the world that it sees.
    pub fn seen(&self) -> Rect {
        Rect { min: self.unproject(self.area.min), max: self.unproject(self.area.max) }
    }

    /// For a 2D camera: where a rectangle of the world lands on the canvas.
    pub fn project_rect(&self, rect: Rect) -> Rect {
        let [min, max] = [rect.min, rect.max].map(|at| self.project(at).unwrap_or_default());
        Rect { min, max }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub origin: Vec3,
    /// Of unit length.
    pub direction: Vec3,
}

impl Ray {
    pub fn at(self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// Where the ray meets the plane through `point`, if that is ahead.
    pub fn hit_plane(self, point: Vec3, normal: Vec3) -> Option<Vec3> {
        let distance = (point - self.origin).dot(normal) / self.direction.dot(normal);
        (distance.is_finite() && distance > 0.0).then(|| self.at(distance))
    }
}

/// A camera circling a target. Angles are in degrees: yaw from +z towards +x, pitch above level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    pub yaw: f32,
    pub pitch: f32,
    pub distance: f32,
}

impl Orbit {
    pub const fn new(yaw: f32, pitch: f32, distance: f32) -> Self {
        Self { yaw, pitch, distance }
    }

    pub fn eye(self, target: Vec3) -> Vec3 {
        let (yaw, pitch) = (self.yaw.to_radians(), self.pitch.to_radians());
        target + self.distance * vec3(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos())
    }

    pub fn camera(self, area: Rect, target: Vec3) -> Camera {
        Camera::perspective(area, self.eye(target), target, 36.0, self.distance * 40.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::between;
    use crate::testing::{for_seeds, random_vec3};

    #[test]
    fn the_ray_through_a_projected_point_passes_through_it() {
        for_seeds(|rng| {
            let orbit = Orbit::new(between(rng, -180.0, 180.0), between(rng, -85.0, 85.0), 12.0);
            let area = Rect::new(30.0, 10.0, between(rng, 200.0, 900.0), 400.0);
            let camera = orbit.camera(area, Vec3::ZERO);
            let point = random_vec3(rng, 3.0);
            let ray = camera.ray(camera.project(point).unwrap());
            assert!((point - ray.origin).cross(ray.direction).length() < 2e-3);
        });
    }

    #[test]
    fn a_flat_camera_has_y_down_and_can_be_inverted() {
        let camera = Camera::flat(Rect::new(100.0, 0.0, 200.0, 100.0), vec2(10.0, 10.0), 2.0);
        assert!(camera.project(vec2(15.0, 20.0)).unwrap().abs_diff_eq(vec2(210.0, 70.0), 1e-3));
        assert!(camera.unproject(vec2(210.0, 70.0)).abs_diff_eq(vec2(15.0, 20.0), 1e-3));
    }

    #[test]
    fn what_a_flat_camera_sees_fills_its_area() {
        let camera = Camera::flat(Rect::new(100.0, 0.0, 200.0, 100.0), vec2(10.0, 10.0), 2.0);
        let same = |a: Rect, b: Rect| a.min.distance(b.min) + a.max.distance(b.max) < 1e-3;
        assert!(same(camera.seen(), Rect::new(-40.0, -15.0, 100.0, 50.0)));
        assert!(same(camera.project_rect(camera.seen()), camera.area));
    }
}
