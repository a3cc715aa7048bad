use super::diagram::Rays;
use super::technique::{face_projection, face_view};
use crate::lessons::prelude::*;
use crate::testing::{for_seeds, random_vec3};

#[test]
fn a_refracted_ray_keeps_snells_law_and_is_the_one_that_glam_gives() {
    for_seeds(|rng| {
        let [n, other] = [(); 2].map(|_| random_vec3(rng, 1.0).normalize());
        let (i, index) = (other * -n.dot(other).signum(), between(rng, 1.0, 2.5));
        let Rays { refracted, fresnel, .. } = Rays::new(i, n, index);
        assert!((n.cross(i).length() - index * n.cross(refracted).length()).abs() < 1e-4);
        assert!(refracted.abs_diff_eq(i.refract(n, 1.0 / index), 2e-3));
        assert!((0.0..=1.0).contains(&fresnel));
    });
    assert!((Rays::new(Vec3::NEG_Y, Vec3::Y, 1.5).fresnel - 0.04).abs() < 1e-6);
}

#[test]
fn each_faces_camera_draws_a_direction_at_the_texel_where_gl_will_look_for_it() {
    for_seeds(|rng| {
        let direction = random_vec3(rng, 1.0).normalize();
        let (face, uv) = CubeMap::locate(direction);
        let drawn = (face_projection() * face_view(face, Vec3::ZERO)).project_point3(direction);
        assert!((0.5 * drawn.xy() + 0.5).abs_diff_eq(uv, 1e-4));
    });
}
