use super::diagram::replay::blend;
use crate::lessons::prelude::*;
use crate::testing::{cases, for_seeds, random_vec3};

#[test]
fn the_usual_pair_matches_the_reference_cases() {
    for case in cases("blend") {
        let [src, dst] = ["src", "dst"].map(|name| Vec3::from(case.array(name)) / 255.0);
        let out = blend(Blend::ALPHA, src.extend(1.0 - case.number("transparency")), dst).out;
        case.expect("exact", &(out * 255.0).to_array());
    }
}

#[test]
fn filters_and_lights_can_be_drawn_in_any_order_but_alpha_blends_cannot() {
    for_seeds(|rng| {
        let [a, b, behind] = [(); 3].map(|()| random_vec3(rng, 0.5) + 0.5);
        let difference = |pair| {
            let over = |src: Vec3, dst| blend(pair, src.extend(0.5), dst).out;
            over(a, over(b, behind)) - over(b, over(a, behind))
        };
        assert!(difference(Blend::ADDITIVE).length() < 1e-5);
        assert!(difference(Blend::new(Factor::DstColor, Factor::Zero)).length() < 1e-5);
        assert!(difference(Blend::ALPHA).abs_diff_eq((a - b) / 4.0, 1e-5));
    });
}
