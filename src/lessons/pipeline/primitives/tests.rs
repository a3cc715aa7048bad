use super::diagram::assemble;
use crate::lessons::prelude::*;
use crate::testing::for_seeds;

#[test]
fn five_vertices_are_joined_as_the_specification_says() {
    let expected: [&[&[usize]]; 7] = [
        &[&[5], &[6], &[7], &[8], &[9]],
        &[&[5, 6], &[7, 8]],
        &[&[5, 6], &[6, 7], &[7, 8], &[8, 9]],
        &[&[5, 6], &[6, 7], &[7, 8], &[8, 9], &[9, 5]],
        &[&[5, 6, 7]],
        &[&[5, 6, 7], &[7, 6, 8], &[7, 8, 9]],
        &[&[5, 6, 7], &[5, 7, 8], &[5, 8, 9]],
    ];
    for (&mode, shapes) in Primitive::ALL.iter().zip(expected) {
        assert_eq!(assemble(mode, &[5, 6, 7, 8, 9]), shapes);
        assert!(assemble(mode, &[]).is_empty());
    }
}

#[test]
fn the_triangles_of_any_zigzag_strip_are_all_wound_one_way() {
    for_seeds(|rng| {
        let list: Vec<_> = (0..rng.u32(3..20) as usize).collect();
        let zigzag: Vec<_> =
            list.iter().map(|&i| vec2(i as f32 + rng.f32(), (i % 2) as f32)).collect();
        for corners in assemble(Primitive::TriangleStrip, &list) {
            let [a, b, c] = [0, 1, 2].map(|i| zigzag[corners[i]]);
            assert!((b - a).perp_dot(c - a) < 0.0);
        }
    });
}
