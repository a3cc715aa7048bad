use super::*;
use crate::testing::for_seeds;

#[test]
fn the_box_covers_the_rectangle_on_any_display() {
    for_seeds(|rng| {
        let pixels = uvec2(rng.u32(300..2000), rng.u32(300..2000));
        let screen = Screen { pixels, scale: between(rng, 1.0, 3.0) };
        let [left, top, width, height] = [(); 4].map(|_| between(rng, 5.0, 95.0));
        let params = Params { left, top, width, height, ..Params::default() };
        let inset = params.inset(screen.area());
        let covered = screen.area_of(params.scissor_box(screen));
        assert!(
            covered.min.abs_diff_eq(inset.min, 0.51) && covered.max.abs_diff_eq(inset.max, 1.01)
        );
    });
}
