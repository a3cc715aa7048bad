use super::scene::fitted;
use super::technique::premultiply;
use super::*;
use crate::testing::{cases, floats, for_seeds};

#[test]
fn each_mode_matches_the_reference_cases() {
    for (group, mode) in [
        ("blend", Mode::Mix),
        ("alpha_blend_constant", Mode::Constant),
        ("alpha_blend_per_pixel", Mode::Both),
    ] {
        for case in cases(group) {
            let mut params = Params { mode, ..Params::default() };
            match mode {
                Mode::Mix => params.transparency = case.number("transparency"),
                _ => params.constant_alpha = case.number("sca") as u32,
            }
            let [source, back] = ["src", "dst"].map(|name| floats(&case.input[name]));
            let pixel =
                |given: &[f32]| [0, 1, 2, 3].map(|i| given.get(i).map_or(255, |&x| x as u8));
            let result = Rule::new(&params).blend(pixel(&source), pixel(&back));
            case.expect("bytes", &result.map(f32::from)[..source.len()]);
        }
    }
}

#[test]
fn premultiplied_blending_is_within_a_level_of_the_straight_formula() {
    for_seeds(|rng| {
        let [source, back] = [(); 2].map(|()| rng.u32(..).to_le_bytes());
        let params =
            Params { mode: Mode::Both, constant_alpha: rng.u32(0..256), ..Params::default() };
        let share = f32::from(source[3]) * params.constant_alpha as f32 / 255.0 / 255.0;
        let result = Rule::new(&params).blend(premultiply(source), back);
        for channel in 0..3 {
            let exact = f32::from(back[channel]).lerp(source[channel].into(), share);
            assert!((f32::from(result[channel]) - exact).abs() <= 1.0);
        }
    });
}

#[test]
fn any_picture_keeps_its_shape_and_colour_within_the_side() {
    for (given, wanted) in [((1, 1), (64, 64)), ((20, 7), (60, 21)), ((900, 3), (64, 1))] {
        let plain = |size: (u32, u32)| Image::from_fn(size.into(), |_| [9, 99, 199, 128]);
        assert_eq!(fitted(&plain(given)), plain(wanted));
    }
}
