use glam::EulerRot;

use super::technique::rings;
use super::*;
use crate::testing::{cases, for_seeds, random_vec3};

fn matrix(order: Order, angles: Vec3) -> Mat3 {
    rings(order.axes(), angles)[2]
}

#[test]
fn the_matrix_and_its_angles_match_the_reference_cases() {
    for case in cases("euler_yxz") {
        let angles = Vec3::from(["x_deg", "y_deg", "z_deg"].map(|name| case.number(name)));
        let yxz = matrix(Order::Yxz, angles);
        case.expect("matrix", &yxz.to_cols_array());
        case.expect("matrix_fixed_axes", &matrix(Order::Zxy, angles).to_cols_array());
        case.expect("extracted_yxz_deg", &recover(Order::Yxz.axes(), yxz).yxz().to_array());
    }
}

#[test]
fn every_order_agrees_with_glam() {
    use EulerRot::{XYZ, XZY, YXZ, YZX, ZXY, ZYX};
    for_seeds(|rng| {
        let angles = random_vec3(rng, 180.0);
        for (&order, theirs) in Order::ALL.iter().zip([YXZ, YZX, XYZ, XZY, ZXY, ZYX]) {
            let [a, b, c] = order.axes().map(|axis| angles[axis].to_radians());
            assert!(matrix(order, angles).abs_diff_eq(Mat3::from_euler(theirs, a, b, c), 1e-5));
        }
    });
}

#[test]
fn both_solutions_give_the_matrix_and_one_is_what_went_in() {
    for_seeds(|rng| {
        let angles = random_vec3(rng, 179.0);
        for &order in Order::ALL {
            let pose = matrix(order, angles);
            let first = recover(order.axes(), pose);
            let both = [first, other_solution(order.axes(), first)];
            assert!(first[order.axes()[1]].abs() <= 90.0);
            assert!(both.iter().all(|&found| matrix(order, found).abs_diff_eq(pose, 1e-5)));
            assert!(both.iter().any(|found| found.abs_diff_eq(angles, 1e-2)));
        }
    });
}

#[test]
fn at_and_beside_both_poles_the_recovered_angles_still_give_the_matrix() {
    for_seeds(|rng| {
        for &order in Order::ALL {
            for middle in [90.0, -90.0, 89.9999, -90.001, 89.99] {
                let mut angles = random_vec3(rng, 180.0);
                angles[order.axes()[1]] = middle;
                let pose = matrix(order, angles);
                let first = recover(order.axes(), pose);
                assert!(matrix(order, first).abs_diff_eq(pose, 1e-4));
                assert!(matrix(order, other_solution(order.axes(), first)).abs_diff_eq(pose, 1e-4));
                assert!(middle.abs() != 90.0 || first[order.axes()[2]] == 0.0);
            }
        }
    });
}
