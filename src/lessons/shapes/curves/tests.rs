use kurbo::{CubicBez, ParamCurve, ParamCurveArclen, ParamCurveDeriv};

use super::*;
use crate::testing::{for_seeds, random_vec3};

fn flat_curve(rng: &mut Rng) -> Cubic {
    [(); 4].map(|_| random_vec3(rng, 400.0).with_z(0.0))
}

fn in_kurbo(curve: Cubic) -> CubicBez {
    let [p0, p1, p2, p3] = curve.map(|point| (f64::from(point.x), f64::from(point.y)));
    CubicBez::new(p0, p1, p2, p3)
}

#[track_caller]
fn assert_near(ours: Vec3, theirs: kurbo::Point) {
    assert!(ours.abs_diff_eq(vec3(theirs.x as f32, theirs.y as f32, 0.0), 2e-3), "{ours} {theirs}");
}

fn weighted(points: [Vec3; 4], weights: Vec4) -> Vec3 {
    (0..4).map(|i| points[i] * weights[i]).sum()
}

#[test]
fn the_construction_gives_bernsteins_form_and_kurbos_point_and_derivative() {
    for_seeds(|rng| {
        let (curve, t) = (flat_curve(rng), rng.f32());
        assert!(bezier(curve, t).abs_diff_eq(weighted(curve, diagram::bernstein(t)), 1e-3));
        assert_near(bezier(curve, t), in_kurbo(curve).eval(t.into()));
        assert_near(velocity(curve, t), in_kurbo(curve).deriv().eval(t.into()));
    });
}

#[test]
fn the_table_gives_kurbos_length_and_its_shares() {
    for_seeds(|rng| {
        let (curve, share) = (flat_curve(rng), rng.f32());
        let (table, theirs) = (distances(curve, 64), in_kurbo(curve));
        let length = theirs.arclen(1e-6) as f32;
        assert!((table[64] / length - 1.0).abs() < 1e-3);
        let behind = theirs.subsegment(0.0..t_at(&table, share).into()).arclen(1e-6) as f32;
        assert!((behind / length - share).abs() < 2e-3);
    });
}

#[test]
fn a_curve_of_no_length_has_a_t_for_every_share() {
    for pieces in [1, 8] {
        assert_eq!(t_at(&distances([Vec3::ZERO; 4], pieces), 0.7), 0.0);
    }
}

#[test]
fn a_piece_of_the_spline_is_catmull_and_roms_polynomial() {
    for_seeds(|rng| {
        let (points @ [a, b, c, d], t) = (flat_curve(rng), rng.f32());
        let (squared, cubed) = (2.0 * a - 5.0 * b + 4.0 * c - d, 3.0 * (b - c) + d - a);
        let theirs = b + ((c - a) + (squared + cubed * t) * t) * t / 2.0;
        assert!(bezier(catmull_rom(points), t).abs_diff_eq(theirs, 2e-3));
    });
}

#[test]
fn each_joint_keeps_what_it_is_named_after() {
    for_seeds(|rng| {
        let [k2, k3, k4, _] = flat_curve(rng).map(|point| point.xy());
        let at_joint = |topic, joint| {
            let chain = Params { topic, joint, k2, k3, k4, ..Params::default() }.chain();
            assert_eq!(chain[0][3], chain[1][0]);
            (velocity(chain[0], 1.0), velocity(chain[1], 0.0))
        };
        let (arriving, leaving) = at_joint(Topic::Join, Joint::Direction);
        assert!(arriving.normalize().abs_diff_eq(leaving.normalize(), 1e-3));
        for topic in [Topic::Join, Topic::Spline] {
            let (arriving, leaving) = at_joint(topic, Joint::Velocity);
            assert!(arriving.abs_diff_eq(leaving, 1e-2));
        }
    });
}

#[test]
fn easing_finds_the_height_of_kurbos_curve_at_that_x() {
    for_seeds(|rng| {
        let [first, second] = [(); 2].map(|_| vec3(between(rng, 0.05, 0.95), rng.f32(), 0.0));
        let curve = [Vec3::ZERO, first, second, vec3(1.0, 1.0, 0.0)];
        let point = in_kurbo(curve).eval(rng.f64());
        assert!((ease(curve, point.x as f32) - point.y as f32).abs() < 1e-4);
    });
}

#[test]
fn a_patch_is_the_double_sum_and_its_normal_is_square_to_it() {
    for_seeds(|rng| {
        let rows = [0.0, 1.0, 2.0, 3.0]
            .map(|z| [0.0, 1.0, 2.0, 3.0].map(|x| vec3(x, 0.0, z) + random_vec3(rng, 0.3)));
        let sum = |u, v| {
            weighted(rows.map(|row| weighted(row, diagram::bernstein(u))), diagram::bernstein(v))
        };
        let (u, v) = (rng.f32(), rng.f32());
        let (point, normal) = patch(rows, u, v);
        assert!(point.abs_diff_eq(sum(u, v), 1e-5) && normal.y > 0.0);
        for (du, dv) in [(0.01, 0.0), (0.0, 0.01)] {
            assert!(
                (sum(u + du, v + dv) - sum(u - du, v - dv)).normalize().dot(normal).abs() < 1e-3
            );
        }
    });
}
