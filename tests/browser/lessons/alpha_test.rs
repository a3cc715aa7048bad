use crate::support::*;

/// On the canvas of 640 × 400 the two views are each 319 × 300, this far apart.
const TO_BLENDED: Vec2 = vec2(321.0, 0.0);

/// Where a point of the window's plane shows in the tested view, for `camera=0,2,7.4`.
fn on_wall(x: f32, y: f32) -> Vec2 {
    let (sin, cos) = 2f32.to_radians().sin_cos();
    let (forward, up) = (vec3(0.0, -sin, -cos), vec3(0.0, cos, -sin));
    let seen = vec3(x, y, -1.17) - (vec3(0.0, 1.9, 0.0) - forward * 7.4);
    let narrowing = 319.0 / 300.0 / 1.25f32;
    let focal = 150.0 * narrowing / (19.0 * narrowing.sqrt()).to_radians().tan();
    vec2(159.5, 150.0) + vec2(seen.x, -seen.dot(up)) / seen.dot(forward) * focal
}

#[wasm_bindgen_test]
async fn a_fragment_of_the_window_is_all_or_nothing_when_tested_and_a_mix_when_blended() {
    // Straight above the centre, at the tip of a petal, where the shape's alpha is 0.5.
    let pixel = on_wall(0.0, 2.35 + 1.7 * (0.4 + 0.58 - 0.27 * 0.5));
    let frame = [0.93, 0.62, 0.2].map(|level| level * 255.0);
    let mut lab = Lab::open("alpha-test?camera=0,2,7.4").await;
    let wall = lab.set("threshold=1").capture().at(pixel);
    assert!(wall[2] > 150, "{wall:?} is not the wall");
    assert_eq!(lab.set("threshold=0.6").capture().at(pixel), wall);

    let picture = lab.set("threshold=0.4").capture();
    assert_color(picture.at(pixel), frame, 1.0);
    // One pixel further up or down is worth 6 levels.
    let half_each = [0, 1, 2].map(|i| (frame[i] + f32::from(wall[i])) / 2.0);
    assert_color(picture.at(pixel + TO_BLENDED), half_each, 6.0);
}

#[wasm_bindgen_test]
async fn the_window_shows_the_night() {
    let picture = Lab::open("alpha-test?camera=0,2,7.4").await.capture();
    let [r, g, b] = picture.at(on_wall(0.0, 3.2));
    assert!(b > r && b > g && g < 90, "{:?}", [r, g, b]);
}

#[wasm_bindgen_test]
async fn the_probe_reads_the_picture_and_the_threshold_can_be_dragged_past_it() {
    let frond = Picture::load("assets/foliage/frond.png").await;
    let alpha = |x: usize| f32::from(frond.pixels[57 * 512 + x][3]) / 255.0;
    let x = (200..300).find(|&x| (0.3..0.55).contains(&alpha(x))).unwrap();
    let mut lab = Lab::open(&format!("alpha-test?probe={:.3},0.3", (x as f32 + 0.5) / 512.0)).await;
    assert!((lab.number("alpha") - alpha(x)).abs() < 1e-3);
    assert_eq!(lab.readout("verdict"), "discarded");
    assert_eq!(lab.drag("threshold", vec2(0.0, 18.0)).readout("verdict"), "kept");
}

#[wasm_bindgen_test]
async fn clear_texels_that_write_depth_cut_holes_in_the_red_fern_behind() {
    let mut lab = Lab::open("alpha-test").await;
    let red = |picture: &Picture, left: usize| {
        let pixels =
            picture.pixels.chunks(640).take(300).skip(205).flat_map(|row| &row[left..left + 319]);
        pixels.filter(|&&[r, g, b, _]| r > g && b < 70).count()
    };
    let (right, wrong) = (lab.capture(), lab.set("clear_writes_depth=1").capture());
    assert_eq!(red(&wrong, 0), red(&right, 0));
    assert!(
        10 * red(&wrong, 321) < 7 * red(&right, 321),
        "{} of {}",
        red(&wrong, 321),
        red(&right, 321)
    );
}
