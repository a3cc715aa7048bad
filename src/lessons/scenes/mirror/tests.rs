use super::scene::{GRAVITY, bounce};
use super::*;
use crate::testing::{for_seeds, random_vec3};

#[test]
fn light_that_bounces_off_the_floor_seems_to_come_from_the_image() {
    for_seeds(|rng| {
        let [eye, thing] = [(); 2].map(|()| random_vec3(rng, 3.0) + Vec3::Y * 4.0);
        let direction = (technique::mirror().transform_point3(thing) - eye).normalize();
        let on_floor = Ray { origin: eye, direction }.hit_plane(Vec3::ZERO, Vec3::Y).unwrap();
        assert!(direction.reflect(Vec3::Y).abs_diff_eq((thing - on_floor).normalize(), 1e-4));
    });
}

#[test]
fn the_ball_falls_under_gravity_and_never_enters_the_floor() {
    let params = Params { height: 2.0, ..Params::default() };
    let mut mirror = Mirror { phase: 0.0 };
    for index in 0..2000 {
        let tick = Tick::new(index, Default::default());
        mirror.update(&params, &tick);
        let (lift, fallen) = (bounce(mirror.phase, 2.0), GRAVITY * tick.time().powi(2) / 2.0);
        assert!((0.0..=2.0).contains(&lift));
        assert!(fallen > 2.0 || (lift - (2.0 - fallen)).abs() < 1e-3);
    }
}
