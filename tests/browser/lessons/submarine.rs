use crate::support::*;

const AMBER: [u8; 3] = [0xff, 0xc1, 0x45];

/// A key or none, the ticks for which it is held, and the state that the game is then in.
const OPENING: &[(&str, u32, &str)] = &[
    ("", 60, "menu"),
    ("space", 4, "starting"),
    ("", 190, "run"),
    ("left", 60, "run"),
    ("space", 40, "run"),
    ("space", 40, "run"),
    ("right", 120, "run"),
    ("space", 40, "run"),
    ("space", 40, "run"),
];

fn tap<'a>(lab: &'a mut Lab, key: &str) -> &'a mut Lab {
    lab.hold(key, 1).step(3)
}

/// A second at a time, for two minutes at most.
fn wait_for(lab: &mut Lab, state: &str) {
    assert!((0..120).any(|_| lab.step(120).readout("state") == state), "never reached {state}");
}

fn ledger(lab: &mut Lab) -> [f32; 2] {
    [lab.number("clean_ups"), lab.number("held")]
}

#[wasm_bindgen_test]
async fn a_recorded_game_passes_through_every_state_and_cleans_up_once() {
    let mut lab = Lab::open("submarine").await;
    lab.resize(64, 40);
    for &(key, ticks, state) in OPENING {
        assert_eq!(lab.hold(key, ticks).readout("state"), state, "after {key}");
    }
    wait_for(&mut lab, "restart");
    assert!(lab.number("score") > 0.0 && lab.number("lives") == 0.0);
    wait_for(&mut lab, "menu");
    assert_eq!(ledger(&mut lab), [0.0, 3.0]);

    tap(tap(&mut lab, "right"), "enter");
    let frames = lab.number("frames");
    assert_eq!(lab.step(600).readout("state"), "exit");
    assert_eq!((ledger(&mut lab), lab.number("frames")), ([1.0, 0.0], frames));

    assert_eq!(tap(&mut lab, "space").readout("state"), "init");
    assert_eq!(lab.step(90).readout("state"), "menu");
    assert_eq!((ledger(&mut lab), lab.number("sounds")), ([1.0, 3.0], 0.0));
}

#[wasm_bindgen_test]
async fn the_menu_answers_the_pointer_and_the_ship_follows_it() {
    let mut lab = Lab::open("submarine").await;
    let play = lab.locate("labels", "play");
    lab.player.point(play.x, play.y, true);
    assert_eq!(lab.step(4).readout("state"), "starting");
    // At this size a pixel of the canvas is one of the sea, whose middle is at x = 144.
    let left_of_middle = 640.0 * 0.73 / 2.0 - play.x;
    assert!((lab.step(120).number("ship") - (144.0 - left_of_middle)).abs() < 1.0);
}

#[wasm_bindgen_test]
async fn the_wait_takes_its_share_of_the_bar() {
    let mut lab = Lab::open("submarine?begin=run").await;
    // The bar is 95 % of 73 % of the canvas wide.
    for (query, share) in
        [("frame_rate=50&work=5", 0.75), ("frame_rate=20&work=40", 0.2), ("work=80", 0.0)]
    {
        let picture = lab.set(query).capture();
        let amber = (0..467).filter(|&x| picture.at(vec2(x as f32, 387.0)) == AMBER).count();
        assert!((amber as f32 - share * 640.0 * 0.73 * 0.95).abs() < 3.0, "{query}: {amber}");
    }
}

#[wasm_bindgen_test]
async fn only_a_fixed_step_ties_the_speed_to_the_frame_rate() {
    let mut lab = Lab::open("submarine?begin=run").await;
    for (query, frames, distance) in [
        ("frame_rate=10&work=1", 5.0, 37.5),
        ("frame_rate=240&work=1", 120.0, 37.5),
        ("frame_rate=60&work=50", 10.0, 37.5),
        ("frame_rate=10&work=1&fixed_step=1", 5.0, 12.5),
        ("frame_rate=60&work=1&fixed_step=1", 30.0, 75.0),
    ] {
        lab.set(query).restart().hold("right", 60);
        assert_eq!(lab.number("frames"), frames, "{query}");
        assert!((lab.number("ship") - 144.0 - distance).abs() < 0.01, "{query}");
    }
}

#[wasm_bindgen_test]
async fn a_loop_that_waits_for_input_runs_one_frame_a_key() {
    let mut lab = Lab::open("submarine?begin=run&blocking_input=1").await;
    let sea = |lab: &mut Lab| lab.capture().pixels[..640 * 300].to_vec();
    let before = sea(&mut lab);
    assert!(sea(lab.step(600)) == before);
    for _ in 0..3 {
        tap(&mut lab, "left").step(100);
    }
    assert_eq!([lab.number("frames"), lab.number("ship")], [3.0, 144.0 - 3.0 * 1.25]);
}

#[wasm_bindgen_test]
async fn clean_up_inside_the_loop_never_runs_and_each_run_leaks_more() {
    let mut lab = Lab::open("submarine?begin=exit").await;
    assert_eq!(ledger(&mut lab), [1.0, 0.0]);
    assert_eq!(ledger(lab.set("lost_clean_up=1").step(240)), [0.0, 3.0]);
    tap(&mut lab, "space").step(90);
    tap(tap(&mut lab, "right"), "space");
    assert_eq!((lab.readout("state"), ledger(&mut lab)), ("exit".into(), [0.0, 6.0]));
}
