use crate::support::*;

#[wasm_bindgen_test]
async fn one_spring_swings_with_the_textbook_period() {
    let mut lab = Lab::open("springs?scene=single&damping=0&stiffness=90&mass=1.6").await;
    let period = std::f32::consts::TAU * 4.0 / 30.0;
    assert!((lab.number("period") - period).abs() < 0.002);
    assert!((lab.number("ideal_period") - period).abs() < 1e-4);
}

#[wasm_bindgen_test]
async fn a_held_mass_goes_to_the_pointer_and_stays_until_it_is_let_go() {
    for (scene, index) in [("single", 1), ("rope", 4), ("cloth", 600), ("jelly", 20)] {
        let mut lab = Lab::open(&format!("springs?scene={scene}")).await;
        let goal = lab.locate("handles", "grip") + vec2(-60.0, -50.0);
        assert!(lab.player.grab("grip", index));
        lab.player.drag(-60.0, -50.0, 0.0);
        assert!(lab.play(1.0, 60.0).locate("handles", "grip").distance(goal) < 1.5, "{scene}");
        lab.player.let_go();
        assert!(lab.play(0.5, 60.0).locate("handles", "grip").distance(goal) > 10.0, "{scene}");
        assert!(lab.notes()["messages"][0].is_null());
    }
}

#[wasm_bindgen_test]
async fn a_key_press_moves_a_mass_and_lets_go_by_itself() {
    let mut lab = Lab::open("springs?scene=single").await;
    let goal = lab.locate("handles", "grip") + vec2(40.0, 0.0);
    lab.player.nudge("grip", 1, 40.0, 0.0, 0.0);
    assert!(lab.step(30).locate("handles", "grip").distance(goal) < 1.5);
    assert!(lab.step(120).locate("handles", "grip").distance(goal) > 10.0);
}

#[wasm_bindgen_test]
async fn explicit_euler_explodes_at_once_and_then_starts_cleanly_again() {
    for scene in ["rope", "cloth", "jelly"] {
        let mut lab = Lab::open(&format!("springs?scene={scene}")).await;
        lab.player.action("drop".into());
        let fresh = lab.number("energy");
        assert!(lab.set("explicit_explodes=1").number("energy") > 2.0 * fresh, "{scene}");
        assert_eq!(lab.notes()["messages"][0], "exploded");
        assert_eq!(lab.player.faults(), [""; 0]);
        assert_eq!(lab.step(241).number("energy"), fresh);
        assert!(lab.notes()["messages"][0].is_null());
    }
}
