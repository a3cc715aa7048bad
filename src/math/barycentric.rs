//! A point as a weighted mean of a triangle's corners. The GPU interpolates with these weights.

use glam::{Vec3, vec3};

/// Each corner's weight is the share of the area that lies opposite it. They add up to 1, and one
/// is negative outside the triangle. `None` if the triangle has no area.
pub fn barycentric(point: Vec3, [a, b, c]: [Vec3; 3]) -> Option<Vec3> {
    let normal = (b - a).cross(c - a);
    let share = |part: Vec3| part.dot(normal) / normal.length_squared();
    let (of_b, of_c) = (share((point - a).cross(c - a)), share((b - a).cross(point - a)));
    Some(vec3(1.0 - of_b - of_c, of_b, of_c)).filter(|weights| weights.is_finite())
}

/// Brings weights that lie outside their triangle to its edge.
pub fn within_triangle(weights: Vec3) -> Vec3 {
    let kept = weights.max(Vec3::ZERO);
    kept / kept.element_sum()
}

#[cfg(test)]
mod tests {
    use glam::Mat3;

    use super::*;
    use crate::testing::{for_seeds, random_vec3};

    #[test]
    fn the_weights_of_a_weighted_mean_are_recovered() {
        for_seeds(|rng| {
            let [a, b, c] = Vec3::AXES.map(|axis| axis * 3.0 + random_vec3(rng, 1.0));
            let weights = within_triangle(random_vec3(rng, 1.0) + Vec3::X * 1.1);
            let found = barycentric(Mat3::from_cols(a, b, c) * weights, [a, b, c]).unwrap();
            assert!(found.abs_diff_eq(weights, 1e-4));
        });
    }

    #[test]
    fn a_triangle_with_no_area_has_no_weights() {
        assert_eq!(barycentric(Vec3::Y, [Vec3::ZERO, Vec3::X, Vec3::X * 2.0]), None);
    }
}
