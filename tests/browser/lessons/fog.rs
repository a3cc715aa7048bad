use crate::support::*;

/// How far the default camera is from the ground that it sees in a pixel.
fn distance_to_ground(pixel: Vec2) -> f32 {
    let sight = Sight::new(vec2(640.0, 400.0), Vec3::Y * 12.0, 17.0, 365.0);
    sight.on_plane(pixel, Vec3::Y, 0.0).distance(sight.eye)
}

/// Under white and under black fog a pixel differs by 255·(1 − f), whatever its lit colour.
async fn fog_share(query: &str, pixel: Vec2) -> [u8; 3] {
    let mut lab = Lab::open(&format!("fog?guides=0&{query}")).await;
    let [white, black] =
        ["color=ffffff", "color=000000"].map(|color| lab.set(color).capture().at(pixel));
    [0, 1, 2].map(|channel| white[channel] - black[channel])
}

/// Open road, with nothing standing in front of it.
const ROAD: Vec2 = vec2(310.5, 215.5);

#[wasm_bindgen_test]
async fn a_pixel_of_the_ground_follows_each_formula() {
    let d = distance_to_ground(ROAD);
    let t = (d - 350.0) / 100.0;
    assert!((0.1..0.9).contains(&t), "the pixel must be on the ramp");
    for (mode, f) in [
        ("linear", 1.0 - t),
        ("smoothstep", 1.0 - t * t * (3.0 - 2.0 * t)),
        ("exponential", (-0.003 * d).exp()),
    ] {
        // The road lies 0.6 above the ground, which is worth a few levels.
        assert_color(fog_share(&format!("mode={mode}"), ROAD).await, [255.0 * (1.0 - f); 3], 7.0);
    }
}

#[wasm_bindgen_test]
async fn start_after_end_is_a_wall_with_an_explanation() {
    assert_eq!(fog_share("start=300&end=200", ROAD).await, [255; 3]);
    assert_eq!(fog_share("start=500&end=500", ROAD).await, [0; 3]);
    assert_eq!(Lab::open("fog?start=500").await.notes()["messages"][0], "wall");
}

#[wasm_bindgen_test]
async fn dragging_the_lighthouse_away_puts_it_deeper_in_the_fog() {
    let mut lab = Lab::open("fog").await;
    let (before, from) = (lab.number("f"), lab.locate("handles", "probe"));
    lab.drag("probe", vec2(0.0, -12.0));
    assert!(lab.number("f") < before - 0.1);
    assert!(lab.locate("handles", "probe").distance(from - vec2(0.0, 12.0)) < 1.5);
}

#[wasm_bindgen_test]
async fn per_vertex_fog_spills_onto_ground_that_is_nearer_than_start() {
    let near_grass = vec2(480.5, 290.5);
    assert!(distance_to_ground(near_grass) < 300.0);
    assert_eq!(fog_share("", near_grass).await, [0; 3]);
    assert!(fog_share("per_vertex=1", near_grass).await[0] > 30);
}

#[wasm_bindgen_test]
async fn a_wrong_background_shows_where_the_world_ends() {
    let mut lab = Lab::open("fog?guides=0").await;
    let (sky, far_ground) = (vec2(320.0, 2.0), vec2(320.0, 100.0));
    let right = lab.capture();
    assert_eq!(right.at(sky), right.at(far_ground));
    let wrong = lab.set("wrong_background=1").capture();
    assert_eq!([wrong.at(sky), wrong.at(far_ground)], [[0x5a, 0xa2, 0xe6], right.at(far_ground)]);
}
