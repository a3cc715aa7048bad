use crate::support::*;

fn draws_of_sprites(lab: &mut Lab) -> usize {
    lab.notes();
    let outline = lab.player.outline();
    outline
        .lines()
        .filter(|line| line.starts_with("one sprite") || line.starts_with("every"))
        .count()
}

#[wasm_bindgen_test]
async fn a_sprite_is_drawn_where_its_velocity_has_taken_it() {
    let atlas = Picture::load("assets/pixel-art/tiles.png").await;
    // A lone sprite starts √⅛ to the right of the middle, and goes down by 0.4 of that a second.
    let mut lab = Lab::open("sprite-batch?count=1").await;
    let picture = lab.step(120).capture();
    let position = 0.5 + 0.125f32.sqrt() * vec2(1.0, 0.4);
    // The field is 467 × 400, with two pixels a texel. The gem is at (128, 48) in the atlas.
    let corner = (position * (vec2(467.0, 400.0) - 32.0)).floor();
    let mut compared = 0;
    for (x, y) in (2..14).flat_map(|y| (2..14).map(move |x| (x, y))) {
        let texel = atlas.pixels[(48 + y) * 256 + 128 + x];
        if texel[3] > 0 {
            assert_eq!(picture.at(corner + vec2(x as f32, y as f32) * 2.0), texel[..3], "{x}, {y}");
            compared += 1;
        }
    }
    assert!(compared > 40);
}

#[wasm_bindgen_test]
async fn simd_and_plain_updates_give_the_same_picture_after_many_bounces() {
    let mut lab = Lab::open("sprite-batch?count=1001").await;
    let with_simd = lab.step(3000).capture();
    assert!(lab.set("simd=0").restart().step(3000).capture() == with_simd);
}

#[wasm_bindgen_test]
async fn the_most_sprites_still_take_one_draw() {
    let mut lab = Lab::open("sprite-batch?count=200000").await;
    assert_eq!(draws_of_sprites(lab.resize(160, 120)), 1);
    assert!(lab.player.outline().contains("every sprite at once 0..1200000"));
}

#[wasm_bindgen_test]
async fn the_time_per_frame_is_shown_and_changes_no_pixel() {
    let mut lab = Lab::open("sprite-batch").await;
    let before = lab.capture();
    lab.player.report_timing(0.5, 16.0);
    assert!(lab.capture() == before);
    assert_eq!([lab.number("work"), lab.number("interval")], [0.5, 16.0]);
    assert_eq!(lab.locate("labels", "timing"), vec2(8.0, 8.0));
}

#[wasm_bindgen_test]
async fn a_draw_each_gives_the_same_sprites_for_many_more_draws_up_to_a_cap() {
    let field = |picture: Picture| -> Vec<_> {
        picture.pixels.chunks(640).flat_map(|row| row[..460].to_vec()).collect()
    };
    let mut lab = Lab::open("sprite-batch").await;
    let batched = field(lab.capture());
    assert!(field(lab.set("draw_each=1").capture()) == batched);
    assert_eq!(draws_of_sprites(&mut lab), 500);
    assert_eq!(draws_of_sprites(lab.set("count=6000").restart().resize(160, 120)), 5000);
    assert_eq!(lab.notes()["messages"][0], "capped");
}

/// How often a frame calls this method of WebGL.
fn calls_in_a_frame(lab: &mut Lab, method: &str) -> f64 {
    let counter = js_sys::Function::new_with_args(
        "method",
        "const gl = WebGL2RenderingContext.prototype, real = gl[method];
         let calls = 0;
         gl[method] = function (...given) { calls++; return real.apply(this, given); };
         return () => { gl[method] = real; return calls; };",
    );
    let stop = js_sys::Function::from(counter.call1(&counter, &method.into()).unwrap());
    lab.capture();
    stop.call0(&stop).unwrap().as_f64().unwrap()
}

#[wasm_bindgen_test]
async fn a_draw_each_sets_everything_again_for_each_sprite() {
    let mut lab = Lab::open("sprite-batch?guides=0").await;
    for method in ["useProgram", "bindTexture", "uniformMatrix4fv", "bindVertexArray"] {
        assert!(calls_in_a_frame(lab.set("draw_each=0"), method) < 50.0, "{method}");
        assert!(calls_in_a_frame(lab.set("draw_each=1"), method) >= 500.0, "{method}");
    }
}

#[wasm_bindgen_test]
async fn dividing_as_floats_gives_the_picture_that_dividing_as_integers_gives() {
    let tuned = include_str!("../../../shaders/sprite-batch/technique.glsl");
    let plain = tuned.replace("int((float(a) + 0.5) / float(b))", "a / b");
    assert_ne!(plain, tuned);
    for count in [501, 5000, 200_000] {
        let mut lab = Lab::open(&format!("sprite-batch?size=1&guides=0&count={count}")).await;
        let with_floats = lab.capture();
        let paths = vec!["shaders/sprite-batch/technique.glsl".into()];
        assert_eq!(lab.player.set_edits(paths, vec![plain.clone()], true), None);
        assert!(lab.capture() == with_floats, "{count}");
    }
}
