use super::technique::*;
use super::*;
use crate::testing::for_seeds;

fn counts(triangles: &[[Vec2; 3]], rule: Rule) -> Vec<u32> {
    let mut counts = vec![0; (SIDE * SIDE) as usize];
    for &corners in triangles {
        fill(corners, SIDE, rule, |pixel, _| counts[(pixel.y * SIDE + pixel.x) as usize] += 1);
    }
    counts
}

/// Covers the screen and more. Its corners are on halves, so many centres lie on its edges.
fn mesh(rng: &mut Rng) -> Vec<[Vec2; 3]> {
    let corners = Vec::from_iter((0..36).map(|i| {
        (ivec2(i % 6, i / 6) * 12 - 6 + ivec2(rng.i32(-2..=2), rng.i32(-2..=2))).as_vec2() / 2.0
    }));
    let mut triangles = Vec::new();
    for i in (0..30).filter(|i| i % 6 < 5) {
        let [a, b, c, d] = [i, i + 1, i + 7, i + 6].map(|i| corners[i]);
        triangles.extend(if rng.bool() { [[a, b, c], [a, d, c]] } else { [[b, d, a], [d, c, b]] });
    }
    triangles
}

#[test]
fn a_mesh_covers_each_pixel_once_however_it_is_wound_but_only_with_the_tie_rule() {
    let mut doubled = 0;
    for_seeds(|rng| {
        let mesh = mesh(rng);
        assert!(counts(&mesh, is_inside).iter().all(|&count| count == 1));
        doubled += u32::from(counts(&mesh, pitfalls::is_inside_or_on).contains(&2));
    });
    assert_eq!(doubled, 300);
}

#[test]
fn a_triangle_with_no_area_covers_nothing() {
    let (a, b) = (vec2(2.5, 2.5), vec2(9.5, 9.5));
    for corners in [[a, b, a.midpoint(b)], [a, a, b], [a; 3], [a, a.with_x(9.5), a.with_x(5.5)]] {
        assert!(!counts(&[corners], is_inside).contains(&1));
    }
}

#[test]
fn a_line_takes_the_nearest_pixel_of_each_column_or_row() {
    for_seeds(|rng| {
        let [from, to] = [(); 2].map(|_| ivec2(rng.i32(-9..9), rng.i32(-9..9)));
        let (run, mut pixels) = ((to - from).abs().max_element(), Vec::new());
        line(from, to, |pixel, _| pixels.push(pixel));
        assert_eq!((pixels.len() as i32, pixels[0], pixels[run as usize]), (run + 1, from, to));
        for (step, pixel) in (0..).zip(pixels) {
            // Both sides are `run` times too large, which keeps them whole.
            let off = ((pixel - from) * run - (to - from) * step).abs();
            assert!(off.min_element() == 0 && 2 * off.max_element() <= run);
        }
    });
}

#[test]
fn corrected_weights_give_the_point_of_the_surface_that_is_seen_in_the_pixel() {
    let mut checked = 0;
    for_seeds(|rng| {
        let corners = [(); 3].map(|_| snap(vec2(rng.f32(), rng.f32()) * SIDE as f32));
        let w = Vec3::from([(); 3].map(|_| between(rng, 1.0, 9.0)));
        let [a, b, c] = [0, 1, 2].map(|i| corners[i].extend(1.0) * w[i]);
        fill(corners, SIDE, is_inside, |pixel, weights| {
            let point = interpolate(in_perspective(weights, w), a, b, c);
            assert!((point.xy() / point.z).abs_diff_eq(pixel.as_vec2() + 0.5, 1e-3));
            checked += 1;
        });
    });
    assert!(checked > 5000);
}

#[test]
fn the_distances_are_those_of_the_square_that_was_projected() {
    for_seeds(|rng| {
        let turn =
            Quat::from_rotation_x(between(rng, -1.0, 1.0)) * Quat::from_rotation_z(rng.f32());
        let square = [Vec3::ZERO, vec3(1.0, 1.0, 0.0), Vec3::Y, Vec3::X];
        let square = square.map(|corner| turn * corner + Vec3::Z * 3.0);
        let found = Vec4::from(scene::distances(square.map(|corner| corner.xy() / corner.z)));
        let truly = Vec4::from(square.map(|corner| corner.z));
        assert!(found.abs_diff_eq(truly / truly.min_element(), 1e-3));
    });
}
