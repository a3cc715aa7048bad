use crate::support::*;

const CORAL: Vec3 = vec3(255.0, 122.0, 102.0);
const SHADE: Vec3 = vec3(176.0, 127.0, 168.0);
const INK: [u8; 3] = [0x15, 0x1b, 0x2b];
/// On the top of the block, where N·L is the light's y.
const TOP: Vec2 = vec2(422.0, 250.0);

#[wasm_bindgen_test]
async fn a_level_face_takes_the_tone_of_its_band() {
    let mut lab = Lab::open("toon").await;
    // N·L is 0.28, 0.6 and 0.96.
    for (light, bands, tone) in [
        ("0,0.28,0.96", 3, 0.0),
        ("0,0.28,0.96", 5, 0.25),
        ("0,0.6,0.8", 2, 1.0),
        ("0,0.6,0.8", 3, 0.5),
        ("0,0.6,0.8", 7, 4.0 / 6.0),
        ("0,0.96,0.28", 8, 1.0),
    ] {
        let picture = lab.set(&format!("light={light}&bands={bands}")).capture();
        assert_color(picture.at(TOP), (CORAL * (SHADE / 255.0).lerp(Vec3::ONE, tone)).into(), 1.0);
        let by = TOP - lab.locate("handles", "probe");
        assert!((lab.drag("probe", by).number("tone") - tone).abs() < 1e-4);
    }
}

#[wasm_bindgen_test]
async fn the_highlight_is_cut_into_bands_too() {
    let mut lab = Lab::open("toon?light=0,0.3,-0.95&shininess=4&outline=none").await;
    let shaded = CORAL * SHADE / 255.0;
    assert_color(lab.capture().at(TOP), shaded.lerp(Vec3::splat(255.0), 0.8).into(), 1.0);
    // Far enough round that (N·H)⁴ is between a quarter and a half.
    let picture = lab.set("light=0.42,0.3,-0.86&highlight_bands=4").capture();
    assert_color(picture.at(TOP), shaded.lerp(Vec3::splat(255.0), 0.8 / 3.0).into(), 1.0);
}

#[wasm_bindgen_test]
async fn the_outline_by_n_dot_v_inks_a_whole_face_once_that_is_steep_enough() {
    // The top of the block is seen from about 20° above, and sin 20° is 0.34.
    let mut lab = Lab::open("toon?outline=rim").await;
    assert_ne!(lab.set("rim=0.25").capture().at(TOP), INK);
    assert_eq!(lab.set("rim=0.45").capture().at(TOP), INK);
}

#[wasm_bindgen_test]
async fn a_light_with_no_direction_is_explained() {
    assert_eq!(Lab::open("toon?light=0,0,0").await.notes()["messages"][0], "no_direction");
}

#[wasm_bindgen_test]
async fn only_a_split_hull_leaves_the_wall_touching_the_hat() {
    let mut lab = Lab::open("toon?width=0.03&outline=none").await;
    let bare = lab.capture();
    let is_wall = |at: Vec2| bare.at(at) == bare.at(vec2(420.0, 56.0));
    let touches =
        |at: Vec2| [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].iter().any(|step| !is_wall(at + step));
    let round_the_hat = (56..120).flat_map(|y| (415..496).map(move |x| vec2(x as f32, y as f32)));
    let edge: Vec<_> = round_the_hat.filter(|&at| is_wall(at) && touches(at)).collect();
    assert!(edge.len() > 100);

    let mut gaps = |query| {
        let picture = lab.set(query).capture();
        edge.iter().filter(|&&at| picture.at(at) != INK).count()
    };
    assert_eq!(gaps("outline=hull"), 0);
    assert!(gaps("split_hull=1") > 5);
}
