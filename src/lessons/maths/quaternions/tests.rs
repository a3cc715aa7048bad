use super::diagram::product_with_eight;
use super::*;
use crate::testing::{cases, floats, for_seeds, random_vec3};

const I: Vec4 = Vec4::X;
const J: Vec4 = Vec4::Y;
const K: Vec4 = Vec4::Z;
const PRODUCTS: [fn(Vec4, Vec4) -> Vec4; 2] = [product, product_with_eight];

fn ours(parts: [f32; 4]) -> Vec4 {
    Vec4::from(parts)
}

fn theirs(q: Vec4) -> Quat {
    Quat::from_vec4(q)
}

fn random(rng: &mut Rng) -> Vec4 {
    random_vec3(rng, 2.0).extend(between(rng, -2.0, 2.0))
}

fn random_unit(rng: &mut Rng) -> Vec4 {
    random(rng).normalize()
}

#[track_caller]
fn assert_close(actual: Vec4, expected: Vec4) {
    assert!(actual.abs_diff_eq(expected, 1e-4), "{actual:?} is not {expected:?}");
}

#[test]
fn the_reference_cases_match() {
    for case in cases("quat_product") {
        for product in PRODUCTS {
            let result = product(ours(case.array("a")), ours(case.array("b")));
            case.expect("product", &result.to_array());
        }
    }
    for case in cases("quat_slerp") {
        let (a, b) = (ours(case.array("a")), ours(case.array("b")));
        case.expect("q", &slerp(a, nearer(a, b), case.number("t")).to_array());
    }
    for case in cases("quat_to_matrix") {
        case.expect("matrix", &to_matrix(ours(case.array("q"))).to_cols_array());
    }
    for case in cases("quat_from_matrix") {
        let (q, _) = from_matrix(Mat3::from_cols_array(&case.array("matrix")));
        let expected = ours(floats(&case.output["q"]).try_into().unwrap());
        case.expect("q", &nearer(expected, q).to_array());
    }
    for case in cases("euler_yxz") {
        let angles = Vec3::from(["x_deg", "y_deg", "z_deg"].map(|name| case.number(name)));
        case.expect("q", &from_euler(angles).to_array());
    }
}

#[test]
fn both_products_keep_hamiltons_laws() {
    let minus_one = -IDENTITY;
    for times in PRODUCTS {
        assert_eq!([times(I, J), times(J, K), times(K, I), times(J, I)], [K, I, J, -K]);
        assert_eq!([times(I, I), times(J, J), times(K, K), times(times(I, J), K)], [minus_one; 4]);
        for_seeds(|rng| {
            let [q, r, s] = [(); 3].map(|()| random(rng));
            assert_close(times(q, r), ours((theirs(q) * theirs(r)).to_array()));
            assert_close(conjugate(times(q, r)), times(conjugate(r), conjugate(q)));
            assert!((norm(times(q, r)) - norm(q) * norm(r)).abs() < 1e-4);
            assert_close(times(times(q, r), s), times(q, times(r, s)));
            assert_close(times(q, r + s), times(q, r) + times(q, s));
            assert_close(times(q, inverse(q)), IDENTITY);
        });
    }
}

#[test]
fn turning_and_blending_agree_with_glam() {
    for_seeds(|rng| {
        let (q, r, t) = (random_unit(rng), random_unit(rng), rng.f32());
        let (point, degrees) = (random_vec3(rng, 3.0), between(rng, -360.0, 360.0));
        let expected = Quat::from_axis_angle(point.normalize(), degrees.to_radians());
        assert_close(from_axis_angle(point.normalize(), degrees), ours(expected.to_array()));
        assert!(rotate(q, point).abs_diff_eq(theirs(q) * point, 1e-5));
        assert_eq!(rotate(-q, point), rotate(q, point));
        assert!(to_matrix(q).abs_diff_eq(Mat3::from_quat(theirs(q)), 1e-5));
        assert_close(nlerp(q, nearer(q, r), t), ours(theirs(q).lerp(theirs(r), t).to_array()));
        assert_close(slerp(q, nearer(q, r), t), ours(theirs(q).slerp(theirs(r), t).to_array()));
    });
}

#[test]
fn powers_multiply_the_angle_and_give_slerp() {
    for_seeds(|rng| {
        let (q, r, t) = (random_unit(rng), random_unit(rng), rng.f32());
        assert!((log(q) * 2.0).abs_diff_eq(theirs(q).to_scaled_axis(), 1e-3));
        assert_close(exp(log(q)), q);
        assert_close(power(q, 2.0), product(q, q));
        assert_close(power(q, -1.0), conjugate(q));
        assert_close(product(q, power(product(conjugate(q), r), t)), slerp(q, r, t));
    });
}

#[test]
fn a_matrix_round_trip_holds_on_all_four_branches() {
    let mut taken = [0; 4];
    for_seeds(|rng| {
        let q = random_unit(rng);
        let (back, branch) = from_matrix(to_matrix(q));
        assert_close(nearer(q, back), q);
        taken[branch] += 1;
    });
    assert!(taken.iter().all(|&count| count > 30), "{taken:?}");
}

#[test]
fn zero_has_no_inverse_and_opposite_ends_blend_without_nan() {
    let one = IDENTITY;
    assert!(inverse(Vec4::ZERO).is_nan());
    assert_eq!(nlerp(one, -one, 0.5), one);
    assert_close(power(one, 0.5), one);
    assert_close(power(power(-one, 0.5), 2.0), -one);
    assert!((slerp(one, -one, 0.5).length() - 1.0).abs() < 1e-6);
}
