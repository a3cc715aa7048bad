//! The letters here are the blocks of `support/services.rs`. `e2e/text.test.js` has the real ones.

use crate::support::*;

const CLOTH: [f32; 3] = [242.0, 100.0, 78.0];

/// A row across the part of the close-up that is over the cloth.
fn close_up_row(picture: &Picture) -> Vec<[u8; 3]> {
    (430..620).map(|x| picture.at(vec2(x as f32, 300.0))).collect()
}

#[wasm_bindgen_test]
async fn the_edge_of_a_letter_is_a_plain_mix_of_ink_and_cloth() {
    let row = close_up_row(&Lab::open("text?size=21&lines=HHHH&lens=0.5,0.5").await.capture());
    let share = |pixel: [u8; 3]| (f32::from(pixel[2]) - CLOTH[2]) / (255.0 - CLOTH[2]);
    assert!(row.iter().filter(|&&pixel| (0.2..0.8).contains(&share(pixel))).count() > 10);
    for pixel in row {
        assert_color(pixel, CLOTH.map(|level| level + (255.0 - level) * share(pixel)), 2.0);
    }
}

#[wasm_bindgen_test]
async fn straight_alpha_makes_edges_darker_than_both_ink_and_cloth() {
    let mut lab = Lab::open("text?size=21&lines=HHHH&lens=0.5,0.5&straight_alpha=1").await;
    let darkest = close_up_row(&lab.capture()).iter().map(|pixel| pixel[0]).min().unwrap();
    // Half way across: 255 · ½ · ½ of ink, and half of the cloth.
    assert!((f32::from(darkest) - (255.0 / 4.0 + CLOTH[0] / 2.0)).abs() < 3.0, "{darkest}");
    assert!((lab.number("edge") * 255.0 - f32::from(darkest)).abs() < 3.0);
}

#[wasm_bindgen_test]
async fn a_first_baseline_at_the_top_loses_the_first_line() {
    let mut lab = Lab::open("text?lines=HHHH&color=ff00ff").await;
    let ink = |lab: &mut Lab| lab.capture().count(|pixel| pixel == [255, 0, 255]);
    assert!(ink(&mut lab) > 2000);
    assert_eq!(ink(lab.set("baseline_at_top=1")), 0);
    assert!(ink(lab.set("lines=HHHH\nHHHH")) > 2000);
}

#[wasm_bindgen_test]
async fn blank_and_overlong_texts_are_explained() {
    let mut lab = Lab::open("text?lines= \n ").await;
    assert_eq!(lab.notes()["messages"][0], "empty");
    lab.set(&format!("lines={}", "W\n".repeat(1000)));
    assert_eq!(lab.notes()["messages"][0], "shrunk");
    assert!(lab.number("height") <= 4096.0);
    assert!(lab.set("lines=W").notes()["messages"][0].is_null());
}

#[wasm_bindgen_test]
async fn the_bitmap_is_asked_for_again_only_when_it_would_differ() {
    let mut lab = Lab::open("text").await;
    let from = lab.locate("handles", "lens");
    assert!(lab.drag("lens", vec2(30.0, 20.0)).locate("handles", "lens").distance(from) > 35.0);
    for (query, asks) in
        [("camera=30,10,12", false), ("straight_alpha=1", false), ("size=30", true)]
    {
        lab.set(query).player.step(0, f64::INFINITY);
        assert_eq!(lab.player.take_requests().is_some(), asks, "{query}");
    }
}
