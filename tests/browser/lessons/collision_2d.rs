use crate::support::*;

const TESTS: [&str; 5] = ["rectangle", "circle", "regions", "probes", "mask"];

fn verdicts(lab: &mut Lab) -> [String; 5] {
    let notes = lab.notes();
    TESTS.map(|test| notes["readouts"][test].as_str().unwrap().to_string())
}

/// The first value of each panel's label with this key.
fn figures(lab: &mut Lab, key: &str) -> Vec<f64> {
    let notes = lab.notes();
    let labels = notes["labels"].as_array().unwrap().iter().filter(|label| label["key"] == key);
    labels.map(|label| label["values"][0].as_f64().unwrap()).collect()
}

#[wasm_bindgen_test]
async fn the_mask_counts_the_pixels_that_the_two_pictures_share_and_the_tree_hides_them() {
    let car = Picture::load("assets/pixel-art/car.png").await;
    let atlas = Picture::load("assets/pixel-art/tiles.png").await;
    let mut lab = Lab::open("collision-2d?demo=0").await;
    for (left, top) in [(77, 25), (72, 8), (90, 20), (100, 10), (112, 22), (124, 2)] {
        let picture = lab.set(&format!("car={left},{top}")).capture();
        let corner = lab.locate("handles", "car").round();
        // The autumn oak stands at (100, 4), and is at (64, 64) in the atlas.
        let (mut shared, mut ring) = (0, None);
        for (x, y) in (0..18).flat_map(|y| (0..32).map(move |x| (x, y))) {
            if (100..132).contains(&(left + x)) && (4..36).contains(&(top + y)) {
                let leaf = atlas.pixels[(60 + top + y) * 256 + left + x - 36];
                if car.pixels[y * 32 + x][3] > 0 && leaf[3] > 0 {
                    shared += 1;
                    // The diagram rings the first shared pixel.
                    let at = corner + vec2(x as f32, y as f32) * 2.0;
                    let ringed = ring.get_or_insert(at).distance(at) < 16.0;
                    assert!(ringed || picture.at(at) == leaf[..3], "the car shows at {at}");
                }
            }
        }
        assert_eq!(lab.number("shared_pixels"), shared as f32, "at {left}, {top}");
        assert_eq!(lab.readout("mask"), if shared > 0 { "hit" } else { "clear" });
    }
}

#[wasm_bindgen_test]
async fn the_tests_disagree_as_the_text_says() {
    let mut lab = Lab::open("collision-2d?demo=0").await;
    assert_eq!(verdicts(&mut lab), ["false_hit", "false_hit", "clear", "clear", "clear"]);
    assert_eq!(verdicts(lab.set("car=61,36")), ["hit", "hit", "hit", "missed", "hit"]);
    let (false_hits, misses) = (figures(&mut lab, "false_hits"), figures(&mut lab, "misses"));
    assert!(false_hits[0] > false_hits[2] && false_hits[2] > 0.0 && false_hits[3..] == [0.0; 2]);
    assert!(misses[..3] == [0.0; 3] && misses[3] > 0.0 && misses[4] == 0.0);
}

#[wasm_bindgen_test]
async fn keys_and_the_handle_take_over_from_the_demo() {
    let mut lab = Lab::open("collision-2d").await;
    lab.hold("down", 60).step(0);
    assert!(lab.query().contains("car=76,38&speed=1&demo=0"), "{}", lab.query());
    assert!(lab.drag("car", vec2(20.0, -10.0)).query().contains("car=86,33"));
}

#[wasm_bindgen_test]
async fn colour_as_coverage_misses_a_hit_on_a_tyre() {
    let mut lab = Lab::open("collision-2d?demo=0&car=50,32").await;
    assert_eq!(lab.readout("mask"), "hit");
    assert_eq!(lab.set("color_coverage=1").restart().readout("mask"), "missed");
    assert!(figures(&mut lab, "misses")[4] > 0.0);
}

#[wasm_bindgen_test]
async fn without_a_sweep_a_fast_car_tunnels_through_a_tree() {
    let mut lab = Lab::open("collision-2d?demo=0&speed=72&car=136,12").await;
    assert_eq!(verdicts(&mut lab), ["hit"; 5]);
    assert_eq!(verdicts(lab.set("no_sweep=1")), ["missed"; 5]);
    assert_eq!(figures(&mut lab, "cost"), [6.0; 5]);
}
