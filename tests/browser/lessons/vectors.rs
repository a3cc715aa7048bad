use crate::support::*;

const CORAL: [f32; 3] = [255.0, 122.0, 102.0];

#[wasm_bindgen_test]
async fn the_cross_product_is_drawn_where_the_right_hand_rule_puts_it() {
    let mut lab = Lab::open("vectors?a=0,0,2&b=1,0,0").await;
    assert_eq!((lab.vec3("cross"), lab.number("area")), (vec3(0.0, 2.0, 0.0), 2.0));
    // The same arrow as the reader's own vector shows where (0, 2, 0) is on the canvas.
    let tip = lab.locate("labels", "cross");
    let picture = lab.capture();
    assert!(lab.set("a=0,2,0").locate("handles", "a").distance(tip) < 0.01);
    assert_color(picture.at(lab.set("a=0,1,0").locate("handles", "a")), CORAL, 2.0);
}

#[wasm_bindgen_test]
async fn each_topic_shows_what_pencil_and_paper_give() {
    let mut lab =
        Lab::open("vectors?v=2,3,-1&a=1,2,2&b=3,0,4&c=0,1,0&p=1,1,1&q=2,0,3&r=0,2,0").await;
    for (topic, name, expected) in [
        ("points", "arrival", vec3(1.0, 1.0, 2.0)),
        ("scale", "scaled", vec3(3.0, 4.5, -1.5)),
        ("scale", "opposite", vec3(-2.0, -3.0, 1.0)),
        ("normalise", "unit", vec3(2.0, 3.0, -1.0) / 14f32.sqrt()),
        ("sum", "sum", vec3(4.0, 2.0, 6.0)),
        ("projection", "parallel", vec3(2.0, 4.0, 4.0) / 3.0),
        ("cross", "cross", vec3(8.0, 2.0, -6.0)),
        ("double-cross", "result", vec3(6.0, -11.0, 8.0)),
    ] {
        assert!(
            lab.set(&format!("topic={topic}")).vec3(name).abs_diff_eq(expected, 1e-5),
            "{name}"
        );
    }
    for (topic, name, expected) in [
        ("length", "length", 14f32.sqrt()),
        ("dot", "dot", 11.0),
        ("dot", "angle", (11f32 / 15.0).acos().to_degrees()),
        ("triple", "volume", 2.0),
    ] {
        assert!(
            (lab.set(&format!("topic={topic}")).number(name) - expected).abs() < 1e-4,
            "{name}"
        );
    }
}

#[wasm_bindgen_test]
async fn zero_vectors_are_explained_in_every_topic_that_needs_a_direction() {
    let mut lab = Lab::open("vectors?v=0,0,0&a=0,0,0&b=0,0,0&c=0,0,0&p=0,0,0&q=0,0,0").await;
    for (topic, message) in [
        ("points", None),
        ("scale", None),
        ("normalise", Some("fallback")),
        ("dot", Some("no_direction")),
        ("projection", Some("no_direction")),
        ("cross", Some("parallel")),
        ("triple", Some("flat")),
        ("double-cross", Some("parallel")),
    ] {
        let notes = lab.set(&format!("topic={topic}")).notes();
        assert_eq!(notes["messages"][0].as_str(), message);
        assert!(!notes.to_string().contains("NaN") && lab.player.faults().is_empty(), "{topic}");
    }
}

#[wasm_bindgen_test]
async fn a_tip_follows_the_pointer_and_a_multiple_stays_on_its_line() {
    let mut lab = Lab::open("vectors?topic=scale").await;
    let from = lab.locate("handles", "v");
    assert!(
        lab.drag("v", vec2(30.0, 20.0)).locate("handles", "v").distance(from + vec2(30.0, 20.0))
            < 1.0
    );
    let to_opposite = lab.locate("labels", "opposite") - lab.locate("handles", "k");
    assert!((lab.drag("k", to_opposite).query()).contains("&k=-1&"), "{}", lab.query());
}

#[wasm_bindgen_test]
async fn normalising_zero_gives_nan_and_loses_the_aeroplane() {
    let mut lab = Lab::open("vectors?topic=normalise&v=0,0,0").await;
    let wings = |picture: Picture| picture.count(|[r, g, _]| r > 150 && g < 110);
    assert!(wings(lab.capture()) > 100);
    assert_eq!(wings(lab.set("normalise_zero=1").capture()), 0);
    assert_eq!(lab.readout("unit")[0], "NaN");
}

#[wasm_bindgen_test]
async fn a_dot_product_taken_for_a_length_is_too_long_by_the_other_vectors_length() {
    let mut lab = Lab::open("vectors?topic=projection&v=1,2,0&a=2,0,0").await;
    assert_eq!(lab.vec3("perpendicular"), vec3(0.0, 2.0, 0.0));
    assert_eq!(lab.set("dot_as_length=1").vec3("parallel"), vec3(2.0, 0.0, 0.0));
    assert_eq!(lab.vec3("perpendicular"), vec3(-1.0, 2.0, 0.0));
}

#[wasm_bindgen_test]
async fn the_wrong_brackets_give_another_vector() {
    let mut lab = Lab::open("vectors?topic=double-cross&a=1,0,0&b=1,1,0&c=0,1,0").await;
    assert_eq!(lab.vec3("result"), Vec3::NEG_Y);
    assert_eq!(lab.set("wrong_brackets=1").vec3("result"), Vec3::NEG_X);
    assert_eq!(lab.vec3("expansion"), Vec3::NEG_Y);
}
