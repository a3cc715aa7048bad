use glam::Mat3;

use crate::support::*;

fn matrix(lab: &mut Lab) -> Mat3 {
    Mat3::from_cols_array_2d(&serde_json::from_value(lab.readout("m")).unwrap())
}

/// The mean place of the canopy's pixels, the only ones of so dull a blue.
fn canopy(picture: &Picture) -> Vec2 {
    let is_canopy = |[r, g, b, _]: [u8; 4]| {
        let [r, g, b] = [r, g, b].map(f32::from);
        b > 110.0 && r / b < 0.36 && g / b > 0.7
    };
    let place = |index: usize| {
        vec2((index as u32 % picture.width) as f32, (index as u32 / picture.width) as f32)
    };
    let places: Vec<_> = (0..picture.pixels.len())
        .filter(|&index| is_canopy(picture.pixels[index]))
        .map(place)
        .collect();
    assert!(places.len() > 50);
    places.iter().sum::<Vec2>() / places.len() as f32
}

#[wasm_bindgen_test]
async fn the_same_angles_point_the_aeroplane_elsewhere_in_another_order() {
    let mut lab = Lab::open("euler-angles?y=90&x=-90&z=0&solutions=0&camera=-15,10,8").await;
    // Pitched up, then turned about the vertical: the nose is up and the canopy faces −x.
    assert!(matrix(&mut lab).z_axis.abs_diff_eq(Vec3::Y, 1e-6));
    let seen = canopy(&lab.capture()) - vec2(320.0, 200.0);
    assert!(seen.x < -10.0 && seen.y < -10.0, "{seen}");
    // Turned towards +x first, it only rolls.
    assert!(matrix(lab.set("order=xyz")).z_axis.abs_diff_eq(Vec3::X, 1e-6));
}

#[wasm_bindgen_test]
async fn past_the_vertical_the_given_angles_are_the_second_solution() {
    let mut lab = Lab::open("euler-angles?y=30&x=120&z=10").await;
    assert!(lab.vec3("first").abs_diff_eq(vec3(60.0, -150.0, -170.0), 1e-3));
    assert!(lab.vec3("second").abs_diff_eq(vec3(120.0, 30.0, 10.0), 1e-3));
}

#[wasm_bindgen_test]
async fn each_ring_can_be_dragged_to_an_angle_in_any_order() {
    let mut lab = Lab::open("euler-angles").await;
    for order in ["yxz", "zyx"] {
        for axis in ["x", "y", "z"] {
            let start = format!("order={order}&x=25&y=40&z=-25");
            let goal = lab.set(&start).set(&format!("{axis}=70")).locate("handles", axis);
            let (expected, by) = (lab.query(), goal - lab.set(&start).locate("handles", axis));
            assert_eq!(lab.drag(axis, by).query(), expected);
        }
    }
}

#[wasm_bindgen_test]
async fn in_gimbal_lock_the_inner_ring_undoes_the_outer() {
    let mut lab = Lab::open("euler-angles").await;
    for (lock, cancels) in [(0, false), (1, true)] {
        let before = matrix(lab.set(&format!("gimbal_lock={lock}&y=20&z=10")));
        assert_eq!(matrix(lab.set("y=50&z=-20")).abs_diff_eq(before, 1e-5), cancels);
        assert_eq!(lab.number("freedom") < 1e-6, cancels);
    }
    assert!(lab.vec3("first").abs_diff_eq(vec3(-90.0, 30.0, 0.0), 1e-3));
    lab.locate("labels", "lost");
}
