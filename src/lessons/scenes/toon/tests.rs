use super::diagram::cut;
use crate::testing::for_seeds;

#[test]
fn a_band_is_the_number_of_edges_passed() {
    for_seeds(|rng| {
        let (x, bands) = (rng.f32(), rng.u32(2..9));
        let passed = (1..bands).filter(|&edge| x >= edge as f32 / bands as f32).count();
        assert_eq!(cut(x, bands), passed as f32 / (bands - 1) as f32);
        assert_eq!([cut(0.0, bands), cut(1.0, bands)], [0.0, 1.0]);
    });
}
