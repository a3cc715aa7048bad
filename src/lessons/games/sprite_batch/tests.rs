use super::*;
use crate::testing::for_seeds;

#[test]
fn fours_give_exactly_what_one_by_one_gives_and_nothing_escapes() {
    for_seeds(|rng| {
        let mut random = |low, high| {
            (0..8).map(|_| Vec4::from([(); 4].map(|()| between(rng, low, high)))).collect()
        };
        let mut plain = Axis { positions: random(0.0, 1.0), velocities: random(-0.1, 0.1) };
        let mut simd = plain.clone();
        for _ in 0..100 {
            plain.advance(false);
            simd.advance(true);
            assert_eq!(simd, plain);
            assert!(cast_slice::<_, f32>(&simd.positions).iter().all(|x| (0.0..=1.0).contains(x)));
        }
    });
}

#[test]
fn only_the_lanes_that_meet_a_wall_turn_back() {
    let (positions, velocities) = (vec4(0.0, 0.5, 0.75, 1.0), vec4(-0.25, -0.25, 0.25, 0.25));
    let mut axis = Axis { positions: vec![positions], velocities: vec![velocities] };
    axis.advance(true);
    assert_eq!(axis.positions, [vec4(0.0, 0.25, 1.0, 1.0)]);
    assert_eq!(axis.velocities, [vec4(0.25, -0.25, 0.25, -0.25)]);
}
