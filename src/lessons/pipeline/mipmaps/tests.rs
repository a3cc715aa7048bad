use super::diagram::{chosen_level, last_level};
use super::technique::{halve, mip_levels};
use crate::lessons::prelude::*;
use crate::testing::for_seeds;

#[test]
fn a_picture_of_any_size_halves_to_one_texel_in_the_sizes_that_gl_expects() {
    for_seeds(|rng| {
        let size = uvec2(rng.u32(1..40), rng.u32(1..40));
        let color = [rng.u8(..), rng.u8(..), rng.u8(..), rng.u8(..)];
        let mut image = Image::from_fn(size, |_| color);
        assert_eq!(mip_levels(image.clone()).len() as u32, last_level(size) + 1);
        for level in 1..=last_level(size) {
            assert_ne!(image.size, UVec2::ONE);
            image = halve(&image);
            assert_eq!(image.size, (size >> level).max(UVec2::ONE));
        }
        assert_eq!(image.pixels, [color]);
    });
}

#[test]
fn halving_takes_means_and_leaves_no_texel_out() {
    let row = Image::from_fn(uvec2(5, 1), |at| [[10, 30, 0, 0, 240][at.x as usize]; 4]);
    assert_eq!(halve(&row).pixels, [[20; 4], [80; 4]]);
}

#[test]
fn each_filter_chooses_its_level() {
    let chosen = |lambda| Filter::ALL.iter().map(move |&min| chosen_level(min, lambda, 8));
    assert!(chosen(2.75).eq([0.0, 0.0, 3.0, 3.0, 2.75, 2.75]));
    assert!(chosen(2.5).eq([0.0, 0.0, 2.0, 2.0, 2.5, 2.5]));
    assert!(chosen(-1.0).eq([0.0; 6]));
    assert!(chosen(20.0).eq([0.0, 0.0, 8.0, 8.0, 8.0, 8.0]));
}
