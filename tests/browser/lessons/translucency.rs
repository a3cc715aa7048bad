use serde_json::Value;

use crate::support::*;

/// At 640 × 400 the scene has three pixels a texel.
const ZOOM: f32 = 3.0;

/// A texel of the blended picture, as the GPU drew it.
fn drawn(lab: &mut Lab, texel: Vec2) -> [u8; 3] {
    lab.capture().at(lab.locate("handles", "position") + (texel + 0.5) * ZOOM)
}

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

fn hex(channels: &[f64]) -> String {
    channels[..3].iter().map(|&channel| format!("{:02x}", channel.round() as u8)).collect()
}

#[wasm_bindgen_test]
async fn the_gpu_gives_the_bytes_of_every_reference_case() {
    let vectors: Value = serde_json::from_str(include_str!("../../vectors.json")).unwrap();
    let mut lab = Lab::open("translucency?plain=1&drift=0").await;
    for group in ["blend", "alpha_blend_constant", "alpha_blend_per_pixel"] {
        for case in vectors[group]["cases"].as_array().unwrap() {
            let (given, mut source) = (&case["in"], numbers(&case["in"]["src"]));
            let settings = match group {
                "blend" => format!("mode=mix&transparency={}", given["transparency"]),
                "alpha_blend_constant" => format!("mode=constant&constant_alpha={}", given["sca"]),
                _ => {
                    // The lesson premultiplies a straight colour. A colour above its alpha has none.
                    let alpha = source[3];
                    let raw = source.iter().any(|&channel| channel > alpha);
                    if !raw {
                        source.iter_mut().for_each(|channel| *channel *= 255.0 / alpha.max(1.0));
                    }
                    let mode = if given["sca"] == 255 { "per_pixel" } else { "both" };
                    let (constant, raw) = (&given["sca"], u8::from(raw));
                    format!(
                        "mode={mode}&constant_alpha={constant}&source_alpha={alpha}&straight_alpha={raw}"
                    )
                }
            };
            lab.set(&format!(
                "{settings}&source={}&back={}",
                hex(&source),
                hex(&numbers(&given["dst"]))
            ));
            let expected = &numbers(&case["out"]["bytes"])[..3];
            assert_eq!(drawn(&mut lab, vec2(48.0, 48.0)).map(f64::from), expected, "{case}");
            assert_eq!(numbers(&lab.readout("out")), expected, "{case}");
        }
    }
}

#[wasm_bindgen_test]
async fn the_dragged_picture_is_60_parts_balloon_and_40_parts_village() {
    let balloon = Picture::load("assets/pixel-art/balloon.png").await;
    let village = Picture::load("assets/pixel-art/village.png").await;
    let mut lab = Lab::open("translucency").await;
    lab.drag("position", vec2(-10.0, 4.0) * ZOOM).hold("right", 1);
    lab.drag("magnifier", vec2(-15.0, -19.0) * ZOOM);
    assert!(lab.query().contains("position=92,56&magnifier=5,5&drift=0"), "{}", lab.query());
    let (picture, corner) = (lab.capture(), lab.locate("handles", "position"));
    for texel in (16..62).flat_map(|y| (2..62).map(move |x| vec2(x as f32, y as f32))) {
        let (source, back) = (balloon.at(texel), village.at(texel + vec2(92.0, 56.0)));
        let exact = [0, 1, 2].map(|i| 0.6 * f32::from(source[i]) + 0.4 * f32::from(back[i]));
        assert_color(picture.at(corner + (texel + 0.5) * ZOOM), exact, 0.5);
    }
}

#[wasm_bindgen_test]
async fn swapped_weights_make_a_solid_picture_vanish() {
    let mut lab = Lab::open("translucency?plain=1&transparency=0").await;
    assert_eq!(drawn(&mut lab, vec2(48.0, 48.0)), [200, 100, 50]);
    assert_eq!(drawn(lab.set("swapped=1"), vec2(48.0, 48.0)), [20, 40, 240]);
}

#[wasm_bindgen_test]
async fn truncating_each_term_turns_white_on_white_into_254() {
    let mut lab = Lab::open("translucency?truncate=1").await;
    assert!(lab.number("too_dark") > 40.0);
    lab.set("plain=1&source=ffffff&back=ffffff&transparency=0.5");
    assert_eq!(drawn(&mut lab, vec2(48.0, 48.0)), [254; 3]);
    assert_eq!(drawn(lab.set("transparency=0.4"), vec2(48.0, 48.0)), [255; 3]);
}

#[wasm_bindgen_test]
async fn without_premultiplying_a_clear_corner_is_added_to_the_background() {
    let balloon = Picture::load("assets/pixel-art/balloon.png").await;
    let village = Picture::load("assets/pixel-art/village.png").await;
    let (mut lab, texel) = (Lab::open("translucency?mode=per_pixel").await, vec2(60.0, 3.0));
    let (source, back) = (balloon.at(texel), village.at(texel + vec2(100.0, 52.0)));
    assert_eq!(drawn(&mut lab, texel), back);
    let sum = [0, 1, 2].map(|i| source[i].saturating_add(back[i]));
    assert_eq!(drawn(lab.set("straight_alpha=1"), texel), sum);
}
