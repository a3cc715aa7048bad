use super::diagram::Terms;
use super::microfacets::distribution;
use super::prefilter::{levels, reflectance};
use super::*;
use crate::testing::{for_seeds, random_vec3};

/// Over the hemisphere about +z, in rings that crowd towards the pole.
fn integral(value: impl Fn(Vec3) -> f32) -> f32 {
    let (rings, spokes, mut sum) = (400, 90, 0.0);
    for ring in 0..rings {
        let share = (ring as f32 + 0.5) / rings as f32;
        let (angle, width) = (PI / 2.0 * share * share, PI * share / rings as f32);
        for spoke in 0..spokes {
            let around = Vec2::from_angle(TAU * (spoke as f32 + 0.5) / spokes as f32);
            let way = (around * angle.sin()).extend(angle.cos());
            sum += f64::from(value(way) * angle.sin() * width * TAU / spokes as f32);
        }
    }
    sum as f32
}

#[test]
fn the_mirrors_of_any_roughness_cover_the_surface_exactly_once() {
    for alpha in [0.04, 0.25, 0.6, 1.0] {
        assert!((integral(|h| distribution(h.z, alpha) * h.z) - 1.0).abs() < 2e-3, "{alpha}");
    }
}

#[test]
fn the_light_and_the_eye_can_change_places() {
    for_seeds(|rng| {
        let [l, v] = [(); 2].map(|_| (random_vec3(rng, 1.0) + Vec3::Z * 1.1).normalize());
        let params =
            Params { metallic: rng.f32(), roughness: between(rng, 0.3, 1.0), ..Params::default() };
        let [there, back] = [(l, v), (v, l)].map(|(l, v)| Terms::at(Vec3::Z, l, v, &params));
        assert!(there.specular.abs_diff_eq(back.specular, 1e-3 * there.specular.x + 1e-5));
    });
}

#[test]
fn the_table_holds_what_the_brdf_reflects_and_a_rough_metal_loses_light() {
    for (n_dot_v, roughness) in [(0.9_f32, 0.5), (0.5, 0.7), (1.0, 1.0)] {
        let v = vec3((1.0 - n_dot_v * n_dot_v).sqrt(), 0.0, n_dot_v);
        let white_metal = Params { base: WHITE, metallic: 1.0, roughness, ..Params::default() };
        let whole = integral(|l| Terms::at(Vec3::Z, l, v, &white_metal).specular.x * l.z);
        let tabled = reflectance(n_dot_v, roughness * roughness).element_sum();
        assert!((whole - tabled).abs() < 0.02 && whole < 1.0, "{whole}, {tabled}");
    }
    assert!((reflectance(1.0, 1.0).element_sum() - (1.0 - 2f32.ln())).abs() < 0.01);
}

#[test]
fn under_half_a_sky_the_last_level_gives_the_share_of_it_that_a_surface_faces() {
    let half = CubeMap::from_fn(256, &mut |face, at| {
        Vec3::splat(f32::from(CubeMap::direction(face, (at.as_vec2() + 0.5) / 256.0).y > 0.0))
    });
    let last = levels(&half).pop().unwrap();
    for_seeds(|rng| {
        let (face, at) = (rng.usize(..6), uvec2(rng.u32(..8), rng.u32(..8)));
        let n = CubeMap::direction(face, (at.as_vec2() + 0.5) / 8.0).normalize();
        assert!((last.light(face, at).x - (0.5 + 0.5 * n.y)).abs() < 0.01);
    });
}
