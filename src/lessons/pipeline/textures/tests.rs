use super::diagram::sampling::{taps, wrap};
use crate::lessons::prelude::*;
use crate::testing::{for_seeds, random_vec3};

#[test]
fn each_wrap_mode_continues_a_row_in_its_own_way() {
    let row = |mode| (-4..7).map(|index| wrap(index, 3, mode)).collect::<Vec<_>>();
    assert_eq!(row(Wrap::Repeat), [2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0]);
    assert_eq!(row(Wrap::Clamp), [0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2]);
    assert_eq!(row(Wrap::Mirror), [2, 2, 1, 0, 0, 1, 2, 2, 1, 0, 0]);
}

#[test]
fn linear_weights_balance_on_the_point_and_nearest_takes_the_texel_that_holds_it() {
    for_seeds(|rng| {
        let (uv, size) = (random_vec3(rng, 3.0).xy(), uvec2(rng.u32(1..99), rng.u32(1..99)));
        let mean_centre = |filter| -> Vec2 {
            taps(uv, size, filter).iter().map(|(at, weight)| (at.as_vec2() + 0.5) * *weight).sum()
        };
        let point = uv * size.as_vec2();
        assert!(mean_centre(Filter::Linear).abs_diff_eq(point, 1e-3));
        assert_eq!(mean_centre(Filter::Nearest), point.floor() + 0.5);
    });
}
