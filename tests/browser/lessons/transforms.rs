use glam::{Mat4, vec4};

use crate::support::*;

fn matrix(lab: &mut Lab, name: &str) -> Mat4 {
    Mat4::from_cols_array_2d(&serde_json::from_value(lab.readout(name)).unwrap())
}

/// Where a point of the world is on the canvas, found with the handle of the topic `w`.
async fn locate(point: Vec3) -> Vec2 {
    let link = format!("transforms?topic=w&point={},{},{}", point.x, point.y, point.z);
    Lab::open(&link).await.locate("handles", "point")
}

/// Whether the solid duck, and not a ghost, covers most of the pixels around this one.
fn is_duck(picture: &Picture, at: Vec2) -> bool {
    let around =
        (0..81).map(|index| at + vec2((index % 9 - 4) as f32, (index / 9 - 4) as f32) * 3.0);
    around.map(|at| picture.at(at)).filter(|&[r, _, b]| r > 140 && r / 2 > b).count() > 40
}

const MOVE_THEN_TURN: &str = "transforms?steps=translate:0:0:-2,rotate-y:90";

#[wasm_bindgen_test]
async fn the_duck_lands_where_the_steps_lead_and_in_the_wrong_order_it_does_not() {
    let (turned, unturned) =
        (locate(vec3(-2.0, 0.35, 0.0)).await, locate(vec3(0.0, 0.35, -2.0)).await);
    let mut lab = Lab::open(MOVE_THEN_TURN).await;
    let right = lab.capture();
    assert!(is_duck(&right, turned) && !is_duck(&right, unturned));
    let wrong = lab.set("wrong_order=1").capture();
    assert!(!is_duck(&wrong, turned) && is_duck(&wrong, unturned));
    assert_eq!(lab.readout("chain"), "T₁ · R₂");
}

#[wasm_bindgen_test]
async fn row_vectors_turn_the_other_way_and_lose_the_translation_in_w() {
    let origin = locate(vec3(0.0, 0.35, 0.0)).await;
    let mut lab = Lab::open(MOVE_THEN_TURN).await;
    assert!(lab.vec4("moved").abs_diff_eq(vec4(-1.0, 1.0, -1.0, 1.0), 1e-5));
    assert!(!is_duck(&lab.capture(), origin));
    assert!(lab.set("row_vectors=1").vec4("moved").abs_diff_eq(vec4(-1.0, 1.0, 1.0, -1.0), 1e-5));
    assert!(is_duck(&lab.capture(), origin));
}

#[wasm_bindgen_test]
async fn each_topic_shows_what_pencil_and_paper_give() {
    let mut lab = Lab::open(MOVE_THEN_TURN).await;
    assert_eq!(lab.set("topic=product&step=2&row=1&column=4").number("cell"), -2.0);
    assert_eq!(lab.set("topic=transpose").readout("orthogonal"), "yes");
    assert_eq!(
        matrix(lab.set("topic=scalar&k=2"), "scaled").w_axis.round(),
        vec4(-4.0, 0.0, 0.0, 2.0)
    );
    lab.set("topic=w&point=1,0,0");
    assert!(lab.vec4("as_point").abs_diff_eq(vec4(-2.0, 0.0, -1.0, 1.0), 1e-5));
    assert!(lab.vec4("as_direction").abs_diff_eq(vec4(0.0, 0.0, -1.0, 0.0), 1e-5));
    lab.set("topic=pivot&centre=1,0,-3&angle=180");
    assert!(matrix(&mut lab, "m").w_axis.abs_diff_eq(vec4(2.0, 0.0, -6.0, 1.0), 1e-5));
    assert_eq!(lab.set("topic=transpose&steps=scale:2:1:1").readout("orthogonal"), "no");
}

#[wasm_bindgen_test]
async fn every_handle_goes_to_where_another_setting_would_put_it() {
    for (key, from, to) in [
        ("shoulder", "topic=stack&shoulder=-20", "shoulder=35"),
        ("elbow", "topic=stack&elbow=-75", "elbow=-30"),
        ("grip", "topic=stack&grip=30", "grip=60"),
        ("base", "topic=stack&base=40", "base=-70"),
        ("angle", "topic=pivot&angle=-120", "angle=60"),
        ("centre", "topic=pivot&centre=1,0,-3", "centre=2,0,-1"),
        ("k", "topic=scalar&k=0.5", "k=-0.25"),
        ("cell", "topic=product&row=1&column=4", "row=3&column=2"),
        ("step", "steps=rotate:1:1:0:45", "steps=rotate:1:1:0:-100"),
        ("step", "steps=scale:1:2:1", "steps=scale:0.5:1:0.5"),
    ] {
        let mut lab = Lab::open(&format!("transforms?{from}&{to}")).await;
        let (goal, expected) = (lab.locate("handles", key), lab.query());
        let by = goal - lab.set(from).locate("handles", key);
        lab.player.nudge(key, u32::from(key == "step"), by.x, by.y, 0.0);
        assert_eq!(lab.step(0).query(), expected);
    }
}

#[wasm_bindgen_test]
async fn a_translation_follows_the_pointer_and_an_arrow_key_moves_one_cell() {
    let mut lab = Lab::open("transforms").await;
    let from = lab.locate("handles", "step");
    lab.player.nudge("step", 1, -20.0, -30.0, 0.0);
    assert!(lab.locate("handles", "step").distance(from - vec2(20.0, 30.0)) < 1.0);

    lab.set("topic=product&row=1&column=4").notes();
    for (x, y) in [(-8.0, 0.0), (0.0, 8.0)] {
        lab.player.nudge("cell", 0, x, y, 0.0);
        lab.notes();
    }
    assert!(lab.query().contains("&row=2&column=3&"));
}

#[wasm_bindgen_test]
async fn degenerate_steps_are_explained_in_every_topic() {
    let mut lab = Lab::open("transforms").await;
    lab.resize(160, 120);
    let huge = ["scale:360:360:360"; 6].join(",");
    for (steps, message) in
        [("scale:1:0:1", "flat"), (&huge, "too_large"), ("rotate:0:0:0:45", "no_axis")]
    {
        for topic in ["product", "transpose", "scalar", "w", "steps"] {
            let notes = lab.set(&format!("topic={topic}&steps={steps}")).notes().to_string();
            assert!(!notes.contains("NaN") && lab.player.faults().is_empty(), "{topic}: {steps}");
        }
        assert_eq!(lab.notes()["messages"][0], message);
    }
    assert_eq!(lab.set("topic=scalar&k=0").notes()["messages"][0], "zero_w");
}
