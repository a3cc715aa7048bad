use crate::support::*;

const BACKGROUND: [u8; 3] = [0x22, 0x2b, 0x42];

/// Whether anything is drawn in the middle of these vertices.
fn is_covered(lab: &mut Lab, vertices: &[usize]) -> bool {
    let handles = lab.notes()["handles"].take();
    let coordinate =
        |vertex: usize, axis: usize| handles[vertex]["at"][axis].as_f64().unwrap() as f32;
    let sum: Vec2 =
        vertices.iter().map(|&vertex| vec2(coordinate(vertex, 0), coordinate(vertex, 1))).sum();
    let (middle, picture) = (sum / vertices.len() as f32, lab.capture());
    // A line is one pixel wide, and may pass on either side.
    [-1.0, 0.0, 1.0].iter().any(|&x| picture.at(middle + Vec2::X * x) != BACKGROUND)
}

#[wasm_bindgen_test]
async fn each_mode_covers_what_the_specification_says() {
    let mut lab = Lab::open("primitives?guides=0").await;
    let modes: [(&str, f32, &[usize], &[usize]); 7] = [
        ("POINTS", 8.0, &[3], &[2, 3]),
        ("LINES", 4.0, &[2, 3], &[1, 2]),
        ("LINE_STRIP", 7.0, &[1, 2], &[0, 2]),
        ("LINE_LOOP", 8.0, &[5, 6], &[1, 3]),
        ("TRIANGLES", 2.0, &[3, 4, 5], &[1, 2, 3]),
        ("TRIANGLE_STRIP", 6.0, &[1, 2, 3], &[1, 5]),
        ("TRIANGLE_FAN", 6.0, &[0, 6, 7], &[3, 5, 5, 5, 7, 7]),
    ];
    for (mode, count, covered, bare) in modes {
        assert_eq!(lab.set(&format!("mode={mode}")).number("primitives"), count);
        assert!(is_covered(&mut lab, covered) && !is_covered(&mut lab, bare), "{mode}");
    }
}

#[wasm_bindgen_test]
async fn indexed_triangles_draw_the_strips_ribbon_for_fewer_bytes_than_arrays_would() {
    let mut lab = Lab::open("primitives?guides=0").await;
    let strip = lab.capture();
    lab.set("mode=TRIANGLES&source=indices&indices=0,1,2,2,1,3,2,3,4,4,3,5,4,5,6,6,5,7");
    for (kind, bytes) in [("BYTE", 178.0), ("SHORT", 196.0), ("INT", 232.0)] {
        let indexed = lab.set(&format!("index_type=UNSIGNED_{kind}")).capture();
        // The list and the cards lie below this row.
        assert!(indexed.differences(&strip)[..640 * 275].iter().all(|&by| by <= 1));
        assert_eq!([lab.number("as_arrays"), lab.number("as_indices")], [360.0, bytes]);
    }
}

#[wasm_bindgen_test]
async fn byte_index_255_cuts_the_strip_and_a_short_does_not() {
    let mut lab = Lab::open("primitives?guides=0&source=indices&index_255=1").await;
    let strip = |lab: &mut Lab| [0, 1, 2, 3, 4, 5].map(|i| is_covered(lab, &[i, i + 1, i + 2]));
    assert_eq!(strip(&mut lab), [true, false, false, false, true, true]);
    assert_eq!(lab.number("primitives"), 3.0);
    assert_eq!(strip(lab.set("index_type=UNSIGNED_SHORT")), [true; 6]);
}

#[wasm_bindgen_test]
async fn cards_and_keys_pick_the_mode_and_a_vertex_follows_the_pointer() {
    let mut lab = Lab::open("primitives").await;
    assert!(lab.hold("right", 1).query().starts_with("mode=TRIANGLE_FAN&"));
    let card = lab.locate("labels", "mode");
    lab.player.point(card.x, card.y, true);
    assert!(lab.step(0).query().starts_with("mode=POINTS&"));
    let to = lab.locate("handles", "vertex") + vec2(30.0, 20.0);
    assert!(lab.drag("vertex", vec2(30.0, 20.0)).locate("handles", "vertex").distance(to) < 1.0);
}

#[wasm_bindgen_test]
async fn a_list_that_cannot_be_drawn_is_explained() {
    for (query, message) in [
        ("first=3", "past_the_end"),
        ("count=2", "too_few"),
        ("source=indices&indices=", "too_few"),
        ("source=indices&indices=0 1 8 x -1 2", "bad_index"),
    ] {
        let mut lab = Lab::open(&format!("primitives?{query}")).await;
        assert_eq!(lab.notes()["messages"][0], message);
        assert!(lab.player.faults().is_empty());
    }
}
