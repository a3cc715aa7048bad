use glam::uvec2;

use super::samples::{self, PNG_TYPES, Png};
use super::*;
use crate::formats::Files;
use crate::testing::{for_seeds, mutate};

/// With a browser that makes something of anything.
fn open(file: &[u8]) -> Result<Image, Diagnostic> {
    open_with_notes(file).map(|(image, _)| image)
}

fn open_with_notes(file: &[u8]) -> Result<(Image, Vec<&'static str>), Diagnostic> {
    let mut files = Files::of(&[("a", file)]);
    files.decoded.insert(file.into(), Some(Image::blank(uvec2(4, 2))));
    let image = decode(files.first(), file)?;
    Ok((image, files.pass.take().notes.iter().map(|note| note.cause).collect()))
}

fn refusal(file: &[u8]) -> Diagnostic {
    let files = Files::of(&[("a", file)]);
    let refusal = decode(files.first(), file).unwrap_err();
    assert!(files.pass.borrow().to_decode.is_empty(), "the browser was asked");
    refusal
}

/// A file of each kind that declares this size, and holds 4 × 2 pixels.
fn every_kind(width: u16, height: u16) -> Vec<Vec<u8>> {
    let mut files = vec![
        Png::new(uvec2(width.into(), height.into()), 0, 8).of_rows(&[0, 1, 2, 3, 4, 0, 5, 6, 7, 8]),
        samples::jpeg(width, height),
        samples::bmp(width.into(), height.into(), false),
        samples::bmp(width.into(), -i32::from(height), false),
        samples::bmp(width.into(), height.into(), true),
        samples::old_bmp(width, height),
        samples::gif(width, height),
        samples::avif(width.into(), height.into()),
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
fn a_file_that_is_cut_before_its_last_pixel_is_refused_and_one_with_a_tail_is_not() {
    for file in every_kind(4, 2) {
        assert_eq!(open(&file).unwrap().size, uvec2(4, 2));
        assert!(open(&[&file[..], b"more"].concat()).is_ok());
        let last_chunk = if Kind::of(&file) == Some(Kind::Png) { 12 } else { 0 };
        for length in file.len() - last_chunk..file.len() {
            assert_eq!(open_with_notes(&file[..length]).unwrap().1, ["picture.png.no_end"]);
        }
        for length in 12..file.len() - last_chunk {
            let Diagnostic { cause, values, .. } = refusal(&file[..length]);
            assert_eq!((cause, values), ("picture.cut_short", vec![length.to_string()]));
        }
    }
}

#[test]
fn a_size_past_the_limit_is_refused_from_the_header() {
    for file in every_kind(8194, 16_000) {
        let Diagnostic { cause, values, .. } = refusal(&file);
        assert_eq!((cause, values.join(" ").as_str()), ("limit.image", "8194 16000 8193"));
    }
    assert_eq!(refusal(&Png::new(UVec2::MAX, 6, 16).of_rows(&[])).cause, "limit.image");
    assert_eq!(refusal(&samples::bmp(4, i32::MIN, false)).cause, "limit.image");
    assert_eq!(refusal(&samples::bmp(-4, 2, false)).values, ["-4", "2"]);
    assert_eq!(refusal(&samples::jpeg(4, 0)).cause, "picture.no_pixels");
}

#[test]
fn too_little_data_is_refused_and_too_much_is_noted() {
    let holding = |size, bytes| Png::new(size, 0, 8).of_rows(&vec![0; bytes]);
    let black = Image::from_fn(uvec2(4, 2), |_| [0, 0, 0, 255]);
    for bytes in [11, 1 << 22] {
        let opened = open_with_notes(&holding(uvec2(4, 2), bytes));
        assert_eq!(opened, Ok((black.clone(), vec!["picture.png.surplus"])));
    }
    let too_little = Diagnostic::new("IDAT", "picture.too_little", &[&10, &(8193 * 8194)]);
    assert_eq!(refusal(&holding(UVec2::splat(8193), 10)), too_little);
}

#[test]
fn a_flaw_in_a_png_is_named_and_refused_only_where_the_pixels_need_that_chunk() {
    let png = Png::new(uvec2(4, 2), 0, 8);
    let spoiled = |name: &[u8]| {
        let mut file = png.clone().with(b"tEXt", b"a\0b").with(b"gAMA", b"?").of(|_| vec![9]);
        let at = file.windows(4).position(|window| window == name).unwrap();
        file[at + 5] ^= 1;
        file
    };
    assert_eq!(refusal(&spoiled(b"IDAT")), Diagnostic::new("IDAT", "picture.png.checksum", &[]));
    assert_eq!(open_with_notes(&spoiled(b"tEXt")).unwrap().1, ["picture.png.skipped"]);
    assert_eq!(refusal(&png.of_rows(&[9; 10])).cause, "picture.png.pixels");
    assert_eq!(
        refusal(&Png { depth: 7, ..png.clone() }.of_rows(&[0; 10])).cause,
        "picture.png.header"
    );
    assert_eq!(
        refusal(&Png { color_type: 3, ..png }.of_rows(&[0; 10])).cause,
        "picture.png.palette"
    );
}

#[test]
fn a_png_is_turned_as_its_exif_says() {
    // It is stored as 012 over 345.
    let shown = [
        "012 345", "210 543", "543 210", "345 012", "03 14 25", "30 41 52", "52 41 30", "25 14 03",
    ];
    for (orientation, expected) in (1..).zip(shown) {
        let exif =
            [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]];
        let png = Png::new(uvec2(3, 2), 0, 8).with(b"eXIf", &exif.concat());
        let image = open(&png.of(|at| vec![(48 + 3 * at.y + at.x) as u16])).unwrap();
        let row = |row: &[[u8; 4]]| String::from_iter(row.iter().map(|pixel| char::from(pixel[0])));
        assert_eq!(
            Vec::from_iter(image.pixels.chunks(image.size.x as usize).map(row)).join(" "),
            expected
        );
    }
}

#[test]
fn what_is_no_picture_is_called_so() {
    assert_eq!(refusal(b"").cause, "empty");
    for file in ["<map/>", "BMW is a make of car, and no bitmap", "RIFF....WAVEfmt "] {
        assert_eq!(refusal(file.as_bytes()).cause, "picture.unknown");
    }
    let files = Files::of(&[("a.jpg", &samples::jpeg(4, 2))]);
    assert_eq!(read(files.first()).unwrap_err().cause, "picture.undecoded");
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
