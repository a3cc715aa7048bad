use crate::support::*;

const BLACK_AND_WHITE: &str = "gamma?panel=mix&value=0&second=ffffff";

/// The light for a byte, by the sRGB standard.
fn light_of(byte: u8) -> f32 {
    let stored = f32::from(byte) / 255.0;
    if stored <= 0.04045 { stored / 12.92 } else { ((stored + 0.055) / 1.055).powf(2.4) }
}

/// The byte whose light is nearest, found with no formula for encoding.
fn byte_of(light: f32) -> f32 {
    let miss = |byte: &u8| (light_of(*byte) - light).abs();
    (0..=255).min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap().into()
}

#[wasm_bindgen_test]
async fn black_and_white_average_to_188_as_the_dots_do_and_to_128_by_mistake() {
    let mut lab = Lab::open(BLACK_AND_WHITE).await;
    let (middle, picture) = (lab.locate("handles", "share"), lab.capture());
    let on_ramp = middle - vec2(0.0, 20.0);
    assert_color(picture.at(on_ramp), [188.0; 3], 1.0);
    assert_eq!(lab.vec3("mixture"), Vec3::splat(188.0));

    let block = (0..16).map(|at| middle + vec2((at % 4 - 2) as f32, (at / 4 + 20) as f32));
    let dots = Vec::from_iter(block.map(|at| picture.at(at)));
    let count = |color| dots.iter().filter(|&&dot| dot == color).count();
    assert_eq!([count([0; 3]), count([255; 3])], [8, 8]);

    assert_color(lab.set("mix_encoded=1").capture().at(on_ramp), [128.0; 3], 1.0);
    assert_eq!(lab.vec3("mixture"), Vec3::splat(128.0));
}

#[wasm_bindgen_test]
async fn linear_one_half_is_188_and_each_step_is_its_own_share_of_the_light() {
    let mut lab = Lab::open("gamma?panel=curve&stored=188").await;
    assert!((lab.number("decoded") - 0.5).abs() < 0.005);
    let picture = lab.capture();
    let [stored, light] =
        ["stored_steps", "light_steps"].map(|key| lab.locate("labels", key) + vec2(0.0, 25.0));
    assert_color(picture.at(light), [188.0; 3], 0.6);
    for step in 0..=10 {
        let (along, amount) = (vec2(23.0 * (step - 5) as f32, 0.0), step as f32 / 10.0);
        assert_color(picture.at(stored + along), [255.0 * amount; 3], 1.0);
        assert_color(picture.at(light + along), [byte_of(amount); 3], 1.0);
    }
}

#[wasm_bindgen_test]
async fn the_wheel_has_the_named_colours_under_its_handle() {
    let mut lab = Lab::open("gamma?panel=color").await;
    lab.player.omit("the hue and the saturation".into());
    for (query, color) in [
        ("hue=30&saturation=0.5&value=1", [255.0, 191.0, 128.0]),
        ("hue=180&saturation=0.8&value=1", [51.0, 255.0, 255.0]),
        ("hue=270&saturation=0.75&value=0.8", [128.0, 51.0, 204.0]),
    ] {
        let at = lab.set(query).locate("handles", "color");
        assert_color(lab.capture().at(at), color, 4.0);
        assert!(lab.vec3("rgb").abs_diff_eq(color.into(), 1.0));
    }
}

/// In a frame of 640 × 400.
const ON_THE_WALL: Vec2 = vec2(224.0, 60.0);
const IN_THE_PICTURE: Vec2 = vec2(200.0, 120.0);

#[wasm_bindgen_test]
async fn a_stop_doubles_the_light_on_the_right_and_the_stored_value_on_the_left() {
    let mut lab = Lab::open("gamma?tone=clip&intensity=0&divider=0").await;
    let mut wall = |query| lab.set(query).capture().at(ON_THE_WALL);
    let light = wall("exposure=0").map(light_of);
    assert!(light[2] > 0.05);
    assert_color(wall("exposure=1"), light.map(|it| byte_of(2.0 * it)), 1.5);
    let reinhard = light.map(|it| byte_of(8.0 * it / (1.0 + 8.0 * it)));
    assert_color(wall("exposure=3&tone=reinhard"), reinhard, 1.5);

    let stored = wall("divider=1&tone=clip&exposure=-1");
    assert!(stored[2] > 20);
    assert_color(wall("exposure=0"), stored.map(|it| 2.0 * f32::from(it)), 1.5);
}

#[wasm_bindgen_test]
async fn decoding_twice_darkens_the_picture_and_leaves_the_room() {
    let mut lab = Lab::open("gamma?tone=clip&divider=0").await;
    let (right, wrong) = (lab.capture(), lab.set("decode_twice=1").capture());
    assert_eq!(right.at(ON_THE_WALL), wrong.at(ON_THE_WALL));
    let [right, wrong] = [right, wrong].map(|picture| light_of(picture.at(IN_THE_PICTURE)[1]));
    assert!(right > 0.05 && wrong < 0.6 * right, "{right}, {wrong}");
}
