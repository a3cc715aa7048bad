use crate::support::*;

/// Cells are 100 pixels wide, and the centre of each hundredth pixel is a point of the lattice.
const GRID: &str = "guides=0&centre=3.195,1.995&octaves=1";

fn lattice_points() -> impl Iterator<Item = Vec2> {
    (1..6).flat_map(|x| (1..4).map(move |y| vec2(x as f32, y as f32) * 100.0))
}

#[wasm_bindgen_test]
async fn gradient_noise_is_zero_at_the_lattice_points_and_only_there() {
    let picture = Lab::open(&format!("noise?paint=grey&{GRID}")).await.capture();
    for point in lattice_points() {
        assert_color(picture.at(point), [127.5; 3], 1.0);
    }
    assert!(picture.count(|[grey, ..]| grey.abs_diff(128) > 20) > 640 * 400 / 2);
}

#[wasm_bindgen_test]
async fn value_noise_is_the_faded_blend_of_its_corners() {
    let picture = Lab::open(&format!("noise?paint=grey&kind=value&{GRID}")).await.capture();
    let fade = |t: f32| 6.0 * t.powi(5) - 15.0 * t.powi(4) + 10.0 * t.powi(3);
    for corner in lattice_points().map(|point| point - 100.0) {
        let (u, v) = (fade(0.3), fade(0.8));
        let grey = |x, y| f32::from(picture.at(corner + vec2(x, y))[0]);
        let expected = (1.0 - v) * ((1.0 - u) * grey(0.0, 0.0) + u * grey(100.0, 0.0))
            + v * ((1.0 - u) * grey(0.0, 100.0) + u * grey(100.0, 100.0));
        assert_color(picture.at(corner + vec2(30.0, 80.0)), [expected; 3], 1.5);
    }
}

#[wasm_bindgen_test]
async fn the_read_out_is_what_the_gpu_draws() {
    let mut lab = Lab::open(&format!("noise?paint=grey&{GRID}&octaves=4&gain=0.6&warp=0.5")).await;
    for kind in ["hash", "value", "gradient"] {
        for pixel in [vec2(123.0, 77.0), vec2(431.0, 316.0), vec2(608.0, 161.0)] {
            let probe = format!("kind={kind}&probe={},{}", pixel.x / 100.0, pixel.y / 100.0);
            let n = lab.set(&probe).number("n");
            assert_color(lab.capture().at(pixel), [127.5 + 127.5 * n; 3], 1.5);
        }
    }
}

#[wasm_bindgen_test]
async fn the_light_on_the_land_jumps_at_the_lattice_only_with_a_linear_fade() {
    let mut lab = Lab::open(&format!("noise?paint=land&kind=value&{GRID}")).await;
    let mut creased = |query| {
        let picture = lab.set(query).capture();
        let green = |x: u32, y: u32| picture.at(vec2(x as f32, y as f32))[1];
        let lines = (1..6).flat_map(|x| (0..400).map(move |y| (100 * x, y)));
        lines.filter(|&(x, y)| green(x - 1, y).abs_diff(green(x, y)) > 12).count()
    };
    assert_eq!(creased(""), 0);
    assert!(creased("linear_fade=1") > 200);
}
