use super::scene::{angle_of, direction_of};
use super::*;
use crate::testing::{for_seeds, random_vec3};

fn three(rng: &mut Rng) -> [Vec3; 3] {
    [(); 3].map(|()| random_vec3(rng, 3.0))
}

#[test]
fn every_operation_agrees_with_glam() {
    for_seeds(|rng| {
        let [a, b, c] = three(rng);
        assert_eq!(
            [add(a, b), subtract(a, b), negate(a), scale(c.x, a)],
            [a + b, a - b, -a, a * c.x]
        );
        assert!((dot(a, b) - a.dot(b)).abs() < 1e-5 && (length(a) - a.length()).abs() < 1e-5);
        assert!(normalise(a).abs_diff_eq(a.normalize(), 1e-6));
        assert!((angle_between(a, b) - a.angle_between(b)).abs() < 1e-4);
        assert!(cross(a, b).abs_diff_eq(a.cross(b), 1e-5));
        assert!((triple(a, b, c) - Mat3::from_cols(a, b, c).determinant()).abs() < 1e-4);
        let (parallel, perpendicular) = split(b, a);
        assert!(parallel.abs_diff_eq(b.project_onto(a), 1e-5));
        assert!(perpendicular.abs_diff_eq(b.reject_from(a), 1e-5));
    });
}

#[test]
fn the_cross_product_keeps_its_laws() {
    assert_eq!(cross(Vec3::X, Vec3::Y), Vec3::Z);
    for_seeds(|rng| {
        let [a, b, c] = three(rng);
        assert_eq!(cross(a, b), negate(cross(b, a)));
        assert!(triple(a, b, a).abs() < 1e-4 && triple(a, b, b).abs() < 1e-4);
        let area = length(a) * length(b) * angle_between(a, b).sin();
        assert!((length(cross(a, b)) - area).abs() < 1e-3);
        assert!(double_cross(a, b, c).abs_diff_eq(b * dot(a, c) - c * dot(a, b), 1e-4));
        assert!(
            pitfalls::cross_from_the_left(a, b, c).abs_diff_eq(b * dot(a, c) - a * dot(b, c), 1e-4)
        );
    });
}

#[test]
fn zero_has_no_direction_and_parallel_vectors_still_have_an_angle() {
    assert!(!has_direction(Vec3::ZERO));
    assert_eq!(direction_of(Vec3::ZERO), None);
    assert_eq!(angle_of(Vec3::X, Vec3::ZERO), None);
    assert!(pitfalls::assume_direction(Vec3::ZERO) && normalise(Vec3::ZERO).is_nan());
    for_seeds(|rng| {
        let a = random_vec3(rng, 3.0);
        assert!(angle_between(a, a * 3.0) < 1e-3);
        assert!(angle_between(a, -a) > PI - 1e-3);
    });
}
