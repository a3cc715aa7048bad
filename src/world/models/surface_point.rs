//! Points on the surface of a model, found by a ray or by nearness.

use glam::{Mat3, Mat4, Vec3};

use crate::math::{Ray, barycentric, within_triangle};
use crate::world::{Model, Vertex};

/// A point of one triangle.
#[derive(Clone, Copy)]
pub struct SurfacePoint {
    /// Its number in the model.
    pub triangle: u32,
    pub corners: [Vertex; 3],
    pub weights: Vec3,
}

impl SurfacePoint {
    /// Interpolates a value between the corners, as the GPU does for a fragment.
    pub fn mean(&self, value: impl Fn(Vertex) -> Vec3) -> Vec3 {
        let [a, b, c] = self.corners.map(value);
        Mat3::from_cols(a, b, c) * self.weights
    }

    pub fn position(&self) -> Vec3 {
        self.mean(|corner| corner.position)
    }
}

impl Ray {
    /// The same line in another space, such as a model's own.
    pub fn transformed(self, matrix: Mat4) -> Self {
        let direction = matrix.transform_vector3(self.direction).normalize_or(self.direction);
        Self { origin: matrix.transform_point3(self.origin), direction }
    }
}

impl Model {
    /// Where a ray first meets the model, from either side.
    pub fn spot_along(&self, ray: Ray) -> Option<SurfacePoint> {
        let hits = (0..self.triangle_count() as u32).filter_map(|at| self.spot_hit(at, ray));
        let distance = |spot: &SurfacePoint| spot.position().distance_squared(ray.origin);
        hits.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Where a ray meets one triangle.
    pub(super) fn spot_hit(&self, triangle: u32, ray: Ray) -> Option<SurfacePoint> {
        let corners = self.triangle(triangle);
        let [a, b, c] = corners.map(|corner| corner.position);
        let weights = barycentric(ray.hit_plane(a, (b - a).cross(c - a))?, [a, b, c])?;
        (weights.min_element() > -1e-5).then_some(SurfacePoint { triangle, corners, weights })
    }

    /// The spot of one triangle that is under a point, or else one on its edge.
    pub(super) fn spot_facing(&self, triangle: u32, point: Vec3) -> Option<SurfacePoint> {
        let corners = self.triangle(triangle);
        let weights = within_triangle(barycentric(point, corners.map(|corner| corner.position))?);
        Some(SurfacePoint { triangle, corners, weights })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{for_seeds, random_vec3};
    use crate::world::shapes;

    #[test]
    fn a_ray_meets_the_near_side_of_a_cube_and_that_spot_is_found_again() {
        let cube = shapes::cuboid(2.0, 2.0, 2.0);
        for_seeds(|rng| {
            let outward = random_vec3(rng, 1.0).normalize();
            let on_face = outward / outward.abs().max_element();
            let hit = cube.spot_along(Ray { origin: outward * 5.0, direction: -outward }).unwrap();
            assert!(hit.position().abs_diff_eq(on_face, 1e-4));
            let again = cube.spot_facing(hit.triangle, on_face).unwrap();
            assert!(again.position().abs_diff_eq(on_face, 1e-4));
            assert!(cube.spot_along(Ray { origin: outward * 5.0, direction: outward }).is_none());
        });
    }
}
