use glam::{Mat4, Quat};

use crate::support::*;

const ARM: &str = "skinning?clip=bind&reach=0&close_up=1&bones=0&graph=0&camera=0,2,3";

fn sight() -> Sight {
    Sight::new(vec2(640.0, 400.0), Vec3::ZERO, 2.0, 3.0)
}

/// The skin is pink, and the pond has little red.
fn is_skin(picture: &Picture, point: Vec3) -> bool {
    let pixel = sight().pixel(point - vec3(0.9, 1.55, 0.0));
    picture.at(pixel)[0] > 90
}

/// glTF's joint matrices of the shoulder and the elbow: the node in the world, times its inverse
/// bind matrix.
fn joint_matrices(shoulder: f32, elbow: f32) -> [Mat4; 2] {
    let local = |degrees: f32, at| {
        Mat4::from_rotation_translation(Quat::from_rotation_z(degrees.to_radians()), at)
    };
    let upper = local(shoulder, vec3(0.3, 1.4, 0.0));
    let lower = upper * local(elbow, Vec3::X * 0.4);
    [(upper, 0.3), (lower, 0.7)].map(|(node, x)| node * local(0.0, vec3(x, 1.4, 0.0)).inverse())
}

#[wasm_bindgen_test]
async fn the_outline_of_the_arm_is_where_gltfs_formula_puts_it() {
    let mut lab = Lab::open(ARM).await;
    for (shoulder, elbow) in [(0.0, 0.0), (-15.0, 90.0), (10.0, 40.0)] {
        let picture = lab.set(&format!("shoulder={shoulder}&elbow={elbow}")).capture();
        let [upper, lower] = joint_matrices(shoulder, elbow);
        let halves = (upper + lower) * 0.5;
        for (skin, x) in [(upper, 0.53), (halves, 0.7), (lower, 1.0)] {
            let under = |by: f32| skin.transform_point3(vec3(x, 1.4 - by, 0.0));
            assert!(is_skin(&picture, under(0.085)), "{shoulder}, {elbow} at {x}");
            assert!(!is_skin(&picture, under(0.115)), "{shoulder}, {elbow} at {x}");
        }
        assert!(
            lab.vec3("skinned").abs_diff_eq(halves.transform_point3(vec3(0.7, 1.3, 0.0)), 1e-4)
        );
    }
}

#[wasm_bindgen_test]
async fn each_mistake_moves_the_skin_as_its_sum_says() {
    let mut lab = Lab::open(ARM).await;
    let (elbow, beside_the_wrist) = (vec3(0.7, 1.4, 0.0), vec3(1.2, 1.35, 0.0));
    let right = lab.set("twist=170").capture();
    assert!(is_skin(&right, elbow) && is_skin(&right, beside_the_wrist));
    assert!(!is_skin(&right, elbow * 1.15));

    let wrung = lab.set("twisted_wrist=1&camera=0,2,3").capture();
    assert!(is_skin(&wrung, elbow) && !is_skin(&wrung, beside_the_wrist));
    // Both weights were painted as 0.575.
    assert!(is_skin(&lab.set("twisted_wrist=0&raw_weights=1").capture(), elbow * 1.15));
    lab.set("raw_weights=0&no_inverse_bind=1");
    assert!(lab.vec3("by_elbow").abs_diff_eq(vec3(1.4, 2.7, 0.0), 1e-4));
}

#[wasm_bindgen_test]
async fn the_hand_keeps_to_its_target_while_two_clips_play_at_their_mixed_length() {
    let mut lab =
        Lab::open("skinning?clip=walk&other_clip=dance&blend=0.5&target=0.8,1.4,0.3").await;
    // 0.4 s is a quarter of the mean of 1.2 s and 2 s.
    assert!((lab.step(48).number("time") - 0.3).abs() < 1e-3);
    assert!(lab.vec3("wrist").abs_diff_eq(vec3(0.8, 1.4, 0.3), 1e-3));
}
