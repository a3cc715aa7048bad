use std::collections::HashSet;

use super::diagram::distance;
use super::knot::knot;
use super::technique::plane_to_world;
use crate::lessons::prelude::*;
use crate::testing::{for_seeds, random_vec3};

#[test]
fn the_cap_lies_on_the_plane_and_d_grows_with_the_height_above_it() {
    for_seeds(|rng| {
        let level = Vec3::Y * between(rng, 0.1, 2.0);
        for normal in [random_vec3(rng, 2.0), level, -level] {
            let (plane, point) = (normal.extend(between(rng, -2.0, 2.0)), random_vec3(rng, 2.0));
            let placed = plane_to_world(plane).unwrap();
            let d = distance(plane, placed.transform_point3(point));
            assert!((d - point.z * normal.length()).abs() < 1e-4);
            assert!((placed.determinant() - 1.0).abs() < 1e-4);
        }
    });
    assert!(plane_to_world(Vec4::W).is_none());
}

#[test]
fn the_knot_is_closed_faces_outwards_and_fits_the_unit_ball() {
    let (knot, mut edges) = (knot(18), HashSet::new());
    for [a, b, c] in knot.triangles() {
        assert!((b.position - a.position).cross(c.position - a.position).dot(a.normal) > 0.0);
        assert!(a.position.length() <= 1.0);
        let [a, b, c] = [a, b, c].map(|corner| corner.position.to_array().map(f32::to_bits));
        edges.extend([(a, b), (b, c), (c, a)]);
    }
    assert!(edges.iter().all(|&(from, to)| edges.contains(&(to, from))));
}
