use super::technique::{is_solid, rectangles_touch, touches};
use super::*;
use crate::testing::for_seeds;

/// A sprite of 12 × 12 with a few pixels scattered in it, and those pixels.
fn speckled(rng: &mut Rng) -> (Body, Vec<UVec2>) {
    let spots: Vec<_> = (0..20).map(|_| uvec2(rng.u32(0..12), rng.u32(0..12))).collect();
    let alpha = |at| if spots.contains(&at) { 255 } else { 0 };
    let image = Image::from_fn(UVec2::splat(12), |at| [0, 0, 0, alpha(at)]);
    (Body::new(&image, Rect::new(0.0, 0.0, 12.0, 12.0), is_solid), spots)
}

#[test]
fn masks_are_exact_shapes_never_miss_and_probes_never_invent_a_hit() {
    for_seeds(|rng| {
        let ((car, car_spots), (tree, tree_spots)) = (speckled(rng), speckled(rng));
        for _ in 0..20 {
            let shift = ivec2(rng.i32(-13..=13), rng.i32(-13..=13));
            let truth = car_spots.iter().any(|spot| {
                tree_spots.iter().any(|other| spot.as_ivec2() + shift == other.as_ivec2())
            });
            let says =
                |test| touches(test, car.at(shift.as_vec2()), tree.at(Vec2::ZERO), &mut Cost(0));
            assert_eq!(says(Test::Mask), truth);
            assert!(
                !truth || [Test::Rectangle, Test::Circle, Test::Regions].map(says) == [true; 3]
            );
            assert!(truth || !says(Test::Probes));
        }
    });
}

#[test]
fn rectangles_that_only_share_an_edge_do_not_overlap() {
    let square = |x| Rect::new(x, 0.0, 8.0, 8.0);
    assert_eq!([7.0, 8.0].map(|x| rectangles_touch(square(0.0), square(x))), [true, false]);
}
