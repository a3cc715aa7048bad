use crate::support::*;

/// A picture of 79.5 × 49.5 large pixels, each 8 wide, with the scene's origin at (40, 25).
const ONE_PANEL: &str = "anti-aliasing?guides=0&moving=0&lean=0&pixels=48";
const SKY: Vec3 = vec3(43.0, 58.0, 103.0);
const SEA: Vec3 = vec3(63.0, 151.0, 201.0);

async fn picture(query: &str) -> Picture {
    Lab::open(&format!("{ONE_PANEL}&{query}")).await.capture()
}

fn large_pixel(picture: &Picture, column: u32, row: u32) -> [u8; 3] {
    picture.at(vec2(6.0 + 8.0 * column as f32, 394.0 - 8.0 * row as f32))
}

/// The share of a large pixel that lies under the horizon, y = −0.64 − 0.05 x, by thin slices.
fn exact_sea(column: u32, row: u32) -> f32 {
    let horizon = |x: f32| 25.0 - 0.64 * 24.0 - 0.05 * (x - 40.0);
    let slice =
        |at| (horizon(column as f32 + (at as f32 + 0.5) / 100.0) - row as f32).clamp(0.0, 1.0);
    (0..100).map(slice).sum::<f32>() / 100.0
}

/// For each pixel on the open horizon to the left of the boat: its share of sea, and the exact one.
fn horizon(picture: &Picture) -> Vec<(f32, f32)> {
    let pixels = (0..18).flat_map(|column| (10..13).map(move |row| (column, row)));
    let shares = pixels.map(|(column, row)| {
        let blue = f32::from(large_pixel(picture, column, row)[2]);
        ((blue - SKY.z) / (SEA.z - SKY.z), exact_sea(column, row))
    });
    shares.collect()
}

fn worst_error(picture: &Picture) -> f32 {
    horizon(picture).iter().map(|(share, exact)| (share - exact).abs()).fold(0.0, f32::max)
}

#[wasm_bindgen_test]
async fn coverage_is_within_half_a_samples_row_of_the_exact_area() {
    for (query, bounds) in [
        ("method=one", 0.4..0.5),
        ("method=super&pattern=square", 0.2..0.28),
        ("method=multi&pattern=square", 0.2..0.28),
        ("method=super", 0.0..0.16),
        ("method=multi", 0.0..0.16),
    ] {
        let error = worst_error(&picture(query).await);
        assert!(bounds.contains(&error), "{query}: {error}");
    }
}

#[wasm_bindgen_test]
async fn the_edge_filter_softens_the_steps_and_leaves_flat_colour_alone() {
    let (plain, filtered) = (picture("method=one").await, picture("method=filter").await);
    let squared = |picture| horizon(picture).iter().map(|(a, b)| (a - b).powi(2)).sum::<f32>();
    assert!(squared(&filtered) < 0.8 * squared(&plain));
    assert_color(large_pixel(&filtered, 5, 40), SKY.to_array(), 0.0);
}

#[wasm_bindgen_test]
async fn the_numbers_shown_are_those_of_the_pixel() {
    let mut lab = Lab::open(&format!("{ONE_PANEL}&method=multi")).await;
    for column in [2, 7, 12] {
        lab.set(&format!("probe={},{}", (column as f32 - 39.5) / 24.0, (11.5 - 25.0) / 24.0));
        assert!((lab.number("exact") - exact_sea(column, 11)).abs() < 1e-3);
        let color = SKY.lerp(SEA, lab.number("estimate"));
        assert_color(large_pixel(&lab.capture(), column, 11), color.to_array(), 1.0);
    }
}

#[wasm_bindgen_test]
async fn multisampling_keeps_a_shaders_false_stripes_unless_the_shader_fades_them() {
    let mut contrasts = Vec::new();
    for (method, trusts) in [("one", 1), ("multi", 1), ("super", 1), ("multi", 0)] {
        let query = format!("method={method}&frequency=0.9&trust_multisampling={trusts}");
        let picture = picture(&query).await;
        let greens = Vec::from_iter((20..31).map(|row| large_pixel(&picture, 36, row)[1]));
        contrasts.push(greens.iter().max().unwrap() - greens.iter().min().unwrap());
    }
    let [one, multi, supersampled, faded] = contrasts[..] else { unreachable!() };
    assert!(one > 110 && multi == one && supersampled < 20 && faded == 0, "{contrasts:?}");
}

#[wasm_bindgen_test]
async fn the_canvas_shows_what_a_capture_does_even_when_it_is_multisampled() {
    let mut lab = Lab::open("anti-aliasing?guides=0").await;
    assert!(lab.capture() == lab.canvas(true));
}

#[wasm_bindgen_test]
async fn one_sample_cannot_tell_a_wave_from_its_alias() {
    // The samples lie at halves, so 2 − f gives the very values that f does.
    let (slow, fast) = ("subject=signal&frequency=0.6", "subject=signal&frequency=1.4");
    let (slow, fast) = (picture(slow).await, picture(fast).await);
    assert!(slow.share_differing_in(&fast, 24, [30, 200, 620, 250]) > 0.5);
    assert_eq!(slow.share_differing_in(&fast, 1, [30, 265, 620, 315]), 0.0);
}
