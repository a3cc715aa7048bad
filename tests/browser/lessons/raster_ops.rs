use serde_json::Value;

use crate::support::*;

/// At 640 × 400 each of four steps has three pixels a texel, and each of three has four.
fn zoom(lab: &mut Lab) -> f32 {
    if lab.query().contains("method=key") { 4.0 } else { 3.0 }
}

/// Each texel of the car's bitmaps: its own pixel, the village's behind it, and the screen's.
async fn texels(lab: &mut Lab) -> Vec<(Option<[u8; 3]>, [u8; 3], [u8; 3])> {
    let car = Picture::load("assets/pixel-art/car.png").await;
    let village = Picture::load("assets/pixel-art/village.png").await;
    let (picture, corner) = (lab.set("probe=0,0").capture(), lab.locate("handles", "car"));
    let zoom = zoom(lab);
    // The two leftmost columns are under the diagram's arrow.
    let texel = |(x, y): (usize, usize)| {
        let (at, own) = (vec2(x as f32, y as f32), car.pixels[y * 32 + x]);
        let shown = picture.at(corner + (at + 2.5) * zoom);
        ((own[3] > 0).then(|| car.at(at)), village.at(at + vec2(40.0, 93.0)), shown)
    };
    (0..18).flat_map(|y| (2..32).map(move |x| (x, y))).map(texel).collect()
}

#[wasm_bindgen_test]
async fn the_gpu_gives_all_15_operations_bit_for_bit() {
    let vectors: Value = serde_json::from_str(include_str!("../../vectors.json")).unwrap();
    let cases = vectors["raster_ops"]["cases"].as_array().unwrap();
    let mut lab = Lab::open("raster-ops?method=all&plain=1&probe=0,0").await;
    // A case in each channel, so that every case meets every channel.
    for first in 0..cases.len() {
        let three = [0, 1, 2].map(|channel| &cases[(first + channel) % cases.len()]);
        let bytes =
            |side: &str, name: &str| three.map(|case| case[side][name].as_u64().unwrap() as u8);
        for (param, name) in [("source", "src"), ("destination", "dst"), ("pattern", "pattern")] {
            let [red, green, blue] = bytes("in", name);
            lab.set(&format!("{param}={red:02x}{green:02x}{blue:02x}"));
        }
        let (picture, notes) = (lab.capture(), lab.notes());
        let labels = notes["labels"].as_array().unwrap();
        let assets: Vec<_> = labels.iter().filter(|label| label["key"] == "operation").collect();
        assert_eq!(assets.len(), 15);
        for label in assets {
            let name = label["values"][0].as_str().unwrap();
            let [x, y] = [0, 1].map(|axis| label["at"][axis].as_f64().unwrap() as f32);
            assert_eq!(picture.at(vec2(x, y + 46.0)), bytes("out", name), "{name}");
        }
    }
}

#[wasm_bindgen_test]
async fn a_mask_and_a_key_both_put_exactly_the_car_on_exactly_the_village() {
    for query in ["method=mask", "picture_operation=SRCINVERT", "method=key"] {
        let mut lab = Lab::open(&format!("raster-ops?{query}")).await;
        for (car, village, shown) in texels(&mut lab).await {
            assert_eq!(shown, car.unwrap_or(village), "{query}");
        }
    }
}

#[wasm_bindgen_test]
async fn a_black_key_takes_the_tyres_too() {
    let texels = texels(&mut Lab::open("raster-ops?method=key&key=000000").await).await;
    assert!(texels.iter().any(|(car, ..)| *car == Some([0; 3])));
    for (car, village, shown) in texels {
        assert_eq!(shown, car.filter(|&color| color != [0; 3]).unwrap_or(village));
    }
}

#[wasm_bindgen_test]
async fn the_bits_are_those_of_the_pixel_under_the_pointer() {
    let mut lab = Lab::open("raster-ops").await;
    let (picture, corner) = (lab.set("probe=0,0").capture(), lab.locate("handles", "car"));
    for (texel, mask) in [(vec2(12.5, 12.5), "00000000"), (vec2(33.5, 3.5), "11111111")] {
        let at = corner + texel * 3.0;
        lab.player.point(at.x, at.y, false);
        assert_eq!(lab.readout("source_1"), mask);
        assert_eq!(lab.readout("result_2"), format!("{:08b}", picture.at(at)[0]));
    }
    lab.player.point(corner.x + 1.0, corner.y + 1.0, true);
    lab.step(0).player.point(f32::NAN, f32::NAN, false);
    lab.hold("down", 1).drag("car", vec2(6.0, -3.0));
    assert!(lab.query().contains("car=32,36&probe=30,38"), "{}", lab.query());
}

#[wasm_bindgen_test]
async fn a_surround_that_is_not_black_is_ored_into_the_village() {
    for (car, [red, green, blue], shown) in
        texels(&mut Lab::open("raster-ops?not_black=1").await).await
    {
        assert_eq!(shown, car.unwrap_or([red | 0x46, green | 0x53, blue | 0x6f]));
    }
}

#[wasm_bindgen_test]
async fn with_no_back_buffer_the_screen_shows_every_stage_and_never_flashes() {
    let mut lab = Lab::open("raster-ops?no_back_buffer=1&drive=0").await;
    let mut before = texels(&mut lab).await;
    for (row, texels) in before.chunks(30).enumerate() {
        for &(car, village, shown) in texels {
            let stage = if row < 5 {
                None
            } else if row < 13 {
                car.map(|_| [0; 3])
            } else {
                car
            };
            assert_eq!(shown, stage.unwrap_or(village), "row {row}");
        }
    }
    // In a fifth of a second each of the two edges between bands moves by a row at most.
    for _ in 0..10 {
        let after = texels(lab.step(24)).await;
        assert!(before.chunks(30).zip(after.chunks(30)).filter(|(a, b)| a != b).count() <= 2);
        before = after;
    }
}

#[wasm_bindgen_test]
async fn the_tear_stays_with_the_beam_when_the_car_is_moved_down() {
    let mut lab = Lab::open("raster-ops?no_back_buffer=1&drive=0&car=30,44").await;
    for (row, texels) in texels(&mut lab).await.chunks(30).enumerate() {
        for (car, shown) in texels.iter().filter_map(|&(car, _, shown)| Some((car?, shown))) {
            assert_eq!(shown, if row < 6 { [0; 3] } else { car }, "row {row}");
        }
    }
}
