use crate::support::*;

const TILED: &str = "uv_a=0.5,-1&uv_b=-1,2&uv_c=2,2";
/// On a canvas of 1000 × 400 the triangle fills this square, and its corners are on whole pixels.
const CORNER: Vec2 = vec2(546.0, 36.0);
const SIDE: f32 = 328.0;

async fn open(query: &str) -> Lab {
    let mut lab = Lab::open(&format!("textures?{query}")).await;
    lab.resize(1000, 400);
    lab
}

fn texel(image: &Picture, at: Vec2) -> Vec3 {
    Vec3::from(image.at(at.clamp(Vec2::ZERO, Vec2::splat(127.0))).map(f32::from))
}

/// Each texel counts by a tent about its centre.
fn smooth(image: &Picture, uv: Vec2) -> Vec3 {
    let point = uv * 128.0;
    let centres = (0..9).map(|i| point.floor() + vec2((i % 3) as f32, (i / 3) as f32) - 0.5);
    let tent = |centre: Vec2| (1.0 - (centre - point).abs()).max(Vec2::ZERO).element_product();
    centres.map(|centre| texel(image, centre) * tent(centre)).sum()
}

/// Compares pixels all over the triangle with `expected` of their place in its square.
#[track_caller]
fn assert_triangle(lab: &mut Lab, expected: impl Fn(Vec2) -> Vec3) {
    let picture = lab.capture();
    for row in (21..320).step_by(13) {
        for column in (164 - row / 2 + 6..164 + row / 2 - 6).step_by(11) {
            let offset = vec2(column as f32, row as f32) + 0.5;
            assert_color(picture.at(CORNER + offset), expected(offset / SIDE).into(), 3.0);
        }
    }
}

#[wasm_bindgen_test]
async fn a_magnified_pixel_is_a_mean_of_four_texels_or_the_nearest_one() {
    let (image, mut lab) = (Picture::load("assets/textures/seaside.png").await, open("").await);
    assert_triangle(&mut lab, |uv| smooth(&image, uv));
    assert_triangle(lab.set("min=NEAREST"), |uv| smooth(&image, uv));
    // Nudged by a fraction of a texel, so that no pixel lies on the line between two.
    lab.set("mag=NEAREST&uv_a=0.5001,0.0001&uv_b=0.0001,1.0001&uv_c=1.0001,1.0001");
    assert_triangle(&mut lab, |uv| texel(&image, (uv + 0.0001) * 128.0));
}

#[wasm_bindgen_test]
async fn each_axis_wraps_by_its_own_mode() {
    let (image, mut lab) = (Picture::load("assets/textures/seaside.png").await, open(TILED).await);
    let mirror = |x: f32| 1.0 - (x.rem_euclid(2.0) - 1.0).abs();
    lab.set("wrap_s=MIRRORED_REPEAT&wrap_t=CLAMP_TO_EDGE&mag=NEAREST");
    assert_eq!(lab.readout("scaling"), "MIN");
    assert_triangle(&mut lab, |place| {
        smooth(&image, vec2(mirror(place.x * 3.0 - 1.0), place.y * 3.0 - 1.0))
    });

    let plain = open("").await.capture();
    let shifted = open("uv_a=2.5,-1&uv_b=2,0&uv_c=3,0").await.capture();
    let middle = CORNER + vec2(150.5, 200.5);
    assert_color(shifted.at(middle), plain.at(middle).map(f32::from), 1.0);
}

#[wasm_bindgen_test]
async fn two_textures_multiply_or_mix_and_the_readout_is_the_pixel() {
    let seaside = Picture::load("assets/textures/seaside.png").await;
    let bricks = Picture::load("assets/textures/bricks.png").await;
    let mut lab = open("second=multiply").await;
    assert_triangle(&mut lab, |uv| smooth(&seaside, uv) * smooth(&bricks, uv) / 255.0);
    lab.set("second=mix&amount=0.25");
    assert_triangle(&mut lab, |uv| smooth(&seaside, uv) * 0.75 + smooth(&bricks, uv) * 0.25);

    let pixel = CORNER + vec2(190.5, 203.5);
    let by = pixel - lab.locate("handles", "probe");
    let color: [f32; 3] = serde_json::from_value(lab.drag("probe", by).readout("color")).unwrap();
    assert_color(lab.capture().at(pixel), color.map(|channel| channel * 255.0), 8.0);
}

#[wasm_bindgen_test]
async fn dragging_a_corner_in_the_texture_moves_its_uv() {
    let mut lab = open("probe=0,0").await;
    let (b, c) = (lab.locate("handles", "uv_b"), lab.locate("handles", "uv_c"));
    let uv: [f32; 2] =
        serde_json::from_value(lab.drag("uv_a", (c - b) / 4.0).readout("uv")).unwrap();
    assert!(Vec2::from(uv).abs_diff_eq(vec2(0.75, 0.0), 0.002), "{uv:?}");
}

#[wasm_bindgen_test]
async fn a_triangle_with_no_area_is_explained() {
    assert_eq!(open("a=0,1").await.notes()["messages"][0], "no_area");
}

#[wasm_bindgen_test]
async fn rows_uploaded_bottom_first_turn_the_picture_over() {
    let image = Picture::load("assets/textures/seaside.png").await;
    let mut lab = open("upside_down=1").await;
    assert_triangle(&mut lab, |uv| smooth(&image, vec2(uv.x, 1.0 - uv.y)));
    assert_triangle(lab.set("upside_down=0"), |uv| smooth(&image, uv));
}
