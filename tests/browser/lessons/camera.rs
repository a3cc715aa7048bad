use crate::support::*;

const SKY: [u8; 3] = [0xbf, 0xe0, 0xf2];
/// The camera's picture on a canvas of 640 × 400.
const CORNER: Vec2 = vec2(392.0, 8.0);
const SIZE: Vec2 = vec2(240.0, 180.0);

fn picture(lab: &mut Lab) -> Picture {
    let canvas = lab.capture();
    let rows = canvas.pixels.chunks(640).skip(CORNER.y as usize).take(SIZE.y as usize);
    let pixels = rows.flat_map(|row| &row[CORNER.x as usize..][..SIZE.x as usize]);
    Picture { width: SIZE.x as u32, pixels: pixels.copied().collect() }
}

fn is_water([red, _, blue]: [u8; 3]) -> bool {
    red < 90 && blue > 160
}

#[wasm_bindgen_test]
async fn from_above_the_lawn_is_as_wide_as_each_projection_says() {
    let mut lab = Lab::open("camera?eye=0,7.35,0&target=0,0,0&up=0,0,-1&far=9").await;
    // The lawn has a radius of 2.35, and lies 7 from the eye.
    for (query, half_width) in [
        ("near=2", 7.0 / 2.0),
        ("near=1", 7.0),
        ("projection=ortho&left=-4&right=4&bottom=-3&top=3", 4.0),
    ] {
        let seen = picture(lab.set(query));
        let lawn = (0..240).filter(|&x| seen.at(vec2(x as f32, 90.0)) != SKY).count() as f32;
        assert!((lawn - SIZE.x * 2.35 / half_width).abs() <= 2.0, "{query}: {lawn}");
    }
}

#[wasm_bindgen_test]
async fn each_degenerate_camera_is_explained() {
    for (query, message) in [
        ("left=1", "no_width"),
        ("top=-0.75", "no_height"),
        ("near=7.5", "no_depth"),
        ("near=0", "at_the_eye"),
        ("near=9&far=2", "reversed"),
        ("eye=0,1.2,0", "eye_on_target"),
        ("up=0,0,0", "up_replaced"),
        ("eye=0,7,0", "up_replaced"),
    ] {
        let mut lab = Lab::open(&format!("camera?{query}")).await;
        assert_eq!(lab.notes()["messages"].to_string(), format!("[\"{message}\"]"));
        assert_eq!(lab.player.faults(), [""; 0], "{query}");
    }
}

#[wasm_bindgen_test]
async fn the_handles_follow_the_pointer() {
    for key in ["eye", "target", "up", "left_bottom", "right_top"] {
        let (mut lab, by) = (Lab::open("camera").await, vec2(9.0, 6.0));
        let to = lab.locate("handles", key) + by;
        assert!(lab.drag(key, by).locate("handles", key).distance(to) < 2.0, "{key}");
    }
    // Far, dragged towards the eye, cuts off the back of the garden.
    let mut lab = Lab::open("camera").await;
    let sky = |lab: &mut Lab| picture(lab).count(|pixel| pixel == SKY);
    assert!(sky(&mut lab) + 2000 < sky(lab.drag("far", vec2(-55.0, -8.0))));
}

#[wasm_bindgen_test]
async fn a_near_plane_too_close_keeps_the_outline_but_the_lawn_breaks_through_the_pond() {
    let mut lab = Lab::open("camera").await;
    let (right, wrong) = (picture(&mut lab), picture(lab.set("near_too_close=1")));
    assert!(right.count(is_water) > 1000);
    assert!(wrong.count(is_water) < right.count(is_water) * 3 / 4);
    let [before, after] = [right, wrong].map(|picture| picture.count(|pixel| pixel == SKY));
    assert!(before.abs_diff(after) < before / 10);
    assert!(lab.number("target_depth") > 0.9999);
}

#[wasm_bindgen_test]
async fn up_along_the_view_leaves_only_sky_unless_it_is_replaced() {
    let mut lab = Lab::open("camera?up_along_view=1").await;
    assert_eq!(picture(&mut lab).count(|pixel| pixel != SKY), 0);
    assert_eq!(lab.notes()["messages"][0], "collapsed");
    assert!(lab.player.faults().is_empty());
    assert!(picture(lab.set("up_along_view=0&eye=0,7,0")).count(is_water) > 1000);
}
