use crate::support::*;

/// On 640 × 400 this is 320 to 576 across, and 240 to 360 down.
const INSET: &str = "scissor?guides=0&left=50&top=60&width=40&height=30";
/// Moves the second view out of the way.
const AWAY: &str = "left=95&top=0&width=5&height=5";

#[wasm_bindgen_test]
async fn the_second_view_changes_its_box_and_nothing_else() {
    let mut lab = Lab::open(INSET).await;
    assert_eq!(["x", "y", "w", "h"].map(|name| lab.number(name)), [320.0, 40.0, 256.0, 120.0]);
    let views = ["confine=both", "confine=scissor"].map(|query| lab.set(query).capture());
    let without = lab.set(AWAY).capture();
    for with in &views {
        assert!(with.share_differing_in(&without, 2, [320, 240, 576, 360]) > 0.6);
        // The frame is four pixels thick.
        for outside in
            [[0, 30, 640, 235], [0, 365, 640, 400], [0, 0, 315, 400], [581, 30, 640, 400]]
        {
            assert_eq!(with.share_differing_in(&without, 2, outside), 0.0);
        }
    }
}

#[wasm_bindgen_test]
async fn a_viewport_carries_the_picture_along_and_a_scissor_box_does_not() {
    for (confine, carried) in [("both", vec2(-64.0, -40.0)), ("scissor", Vec2::ZERO)] {
        let mut lab = Lab::open(&format!("{INSET}&confine={confine}")).await;
        let (before, after) = (lab.capture(), lab.drag("move", vec2(-64.0, -40.0)).capture());
        assert_eq!([lab.number("x"), lab.number("y")], [256.0, 80.0]);
        let points = (0..180).map(|step| vec2(325.0 + step as f32, 245.0 + step as f32 / 3.0));
        let same = |point: &Vec2| {
            (0..3).all(|i| before.at(*point)[i].abs_diff(after.at(*point + carried)[i]) <= 2)
        };
        assert!(points.filter(same).count() >= 175, "{confine}");
    }
}

#[wasm_bindgen_test]
async fn with_only_a_viewport_the_clear_wipes_the_main_view() {
    let mut lab = Lab::open(&format!("{INSET}&confine=viewport")).await;
    assert!(lab.capture().count(|pixel| pixel == [0x22, 0x2b, 0x42]) >= 640 * 400 - 266 * 130);
    assert_eq!(lab.notes()["messages"][0], "wiped");
}

#[wasm_bindgen_test]
async fn uncleared_depth_hides_the_second_view_only_where_the_main_view_drew_something() {
    for (top, lost) in [(60, 0.2..0.95), (0, 0.0..0.001)] {
        let mut lab =
            Lab::open(&format!("scissor?guides=0&left=45&width=25&height=18&top={top}")).await;
        let (right, wrong) = (lab.capture(), lab.set("keep_depth=1").capture());
        let share = right.share_differing_in(&wrong, 2, [288, top * 4, 448, top * 4 + 72]);
        assert!(lost.contains(&share), "{top}: {share}");
    }
}

#[wasm_bindgen_test]
async fn y_from_the_top_puts_the_view_in_the_mirrored_place() {
    let mut lab = Lab::open(&format!("{INSET}&y_from_top=1")).await;
    let (wrong, mirrored) = (lab.capture(), lab.set("y_from_top=0&top=10").capture());
    assert_eq!(wrong.share_differing_in(&mirrored, 2, [321, 41, 575, 159]), 0.0);
    assert_eq!(wrong.share_differing_in(&mirrored, 2, [321, 241, 575, 359]), 0.0);
}
