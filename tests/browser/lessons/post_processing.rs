use crate::support::*;

const SIZE: (u32, u32) = (320, 200);

async fn fair(query: &str) -> Lab {
    let mut lab = Lab::open(&format!("post-processing?guides=0&pixel=2&{query}")).await;
    lab.resize(SIZE.0, SIZE.1);
    lab
}

/// The light of the scene's pixels, 160 to a row, or `None` where it may be above 1.
fn scene(lab: &mut Lab) -> Vec<Option<Vec3>> {
    lab.player.set_view("color", Some(1), true);
    let picture = lab.capture();
    lab.player.set_view("color", None, false);
    let light = |index: u32| {
        let bytes = picture.at(vec2((index % 160) as f32, (index / 160) as f32) * 2.0);
        let root = Vec3::from(bytes.map(f32::from)) / 255.0;
        (root.max_element() < 0.8).then(|| root * root)
    };
    (0..160 * 100).map(light).collect()
}

/// Compares the picture with a convolution on the CPU. `weight` is given a step right and down.
#[track_caller]
fn assert_convolved(lab: &mut Lab, radius: i32, weight: impl Fn(i32, i32) -> f32) {
    let (scene, picture, mut compared) = (scene(lab), lab.capture(), 0);
    for (x, y) in (radius..160 - radius).flat_map(|x| (radius..100 - radius).map(move |y| (x, y))) {
        let steps = (-radius..=radius).flat_map(|i| (-radius..=radius).map(move |j| (i, j)));
        let terms =
            steps.map(|(i, j)| Some(scene[((y + j) * 160 + x + i) as usize]? * weight(i, j)));
        if let Some(sum) = terms.sum::<Option<Vec3>>() {
            let pixel = vec2(x as f32, y as f32) * 2.0;
            assert_color(picture.at(pixel), displayed(sum.max(Vec3::ZERO)), 3.0);
            compared += 1;
        }
    }
    assert!(compared > 8000, "{compared}");
}

#[wasm_bindgen_test]
async fn a_lopsided_kernel_gives_the_convolution_and_needs_its_total() {
    let rows = [[1.0, 2.0, 0.0], [0.0, 3.0, -1.0], [0.0, 0.0, 0.5]];
    let weight = |i: i32, j: i32| rows[(j + 1) as usize][(i + 1) as usize];
    let mut lab = fair("effect=kernel&top=1,2,0&middle=0,3,-1&bottom=0,0,0.5").await;
    assert_convolved(&mut lab, 1, |i, j| weight(i, j) / 5.5);
    assert_convolved(lab.set("not_normalised=1"), 1, weight);
}

#[wasm_bindgen_test]
async fn two_passes_equal_one_and_both_are_the_gaussian() {
    let mut lab = fair("effect=blur&radius=3").await;
    let bell = |i: i32, j: i32| (-(i * i + j * j) as f32 / 2.0).exp() / 6.2797;
    assert_convolved(&mut lab, 3, bell);
    let two = lab.set("radius=6").capture();
    assert_eq!(lab.set("separable=0").capture().share_differing(&two, 4), 0.0);
}

#[wasm_bindgen_test]
async fn the_sum_at_a_pixel_is_what_the_gpu_draws_there() {
    let mut lab = fair("effect=kernel&top=1,2,0&middle=0,3,1&bottom=0,0,1").await;
    for place in [vec2(0.705, 0.535), vec2(0.753, 0.575), vec2(0.103, 0.105)] {
        let green = lab.set(&format!("probe={},{}", place.x, place.y)).number("result");
        let drawn = lab.capture().at(place * vec2(320.0, 200.0))[1];
        assert!((f32::from(drawn) - displayed(Vec3::splat(green))[0]).abs() <= 3.0, "{place}");
    }
}

#[wasm_bindgen_test]
async fn bulbs_glow_unless_the_scene_is_clamped_first() {
    let mut lab = fair("").await;
    let mut glow = |query: &str| {
        let plain = lab.set(query).set("strength=0").capture();
        lab.set("strength=1").capture().share_differing(&plain, 8)
    };
    assert!(glow("") > 0.1);
    assert_eq!(glow("clamp_first=1"), 0.0);
}
