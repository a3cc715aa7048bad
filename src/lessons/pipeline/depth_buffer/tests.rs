use super::*;
use crate::testing::for_seeds;

#[test]
fn the_depth_is_what_glams_projection_gives() {
    for_seeds(|rng| {
        let (near, far) = (between(rng, 0.01, 6.0), between(rng, 20.0, 1000.0));
        let d = between(rng, near, far);
        let ndc = perspective(0.8, 1.5, near, far).project_point3(Vec3::NEG_Z * d).z;
        assert!((diagram::depth_of(d, near, far) - (0.5 + 0.5 * ndc)).abs() < 1e-5);
    });
}

#[test]
fn the_painters_order_is_that_of_a_stable_sort() {
    for_seeds(|rng| {
        let keys = [(); 4].map(|_| rng.u32(0..6) as f32);
        let mut sorted = [0, 1, 2, 3];
        sorted.sort_by(|&a: &usize, &b: &usize| keys[b].total_cmp(&keys[a]));
        assert_eq!(technique::far_to_near(keys), sorted);
    });
}

#[test]
fn the_board_is_painted_first_from_any_side() {
    let lesson = DepthBuffer::new(&Setup::default(), &Params::default());
    for_seeds(|rng| {
        let camera = Orbit::new(between(rng, -180.0, 180.0), between(rng, 15.0, 85.0), 11.0);
        let (area, turn) = (Rect::new(0.0, 0.0, 640.0, 400.0), between(rng, 0.0, TAU));
        assert_eq!(
            lesson.view(true, area, turn, &Params { camera, ..Params::default() }).order[0],
            0
        );
    });
}
