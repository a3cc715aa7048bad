use crate::support::*;

const SIDE: u32 = 96;

async fn open(query: &str) -> Lab {
    let mut lab = Lab::open(&format!("path-tracing?outside=0&{query}")).await;
    lab.resize(SIDE, SIDE);
    lab
}

fn mean_green(picture: &Picture) -> f32 {
    picture.pixels.iter().map(|it| f32::from(it[1])).sum::<f32>() / picture.pixels.len() as f32
}

#[wasm_bindgen_test]
async fn a_furnace_gives_its_glow_over_one_minus_the_albedo_unless_the_density_is_forgotten() {
    for albedo in [0.0, 0.3, 0.6] {
        let [expected, ..] = displayed(Vec3::splat(0.1 / (1.0 - albedo)));
        let mut lab = open(&format!("room=furnace&bounces=16&albedo={albedo}&samples=1")).await;
        let off = lab.capture().count(|[_, green, _]| (f32::from(green) - expected).abs() > 1.0);
        assert_eq!(off, 0, "{albedo}");
        let uniform = mean_green(&lab.set("sampling=uniform&samples=32").capture());
        assert!((uniform - expected).abs() < 1.5, "{albedo}: {uniform} is not {expected}");
        let undivided = mean_green(&lab.set("no_density=1").capture());
        assert!(albedo == 0.0 || undivided < expected - 15.0, "{albedo}: {undivided}");
    }
}

#[wasm_bindgen_test]
async fn four_times_the_samples_halve_the_difference_between_two_seeds() {
    let mut lab = open("").await;
    let noise = |samples: u32| {
        let [one, other] = [1, 2].map(|seed| {
            lab.set(&format!("samples={samples}")).player.restart(seed);
            lab.capture()
        });
        let squares = one.differences(&other).into_iter().map(|by| f32::from(by).powi(2));
        squares.sum::<f32>().sqrt()
    };
    let [few, more, many] = [8, 32, 128].map(noise);
    assert!(
        (few / more - 2.0).abs() < 0.2 && (more / many - 2.0).abs() < 0.2,
        "{few}, {more}, {many}"
    );
}

#[wasm_bindgen_test]
async fn a_pixel_is_the_mean_of_the_paths_that_are_drawn_for_it() {
    for sampling in ["uniform", "cosine", "light"] {
        let mut lab = open(&format!("sampling={sampling}&samples=24")).await;
        let picture = lab.capture();
        for pixel in [vec2(36.5, 88.5), vec2(8.5, 40.5), vec2(62.5, 66.5), vec2(34.5, 55.5)] {
            let place = (pixel / SIDE as f32 - 0.5) * vec2(2.0, -2.0);
            let mean = lab.set(&format!("pixel={},{}", place.x, place.y)).vec3("mean");
            assert_color(picture.at(pixel), displayed(mean), 2.0);
        }
    }
}

#[wasm_bindgen_test]
async fn averaging_after_gamma_leaves_the_room_dark() {
    let right = mean_green(&open("sampling=cosine").await.capture());
    let wrong = mean_green(&open("sampling=cosine&after_gamma=1").await.capture());
    assert!(right > 60.0 && wrong < right / 4.0, "{right}, {wrong}");
}

#[wasm_bindgen_test]
async fn the_canvas_refines_over_several_frames_to_the_captured_picture_and_then_rests() {
    let query = "samples=5&bounces=1";
    let whole = open(query).await.resize(300, 300).capture();
    let mut lab = open(query).await;
    lab.resize(300, 300).step(0);
    let frames = (0..100).take_while(|_| lab.player.render() != 0).count();
    assert!((3..=16).contains(&frames), "{frames}");
    assert!(lab.canvas(false) == whole);

    // More samples carry on from these, and fewer start again.
    assert!(
        lab.set("samples=7").capture()
            == open("samples=7&bounces=1").await.resize(300, 300).capture()
    );
    assert!(lab.set("samples=5").capture() == whole);
}

#[wasm_bindgen_test]
async fn an_edit_of_a_shader_starts_the_samples_again() {
    let mut lab = open("samples=8").await;
    let before = lab.capture();
    let source = include_str!("../../../shaders/path-tracing/technique.glsl");
    let edited = source.replace("albedo / PI * cosine / density", "vec3(0.0)");
    let path = "shaders/path-tracing/technique.glsl".to_owned();
    assert!(lab.player.set_edits(vec![path], vec![edited], false).is_none());
    assert_eq!(lab.capture().at(vec2(36.0, 88.0)), [0, 0, 0]);
    lab.player.set_edits(Vec::new(), Vec::new(), false);
    assert!(lab.capture() == before);
}
