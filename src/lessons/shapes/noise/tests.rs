use super::diagram::random_pair;
use super::{Kind, Params};
use crate::lessons::prelude::*;
use crate::testing::{for_seeds, random_vec3};

/// The slopes along `axis` just before `p` and just after it.
fn slopes(params: &Params, p: Vec2, axis: Vec2) -> [f32; 2] {
    let step = 1.0 / 512.0;
    [-step, step].map(|step| (params.noise(p + axis * step) - params.noise(p)) / step)
}

#[test]
fn gradient_noise_is_zero_at_lattice_points_and_has_their_gradients() {
    for_seeds(|rng| {
        let (params, corner) = (Params::default(), random_vec3(rng, 50.0).truncate().floor());
        assert_eq!(params.noise(corner), 0.0);
        let slope = Vec2::from(Vec2::AXES.map(|axis| slopes(&params, corner, axis)[1]));
        assert!(slope.abs_diff_eq(2.0 * random_pair(corner), 1e-2));
    });
}

#[test]
fn the_slope_is_continuous_across_the_lattice_unless_the_fade_is_linear() {
    for kind in [Kind::Value, Kind::Gradient] {
        let mut creases = 0;
        for_seeds(|rng| {
            let (anywhere, axis) = (random_vec3(rng, 50.0).truncate(), Vec2::AXES[rng.usize(..2)]);
            let p = anywhere - axis * anywhere.dot(axis).fract();
            let jump = |linear_fade| {
                let [before, after] =
                    slopes(&Params { kind, linear_fade, ..Params::default() }, p, axis);
                (after - before).abs()
            };
            assert!(jump(false) < 0.01);
            creases += u32::from(jump(true) > 0.1);
        });
        assert!(creases > 250, "{creases}");
    }
}

#[test]
fn the_hash_fills_its_range_evenly_and_neighbours_are_unrelated() {
    let (mut bins, mut product) = ([0; 10], 0.0);
    for index in 0..10_000 {
        let corner = ivec2(index % 100 - 50, index / 100 - 50).as_vec2();
        bins[(5.0 + 5.0 * random_pair(corner).x) as usize] += 1;
        product += random_pair(corner).dot(random_pair(corner + Vec2::X)) / 10_000.0;
    }
    assert!(bins.iter().all(|count| (900..1100).contains(count)), "{bins:?}");
    assert!(product.abs() < 0.02);
}

#[test]
fn octaves_stay_within_the_range_of_one_layer() {
    for_seeds(|rng| {
        let (octaves, gain, warp) = (rng.u32(1..8), rng.f32(), rng.f32());
        let params = Params { kind: Kind::Value, octaves, gain, warp, ..Params::default() };
        assert!(params.fractal(random_vec3(rng, 50.0).truncate()).abs() <= 1.0);
    });
}
