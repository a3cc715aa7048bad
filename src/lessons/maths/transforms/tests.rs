use std::array::from_fn;

use super::topics::{is_orthogonal, multiple};
use super::*;
use crate::testing::{for_seeds, random_vec3};

fn random_matrix(rng: &mut Rng) -> Mat4 {
    Mat4::from_cols_array(&from_fn(|_| between(rng, -2.0, 2.0)))
}

#[track_caller]
fn assert_close(actual: Mat4, expected: Mat4) {
    assert!(actual.abs_diff_eq(expected, 1e-4), "{actual} is not {expected}");
}

#[test]
fn each_kind_of_step_agrees_with_glam() {
    for_seeds(|rng| {
        let (v, degrees) = (random_vec3(rng, 3.0), between(rng, -360.0, 360.0));
        let (Vec3 { x, y, z }, angle) = (v, degrees.to_radians());
        for (text, expected) in [
            (format!("translate:{x}:{y}:{z}"), Mat4::from_translation(v)),
            (format!("scale:{x}:{y}:{z}"), Mat4::from_scale(v)),
            (format!("rotate-x:{degrees}"), Mat4::from_rotation_x(angle)),
            (format!("rotate-y:{degrees}"), Mat4::from_rotation_y(angle)),
            (format!("rotate-z:{degrees}"), Mat4::from_rotation_z(angle)),
            (format!("rotate:{x}:{y}:{z}:{degrees}"), Mat4::from_axis_angle(v.normalize(), angle)),
        ] {
            assert_close(matrix_of(&List::new(KINDS, &text).items[0]), expected);
        }
    });
    assert_eq!(rotation(Vec3::ZERO, 45.0), Mat4::IDENTITY);
}

#[test]
fn the_algebra_agrees_with_glam_and_keeps_its_laws() {
    for_seeds(|rng| {
        let [a, b, c] = [(); 3].map(|()| random_matrix(rng));
        let (k, v) = (c.x_axis.x, c.y_axis);
        assert_close(multiply(a, b), a * b);
        assert_close(transpose(a), a.transpose());
        assert_close(multiple(k, a), a * k);
        assert!(apply(a, v).abs_diff_eq(a * v, 1e-5));
        assert!(pitfalls::apply_to_row(a, v).abs_diff_eq(a.transpose() * v, 1e-5));
        assert_close(multiply(a, Mat4::IDENTITY), a);
        assert_close(transpose(multiply(a, b)), multiply(transpose(b), transpose(a)));
        assert_close(compose(&[a, b, c]), c * b * a);
        assert_close(pitfalls::compose_as_listed(&[a, b, c]), a * b * c);
    });
}

#[test]
fn rotations_and_mirrors_are_orthogonal_but_stretches_and_moves_are_not() {
    for_seeds(|rng| {
        let turn = rotation(random_vec3(rng, 1.0), between(rng, -180.0, 180.0));
        assert!(is_orthogonal(turn) && is_orthogonal(turn * scaling(vec3(-1.0, 1.0, 1.0))));
        assert!(!is_orthogonal(turn * scaling(vec3(1.0, 1.01, 1.0))));
        assert!(!is_orthogonal(turn * translation(Vec3::X)));
    });
}

#[test]
fn a_turn_about_a_point_leaves_that_point_and_the_wrong_order_leaves_its_opposite() {
    for_seeds(|rng| {
        let centre = random_vec3(rng, 5.0);
        let steps = steps_about(centre, between(rng, -180.0, 180.0));
        assert!(compose(&steps).transform_point3(centre).abs_diff_eq(centre, 1e-4));
        assert!(
            pitfalls::compose_as_listed(&steps)
                .transform_point3(-centre)
                .abs_diff_eq(-centre, 1e-4)
        );
    });
}

#[test]
fn both_fingers_start_at_the_wrist_that_trigonometry_gives() {
    for_seeds(|rng| {
        let Vec3 { x: base, y: shoulder, z: elbow } = random_vec3(rng, 90.0);
        let mut fingers = Vec::new();
        arm::walk(&Params { base, shoulder, elbow, ..Params::default() }, &mut |stack| {
            fingers.extend(stack.get(3).map(|finger| (stack.len(), finger.w_axis.truncate())));
        });
        let limb = |degrees: f32| Vec2::from_angle(degrees.to_radians()).perp();
        let reach = limb(shoulder) * arm::UPPER_ARM + limb(shoulder + elbow) * arm::FOREARM;
        let (sin, cos) = base.to_radians().sin_cos();
        let wrist = vec3(reach.x * cos, arm::BASE + reach.y, -reach.x * sin);
        assert_eq!(fingers.len(), 2);
        assert!(fingers.iter().all(|(depth, at)| *depth == 4 && at.abs_diff_eq(wrist, 1e-4)));
    });
}
