use crate::support::*;

const EMPTY: [u8; 3] = [0x15, 0x1b, 0x2b];

/// The colours of Rust's 24 × 24 pixels and of the GPU's, row by row.
fn screens(lab: &mut Lab) -> [Vec<[u8; 3]>; 2] {
    let picture = lab.capture();
    // Each is 13 pixels of the canvas wide, and a title stands on the middle of its screen's top.
    ["rust", "gpu"].map(|title| {
        let corner = lab.locate("labels", title) - vec2(12.0 * 13.0, 0.0);
        let centre = |i: u32| corner + (vec2((i % 24) as f32, (i / 24) as f32) + 0.5) * 13.0;
        (0..24 * 24).map(|i| picture.at(centre(i))).collect()
    })
}

fn differing(lab: &mut Lab, levels: u8) -> usize {
    let [ours, theirs] = screens(lab);
    let differs = |(a, b): &(&[u8; 3], &[u8; 3])| (0..3).any(|i| a[i].abs_diff(b[i]) > levels);
    ours.iter().zip(&theirs).filter(differs).count()
}

#[wasm_bindgen_test]
async fn rust_and_the_gpu_give_each_pixel_to_the_same_triangles() {
    let (mut lab, mut rng) = (Lab::open("rasteriser").await, fastrand::Rng::with_seed(1));
    lab.set("topic=ties&paint=flat&guides=0");
    let mut covered = 0;
    for round in 0..60 {
        // Halves make many ties, and tenths have to be snapped.
        let parts = if round % 2 == 0 { 2 } else { 10 };
        let mut number = || rng.u32(0..=24 * parts) as f32 / parts as f32;
        let query = ["a", "b", "c", "d"].map(|key| format!("{key}={},{}", number(), number()));
        assert_eq!(differing(lab.set(&query.join("&")), 2), 0, "{query:?}");
        let on_the_gpu = screens(&mut lab)[1].iter().filter(|&&color| color != EMPTY).count();
        assert_eq!(lab.number("covered"), on_the_gpu as f32);
        covered += on_the_gpu;
        lab.breathe().await;
    }
    assert!(covered > 3000);
}

#[wasm_bindgen_test]
async fn bresenhams_line_is_the_gpus_band_in_every_direction() {
    let mut lab = Lab::open("rasteriser?topic=line&guides=0&from=11,11").await;
    // With an odd run, the line never passes halfway between two centres.
    for to in ["22,15", "15,22", "4,22", "0,13", "0,2", "9,0", "17,0", "22,11", "0,0"] {
        assert_eq!(differing(lab.set(&format!("to={to}")), 0), 0, "{to}");
        assert_eq!(screens(&mut lab)[0].iter().filter(|&&color| color != EMPTY).count(), 12);
    }
}

#[wasm_bindgen_test]
async fn a_pixel_is_the_corners_colours_weighted_by_areas() {
    let mut lab =
        Lab::open("rasteriser?topic=weights&paint=colours&guides=0&a=4,2&b=22,10&c=6,22").await;
    let corners = [vec3(255.0, 122.0, 102.0), vec3(155.0, 219.0, 77.0), vec3(98.0, 174.0, 255.0)];
    let blend = (corners[0] * 130.0 + corners[1] * 113.0 + corners[2] * 101.0) / 344.0;
    let expected = Vec3::from(EMPTY.map(f32::from)) + blend * 0.85;
    assert_color(screens(&mut lab)[0][10 * 24 + 10], expected.into(), 1.0);
}

#[wasm_bindgen_test]
async fn the_floor_is_the_gpus_unless_perspective_is_ignored() {
    let mut lab = Lab::open("rasteriser?guides=0").await;
    assert_eq!(differing(&mut lab, 3), 0);
    assert!(differing(lab.set("affine=1&detail=1"), 24) > 60);
}

#[wasm_bindgen_test]
async fn without_the_tie_rule_the_shared_edge_is_drawn_twice() {
    let mut lab = Lab::open("rasteriser?topic=ties&paint=flat&guides=0").await;
    assert_eq!(lab.number("twice"), 0.0);
    assert_eq!(lab.set("no_tie_rule=1").number("twice"), 16.0);
    let [ours, theirs] = screens(&mut lab);
    assert!((7..22).all(|i| ours[i * 25][2] > theirs[i * 25][2] + 80));
}
