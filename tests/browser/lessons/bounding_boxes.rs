use crate::support::*;

const LEVEL: &str = "bounding-boxes?fit=corners&spin=0&turn_a=0,0,0&turn_b=0,0,0";

#[wasm_bindgen_test]
async fn an_eighth_of_a_turn_doubles_the_box_of_corners_but_not_the_oriented_one() {
    let mut lab = Lab::open(LEVEL).await;
    let level = lab.number("box_volume");
    // A w × d footprint becomes (w + d)² / 2, and the aeroplane is about 2.25 × 2.05.
    let turned = lab.set("turn_a=45,0,0").number("box_volume");
    assert!((turned / level - 4.3 * 4.3 / 2.0 / (2.25 * 2.05)).abs() < 0.01);
    assert!(lab.set("fit=vertices").number("box_volume") < 0.6 * turned);
    assert!((lab.set("fit=oriented").number("box_volume") - level).abs() < 1e-3);
}

#[wasm_bindgen_test]
async fn the_opening_pose_is_a_false_alarm_that_oriented_boxes_do_not_give() {
    let mut lab = Lab::open("bounding-boxes?fit=corners").await;
    assert_eq!(lab.readout("verdict"), "hit");
    assert_eq!(lab.set("fit=oriented").readout("verdict"), "apart");
    lab.locate("labels", "gap");
}

#[wasm_bindgen_test]
async fn the_handles_move_and_turn_a_model_also_after_it_has_spun() {
    let mut lab = Lab::open("bounding-boxes?fit=oriented").await;
    assert_eq!(lab.drag("move_b", vec2(-130.0, 0.0)).readout("verdict"), "hit");
    let from = lab.step(300).locate("handles", "turn_a");
    lab.drag("turn_a", vec2(12.0, 15.0));
    assert!(lab.locate("handles", "turn_a").distance(from + vec2(12.0, 15.0)) < 2.0);
}

#[wasm_bindgen_test]
async fn refitting_the_refitted_box_makes_it_grow() {
    let mut lab = Lab::open("bounding-boxes?fit=corners").await;
    let right = lab.number("box_volume");
    let at_once = lab.set("refit_the_refit=1").number("box_volume");
    let later = lab.step(120).number("box_volume");
    assert!(at_once > 1.3 * right && later > 1.3 * at_once, "{right} {at_once} {later}");
    assert!(lab.set("refit_the_refit=0").number("box_volume") < 1.3 * right);
}

#[wasm_bindgen_test]
async fn comparing_maxima_gives_an_overlap_longer_than_the_box_inside() {
    let mut lab = Lab::open("bounding-boxes?fit=corners").await;
    let overlap_on_z = |lab: &mut Lab| {
        let notes = lab.notes();
        let mut labels = notes["labels"].as_array().unwrap().iter();
        labels.find(|label| label["values"][0] == "z").unwrap()["values"][1].as_f64().unwrap()
    };
    let opening = overlap_on_z(&mut lab);
    assert!(overlap_on_z(lab.set("compare_maxima=1")) > opening + 0.3, "it shows at once");

    // Level, the teapot is 2 · 0.56 · 1.25 deep, and well within the aeroplane's length.
    assert!(overlap_on_z(lab.set("turn_a=0,0,0&turn_b=0,0,0")) > 2.0);
    assert!((overlap_on_z(lab.set("compare_maxima=0")) - 1.4).abs() < 0.01);
}
