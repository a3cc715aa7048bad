//! How much of a pixel a triangle covers: exactly, and by the shader's samples.

use crate::lessons::prelude::*;

/// The shader's `sample_offset`, for all four.
pub fn sample_offsets(turned: bool) -> [Vec2; 4] {
    [0, 1, 2, 3].map(|index| {
        let corner = ivec2(index % 2, index / 2).as_vec2() - 0.5;
        0.5 * corner + if turned { 0.25 * corner.perp() } else { Vec2::ZERO }
    })
}

/// The shader's `covers`.
pub fn covers([a, b, c]: [Vec2; 3], p: Vec2) -> bool {
    [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| (from - p).perp_dot(to - p) >= 0.0)
}

/// The part of a rectangle that lies within a triangle.
pub fn overlap([a, b, c]: [Vec2; 3], rect: Rect) -> Vec<Vec2> {
    let mut polygon = rect.corners().to_vec();
    for (from, to) in [(a, b), (b, c), (c, a)] {
        let inside = |p: Vec2| (to - from).perp_dot(p - from);
        let whole = std::mem::take(&mut polygon);
        for (index, &p) in whole.iter().enumerate() {
            let q = whole[(index + 1) % whole.len()];
            if inside(p) >= 0.0 {
                polygon.push(p);
            }
            if (inside(p) >= 0.0) != (inside(q) >= 0.0) {
                polygon.push(p.lerp(q, inside(p) / (inside(p) - inside(q))));
            }
        }
    }
    polygon
}

/// The share of the pixel with this centre.
pub fn exact(triangle: [Vec2; 3], centre: Vec2) -> f32 {
    let polygon = overlap(triangle.map(|it| it - centre), Rect::around(Vec2::ZERO, Vec2::ONE));
    let twice = |index: usize| polygon[index].perp_dot(polygon[(index + 1) % polygon.len()]);
    (0..polygon.len()).map(twice).sum::<f32>().abs() / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn the_exact_shares_of_all_pixels_add_up_to_the_triangles_area() {
        for_seeds(|rng| {
            let [a, b, c] = [(); 3].map(|_| vec2(rng.f32(), rng.f32()) * 6.0);
            let area = (b - a).perp_dot(c - a) / 2.0;
            let triangle = if area > 0.0 { [a, b, c] } else { [a, c, b] };
            let shares = (0..36).map(|at| exact(triangle, ivec2(at % 6, at / 6).as_vec2() + 0.5));
            assert!((shares.sum::<f32>() - area.abs()).abs() < 1e-3);
        });
    }

    #[test]
    fn the_turned_samples_are_vulkans_standard_four() {
        let standard = [(0.375, 0.125), (0.875, 0.375), (0.125, 0.625), (0.625, 0.875)];
        assert_eq!(sample_offsets(true).map(|it| it + 0.5), standard.map(Vec2::from));
    }

    #[test]
    fn every_triangle_of_the_scene_goes_anticlockwise() {
        for [a, b, c] in super::super::Boat::new(0.3, Vec2::ZERO, 18.0).corners {
            assert!(covers([a, b, c], (a + b + c) / 3.0));
        }
    }
}
