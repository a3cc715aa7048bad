use crate::support::*;

fn is_coral([r, g, b]: [u8; 3]) -> bool {
    r > 130 && u32::from(g) * 10 < u32::from(r) * 7 && g.abs_diff(b) < 30
}

#[wasm_bindgen_test]
async fn both_searches_give_the_same_motion_at_very_different_costs() {
    let mut lab = Lab::open("rigid-bodies?guides=0&count=200").await;
    let by_grid = lab.step(300).capture();
    assert!(lab.number("pairs_tested") < 1000.0);
    assert_eq!(lab.set("search=all-pairs").number("pairs_tested"), 200.0 * 199.0 / 2.0);
    assert!(lab.restart().step(300).capture() == by_grid);
}

#[wasm_bindgen_test]
async fn all_pairs_stops_at_two_thousand_bodies_and_says_so() {
    let mut lab = Lab::open("rigid-bodies?search=all-pairs&count=2000").await;
    assert_eq!(lab.resize(160, 120).number("pairs_tested"), 1_999_000.0);
    assert!(lab.notes()["messages"][0].is_null());
    assert!(lab.set("count=2001").step(1).number("pairs_tested") < 20_000.0);
    assert_eq!(lab.notes()["messages"][0], "too_many");
}

#[wasm_bindgen_test]
async fn a_box_leaves_the_step_at_the_restitution_of_its_speed() {
    let mut lab = Lab::open("rigid-bodies?count=1&restitution=0.5").await;
    assert_eq!(lab.readout("normal"), serde_json::json!([0, 1, 0]));
    assert!((lab.number("parting") - 0.5 * 6.0).abs() < 0.03);
}

#[wasm_bindgen_test]
async fn the_pillar_follows_its_handle() {
    let mut lab = Lab::open("rigid-bodies").await;
    let from = lab.locate("handles", "pillar");
    lab.drag("pillar", vec2(-60.0, 10.0));
    assert!(lab.locate("handles", "pillar").distance(from + vec2(-60.0, 10.0)) < 1.5);
}

#[wasm_bindgen_test]
async fn each_mistake_at_once_loses_boxes_and_shows_them() {
    let mut lab = Lab::open("rigid-bodies?guides=0").await;
    assert_eq!((lab.step(180).capture().count(is_coral), lab.number("escaped")), (0, 0.0));
    // Nothing holds up the first and last; the second fails only where two contacts meet.
    for (mistake, lost) in [
        ("reverse_x", 130.0..161.0),
        ("flip_every_contact", 10.0..60.0),
        ("thin_floor", 100.0..161.0),
    ] {
        let escaped = lab.set(&format!("{mistake}=1")).number("escaped");
        assert!(lost.contains(&escaped), "{mistake}: {escaped}");
        assert!(lab.capture().count(is_coral) > 300, "{mistake}");
        lab.set(&format!("{mistake}=0"));
    }
}
