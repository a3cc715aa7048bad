use super::diagram::{Glint, cone, falloff};
use super::*;
use crate::testing::for_seeds;

#[test]
fn every_sphere_round_a_lamp_catches_the_same_light() {
    for_seeds(|rng| {
        let radius = between(rng, 0.1, 50.0);
        let caught = falloff(radius, &Params::default()) * 4.0 * PI * radius * radius;
        assert!((caught - 4.0 * PI).abs() < 1e-3);
    });
    assert!(falloff(0.0, &Params::default()).is_finite());
}

#[test]
fn the_cone_is_whole_inside_and_dark_outside_even_with_its_angles_the_wrong_way_round() {
    for (inner, outer) in [(10.0, 20.0), (20.0, 20.0), (30.0, 20.0)] {
        let params = Params { inner, outer, ..Params::default() };
        let shares = [9f32, 21.0, 180.0].map(|degrees| cone(degrees.to_radians().cos(), &params));
        assert_eq!(shares, [1.0, 0.0, 0.0]);
    }
}

#[test]
fn in_one_plane_blinns_angle_is_half_of_phongs() {
    for_seeds(|rng| {
        let [lamp, eye] = [(); 2].map(|_| Vec2::from_angle(between(rng, 0.2, 2.9)).extend(0.0));
        let glint = Glint::at(Vec3::ZERO, eye, &Params { lamp, ..Params::default() });
        let doubled = 2.0 * glint.h.y * glint.h.y - 1.0;
        assert!((glint.r.dot(glint.v) - doubled).abs() < 1e-4);
    });
}
