use crate::support::*;

fn color(lab: &mut Lab, query: &str, pixel: Vec2) -> Vec3 {
    Vec3::from(lab.set(query).capture().at(pixel).map(f32::from)) / 255.0
}

#[track_caller]
fn assert_near(actual: Vec3, expected: Vec3, what: &str) {
    let expected = expected.clamp(Vec3::ZERO, Vec3::ONE);
    assert!(actual.abs_diff_eq(expected, 2.5 / 255.0), "{what}: {actual} is not {expected}");
}

/// The pixel shows `expected`, and so does the formula. Its pointer hides the probe's own pixel,
/// so this looks just above it.
#[track_caller]
fn assert_probed(lab: &mut Lab, query: &str, expected: Vec3) {
    assert_near(probed(lab, query), expected, query);
    assert_near(lab.vec3("out"), expected, "the read-out");
    assert_eq!(lab.player.faults(), [""; 0], "{query}");
}

fn probed(lab: &mut Lab, query: &str) -> Vec3 {
    let pixel = lab.locate("handles", "probe") + vec2(2.0, -3.0);
    color(lab, query, pixel)
}

#[wasm_bindgen_test]
async fn the_canvas_shows_a_blend_by_the_stored_alpha_although_it_has_none() {
    let mut lab = Lab::open("blending?source=DST_ALPHA&destination=ONE_MINUS_DST_ALPHA").await;
    let expected = lab.capture();
    assert!(lab.canvas(false) == expected);
    assert!(lab.canvas(true).share_differing(&expected, 24) < 0.05);
}

#[wasm_bindgen_test]
async fn every_factor_and_equation_gives_the_colour_in_the_specification() {
    let mut lab = Lab::open("blending?alpha=0.7&constant=0.9,0.6,0.3,0.2").await;
    lab.resize(480, 300);
    let src = probed(&mut lab, "source=ONE&destination=ZERO");
    let dst = probed(&mut lab, "source=ZERO&destination=ONE");
    assert!(src.distance(dst) > 0.3);

    let mut factors = vec![("ZERO".into(), Vec3::ZERO), ("SRC_ALPHA_SATURATE".into(), Vec3::ZERO)];
    factors.push((String::from("ONE"), Vec3::ONE));
    for (name, value) in [
        ("SRC_COLOR", src),
        ("DST_COLOR", dst),
        ("SRC_ALPHA", Vec3::splat(0.7)),
        ("DST_ALPHA", Vec3::ONE),
        ("CONSTANT_COLOR", vec3(0.9, 0.6, 0.3)),
        ("CONSTANT_ALPHA", Vec3::splat(0.2)),
    ] {
        factors.extend([(name.into(), value), (format!("ONE_MINUS_{name}"), 1.0 - value)]);
    }
    for (name, value) in factors {
        assert_probed(&mut lab, &format!("source={name}&destination=ZERO"), src * value);
        assert_probed(&mut lab, &format!("source=ZERO&destination={name}"), dst * value);
        lab.breathe().await;
    }

    lab.set("source=SRC_ALPHA&destination=ONE_MINUS_SRC_ALPHA");
    for (equation, expected) in [
        ("FUNC_SUBTRACT", src * 0.7 - dst * 0.3),
        ("FUNC_REVERSE_SUBTRACT", dst * 0.3 - src * 0.7),
        ("MIN", src.min(dst)),
        ("MAX", src.max(dst)),
        ("FUNC_ADD", src * 0.7 + dst * 0.3),
    ] {
        assert_probed(&mut lab, &format!("equation={equation}"), expected);
    }
    assert_probed(&mut lab, "alpha_from_color=1", dst.lerp(src, src.element_sum() / 3.0));
}

#[wasm_bindgen_test]
async fn a_pair_that_webgl_refuses_is_explained() {
    let mut lab = Lab::open("blending?source=ONE&destination=ZERO").await;
    let src = probed(&mut lab, "");
    assert_probed(&mut lab, "source=CONSTANT_COLOR&destination=ONE_MINUS_CONSTANT_ALPHA", src);
    assert_eq!(lab.notes()["messages"][0], "refused");
}

#[wasm_bindgen_test]
async fn a_pane_dragged_away_leaves_no_glass_at_the_probe() {
    let mut lab = Lab::open("blending").await;
    assert_eq!(lab.number("on_glass"), 1.0);
    assert_eq!(lab.drag("red", vec2(0.0, -110.0)).number("on_glass"), 0.0);
}

#[wasm_bindgen_test]
async fn drawn_near_to_far_the_far_pane_covers_the_near_one() {
    let (mut lab, red_over_yellow) = (Lab::open("blending?alpha=1").await, vec2(275.0, 140.0));
    assert!(color(&mut lab, "", red_over_yellow).y < 0.4);
    assert!(color(&mut lab, "near_first=1", red_over_yellow).y > 0.8);
}

#[wasm_bindgen_test]
async fn with_depth_writes_the_yellow_pane_vanishes_where_it_is_behind_the_blue() {
    let (mut lab, behind_blue) = (Lab::open("blending").await, vec2(388.0, 140.0));
    let blue_alone = color(&mut lab, "yellow=-4,4,0", behind_blue);
    assert!(color(&mut lab, "yellow=0.1,2,0", behind_blue).distance(blue_alone) > 0.2);
    assert_eq!(color(&mut lab, "depth_writes=1", behind_blue), blue_alone);
}
