use crate::support::*;

/// Right, left, up, down or wait, for so many tiles. It takes 24 ticks to cross one.
const WINNING_ROUTE: &str = "\
    D2 R2 D2 L11 D3 W7 R2 U1 R5 D7 L6 U3 L3 R3 D3 L6 U6 L1 R1 D6 R12 U7 L4 D1 L3 U3 R12 U15 L13 \
    R13 D11 R7 U12 L1 R1 D11 R6 U6 L4 U4 R2 D3 R7 U3 L2 D3 L3 D12 R3 D3 L3 D4 L6 D1 L3";

fn walk<'a>(lab: &'a mut Lab, route: &str) -> &'a mut Lab {
    for leg in route.split_whitespace() {
        let (way, tiles) = leg.split_at(1);
        let ticks = 24 * tiles.parse::<u32>().unwrap();
        match way {
            "R" => lab.hold("right", ticks),
            "L" => lab.hold("left", ticks),
            "U" => lab.hold("up", ticks),
            "D" => lab.hold("down", ticks),
            _ => lab.step(ticks),
        };
    }
    lab
}

fn feet(lab: &mut Lab) -> Vec2 {
    lab.vec2("p")
}

#[wasm_bindgen_test]
async fn a_recorded_route_wins_unhurt_and_space_starts_again() {
    let mut lab = Lab::open("adventure").await;
    assert_eq!(lab.readout("phase"), "title");
    walk(&mut lab, WINNING_ROUTE);
    assert_eq!(lab.readout("phase"), "won");
    assert_eq!([lab.number("gems"), lab.number("hearts"), lab.number("sounds")], [8.0, 3.0, 0.0]);

    lab.step(120).hold("space", 1);
    assert_eq!(lab.readout("phase"), "playing");
    assert_eq!((lab.number("gems"), feet(&mut lab)), (0.0, vec2(344.0, 264.0)));
}

#[wasm_bindgen_test]
async fn standing_in_a_slimes_path_loses_the_game() {
    let mut lab = Lab::open("adventure").await;
    walk(&mut lab, "L3 D2 W40");
    assert_eq!((lab.readout("phase"), lab.number("hearts")), ("lost".into(), 0.0));
}

#[wasm_bindgen_test]
async fn water_walls_and_the_locked_gate_stop_the_feet_at_their_edge() {
    let mut lab = Lab::open("adventure?slimes=0").await;
    // The river begins at x = 25.5 tiles, and the ruin ends at y = 13. The feet are 8 × 6.
    for (start, route, stop) in [
        ("360,248", "R5", vec2(408.0 - 4.0, 248.0)),
        ("552,222", "U3", vec2(552.0, 208.0 + 3.0)),
        ("600,248", "U5", vec2(600.0, 208.0 + 3.0)),
    ] {
        let end = feet(walk(lab.set(&format!("start={start}")), route));
        assert!(end.distance(stop) < 0.7, "{end} is not {stop}");
    }
}

#[wasm_bindgen_test]
async fn a_held_pointer_leads_the_walker() {
    let mut lab = Lab::open("adventure").await;
    lab.player.point(600.0, 200.0, true);
    assert!(feet(lab.step(60)).distance(vec2(384.0, 264.0)) < 0.1);
}

#[wasm_bindgen_test]
async fn a_start_in_the_sea_is_moved_ashore_and_explained() {
    let mut lab = Lab::open("adventure?start=0,200").await;
    assert_eq!(lab.notes()["messages"][0], "moved");
    assert_eq!(feet(&mut lab), vec2(56.0, 200.0));
}

#[wasm_bindgen_test]
async fn a_tree_top_is_drawn_over_the_walker() {
    let atlas = Picture::load("assets/pixel-art/tiles.png").await;
    let walker = Picture::load("assets/pixel-art/walker.png").await;
    // An oak's corner is at tile (19, 9), so the walker's chest is behind its texel (16, 6).
    let mut lab = Lab::open("adventure?start=320,156&guides=0").await;
    let chest = vec2(320.0, 200.0) + 2.0 * vec2(0.0, -6.0);
    assert_eq!(lab.capture().at(chest), atlas.at(vec2(16.0, 64.0 + 6.0)));
    assert_eq!(lab.set("tree_tops=0").capture().at(chest), walker.at(vec2(24.0, 48.0 + 15.0)));
}

#[wasm_bindgen_test]
async fn only_moving_per_frame_makes_the_distance_follow_the_display() {
    let mut lab = Lab::open("adventure?slimes=0").await;
    for (per_frame, rate, expected) in
        [(0, 30, 80.0), (0, 144, 80.0), (1, 30, 40.0), (1, 144, 192.0)]
    {
        lab.set(&format!("per_frame={per_frame}&frame_rate={rate}")).restart().hold("right", 120);
        assert!((feet(&mut lab).x - 344.0 - expected).abs() < 0.05, "{per_frame} at {rate}");
    }
}
