//! Points on the surface of a model, found by a ray or by nearness.

use glam::{Mat3, Mat4, Vec3};

use super::{Model, Vertex};
use crate::math::{Ray, barycentric, within_triangle};

/// A point of one triangle.
#[derive(Clone, Copy)]
pub struct Spot {
    pub corners: [Vertex; 3],
    pub weights: Vec3,
}

impl Spot {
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
    pub fn spot_along(&self, ray: Ray) -> Option<Spot> {
        self.closest_spot(ray.origin, &|[a, b, c]| {
            let point = ray.hit_plane(a, (b - a).cross(c - a))?;
            barycentric(point, [a, b, c]).filter(|weights| weights.min_element() > -1e-5)
        })
    }

    /// The point itself if that is on the surface, and otherwise a spot close to it.
    pub fn spot_near(&self, point: Vec3) -> Option<Spot> {
        self.closest_spot(point, &|corners| barycentric(point, corners).map(within_triangle))
    }

    fn closest_spot(&self, to: Vec3, weigh: &dyn Fn([Vec3; 3]) -> Option<Vec3>) -> Option<Spot> {
        let spots = self.triangles().filter_map(|corners| {
            let spot = Spot { corners, weights: weigh(corners.map(|corner| corner.position))? };
            Some((spot.position().distance_squared(to), spot))
        });
        spots.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, spot)| spot)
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
            assert!(cube.spot_near(on_face).unwrap().position().abs_diff_eq(on_face, 1e-4));
            assert!(cube.spot_along(Ray { origin: outward * 5.0, direction: outward }).is_none());
        });
    }
}
