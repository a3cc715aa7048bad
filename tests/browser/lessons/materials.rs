use std::f32::consts::PI;

use crate::support::*;

const BALL: &str = "materials?subject=one&guides=0&camera=0,0,5&light_bearing=30&light_height=0";
const PIXELS: [Vec2; 4] =
    [vec2(350.5, 200.5), vec2(335.5, 180.5), vec2(390.5, 230.5), vec2(280.5, 200.5)];
/// The light of the sRGB colour `ffbc00`.
const BASE: Vec3 = vec3(1.0, 0.5029, 0.0);

/// The lesson shows 0.68 up for each unit of distance.
fn sight() -> Sight {
    Sight::new(vec2(640.0, 400.0), Vec3::ZERO, 0.0, 5.0).seeing(2.0 * 0.34_f32.atan().to_degrees())
}

/// Appendix B of the glTF 2.0 specification, in its form with a visibility term.
fn appendix_b(n: Vec3, l: Vec3, v: Vec3, alpha: f32, f0: Vec3, c_diff: Vec3) -> Vec3 {
    let (h, a2) = ((l + v).normalize(), alpha * alpha);
    let d = a2 / (PI * (n.dot(h).powi(2) * (a2 - 1.0) + 1.0).powi(2));
    let half = |x: Vec3| 1.0 / (n.dot(x).abs() + (a2 + (1.0 - a2) * n.dot(x).powi(2)).sqrt());
    let f = f0 + (1.0 - f0) * (1.0 - v.dot(h).abs()).powi(5);
    (1.0 - f) * c_diff / PI + f * d * half(l) * half(v)
}

#[wasm_bindgen_test]
async fn a_lit_pixel_follows_gltfs_appendix_b_and_each_mistake_changes_its_own_term() {
    let (l, plastic) = (vec3(0.5, 0.0, 0.75_f32.sqrt()), Vec3::splat(0.04));
    let mut lab = Lab::open(&format!("{BALL}&base=ffbc00&ambient=0&intensity=0.6")).await;
    for (query, alpha, f0, c_diff) in [
        ("metallic=0&roughness=0.4", 0.16, plastic, BASE),
        ("metallic=1&roughness=0.6", 0.36, BASE, Vec3::ZERO),
        ("not_squared=1", 0.6, BASE, Vec3::ZERO),
        ("not_squared=0&painted_metal=1", 0.36, BASE, BASE),
    ] {
        let picture = lab.set(query).capture();
        for pixel in PIXELS {
            let n = sight().on_ball(pixel);
            let brdf = appendix_b(n, l, (sight().eye - n).normalize(), alpha, f0, c_diff);
            assert_color(picture.at(pixel), displayed(brdf * 0.6 * n.dot(l)), 3.0);
        }
    }
}

#[wasm_bindgen_test]
async fn under_even_light_white_paint_and_a_white_mirror_vanish_and_a_rough_metal_does_not() {
    let mut lab = Lab::open(&format!("{BALL}&base=ffffff&intensity=0")).await;
    let no_model_but_a_panorama = [vec![0, 1], cube_map(|_| Vec3::splat(0.25))].concat();
    lab.player.open("lit_model", Some(no_model_but_a_panorama[..].into()));
    for (query, share) in [
        ("metallic=0&roughness=0.5", 1.0),
        ("metallic=1&roughness=0.05", 1.0),
        ("roughness=1", 0.32),
    ] {
        let middle = lab.set(query).capture().at(vec2(320.0, 200.0));
        assert_color(middle, displayed(Vec3::splat(0.25 * share)), 3.0);
    }
}
