use crate::support::*;

const CORAL: [u8; 3] = [0xff, 0x7a, 0x66];

/// Bare screen shows as coral. A few flowers and the hat are too, so this counts long runs only.
fn bare_pixels(picture: &Picture) -> usize {
    picture.pixels.chunks(24).filter(|run| run.iter().all(|pixel| pixel[..3] == CORAL)).count() * 24
}

#[wasm_bindgen_test]
async fn a_tile_lands_where_the_formula_puts_it() {
    let atlas = Picture::load("assets/pixel-art/tiles.png").await;
    // A screen of 320 × 200 fills the canvas at two pixels a texel.
    let picture =
        Lab::open("scrolling-map?overview=0&stroll=0&width=320&height=200&player=521,503")
            .await
            .capture();
    // The red cottage stands at cell (29, 26), and is at (96, 64) in the atlas.
    let corner = vec2(29.0, 26.0) * 16.0 - vec2(521.0, 503.0) + vec2(160.0, 100.0);
    for texel in
        (0..36 * 36).map(|index| vec2(6.0 + (index % 36) as f32, 9.0 + (index / 36) as f32))
    {
        let expected = atlas.pixels[(64 + texel.y as usize) * 256 + 96 + texel.x as usize];
        assert!(expected[3] == 0 || picture.at((corner + texel) * 2.0) == expected[..3], "{texel}");
    }
}

#[wasm_bindgen_test]
async fn a_huge_map_makes_the_same_draws_as_a_small_one() {
    let mut outlines = Vec::new();
    for query in ["size=64", "size=4096&player=33289,33285"] {
        let mut lab = Lab::open(&format!("scrolling-map?{query}")).await;
        assert_eq!(lab.number("drawn"), 19.0 * 11.0);
        outlines.push(lab.player.outline());
    }
    assert_eq!(outlines[0], outlines[1]);
}

#[wasm_bindgen_test]
async fn no_seam_opens_between_tiles_at_a_fractional_zoom() {
    // Open water has no red to speak of; the bare screen behind it has.
    let mut lab = Lab::open("scrolling-map?overview=0&stroll=0&width=100&height=64").await;
    for step in 0..16 {
        lab.resize(97 - step, 63).set(&format!("player={},160", 192.0 + step as f32 / 16.0));
        let picture = lab.capture();
        let row = (2..picture.width - 2).map(|x| picture.at(vec2(x as f32, 50.0)));
        assert!(row.into_iter().all(|pixel| pixel != CORAL), "step {step}");
    }
}

#[wasm_bindgen_test]
async fn a_held_key_walks_60_pixels_a_second_and_the_link_follows() {
    let mut lab = Lab::open("scrolling-map").await;
    lab.hold("up", 120).step(0);
    assert!(lab.query().contains("player=521,457&stroll=0"), "{}", lab.query());
}

#[wasm_bindgen_test]
async fn half_a_screen_each_way_leaves_bare_strips() {
    let mut lab = Lab::open("scrolling-map?overview=0").await;
    assert_eq!(bare_pixels(&lab.capture()), 0);
    assert!(bare_pixels(&lab.set("half_screen=1").capture()) > 10_000);
}
