use glam::{UVec2, uvec2};

use super::*;
use crate::formats::Files;
use crate::formats::picture::samples::{self, PNG_TYPES, Png};
use crate::testing::{for_seeds, mutate};
use crate::world::Image;

fn open(bytes: &[u8]) -> Result<HeightField, Diagnostic> {
    open_as("land.png", bytes).map(|(field, _)| field)
}

/// The greys, and each note as its cause and its values.
pub fn open_as(name: &str, bytes: &[u8]) -> Result<(HeightField, Vec<String>), Diagnostic> {
    let files = Files::of(&[(name, bytes)]);
    let greys = read(files.first())?.greys;
    let said =
        |note: &Diagnostic| format!("{} {}", note.cause, note.values.join(" ")).trim().into();
    Ok((HeightField::clone(&greys), files.pass.take().notes.iter().map(said).collect()))
}

#[test]
fn every_depth_and_colour_type_gives_the_whole_number_mean() {
    for_seeds(|rng| {
        let (color_type, channels, depths) = rng.choice(PNG_TYPES).unwrap();
        let (depth, size) = (*rng.choice(depths).unwrap(), uvec2(rng.u32(1..12), 9));
        let white = u16::MAX >> (16 - depth);
        let stored = Vec::from_iter((0..12 * 9 * 4).map(|_| rng.u16(0..=white)));
        let samples = |at: UVec2| stored[(at.y * 12 + at.x) as usize * 4..][..channels].to_vec();
        let palette = Vec::from_iter((0..3 << depth.min(8)).map(|_| rng.u8(..)));
        let png = Png { interlaced: rng.bool(), ..Png::new(size, color_type, depth) };
        let png = match color_type {
            0 | 2 => png.with(b"tRNS", &vec![0; 2 * channels]),
            3 => png.with(b"PLTE", &palette).with(b"tRNS", &[0, 9]),
            _ => png,
        };

        let max = white.max(255);
        let expected = HeightField::from_fn(size, max, &|at| match samples(at)[..] {
            [index] if color_type == 3 => {
                palette[3 * usize::from(index)..][..3].iter().map(|&c| u16::from(c)).sum::<u16>()
                    / 3
            }
            [r, g, b, ..] => ((u32::from(r) + u32::from(g) + u32::from(b)) / 3) as u16,
            ref grey => grey[0] * (max / white),
        });
        assert_eq!(open(&png.of(samples)), Ok(expected));
    });
}

#[test]
fn a_narrow_ramp_keeps_its_256_levels_whatever_its_gamma_or_profile() {
    let plain = Png::new(uvec2(256, 2), 0, 16);
    let gamma = plain.clone().with(b"gAMA", &45_455u32.to_be_bytes());
    let profile = plain.clone().with(b"iCCP", b"name\0\0not even zlib");
    for png in [plain, gamma, profile] {
        let field = open(&png.of(|at| vec![30_000 + at.x as u16])).unwrap();
        assert!(field.levels().eq(30_000..=30_255));
        assert_eq!(field.grey(uvec2(17, 1)), 30_017);
    }
}

#[test]
fn a_written_field_comes_back_with_the_same_heights() {
    let deep = HeightField::from_fn(uvec2(5, 3), u16::MAX, &|at| (at.x * 9001 + at.y) as u16);
    assert_eq!(open(&write(&deep)), Ok(deep));
    let shallow = HeightField::new(uvec2(3, 1), 255, vec![0, 1, 255]);
    assert_eq!(open(&write(&shallow)).unwrap().greys(), [0, 257, 65_535]);
}

#[test]
fn a_large_field_is_kept_whole_and_noted() {
    for (rows, notes) in [(1025, 0), (1026, 1)] {
        let file = Png::new(uvec2(1, rows), 0, 16).of(|at| vec![at.y as u16]);
        let files = Files::of(&[("long.png", &file)]);
        assert_eq!(read(files.first()).unwrap().greys.levels().count(), rows as usize);
        assert_eq!(files.pass.borrow().notes.len(), notes);
    }
}

#[test]
fn what_the_browser_decodes_has_eight_bits() {
    let jpeg = samples::jpeg(2, 1);
    let mut files = Files::of(&[("land.jpg", &jpeg)]);
    let pixels = vec![[255, 255, 254, 255], [10, 20, 32, 128]];
    files.decoded.insert(jpeg, Some(Image { size: uvec2(2, 1), pixels }));
    assert_eq!(
        *read(files.first()).unwrap().greys,
        HeightField::new(uvec2(2, 1), 255, vec![254, 20])
    );
    assert_eq!(files.pass.borrow().notes[0].cause, "heights.alpha");
}

#[test]
fn a_damaged_file_is_refused_or_still_the_same_land() {
    let field = HeightField::from_fn(uvec2(9, 6), u16::MAX, &|at| (at.x * at.y * 997) as u16);
    let file = write(&field);
    for_seeds(|rng| assert!(open(&mutate(rng, &file)).ok().is_none_or(|read| read == field)));
}

#[test]
fn a_coloured_picture_is_said_to_be_so_and_also_read_as_packed_numbers() {
    let tile = Image::from_fn(uvec2(256, 2), |at| {
        let [_, r, g, b] = (100_000 + 37 * at.x).to_be_bytes();
        if at == uvec2(9, 1) { [0; 4] } else { [r, g, b, 255] }
    });
    let files = Files::of(&[("tile.png", &picture::encode_png(&tile))]);
    let PackedHeights { field, lowest, highest } = read(files.first()).unwrap().packed.unwrap();
    assert_eq!(files.pass.borrow().notes[0].cause, "heights.coloured");
    assert_eq!((lowest, highest), (100_000.0, 109_435.0));
    assert!((0..256).all(|x| field.grey(uvec2(x, 0)) == x as u16 * 257));
    assert_eq!(field.grey(uvec2(9, 1)), 0);

    let tinted = Image::from_fn(uvec2(9, 2), |at| [at.x as u8, at.x as u8 + 4, at.x as u8, 255]);
    assert!(open_as("a.png", &picture::encode_png(&tinted)).unwrap().1.is_empty());
}
