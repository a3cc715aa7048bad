use crate::support::*;

const ALONE: &str = "ray-tracing?outside=0&samples=1";
const LAMP: Vec3 = vec3(-3.0, 3.8, 1.6);
const RED_BALL: Vec3 = vec3(-1.3, 0.33, 1.2);

fn sight() -> Sight {
    Sight::new(vec2(640.0, 400.0), Vec3::Y * 0.75, 15.0, 5.6)
        .seeing(2.0 * 0.42f32.atan().to_degrees())
}

/// The lamp and the constant light on a matte surface, through the haze.
fn matte(paint: Vec3, point: Vec3, normal: Vec3, is_lit: bool) -> [f32; 3] {
    let to_lamp = LAMP - point;
    let lamp = 26.0 * f32::from(is_lit) * normal.dot(to_lamp) / to_lamp.length().powi(3);
    displayed(
        paint * (vec3(1.0, 0.9, 0.74) * lamp + vec3(0.12, 0.15, 0.22) * (1.0 + 0.3 * normal.y)),
    )
}

#[wasm_bindgen_test]
async fn a_ball_and_its_shadow_have_the_light_that_the_formula_gives() {
    let picture = Lab::open(ALONE).await.capture();
    let normal = vec3(0.0, 0.6, 0.8);
    let point = RED_BALL + 0.33 * normal;
    assert_color(
        picture.at(sight().pixel(point)),
        matte(vec3(0.85, 0.12, 0.07), point, normal, true),
        3.0,
    );

    // The ball stands between the second point and the lamp.
    let pale = vec3(0.62, 0.57, 0.47);
    for (point, is_lit) in [(vec3(-0.8, 0.0, 1.9), true), (vec3(-0.92, 0.0, 1.2), false)] {
        let square = (point.x * 1.25 + 0.5).floor() + (point.z * 1.25).floor();
        let paint = if square.rem_euclid(2.0) == 1.0 { pale } else { vec3(0.025, 0.09, 0.16) };
        assert_color(picture.at(sight().pixel(point)), matte(paint, point, Vec3::Y, is_lit), 3.0);
    }
}

#[wasm_bindgen_test]
async fn the_shader_finds_the_model_where_the_cpu_does_and_after_as_many_tests() {
    let mut lab = Lab::open(&format!("{ALONE}&shadows=0")).await;
    let picture = lab.capture();
    let cost = lab.set("mode=cost").capture();
    let (mut on_model, mut wrong, mut counted, mut miscounted) = (0, 0, 0, 0);
    lab.resize(16, 10);
    for index in 0..150 {
        let pixel = vec2(385.5 + (index % 15) as f32 * 9.0, 110.5 + (index / 15) as f32 * 11.0);
        let place = (pixel - vec2(320.0, 200.0)) / vec2(200.0, -200.0);
        lab.set(&format!("mode=picture&pixel={},{}", place.x, place.y));
        let ([red, _, blue], is_model) = (picture.at(pixel), lab.readout("thing") == "model");
        on_model += u32::from(is_model);
        wrong += u32::from(is_model != (red / 3 * 2 > blue));
        // From 20 tests to 70, green rises steadily.
        let tests = lab.set("mode=cost").number("tests");
        if (20.0..=70.0).contains(&tests) {
            let green = 255.0 * (0.3 + 0.54 * (tests - 20.0) / 50.0);
            counted += 1;
            miscounted += u32::from((f32::from(cost.at(pixel)[1]) - green).abs() > 1.0);
        }
    }
    assert!(on_model > 40 && wrong <= 3, "{on_model}, {wrong}");
    assert!(counted > 15 && miscounted <= 2, "{counted}, {miscounted}");
}

#[wasm_bindgen_test]
async fn the_size_of_a_leaf_changes_the_cost_and_not_the_picture() {
    let mut lab = Lab::open(&format!("{ALONE}&pixel=0.5,0.1&leaf=1")).await;
    let (fine, few) = (lab.resize(240, 150).capture(), lab.number("tested"));
    let (coarse, many) = (lab.set("leaf=64").capture(), lab.number("tested"));
    assert!(many > 5.0 * few && coarse.share_differing(&fine, 2) < 0.0005, "{few}, {many}");
}

#[wasm_bindgen_test]
async fn rays_that_start_on_their_surface_speckle_the_balls() {
    let right = Lab::open(ALONE).await.capture();
    let wrong = Lab::open(&format!("{ALONE}&no_lift=1")).await.capture();
    assert!(wrong.share_differing_in(&right, 24, [170, 120, 400, 310]) > 0.15);
}

#[wasm_bindgen_test]
async fn without_total_reflection_the_bubble_has_a_black_rim() {
    let black = |picture: Picture| picture.count(|color| color.iter().all(|&level| level < 45));
    let right = black(Lab::open(ALONE).await.capture());
    let wrong = black(Lab::open(&format!("{ALONE}&no_total_reflection=1")).await.capture());
    assert!(wrong > right + 500, "{right}, {wrong}");
}
