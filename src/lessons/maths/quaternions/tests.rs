use super::*;
use crate::testing::{cases, floats, for_seeds, random_vec3};

const I: Quaternion = Quaternion { v: Vec3::X, w: 0.0 };
const J: Quaternion = Quaternion { v: Vec3::Y, w: 0.0 };
const K: Quaternion = Quaternion { v: Vec3::Z, w: 0.0 };
const PRODUCTS: [fn(Quaternion, Quaternion) -> Quaternion; 2] =
    [Quaternion::times, Quaternion::times_with_eight];

fn ours([x, y, z, w]: [f32; 4]) -> Quaternion {
    Quaternion { v: vec3(x, y, z), w }
}

fn theirs(q: Quaternion) -> Quat {
    Quat::from_vec4(q.parts())
}

fn random(rng: &mut Rng) -> Quaternion {
    Quaternion { v: random_vec3(rng, 2.0), w: between(rng, -2.0, 2.0) }
}

fn random_unit(rng: &mut Rng) -> Quaternion {
    random(rng).normalised().unwrap()
}

#[track_caller]
fn assert_close(actual: Quaternion, expected: Quaternion) {
    assert!(actual.parts().abs_diff_eq(expected.parts(), 1e-4), "{actual:?} is not {expected:?}");
}

#[test]
fn the_reference_cases_match() {
    for case in cases("quat_product") {
        for product in PRODUCTS {
            let result = product(ours(case.array("a")), ours(case.array("b")));
            case.expect("product", &result.parts().to_array());
        }
    }
    for case in cases("quat_slerp") {
        let (a, b) = (ours(case.array("a")), ours(case.array("b")));
        case.expect("q", &a.slerp(a.nearer(b), case.number("t")).parts().to_array());
    }
    for case in cases("quat_to_matrix") {
        case.expect("matrix", &ours(case.array("q")).to_matrix().to_cols_array());
    }
    for case in cases("quat_from_matrix") {
        let (q, _) = Quaternion::from_matrix(Mat3::from_cols_array(&case.array("matrix")));
        let expected = ours(floats(&case.output["q"]).try_into().unwrap());
        case.expect("q", &expected.nearer(q).parts().to_array());
    }
    for case in cases("euler_yxz") {
        let angles = Vec3::from(["x_deg", "y_deg", "z_deg"].map(|name| case.number(name)));
        case.expect("q", &Quaternion::from_euler(angles).parts().to_array());
    }
}

#[test]
fn both_products_keep_hamiltons_laws() {
    let minus_one = Quaternion::IDENTITY.scaled(-1.0);
    for times in PRODUCTS {
        assert_eq!([times(I, J), times(J, K), times(K, I), times(J, I)], [K, I, J, K.scaled(-1.0)]);
        assert_eq!([times(I, I), times(J, J), times(K, K), times(times(I, J), K)], [minus_one; 4]);
        for_seeds(|rng| {
            let [q, r, s] = [(); 3].map(|()| random(rng));
            assert_close(times(q, r), ours((theirs(q) * theirs(r)).to_array()));
            assert_close(times(q, r).conjugate(), times(r.conjugate(), q.conjugate()));
            assert!((times(q, r).norm() - q.norm() * r.norm()).abs() < 1e-4);
            assert_close(times(times(q, r), s), times(q, times(r, s)));
            assert_close(times(q, r.plus(s)), times(q, r).plus(times(q, s)));
            assert_close(times(q, q.inverse().unwrap()), Quaternion::IDENTITY);
        });
    }
}

#[test]
fn turning_and_blending_agree_with_glam() {
    for_seeds(|rng| {
        let (q, r, t) = (random_unit(rng), random_unit(rng), rng.f32());
        let (point, degrees) = (random_vec3(rng, 3.0), between(rng, -360.0, 360.0));
        let expected = Quat::from_axis_angle(point.normalize(), degrees.to_radians());
        assert_close(
            Quaternion::from_axis_angle(point.normalize(), degrees),
            ours(expected.to_array()),
        );
        assert!(q.rotate(point).abs_diff_eq(theirs(q) * point, 1e-5));
        assert_eq!(q.scaled(-1.0).rotate(point), q.rotate(point));
        assert!(q.to_matrix().abs_diff_eq(Mat3::from_quat(theirs(q)), 1e-5));
        assert_close(q.nlerp(q.nearer(r), t), ours(theirs(q).lerp(theirs(r), t).to_array()));
        assert_close(q.slerp(q.nearer(r), t), ours(theirs(q).slerp(theirs(r), t).to_array()));
    });
}

#[test]
fn powers_multiply_the_angle_and_give_slerp() {
    for_seeds(|rng| {
        let (q, r, t) = (random_unit(rng), random_unit(rng), rng.f32());
        assert!((q.log() * 2.0).abs_diff_eq(theirs(q).to_scaled_axis(), 1e-3));
        assert_close(Quaternion::exp(q.log()), q);
        assert_close(q.power(2.0), q.times(q));
        assert_close(q.power(-1.0), q.conjugate());
        assert_close(q.times(q.conjugate().times(r).power(t)), q.slerp(r, t));
    });
}

#[test]
fn a_matrix_round_trip_holds_on_all_four_branches() {
    let mut taken = [0; 4];
    for_seeds(|rng| {
        let q = random_unit(rng);
        let (back, branch) = Quaternion::from_matrix(q.to_matrix());
        assert_close(q.nearer(back), q);
        taken[branch] += 1;
    });
    assert!(taken.iter().all(|&count| count > 30), "{taken:?}");
}

#[test]
fn zero_has_no_inverse_and_opposite_ends_blend_without_nan() {
    let (zero, one) = (ours([0.0; 4]), Quaternion::IDENTITY);
    assert_eq!([zero.inverse(), zero.normalised()], [None; 2]);
    assert_close(one.power(0.5), one);
    assert_close(one.scaled(-1.0).power(0.5).power(2.0), one.scaled(-1.0));
    assert!((one.slerp(one.scaled(-1.0), 0.5).norm() - 1.0).abs() < 1e-6);
}
