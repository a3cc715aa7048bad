use crate::support::*;

const BARE: &str = "clip-plane?guides=0&ghost=0&spin=0";

fn is_cap([red, _, blue]: [u8; 3]) -> bool {
    red > 220 && blue < 90
}

/// The first and last columns of the canvas in which the knot shows.
fn extent(lab: &mut Lab) -> [usize; 2] {
    let picture = lab.capture();
    let bright = |(_, pixel): &(usize, &[u8; 4])| pixel[..3].iter().any(|&level| level > 135);
    let columns = || picture.pixels.iter().enumerate().filter(bright).map(|(index, _)| index % 640);
    [columns().min().unwrap(), columns().max().unwrap()]
}

#[wasm_bindgen_test]
async fn a_plane_through_the_eye_cuts_along_the_column_that_the_formula_gives() {
    // The eye is 5·cos 2° along z. The plane holds it and the upright line x = 0.3, z = 0.
    let mut lab = Lab::open(&format!("{BARE}&camera=0,2,5&plane=1,0,0.06,-0.3")).await;
    let column = 320.0 + 200.0 * 0.06 / 18f32.to_radians().tan();
    assert!((extent(&mut lab)[0] as f32 - column).abs() <= 1.5);
    assert!((extent(lab.set("plane=-1,0,-0.06,0.3"))[1] as f32 - column).abs() <= 1.5);
}

#[wasm_bindgen_test]
async fn the_cap_fills_exactly_the_pixels_where_the_inside_showed() {
    let mut lab = Lab::open(BARE).await;
    let (capped, open) = (lab.capture(), lab.set("cap=0").capture());
    assert!(capped.count(is_cap) > 4000 && open.count(is_cap) == 0);
    let changed = capped.differences(&open).iter().filter(|&&by| by > 0).count();
    assert_eq!(changed, capped.count(is_cap));
    // Back faces are dim, so the cap has covered next to nothing bright.
    let under = open
        .pixels
        .iter()
        .zip(&capped.pixels)
        .filter(|(_, over)| is_cap([over[0], over[1], over[2]]));
    assert!(
        under.filter(|(pixel, _)| pixel[..3].iter().any(|&level| level > 135)).count()
            < changed / 100
    );
    // A plane that misses the knot leaves every face paired.
    assert_eq!(lab.set("cap=1&plane=1,0,0,1.05").capture().count(is_cap), 0);
}

#[wasm_bindgen_test]
async fn the_sweep_is_the_plane_that_its_e_gives() {
    let mut lab = Lab::open(&format!("{BARE}&mode=sweep&probe=0.5,1,-0.25")).await;
    let first = lab.number("e");
    let (swept, e) = (lab.step(240).capture(), lab.number("e"));
    assert!((e - first).abs() > 0.5);
    assert!((lab.number("d") - (0.5 + (e - 1.0) - 0.25 * (1.0 - e))).abs() < 1e-4);
    let placed = lab.set(&format!("mode=drag&plane=1,{},{},0", e - 1.0, 1.0 - e)).capture();
    assert!(placed.share_differing(&swept, 8) < 0.001);
}

#[wasm_bindgen_test]
async fn the_handles_slide_and_tilt_the_plane() {
    let mut lab = Lab::open("clip-plane").await;
    let (before, d) = (lab.readout("coefficients"), lab.number("d"));
    let after = lab.drag("offset", vec2(30.0, 8.0)).readout("coefficients");
    assert!((0..3).all(|axis| after[axis] == before[axis]) && lab.number("d") < d - 0.2);
    let to = lab.locate("handles", "normal") - vec2(10.0, 60.0);
    assert!(lab.drag("normal", vec2(-10.0, -60.0)).locate("handles", "normal").distance(to) < 2.0);
    assert_eq!(lab.set("plane=0,0,0,1").notes()["messages"][0], "no_plane");
}

#[wasm_bindgen_test]
async fn a_plane_in_model_space_turns_with_the_model() {
    let mut lab = Lab::open(&format!("{BARE}&camera=0,2,5&plane=1,0,0,0&spin=60&cap=0")).await;
    // By then the model faces backwards, so its own +x is on the left.
    assert!(extent(lab.step(540))[0].abs_diff(320) <= 1);
    let [left, right] = extent(lab.set("model_space=1"));
    assert!(left < 250 && right.abs_diff(320) <= 2, "{left} {right}");
}
