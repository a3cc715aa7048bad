use crate::support::*;

/// On the canvas of 640 × 400, the land has all that is to the right of this.
const VIEW_LEFT: f32 = 192.0;
/// From above and with no sea, so that nothing hides or tints the ground.
const OVERHEAD: &str = "terrain?sea=0&camera=0,85,200";

/// The mean difference between neighbouring pixels, in a patch of 40 × 20.
fn roughness(picture: &Picture, corner: Vec2) -> f32 {
    let green = |at: Vec2| f32::from(picture.at(corner + at)[1]);
    let places = (0..800).map(|index| vec2((index % 40) as f32, (index / 40) as f32));
    places.map(|at| (green(at) - green(at + Vec2::Y)).abs()).sum::<f32>() / 800.0
}

#[wasm_bindgen_test]
async fn the_height_follows_the_grey_in_the_picture() {
    let mut lab = Lab::open("terrain?brush=0.5,0.375").await;
    // Large enough for every pixel of the picture to be shown.
    let at = lab.resize(1280, 800).locate("handles", "brush");
    let y = lab.number("y");
    let [grey, ..] = lab.set("brush=0.9,0.9").capture().at(at);
    assert!(grey > 80, "the pixel must be on a mountain");
    assert!((y - (-2.0 + 40.0 * f32::from(grey) / 255.0)).abs() < 0.1, "{y} for {grey}");
    let whole = ["columns", "rows", "lowest", "highest"].map(|name| lab.number(name));
    assert_eq!(whole, [257.0, 257.0, -2.0, 38.0]);
}

#[wasm_bindgen_test]
async fn a_pixel_mixes_grass_and_rock_by_its_height() {
    let mut lab = Lab::open(&format!("{OVERHEAD}&brush=0.5,0.5")).await;
    let y = -2.0 + 40.0 * lab.number("grey") / 65_535.0;
    let (at, share) = (lab.locate("handles", "vertex"), y / 30.0);
    assert!((0.2..0.8).contains(&share), "{share} is not part way");
    let [grass, rock, mixed] = ["start=40&span=1", "start=-10&span=1", "start=0&span=30"]
        .map(|query| lab.set("brush=0.9,0.9").set(query).capture().at(at).map(f32::from));
    assert!(rock[0] > grass[0] + 25.0);
    let expected = [0, 1, 2].map(|i| share * rock[i] + (1.0 - share) * grass[i]);
    assert_color(mixed.map(|channel| channel as u8), expected, 3.0);
}

#[wasm_bindgen_test]
async fn sculpting_lasts_until_the_reader_starts_afresh() {
    let mut lab = Lab::open("terrain").await;
    let (untouched, before) = (lab.capture(), lab.number("y"));
    lab.player.nudge("vertex", 0, 0.0, 0.0, 1.0);
    // One dab is 3.5 % of the range.
    assert!((lab.number("y") - before - 1.4).abs() < 0.01);

    let sculpted = lab.capture();
    assert!(sculpted != untouched);
    lab.set("step=4&eight_bit=1").capture();
    lab.set("step=1&eight_bit=0").restart().lose_context();
    assert!(lab.capture() == sculpted);

    lab.player.action("afresh".into());
    assert!(lab.capture() == untouched);
}

#[wasm_bindgen_test]
async fn painting_on_the_picture_lowers_the_land_and_leaves_the_camera_alone() {
    let mut lab = Lab::open("terrain?tool=lower&brush=0.5,0.375").await;
    let (at, before) = (lab.locate("handles", "brush"), lab.number("y"));
    for (offset, down) in [(-20.0, true), (20.0, true), (20.0, false)] {
        lab.player.point(at.x + offset, at.y, down);
        lab.step(0);
    }
    assert!(lab.set("brush=0.5,0.375").number("y") < before - 3.0);
    assert!(lab.query().contains("camera=12,20,166&"));
}

#[wasm_bindgen_test]
async fn the_brush_follows_a_drag_over_the_land() {
    let mut lab = Lab::open("terrain?tool=measure").await;
    let (from, levels, by) =
        (lab.locate("handles", "vertex"), lab.number("levels"), vec2(-50.0, 30.0));
    assert!(lab.drag("vertex", by).locate("handles", "vertex").distance(from + by) < 2.0);
    assert_eq!(lab.number("levels"), levels);
    assert_ne!(lab.set("tool=raise").drag("vertex", -by).number("levels"), levels);
}

#[wasm_bindgen_test]
async fn a_coarse_mesh_keeps_the_figures_of_the_full_field() {
    let mut lab = Lab::open("terrain").await;
    let figures = |lab: &mut Lab| ["columns", "highest", "levels"].map(|name| lab.number(name));
    let full = figures(&mut lab);
    assert_eq!(figures(lab.set("step=8")), full);
    assert_eq!(lab.number("triangles"), 2.0 * 32.0 * 32.0);
}

#[wasm_bindgen_test]
async fn the_fly_over_moves() {
    let mut lab = Lab::open("terrain?fly=1&step=4").await;
    let before = lab.capture();
    assert!(lab.step(240).capture().share_differing(&before, 8) > 0.2);
}

#[wasm_bindgen_test]
async fn eight_bits_cut_the_meadows_into_terraces() {
    // With a large range the steps stand out from the grain of the grass.
    let mut lab = Lab::open(&format!("{OVERHEAD}&range=60")).await;
    let smooth = lab.capture();
    assert!(lab.number("levels") > 10_000.0);
    let terraced = lab.set("eight_bit=1").capture();
    assert!(lab.number("levels") <= 256.0);
    let meadow = vec2(VIEW_LEFT + 220.0, 310.0);
    let (before, after) = (roughness(&smooth, meadow), roughness(&terraced, meadow));
    assert!(after > 1.2 * before, "{before} became {after}");
}

#[wasm_bindgen_test]
async fn without_mipmaps_the_ground_is_gritty() {
    let mut lab = Lab::open(OVERHEAD).await;
    let meadow = vec2(VIEW_LEFT + 220.0, 310.0);
    let filtered = roughness(&lab.capture(), meadow);
    assert!(roughness(&lab.set("no_mipmaps=1").capture(), meadow) > 3.0 * filtered);
}
