use glam::{Vec4, vec4};

use crate::support::*;

/// From a heading of 150° to one of −150°: 60° the short way, and 300° the long way.
const ACROSS_THE_SEAM: &str = "quaternions?topic=race&start=0,150,0&finish=0,-150,0&run=0&t=0.5";

#[wasm_bindgen_test]
async fn each_topic_shows_what_pencil_and_paper_give() {
    let mut lab =
        Lab::open("quaternions?axis=1,0,0&angle=90&r_axis=0,1,0&r_angle=90&exponent=2").await;
    let half = 0.5f32.sqrt();
    for (topic, name, expected) in [
        ("axis-angle", "q", vec4(half, 0.0, 0.0, half)),
        ("negation", "opposite", vec4(-half, 0.0, 0.0, -half)),
        ("sum", "sum", vec4(half, half, 0.0, 2.0 * half)),
        ("product", "qr", Vec4::splat(0.5)),
        ("product", "eight", Vec4::splat(0.5)),
        ("product", "rq", vec4(0.5, 0.5, -0.5, 0.5)),
        ("inverse", "inverse", vec4(-half, 0.0, 0.0, half) / 2.0),
        ("power", "log", Vec4::X * 45f32.to_radians()),
        ("power", "power", Vec4::X),
        ("matrix", "back", vec4(half, 0.0, 0.0, half)),
    ] {
        assert!(
            lab.set(&format!("topic={topic}")).vec4(name).abs_diff_eq(expected, 1e-5),
            "{name}"
        );
    }
}

#[wasm_bindgen_test]
async fn the_angle_and_the_exponent_can_be_wound_on_past_half_a_turn() {
    for (key, from, to) in
        [("angle", "angle=150", "angle=230"), ("exponent", "exponent=1", "exponent=1.75")]
    {
        let mut lab = Lab::open(&format!("quaternions?topic=power&{to}")).await;
        let (goal, expected) = (lab.locate("handles", key), lab.query());
        let by = goal - lab.set(from).locate("handles", key);
        assert_eq!(lab.drag(key, by).query(), expected);
    }
}

#[wasm_bindgen_test]
async fn the_race_runs_until_its_time_is_dragged_and_its_ends_follow_the_pointer() {
    let mut lab = Lab::open("quaternions?topic=race&t=0.25").await;
    assert!((lab.step(120).number("now") - 0.5).abs() < 1e-4);
    assert!(lab.number("euler_turn") > lab.number("slerp_turn") + 30.0);
    let stopped = lab.drag("t", vec2(60.0, 0.0)).number("now");
    assert!(stopped > 0.55 && lab.step(60).number("now") == stopped);

    let from = lab.locate("handles", "finish");
    let to = lab.drag("finish", vec2(-10.0, -20.0)).locate("handles", "finish");
    assert!(to.distance(from - vec2(10.0, 20.0)) < 1.5);
}

#[wasm_bindgen_test]
async fn the_long_way_round_turns_the_rest_of_the_circle() {
    let mut lab = Lab::open(ACROSS_THE_SEAM).await;
    for (long_way, degrees, halfway) in [(0, 60.0, Vec4::Y), (1, 300.0, Vec4::W)] {
        lab.set(&format!("long_way={long_way}"));
        assert!((lab.number("slerp_turn") - degrees).abs() < 0.01);
        assert!((lab.number("nlerp_turn") - degrees).abs() < 0.01);
        assert!(lab.vec4("slerp").abs_diff_eq(halfway, 1e-5));
    }
}

#[wasm_bindgen_test]
async fn without_normalising_the_aeroplane_shrinks_by_the_norm_squared() {
    let mut lab = Lab::open(
        "quaternions?topic=race&start=0,0,-80&finish=0,0,80&run=0&t=0.5&camera=-125,70,9",
    )
    .await;
    let wings = |picture: Picture| {
        let middle_lane = (40..240).flat_map(|y| (220..420).map(move |x| vec2(x as f32, y as f32)));
        middle_lane.map(|at| picture.at(at)).filter(|&[r, g, _]| r > 120 && r / 3 * 2 > g).count()
            as f32
    };
    let whole = wings(lab.capture());
    let norm = 40f32.to_radians().cos();
    assert!((lab.set("skip_normalise=1").number("norm") - norm).abs() < 1e-5);
    // Lengths shrink by the norm squared, and so areas by its fourth power.
    let share = wings(lab.capture()) / whole;
    assert!((share - norm.powi(4)).abs() < 0.04, "{share}");
}

#[wasm_bindgen_test]
async fn what_is_no_rotation_is_explained() {
    for (query, message) in [
        ("axis=0,0,0", "no_axis"),
        ("topic=inverse&size=0", "zero"),
        ("topic=sum&angle=360&r_angle=0", "zero"),
        ("topic=race&start=0,180,0&finish=0,-180,0&long_way=1", "opposite"),
    ] {
        let mut lab = Lab::open(&format!("quaternions?{query}")).await;
        assert_eq!(lab.notes()["messages"][0], message);
        assert!(
            !lab.notes().to_string().contains("NaN") && lab.player.faults().is_empty(),
            "{query}"
        );
    }
}
