use glam::uvec2;

use super::samples::{self, PNG_TYPES, Png};
use super::*;
use crate::formats::Files;
use crate::testing::{for_seeds, mutate};

/// With a browser that makes something of anything.
fn open(file: &[u8]) -> Result<Image, Remark> {
    decode(file, || Some(Image::blank(uvec2(4, 2))))
}

fn refusal(file: &[u8]) -> Remark {
    decode(file, || panic!("the browser was asked")).unwrap_err()
}

/// A file of each kind that declares this size, and holds 4 × 2 pixels.
fn every_kind(width: u16, height: u16) -> Vec<Vec<u8>> {
    let mut files = vec![
        Png::new(uvec2(width.into(), height.into()), 0, 8).of_rows(&[0; 10]),
        samples::jpeg(width, height),
        samples::bmp(width.into(), height.into(), false),
        samples::bmp(width.into(), -i32::from(height), false),
        samples::bmp(width.into(), height.into(), true),
        samples::old_bmp(width, height),
        samples::gif(width, height),
    ];
    files.extend(samples::webps(width.into(), height.into()));
    files
}

#[test]
fn every_depth_and_colour_type_gives_the_nearest_bytes() {
    for_seeds(|rng| {
        let (color_type, channels, depths) = rng.choice(PNG_TYPES).unwrap();
        let (depth, size) = (*rng.choice(depths).unwrap(), uvec2(rng.u32(1..19), rng.u32(1..19)));
        let white = u16::MAX >> (16 - depth);
        let mut random = |count, most| Vec::from_iter((0..count).map(|_| rng.u16(0..=most)));
        let stored = Vec::from_iter((0..size.element_product()).map(|_| random(channels, white)));
        let palette = Vec::from_iter((0..=white.min(255)).map(|_| rng.u32(..).to_le_bytes()));

        let mut png = Png { interlaced: rng.bool(), ..Png::new(size, color_type, depth) };
        // With no alpha channel, one colour may be named as clear: here the first pixel's.
        let key = Vec::from_iter(stored[0].iter().flat_map(|sample| sample.to_be_bytes()));
        png = match color_type {
            0 | 2 => png.with(b"tRNS", &key),
            3 => png
                .with(b"PLTE", &Vec::from_iter(palette.iter().flat_map(|c| [c[0], c[1], c[2]])))
                .with(b"tRNS", &Vec::from_iter(palette.iter().map(|color| color[3]))),
            _ => png,
        };
        let image = open(&png.of(|at| stored[(at.y * size.x + at.x) as usize].clone())).unwrap();

        let byte = |sample| (f64::from(sample) / f64::from(white) * 255.0).round() as u8;
        let expected = stored.iter().map(|samples| {
            let keyed = if *samples == stored[0] { 0 } else { white };
            match samples[..] {
                [index] if color_type == 3 => palette[usize::from(index)],
                [grey] => [grey, grey, grey, keyed].map(byte),
                [grey, alpha] => [grey, grey, grey, alpha].map(byte),
                [r, g, b] => [r, g, b, keyed].map(byte),
                _ => [0, 1, 2, 3].map(|channel| byte(samples[channel])),
            }
        });
        assert_eq!(image, Image { size, pixels: expected.collect() });
    });
}

#[test]
fn a_written_picture_comes_back_the_same() {
    let image = Image::from_fn(uvec2(7, 3), |at| [at.x as u8, at.y as u8, 200, at.x as u8 * 40]);
    assert_eq!(open(&encode_png(&image)), Ok(image));
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused_and_one_with_a_tail_is_not() {
    for file in every_kind(4, 2) {
        assert_eq!(open(&file).unwrap().size, uvec2(4, 2));
        assert!(open(&[&file[..], b"more"].concat()).is_ok());
        for length in 12..file.len() {
            let Remark { cause, values, .. } = refusal(&file[..length]);
            assert_eq!((cause, values), ("picture.cut_short", vec![length.to_string()]));
        }
    }
}

#[test]
fn a_size_past_the_limit_is_refused_from_the_header() {
    for file in every_kind(8194, 16_000) {
        let Remark { cause, values, .. } = refusal(&file);
        assert_eq!((cause, values.join(" ").as_str()), ("limit.image", "8194 16000 8193"));
    }
    assert_eq!(refusal(&Png::new(UVec2::MAX, 6, 16).of_rows(&[])).cause, "limit.image");
    assert_eq!(refusal(&samples::bmp(4, i32::MIN, false)).cause, "limit.image");
    assert_eq!(refusal(&samples::bmp(-4, 2, false)).values, ["-4", "2"]);
    assert_eq!(refusal(&samples::jpeg(4, 0)).cause, "picture.no_pixels");
}

#[test]
fn data_must_unpack_to_just_what_the_header_declares() {
    let holding = |size, bytes| refusal(&Png::new(size, 0, 8).of_rows(&vec![0; bytes]));
    for bytes in [11, 1 << 22] {
        assert_eq!(holding(uvec2(4, 2), bytes), Remark::new("IDAT", "inflates", &[&10]));
    }
    let too_little = Remark::new("IDAT", "picture.too_little", &[&10, &(8193 * 8194)]);
    assert_eq!(holding(UVec2::splat(8193), 10), too_little);
}

#[test]
fn what_is_no_picture_is_called_so() {
    assert_eq!(refusal(b"").cause, "empty");
    for file in ["<svg/>", "BMW is a make of car, and no bitmap", "RIFF....WAVEfmt "] {
        assert_eq!(refusal(file.as_bytes()).cause, "picture.unknown");
    }
    assert_eq!(decode(&samples::jpeg(4, 2), || None).unwrap_err().cause, "picture.undecoded");
}

#[test]
fn a_picture_beyond_the_devices_texture_is_reduced_with_a_note() {
    for (width, texture_side, size, notes) in [
        (4096, None, uvec2(4096, 4), 0),
        (8193, None, uvec2(4096, 2), 1),
        (4096, Some(2048), uvec2(2048, 2), 1),
        (8192, Some(8192), uvec2(8192, 4), 0),
        (8193, Some(8192), uvec2(8192, 4), 1),
        (8193, Some(16384), uvec2(8193, 4), 0),
    ] {
        let file = Png::new(uvec2(width, 4), 0, 8).of(|_| vec![77]);
        let mut files = Files::of(&[("wide.png", &file)]);
        files.texture_side = texture_side;
        assert_eq!(read(files.first()), Ok(Image::from_fn(size, |_| [77, 77, 77, 255])));
        let causes = Vec::from_iter(files.pass.take().notes.into_iter().map(|note| note.cause));
        assert_eq!(causes, vec!["picture.reduced"; notes]);
    }
}

#[test]
fn a_picture_of_too_many_texels_keeps_its_shape_and_says_why() {
    let files = Files::of(&[("a.png", b"")]);
    let fitted = |texels| fit(files.first(), Image::blank(uvec2(100, 400)), texels).size;
    assert_eq!(fitted(40_000), uvec2(100, 400));
    assert!(files.pass.borrow().notes.is_empty());
    assert_eq!(fitted(10_000), uvec2(50, 200));
    assert_eq!(files.pass.borrow().notes[0].cause, "picture.heavy");
}

#[test]
fn a_damaged_png_is_refused_or_still_the_same_picture() {
    let png = Png { interlaced: true, ..Png::new(uvec2(9, 7), 2, 16) };
    let file = png.of(|at| vec![at.x as u16 * 7001, at.y as u16 * 9001, 5]);
    let whole = open(&file).unwrap();
    for_seeds(|rng| assert!(open(&mutate(rng, &file)).ok().is_none_or(|image| image == whole)));
}

#[test]
fn no_damage_gives_a_picture_that_is_not_whole() {
    for file in every_kind(4, 2) {
        for_seeds(|rng| match open(&mutate(rng, &file)) {
            Ok(image) => assert_eq!(image.pixels.len(), 8),
            Err(refusal) => assert!(!refusal.cause.is_empty()),
        });
    }
}
