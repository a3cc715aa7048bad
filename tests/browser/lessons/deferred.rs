use crate::support::*;

async fn cloister(query: &str) -> Lab {
    let mut lab = Lab::open(&format!("deferred?guides=0&{query}")).await;
    lab.resize(320, 200);
    lab
}

#[wasm_bindgen_test]
async fn the_deferred_picture_is_the_forward_one_unless_normals_are_stored_raw() {
    let mut lab = cloister("occlusion=0&ambient=0.2&method=forward").await;
    let forward = lab.step(30).capture();
    assert!(lab.set("count=0").capture().share_differing(&forward, 24) > 0.4, "the lamps matter");
    let deferred = lab.set("count=200&method=deferred").capture();
    let (far_off, a_little) =
        (deferred.share_differing(&forward, 8), deferred.share_differing(&forward, 3));
    assert!(far_off < 0.001 && a_little < 0.02, "{far_off}, {a_little}");
    assert!(lab.set("raw_normals=1").capture().share_differing(&forward, 16) > 0.03);
}

#[wasm_bindgen_test]
async fn the_inspector_shows_each_attachment_of_the_g_buffer() {
    let mut lab = cloister("camera=0,60,15").await;
    let floor =
        Sight::new(vec2(320.0, 200.0), Vec3::NEG_Y * 0.6, 60.0, 15.0).pixel(vec3(-3.5, 0.0, 0.5));
    for (view, expected) in [("color", [228.0, 221.0, 210.0]), ("color1", [127.5, 255.0, 127.5])] {
        lab.player.set_view(view, Some(1), true);
        assert_color(lab.capture().at(floor), expected, 0.5);
        let history = lab.player.explain_pixel(floor.x as u32, floor.y as u32).unwrap();
        let history: serde_json::Value = serde_json::from_str(&history).unwrap();
        assert_color(
            [0, 1, 2].map(|at| history["color"][at].as_u64().unwrap() as u8),
            expected,
            0.5,
        );
    }
    assert_eq!(lab.player.faults(), [""; 0]);
}

#[wasm_bindgen_test]
async fn occlusion_darkens_the_foot_of_a_bench_and_leaves_the_open_floor() {
    let mut lab = Lab::open("deferred?guides=0&layer=occlusion&camera=0,40,12").await;
    let (sight, picture) =
        (Sight::new(vec2(640.0, 400.0), Vec3::NEG_Y * 0.6, 40.0, 12.0), lab.capture());
    let open_at = |point| {
        let pixels = (0..64).map(|at| sight.pixel(point) + vec2((at % 8) as f32, (at / 8) as f32));
        pixels.map(|pixel| f32::from(picture.at(pixel)[0])).sum::<f32>() / 64.0
    };
    let (foot, open) = (open_at(vec3(0.0, 0.0, 3.23)), open_at(vec3(-3.2, 0.0, 1.5)));
    assert!(foot < 215.0 && open > 245.0, "{foot}, {open}");
}

#[wasm_bindgen_test]
async fn the_teapot_shows_through_the_glass_unless_that_is_in_the_g_buffer() {
    let mut lab = cloister("count=0&ambient=0.6").await;
    let mut amber =
        |query| lab.set(query).capture().count(|[r, _, b]| i32::from(r) > i32::from(b) + 30);
    assert!(amber("") > 150);
    assert_eq!(amber("glass_in_buffer=1"), 0);
}
