use crate::support::*;

/// The mirror image of the ball's centre, at the top of its bounce.
const IMAGE: Vec3 = vec3(0.0, -1.6, -0.4);

fn sight() -> Sight {
    Sight::new(vec2(640.0, 400.0), vec3(0.0, 0.8, 0.0), 17.0, 11.6)
}

fn changed(a: &Picture, b: &Picture) -> Vec<Vec2> {
    let differences = (0..).zip(a.differences(b)).filter(|&(_, by)| by > 0);
    differences.map(|(index, _)| vec2((index % 640) as f32, (index / 640) as f32) + 0.5).collect()
}

/// The pixels of the ball's image: those that change when that is moved out of the floor.
async fn image_of_the_ball(query: &str) -> Vec<Vec2> {
    let mut lab = Lab::open(&format!("mirror?guides=0&steps=2&{query}")).await;
    changed(&lab.capture(), &lab.set("ball=0,1.5&height=2.5").capture())
}

#[wasm_bindgen_test]
async fn the_image_is_as_far_below_the_floor_as_the_ball_is_above_it() {
    let pixels = image_of_the_ball("").await;
    let middle = pixels.iter().sum::<Vec2>() / pixels.len() as f32;
    assert!(middle.distance(sight().pixel(IMAGE)) < 1.5, "{middle}");
    let radius = sight().pixel(IMAGE + Vec3::X * 0.7).x - 320.0;
    assert!((pixels.len() as f32 / (std::f32::consts::PI * radius * radius) - 1.0).abs() < 0.05);
}

#[wasm_bindgen_test]
async fn the_second_floor_mixes_the_image_with_the_first_by_the_polish() {
    let mut lab = Lab::open("mirror?guides=0&polish=0.3").await;
    let [floor, image, mixed] = ["steps=1", "steps=2", "steps=3"]
        .map(|query| Vec3::from(lab.set(query).capture().at(sight().pixel(IMAGE)).map(f32::from)));
    assert!(floor.distance(image) > 40.0);
    assert!(mixed.abs_diff_eq(image * 0.3 + floor * 0.7, 1.5));
}

#[wasm_bindgen_test]
async fn the_ball_follows_its_handle_over_the_floor() {
    let mut lab = Lab::open("mirror").await;
    let by = sight().pixel(vec3(1.0, 0.0, 1.5)) - lab.locate("handles", "ball");
    let image: [f32; 3] = serde_json::from_value(lab.drag("ball", by).readout("image")).unwrap();
    assert!(Vec3::from(image).abs_diff_eq(vec3(1.0, -1.6, 1.5), 0.02));
}

#[wasm_bindgen_test]
async fn with_the_same_winding_the_image_keeps_its_outline_but_shows_its_far_wall() {
    let ball = image_of_the_ball("").await;
    let outline_change = image_of_the_ball("same_winding=1").await.len().abs_diff(ball.len());
    assert!(outline_change < ball.len() / 20);
    let mut lab = Lab::open("mirror?guides=0&steps=2").await;
    let (right, wrong) = (lab.capture(), lab.set("same_winding=1").capture());
    let repainted = ball.iter().filter(|&&at| right.at(at) != wrong.at(at)).count();
    assert!(repainted > ball.len() * 9 / 10);
}

#[wasm_bindgen_test]
async fn only_the_stencil_keeps_the_image_inside_the_floor() {
    let mut lab = Lab::open("mirror?guides=0&steps=1").await;
    let floor = lab.capture();
    let mut spilt = |query| {
        let outside = |pixel: &Vec2| sight().on_plane(*pixel, Vec3::Y, 0.0).length() > 4.72;
        changed(&floor, &lab.set(query).capture()).into_iter().filter(outside).count()
    };
    assert_eq!(spilt("steps=2"), 0);
    assert!(spilt("no_stencil=1") > 1000);
}
