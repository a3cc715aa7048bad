use super::diagram::measure_errors;
use super::diagram::paths::Tracer;
use super::{Params, Room, Sampling};
use crate::lessons::prelude::*;
use crate::testing::for_seeds;

#[test]
fn a_furnace_gives_its_glow_over_one_minus_the_albedo() {
    for_seeds(|rng| {
        let (albedo, pixel) = (between(rng, 0.0, 0.6), vec2(rng.f32(), rng.f32()) * 2.0 - 1.0);
        let params =
            Params { room: Room::Furnace, bounces: 16, albedo, pixel, ..Params::default() };
        let light = Tracer::new(&params, Sampling::Cosine, rng.u32(..), 300).mean(2);
        assert!((light * (1.0 - albedo)).abs_diff_eq(Vec3::splat(0.1), 1e-4), "{light}");
    });
    let params = Params { room: Room::Furnace, bounces: 16, ..Params::default() };
    let light = Tracer::new(&params, Sampling::Uniform, 0, 300).mean(4000);
    assert!(light.abs_diff_eq(Vec3::splat(0.2), 0.004), "{light}");
}

#[test]
fn the_three_ways_of_sampling_agree() {
    let params = Params::default();
    let mean = |sampling| Tracer::new(&params, sampling, 1, 300).mean(60_000).element_sum();
    let truth = mean(Sampling::Light);
    for sampling in [Sampling::Uniform, Sampling::Cosine] {
        assert!((mean(sampling) / truth - 1.0).abs() < 0.08, "{} and {truth}", mean(sampling));
    }
}

/// The form factor from a point to a parallel rectangle that has a corner straight above it.
fn form_factor(a: f32, b: f32) -> f32 {
    let term = |a: f32, b: f32| a / a.hypot(1.0) * (b / a.hypot(1.0)).atan();
    (term(a, b) + term(b, a)) / TAU
}

#[test]
fn direct_light_on_the_floor_is_what_the_lamps_form_factor_says() {
    let params = Params { bounces: 1, pixel: vec2(-0.25, -0.95), ..Params::default() };
    let point = super::scene::pinhole().ray(params.pixel).hit_plane(Vec3::NEG_Y, Vec3::Y).unwrap();
    let [low, high] = [-0.35, 0.35].map(|edge| (edge - point.xz()) / 2.0);
    let share =
        form_factor(high.x, high.y) - form_factor(low.x, high.y) - form_factor(high.x, low.y)
            + form_factor(low.x, low.y);
    let light = Tracer::new(&params, Sampling::Light, 0, 4000).mean(4000).x;
    assert!((light / (0.74 * share * 3.4 / 0.49) - 1.0).abs() < 0.01, "{light}");
}

#[test]
fn the_error_falls_as_one_over_the_root_of_the_samples() {
    let [uniform, cosine, light] = measure_errors(&Params::default(), 0);
    assert!(uniform[0] > cosine[0] && cosine[0] > 4.0 * light[0]);
    for errors in [uniform, cosine, light] {
        for (step, root) in [(2, 2.0), (4, 4.0), (6, 8.0)] {
            assert!((errors[0] / errors[step] / root - 1.0).abs() < 0.25, "{errors:?}");
        }
    }
}
