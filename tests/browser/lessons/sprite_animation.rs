use crate::support::*;

/// At 640 × 400 the field has three pixels a texel.
const ZOOM: f32 = 3.0;

#[wasm_bindgen_test]
async fn each_direction_draws_the_cell_that_the_formula_names() {
    let sheet = Picture::load("assets/pixel-art/walker.png").await;
    let mut lab = Lab::open("sprite-animation?demo=0&position=48,28&onion_skin=0").await;
    assert_eq!(lab.number("frames"), 12.0);
    for (row, key) in ["up", "right", "down", "left"].into_iter().enumerate() {
        for column in [2, 1, 0, 1] {
            let picture = lab.hold(key, 1).capture();
            let corner = lab.locate("handles", "position").round();
            assert_eq!(lab.number("row"), row as f32);
            // The outermost texels lie under the diagram's amber box.
            for (x, y) in (2..22).flat_map(|y| (2..14).map(move |x| (x, y))) {
                let texel = sheet.pixels[(row * 24 + y) * 48 + column * 16 + x];
                let drawn = picture.at(corner + vec2(x as f32, y as f32) * ZOOM);
                assert!(texel[3] == 0 || drawn == texel[..3], "{key} {column} at {x}, {y}");
            }
        }
    }
}

#[wasm_bindgen_test]
async fn a_key_takes_over_from_the_demo_and_the_link_follows() {
    let mut lab = Lab::open("sprite-animation").await;
    let x = lab.number("x");
    lab.hold("down", 120).step(0);
    assert!(lab.query().contains(&format!("position={x},48&demo=0")), "{}", lab.query());
    lab.drag("position", vec2(-10.0, -20.0) * ZOOM);
    assert_eq!([lab.number("x"), lab.number("y")], [x - 10.0, 28.0]);
}

#[wasm_bindgen_test]
async fn clamping_to_the_screen_lets_the_walker_leave() {
    for (pitfall, furthest) in [(0, [104.0, 56.0]), (1, [120.0, 80.0])] {
        let mut lab = Lab::open(&format!("sprite-animation?clamp_to_screen={pitfall}")).await;
        assert_eq!(lab.number("x") == 120.0, pitfall == 1, "it shows at once");
        lab.hold("right", 600).hold("down", 600);
        assert_eq!([lab.number("x"), lab.number("y")], furthest);
    }
}

#[wasm_bindgen_test]
async fn steps_tied_to_key_repeat_freeze_and_then_sprint() {
    for (pitfall, expected) in [(0, [16.0, 32.0]), (1, [4.0, 64.0])] {
        let link = format!("sprite-animation?demo=0&position=0,0&key_repeat={pitfall}");
        let mut lab = Lab::open(&link).await;
        lab.player.key("right", true);
        let after_the_delay = lab.step(60).number("x");
        for _ in 0..15 {
            lab.player.key("right", true);
            lab.step(4);
        }
        assert_eq!([after_the_delay, lab.number("x")], expected);
    }
}
