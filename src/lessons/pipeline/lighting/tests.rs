use super::diagram::Phong;
use super::*;
use crate::testing::{for_seeds, random_vec3};

#[test]
fn the_normal_stays_square_to_a_scaled_surface_and_r_is_the_mirror_image_of_l() {
    for_seeds(|rng| {
        let (scale, light) = (random_vec3(rng, 1.0) + 1.5, random_vec3(rng, 5.0));
        let params = Params { scale, light, ..Params::default() };
        let normal = random_vec3(rng, 1.0).normalize();
        let phong = Phong::at(random_vec3(rng, 1.0), normal, Vec3::Z * 9.0, &params);
        let (first, second) = normal.any_orthonormal_pair();
        let square = (first * scale).cross(second * scale).normalize();
        assert!(phong.n.abs_diff_eq(square, 1e-4));
        assert!(phong.r.abs_diff_eq((-phong.l).reflect(square), 1e-3));
    });
}

#[test]
fn a_light_behind_the_surface_leaves_only_the_ambient_term() {
    let params = Params { light: vec3(-5.0, -0.1, 0.0), shininess: 1.0, ..Params::default() };
    let phong = Phong::at(Vec3::ZERO, Vec3::Y, vec3(5.0, 0.1, 0.0), &params);
    assert!(phong.r.dot(phong.v) > 0.9);
    assert_eq!(phong.terms, vec3(params.ambient, 0.0, 0.0));
}
