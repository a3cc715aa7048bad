use super::*;
use crate::testing::{for_seeds, random_vec3};

fn tree(foot: Vec3) -> Tree {
    Tree { foot, size: vec2(2.0, 3.0), kind: 0, brightness: 1.0 }
}

#[test]
fn a_turned_rectangle_keeps_its_size_and_shows_the_eye_its_front() {
    for_seeds(|rng| {
        let (foot, eye) = (random_vec3(rng, 20.0).with_y(0.0), random_vec3(rng, 30.0));
        for mode in [Mode::Cylindrical, Mode::Spherical] {
            let billboard = Billboard::new(tree(foot), mode, eye);
            let [a, b, c, ..] = CORNERS.map(|step| billboard.corner(step));
            let towards = (eye - foot) * vec3(1.0, f32::from(mode == Mode::Spherical), 1.0);
            assert!((b - a).cross(c - b).abs_diff_eq(towards.normalize() * 6.0, 1e-3));
            assert_eq!(a.y, b.y);
        }
    });
}

#[test]
fn an_eye_overhead_or_at_the_foot_still_gives_three_square_axes() {
    for eye in [Vec3::Y * 9.0, Vec3::ZERO] {
        for &mode in Mode::ALL {
            let Axes { right, up, normal } = Billboard::new(tree(Vec3::ZERO), mode, eye).axes;
            assert_eq!(right.cross(up).dot(normal), 1.0);
        }
    }
}
