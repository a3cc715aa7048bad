use crate::support::*;

/// At 640 × 400 the screen is 320 × 200, and shows the map's rows from y = 120.
const STILL: &str = "parallax?stroll=0&guides=0";

/// How far left a row of the picture moves, in the game's pixels, when the camera goes 40 right.
fn slide(lab: &mut Lab, y: f32, is_layer: fn([u8; 3]) -> bool) -> usize {
    let [before, after] = [240, 280].map(|camera| {
        let picture = lab.set(&format!("camera={camera}")).capture();
        (0..320).map(|x| is_layer(picture.at(vec2(x as f32, y) * 2.0))).collect::<Vec<_>>()
    });
    assert!(before.contains(&true) && before.contains(&false));
    (0..100).find(|&by| before[by..by + 220] == after[..220]).unwrap()
}

#[wasm_bindgen_test]
async fn a_mountain_tile_lands_where_the_formula_puts_it() {
    let atlas = Picture::load("assets/pixel-art/parallax.png").await;
    let picture = Lab::open(&format!("{STILL}&camera=400")).await.capture();
    // The range starts at cell (0, 10), and is at the top left of the atlas.
    let mut compared = 0;
    for texel in (0..200 * 48).map(|index| vec2(150.0 + (index % 200) as f32, (index / 200) as f32))
    {
        if atlas.pixels[texel.y as usize * 512 + texel.x as usize][3] > 0 {
            let on_screen = texel + vec2(-400.0 * 0.25, 160.0 - 120.0);
            assert_eq!(picture.at(on_screen * 2.0), atlas.at(texel), "{texel}");
            compared += 1;
        }
    }
    assert!(compared > 2000);
}

#[wasm_bindgen_test]
async fn far_layers_slide_less_until_the_speeds_are_reversed() {
    let rock: fn([u8; 3]) -> bool = |[r, _, b]| r < 130 && b < 215;
    let fern: fn([u8; 3]) -> bool = |[r, _, _]| r < 60;
    let mut lab = Lab::open(STILL).await;
    assert_eq!([slide(&mut lab, 85.0, rock), slide(&mut lab, 196.0, fern)], [10, 64]);
    lab.set("reversed=1");
    assert_eq!([slide(&mut lab, 85.0, rock), slide(&mut lab, 196.0, fern)], [40, 4]);
}

#[wasm_bindgen_test]
async fn the_probe_reads_minus_one_in_the_sky_and_a_tile_on_the_mountain() {
    let mut lab = Lab::open("parallax?stroll=0&camera=400&probe=0.5,0.1").await;
    assert_eq!(lab.number("id"), -1.0);
    // (100 + 160, 120 + 60) is in cell (16, 11): the second row of the atlas's 32 columns.
    assert_eq!(lab.drag("probe", vec2(0.0, 80.0)).number("id"), 32.0 + 16.0);
}

#[wasm_bindgen_test]
async fn keys_move_the_camera_and_an_arrows_tip_sets_its_speed() {
    let mut lab = Lab::open("parallax").await;
    lab.hold("right", 120).step(0).drag("speed", vec2(-64.0, 0.0));
    assert!(lab.query().contains("camera=300&stroll=0&apart=0&clouds=0.6&"), "{}", lab.query());
}
