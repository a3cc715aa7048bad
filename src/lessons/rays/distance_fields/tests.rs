use super::field::End;
use super::{Join, Params, TO_SUN};
use crate::lessons::prelude::*;
use crate::testing::{for_seeds, random_vec3};

fn any_scene(rng: &mut Rng) -> Params {
    Params {
        join: Join::ALL[rng.usize(..4)],
        blend: between(rng, 0.02, 1.2),
        ball: random_vec3(rng, 2.2).truncate(),
        size: between(rng, 0.4, 1.2),
        softness: 0.01,
        ..Params::default()
    }
}

#[test]
fn a_march_ends_where_the_quadratic_puts_the_ball() {
    let params = Params { join: Join::Union, ball: vec2(2.0, 2.0), ..Params::default() };
    for_seeds(|rng| {
        let centre = params.ball.xyz();
        let origin = centre + vec3(2.0, 2.0, 0.0) + random_vec3(rng, 1.5);
        let direction = (centre + random_vec3(rng, 0.25) - origin).normalize();
        let along = (centre - origin).dot(direction);
        let exact = along - (0.25 - centre.distance_squared(origin) + along * along).sqrt();
        let (_, End::Hit(t)) = params.march(Ray { origin, direction }, 99.0, 96) else {
            panic!("it missed");
        };
        assert!((-1e-4..0.005).contains(&(exact - t)), "{t} for {exact}");
    });
}

#[test]
fn the_field_changes_no_faster_than_the_point_moves_unless_a_scale_is_uncorrected() {
    for_seeds(|rng| {
        let (params, p) = (any_scene(rng), random_vec3(rng, 2.0));
        let q = p + random_vec3(rng, 0.5);
        assert!((params.scene(p) - params.scene(q)).abs() <= p.distance(q) + 1e-5);
    });
    let wrong = Params { size: 0.5, uncorrected: true, ..Params::default() };
    let rise = wrong.scene(vec3(-1.0, 1.5, 0.0)) - wrong.scene(vec3(-1.0, 1.25, 0.0));
    assert!((rise - 0.5).abs() < 1e-5);
}

#[test]
fn the_bounds_hold_all_that_is_above_the_floor() {
    for_seeds(|rng| {
        let params = any_scene(rng);
        let (low, high) = params.bounds();
        for _ in 0..200 {
            let p = random_vec3(rng, 3.0) * vec3(1.0, 0.5, 0.5) + Vec3::Y * 1.5;
            assert!(params.scene(p) > 0.0 || p.clamp(low, high) == p, "{p}");
        }
    });
}

#[test]
fn a_shadow_brightens_with_the_angle_by_which_the_ray_clears_the_ball() {
    let params = Params { join: Join::Union, ball: vec2(2.2, 2.2), ..Params::default() };
    let aside = TO_SUN.cross(Vec3::X).normalize();
    let light = |by: f32| params.soft_shadow(params.ball.xyz() - 2.0 * TO_SUN + by * aside).0;
    assert_eq!([light(0.45), light(0.8)], [0.0, 1.0]);
    assert!((light(0.62) - 0.5).abs() < 0.1, "{}", light(0.62));
}
