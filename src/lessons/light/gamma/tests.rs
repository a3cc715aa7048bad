use super::diagram::{decode, encode, from_hsv, tone_mapped};
use super::*;
use crate::testing::for_seeds;

#[test]
fn every_byte_survives_the_round_trip_and_half_of_the_light_is_188() {
    for byte in 0..=255_u8 {
        assert_eq!((encode(decode(f32::from(byte) / 255.0)) * 255.0).round() as u8, byte);
    }
    assert_eq!((encode(0.5) * 255.0).round(), 188.0);
}

#[test]
fn the_textbook_way_back_from_rgb_finds_the_same_hsv() {
    for_seeds(|rng| {
        let [saturation, value] = [(); 2].map(|_| between(rng, 0.1, 1.0));
        let hue = between(rng, 1.0, 359.0);
        let rgb = from_hsv(hue, saturation, value).vec3();
        let (most, chroma) = (rgb.max_position(), rgb.max_element() - rgb.min_element());
        let sixths = 2.0 * most as f32 + (rgb[(most + 1) % 3] - rgb[(most + 2) % 3]) / chroma;
        assert!(((60.0 * sixths).rem_euclid(360.0) - hue).abs() < 0.01);
        assert!((rgb[most] - value).abs() < 1e-5 && (chroma / value - saturation).abs() < 1e-4);
    });
}

#[test]
fn each_tone_curve_keeps_black_never_falls_and_stays_on_the_display() {
    for &tone in Tone::ALL {
        let shown = Vec::from_iter((0..2000).map(|step| tone_mapped(step as f32 / 20.0, tone)));
        assert!(shown.is_sorted() && shown[0] == 0.0 && (0.99..=1.0).contains(&shown[1999]));
    }
}
