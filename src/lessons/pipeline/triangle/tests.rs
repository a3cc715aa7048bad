use super::*;
use crate::testing::for_seeds;

#[test]
fn a_pixels_weights_give_the_point_of_the_triangle_that_lands_on_its_centre() {
    let mut covered = 0;
    for_seeds(|rng| {
        let params = Params { turn: between(rng, -60.0, 60.0), ..Params::default() };
        let pipeline = Pipeline::new(&params);
        let [a, b, c] = [params.a, params.b, params.c].map(|corner| corner.extend(0.0));
        let pixel = ivec2(rng.i32(20..46), rng.i32(10..40)).as_vec2();
        if let Some(weights) = pipeline.weights([a, b, c], pixel) {
            let ndc = pipeline.mvp().project_point3(Mat3::from_cols(a, b, c) * weights);
            assert!(pipeline.to_window(ndc.truncate()).abs_diff_eq(pixel + 0.5, 1e-3));
            assert!((weights.element_sum() - 1.0).abs() < 1e-5);
            covered += 1;
        }
    });
    assert!(covered > 80, "{covered}");
}
