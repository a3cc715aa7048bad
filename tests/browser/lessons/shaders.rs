use crate::support::*;

const SUN: [u8; 3] = [255, 237, 179];

async fn picture(query: &str) -> Picture {
    Lab::open(&format!("shaders?guides=0&{query}")).await.capture()
}

/// Centres of pixels all over a picture of 640 × 400, each with its place in the picture's units.
fn places() -> impl Iterator<Item = (Vec2, Vec2)> {
    let mut rng = fastrand::Rng::with_seed(21);
    (0..500).map(move |_| {
        let pixel = vec2(rng.u32(0..640) as f32, rng.u32(0..400) as f32) + 0.5;
        (pixel, vec2(pixel.x - 320.0, 200.0 - pixel.y) / 200.0)
    })
}

#[wasm_bindgen_test]
async fn the_first_layer_paints_each_pixels_place_and_the_swizzle_moves_red_to_blue() {
    let (plain, swapped) = (picture("layers=1").await, picture("layers=1&swap=1").await);
    for (pixel, p) in places() {
        let [red, green] = (255.0 * p.clamp(Vec2::ZERO, Vec2::ONE)).to_array();
        assert_color(plain.at(pixel), [red, green, 0.0], 1.0);
        assert_color(swapped.at(pixel), [0.0, green, red], 1.0);
    }
}

#[wasm_bindgen_test]
async fn sky_and_sun_are_what_the_formulas_give() {
    let picture = picture("layers=3&bands=5&sun=0.5,0.1&radius=0.5&blur=0.3").await;
    for (pixel, p) in places() {
        let height = ((p.y + 0.2).clamp(0.0, 1.0) * 5.0).floor() / 5.0;
        let sky = vec3(1.0 - 0.8 * height, 0.6 - 0.4 * height, 0.4 + 0.1 * height);
        let t = ((p.distance(vec2(0.5, 0.1)) - 0.2) / 0.6).clamp(0.0, 1.0);
        let color = vec3(1.0, 0.93, 0.7).lerp(sky, 3.0 * t * t - 2.0 * t * t * t);
        assert_color(picture.at(pixel), (255.0 * color).to_array(), 1.0);
    }
}

#[wasm_bindgen_test]
async fn the_numbers_shown_are_those_of_the_pixel_under_the_point() {
    let mut lab = Lab::open("shaders?guides=0&layers=3&blur=0.2&probe=0.4525,0.5025").await;
    assert!(lab.vec2("at").abs_diff_eq(vec2(410.5, 300.5), 1e-3));
    let color = lab.vec3("sky").lerp(vec3(1.0, 0.93, 0.7), lab.number("mask"));
    assert_color(lab.capture().at(vec2(410.5, 99.5)), (255.0 * color).to_array(), 1.0);
}

#[wasm_bindgen_test]
async fn the_sun_is_round_unless_the_aspect_is_ignored() {
    for (ignored, stretch) in [(0, 1.0), (1, 1.6)] {
        let picture = picture(&format!("layers=3&edge=step&aspect_ignored={ignored}")).await;
        let area = picture.count(|color| (0..3).all(|it| color[it].abs_diff(SUN[it]) <= 1));
        let expected = std::f32::consts::PI * 60.0 * 60.0 * stretch;
        assert!((area as f32 / expected - 1.0).abs() < 0.01, "{area}");
    }
}

#[wasm_bindgen_test]
async fn dividing_ints_leaves_the_horizons_colour_high_in_the_sky() {
    let high = vec2(100.0, 60.0);
    assert_color(picture("layers=2&bands=4").await.at(high), [102.0, 76.5, 121.1], 1.0);
    assert_color(picture("layers=2&integer_division=1").await.at(high), [255.0, 153.0, 102.0], 1.0);
}

#[wasm_bindgen_test]
async fn a_square_canvas_shows_the_stretched_sun_too() {
    let mut lab = Lab::open("shaders?guides=0&layers=3&edge=step&aspect_ignored=1").await;
    let picture = lab.resize(400, 400).capture();
    let centre = vec2(290.0, 119.0);
    assert_color(picture.at(centre + Vec2::X * 55.0), SUN.map(f32::from), 1.0);
    assert!(picture.at(centre + Vec2::Y * 55.0)[1] < 200);
}
