use glam::camera::rh::{proj::opengl, view::look_at_mat4};

use super::*;
use crate::testing::{Case, cases, for_seeds, random_vec3};

fn volume([left, right, bottom, top, near, far]: [f32; 6]) -> Volume {
    Volume { left, right, bottom, top, near, far }
}

fn expect(case: &Case, matrix: Mat4) {
    case.expect("matrix", &matrix.to_cols_array());
    case.expect("mapped", &matrix.project_point3(case.array("point").into()).to_array());
}

#[test]
fn the_three_matrices_match_the_reference_cases() {
    for case in cases("ortho") {
        expect(&case, ortho(volume(case.array("lrbtnf"))));
    }
    for case in cases("frustum") {
        expect(&case, frustum(volume(case.array("lrbtnf"))));
    }
    for case in cases("look_at") {
        let [eye, target, up] = ["eye", "target", "up"].map(|name| case.array(name).into());
        expect(&case, look_at(eye, target, up));
    }
}

#[test]
fn the_three_matrices_match_glam() {
    for_seeds(|rng| {
        let [l, b, n] = [-5.0, -5.0, 0.1].map(|low| between(rng, low, 5.0));
        let [r, t, f] = [l, b, n].map(|low| low + between(rng, 0.5, 9.0));
        let sides = volume([l, r, b, t, n, f]);
        assert!(ortho(sides).abs_diff_eq(opengl::orthographic(l, r, b, t, n, f), 1e-4));
        assert!(frustum(sides).abs_diff_eq(opengl::frustum(l, r, b, t, n, f), 1e-4));
        let [eye, target, up] = [9.0, 9.0, 1.0].map(|reach| random_vec3(rng, reach));
        assert!(look_at(eye, target, up).abs_diff_eq(look_at_mat4(eye, target, up), 1e-3));
    });
}

#[test]
fn any_settings_give_a_sound_camera_or_a_message() {
    for_seeds(|rng| {
        // With so few values to choose from, many of them coincide.
        let mut number = || rng.i32(-1..=1) as f32;
        let [eye, target, up] = [(); 3].map(|_| vec3(0.0, number(), number()));
        let [left, right, bottom, top] = [(); 4].map(|_| number());
        let [near, far] = [(); 2].map(|_| number() + 1.0);
        let params =
            Params { left, right, bottom, top, near, far, eye, target, up, ..Params::default() };
        let rig = Rig::new(&params);
        for matrix in [rig.view, rig.projection] {
            match matrix {
                Some(matrix) => assert!(matrix.is_finite() && matrix.determinant().abs() > 0.1),
                None => assert!(!rig.messages.is_empty()),
            }
        }
    });
}
