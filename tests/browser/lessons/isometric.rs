use crate::support::*;

const CORAL: [u8; 3] = [0xff, 0x7a, 0x66];
const KEY: [u8; 3] = [0, 255, 0];
/// A screen of 320 × 200 fills the canvas at two pixels a texel. Picking the player's own tile
/// keeps the arrows out of the way.
const FULL: &str = "isometric?overview=0&stroll=0&width=320&height=200&point=160,100";

/// The walker's hat and the arrow beside it are coral too, so this leaves out the middle.
fn bare_pixels(picture: &Picture) -> usize {
    let (size, width) =
        (vec2(picture.width as f32, picture.height() as f32), picture.width as usize);
    let places = (0..picture.pixels.len()).map(|at| vec2((at % width) as f32, (at / width) as f32));
    places.filter(|&at| at.distance(size / 2.0) > 70.0 && picture.at(at) == CORAL).count()
}

/// The share of the tower at (48, 50) that shows, from the player's (50, 52).
async fn share_of_tower_seen(picture: &Picture) -> f32 {
    let atlas = Picture::load("assets/pixel-art/isometric.png").await;
    let (i, j) = (-2.0, -2.0);
    let corner = vec2(160.0 - 16.0 + (i - j) * 16.0, 100.0 - 8.0 + (i + j) * 8.0 - 48.0);
    let texels = (0..32 * 56).map(|index| vec2((index % 32) as f32, (index / 32) as f32));
    let pairs =
        texels.map(|at| (atlas.at(vec2(192.0, 16.0) + at), picture.at((corner + at) * 2.0)));
    let seen: Vec<bool> =
        pairs.filter(|&(own, _)| own != KEY).map(|(own, drawn)| own == drawn).collect();
    seen.iter().filter(|&&seen| seen).count() as f32 / seen.len() as f32
}

#[wasm_bindgen_test]
async fn a_tower_stands_whole_where_the_formula_puts_it_until_the_order_is_wrong() {
    let mut lab = Lab::open(FULL).await;
    assert_eq!(share_of_tower_seen(&lab.capture()).await, 1.0);
    assert!(share_of_tower_seen(&lab.set("wrong_order=1").capture()).await < 0.8);
}

#[wasm_bindgen_test]
async fn a_tower_hides_the_player_behind_it_but_not_in_front() {
    let mut lab = Lab::open("isometric?overview=0&stroll=0&width=64&height=64&point=0,0").await;
    let hat = |lab: &mut Lab, player| lab.set(player).capture().count(|color| color == CORAL);
    let [behind, in_front, in_the_open] =
        ["player=47,49", "player=49,51", "player=52,52"].map(|player| hat(&mut lab, player));
    assert!(behind < in_front / 2 && in_front == in_the_open, "{behind} {in_front} {in_the_open}");
}

#[wasm_bindgen_test]
async fn the_key_colour_is_left_out() {
    let mut lab = Lab::open(FULL).await;
    assert_eq!(lab.capture().count(|color| color == KEY), 0);
    assert!(lab.set("color_key=0").capture().count(|color| color == KEY) > 50_000);
}

#[wasm_bindgen_test]
async fn no_pixel_is_bare_at_any_size_or_point_of_a_step_until_the_range_is_short() {
    let mut lab = Lab::open("isometric?overview=0").await;
    for (width, height) in [(256, 192), (64, 260), (400, 64), (191, 161), (399, 259), (288, 208)] {
        lab.set(&format!("point={},{}", width / 2, height / 2));
        lab.set(&format!("width={width}&height={height}")).resize(width, height);
        for _ in 0..4 {
            assert_eq!(bare_pixels(&lab.step(15).capture()), 0, "{width} × {height}");
        }
    }
    assert!(bare_pixels(&lab.set("short_range=1").capture()) > 800);
}

#[wasm_bindgen_test]
async fn a_click_picks_the_diamond_and_not_its_rectangle() {
    let mut lab = Lab::open(FULL).await;
    for (point, tile) in [(vec2(174.0, 100.0), "[50,52]"), (vec2(174.0, 106.0), "[51,52]")] {
        lab.player.point(point.x * 2.0, point.y * 2.0, true);
        assert_eq!(lab.readout("picked").to_string(), tile);
    }
}

#[wasm_bindgen_test]
async fn keys_walk_along_the_axes_and_stop_at_a_wall() {
    let mut lab = Lab::open("isometric").await;
    lab.hold("left", 40).hold("up", 400).step(0);
    assert!(lab.query().contains("player=49,49&"), "{}", lab.query());
}
