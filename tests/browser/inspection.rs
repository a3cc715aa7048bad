//! The inspector, on every lesson.

use serde_json::Value;

use crate::support::*;

#[wasm_bindgen_test]
async fn explanations_and_replays_agree_with_the_picture_and_change_nothing() {
    let mut rng = fastrand::Rng::with_seed(3);
    for Lesson { id, .. } in lessons() {
        let mut lab = Lab::open(&id).await;
        let (whole, notes) = (lab.resize(200, 150).step(30).capture(), lab.notes());

        for (x, y) in
            [(100, 75), (rng.u32(0..200), rng.u32(0..150)), (rng.u32(50..150), rng.u32(40..110))]
        {
            let history: Value =
                serde_json::from_str(&lab.player.explain_pixel(x, y).unwrap()).unwrap();
            let events = history["events"].as_array().unwrap();
            let rgb =
                |color: &Value| [0, 1, 2].map(|channel| color[channel].as_u64().unwrap() as u8);
            let captured = whole.at(vec2(x as f32, y as f32));
            assert_eq!(rgb(&history["color"]), captured, "{id} at ({x}, {y})");
            assert_eq!(rgb(&events.last().unwrap()["after"]), captured, "{id} at ({x}, {y})");
            assert_eq!(events[0]["outcome"], "cleared", "{id} must start with a clear");
            for event in events.iter().filter(|event| event["before"] != event["after"]) {
                assert!(
                    event["outcome"] == "written" || event["outcome"] == "cleared",
                    "{id}: {event}"
                );
            }
            lab.breathe().await;
        }

        let draws: Vec<Value> = serde_json::from_str(&lab.player.draws(true).unwrap()).unwrap();
        for draw in &draws {
            let last_call = draw["calls"].as_array().unwrap().last().unwrap().as_str().unwrap();
            assert!(
                last_call.starts_with("gl.draw") || last_call.starts_with("gl.clear"),
                "{id}: {last_call}"
            );
            assert!(
                draw["file"].as_str().unwrap().starts_with("src/lessons/"),
                "{id}: {} is tied to {}",
                draw["label"],
                draw["file"]
            );
        }
        for buffer in ["depth", "stencil", "overdraw"] {
            lab.player.set_view(buffer, None, true);
            assert!(lab.capture() != whole, "{id}: the {buffer} view is the picture");
        }
        lab.player.set_view("color", Some(0), true);
        assert!(lab.capture() != whole, "{id}: the first draw is the whole frame");
        lab.player.set_view("color", Some(draws.len() as u32 - 1), true);
        assert!(lab.capture() == whole, "{id}: the last draw is not the whole frame");
        assert_eq!(lab.notes(), notes, "{id}");
        assert_eq!(lab.player.faults(), [""; 0], "{id}");

        lab.player.set_view("color", None, false);
        let inspected = lab.step(30).capture();
        assert!(
            lab.restart().step(60).capture() == inspected,
            "{id}: inspecting changed the simulation"
        );
    }
}

#[wasm_bindgen_test]
async fn a_frame_stopped_on_a_draw_into_another_target_explains_that_target() {
    let mut lab = Lab::open("triangle").await;
    lab.player.set_view("color", Some(1), true);
    let history: Value =
        serde_json::from_str(&lab.player.explain_pixel(320, 220).unwrap()).unwrap();
    let [red, green, blue] = lab.capture().at(vec2(320.0, 220.0));
    assert_eq!(history["color"], serde_json::json!([red, green, blue, 255]));
    assert_eq!(history["events"][1]["outcome"], "written");
}

/// The outcome of the named draw at a pixel of `stencil`, with the stencil value that it met.
async fn stencil_event(query: &str, pixel: (u32, u32), label: &str) -> (Value, Value) {
    let mut lab = Lab::open(&format!("stencil?buffer=0&{query}")).await;
    let history: Value =
        serde_json::from_str(&lab.player.explain_pixel(pixel.0, pixel.1).unwrap()).unwrap();
    let event = history["events"]
        .as_array()
        .unwrap()
        .iter()
        .find(|event| event["label"] == label)
        .expect(label);
    (event["outcome"].clone(), event["stencil"][0].clone())
}

#[wasm_bindgen_test]
async fn the_inspector_alone_reveals_each_stencil_pitfall() {
    let (reflection, water, grass) = ("reflected garden, only on the mark", (268, 240), (80, 285));
    assert_eq!(stencil_event("", water, reflection).await, ("written".into(), 1.into()));
    assert_eq!(stencil_event("water_depth=1", water, reflection).await, ("depth".into(), 1.into()));
    assert_eq!(stencil_event("", grass, reflection).await, ("stencil".into(), 0.into()));
    assert_eq!(stencil_event("test_off=1", grass, reflection).await, ("written".into(), 0.into()));
    assert_eq!(
        stencil_event("not_cleared=1", grass, "clear colour and depth only").await,
        ("cleared".into(), 1.into())
    );
}

#[wasm_bindgen_test]
async fn a_clear_lists_its_values_even_if_they_were_set_in_an_earlier_frame() {
    let mut lab = Lab::open("shadows").await;
    lab.canvas(true);
    let draws: Vec<Value> = serde_json::from_str(&lab.player.draws(true).unwrap()).unwrap();
    let calls: Vec<String> = serde_json::from_value(draws[0]["calls"].clone()).unwrap();
    let both = "gl.clear(gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)";
    assert_eq!(calls[calls.len() - 3..], ["gl.clearDepth(1)", "gl.clearStencil(0)", both]);
}
