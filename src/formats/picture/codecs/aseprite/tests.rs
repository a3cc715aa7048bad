//! The documents are put together byte by byte, after Aseprite's own specification.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use glam::vec2;

use crate::formats::{Diagnostic, Files, sheet};
use crate::testing::{for_seeds, mutate};
use crate::world::SpriteSheet;

const CLEAR: [u8; 4] = [0; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn words(words: &[i32]) -> Vec<u8> {
    words.iter().flat_map(|&word| (word as u16).to_le_bytes()).collect()
}

fn longs(longs: &[u32]) -> Vec<u8> {
    longs.iter().flat_map(|long| long.to_le_bytes()).collect()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// A frame or a chunk.
fn block(kind: i32, parts: &[&[u8]]) -> Vec<u8> {
    let data = parts.concat();
    [longs(&[6 + data.len() as u32]), words(&[kind]), data].concat()
}

/// Two pixels wide and one high. Frame n lasts 100 + n milliseconds.
fn document(depth: i32, frames: &[&[Vec<u8>]]) -> Vec<u8> {
    let mut file = words(&[0, 0, 0xA5E0, frames.len() as i32, 2, 1, depth, 1]);
    file.resize(128, 0);
    for (index, chunks) in (0..).zip(frames) {
        file.extend(block(
            0xF1FA,
            &[&words(&[chunks.len() as i32, 100 + index, 0, 0, 0]), &chunks.concat()],
        ));
    }
    file
}

fn layer_with(flags: i32, kind: i32, depth: i32, blend: i32, opacity: i32) -> Vec<u8> {
    block(0x2004, &[&words(&[flags, kind, depth, 0, 0, blend, opacity, 0, 0]), &longs(&[0])])
}

fn layer() -> Vec<u8> {
    layer_with(1, 0, 0, 0, 255)
}

fn cel_with(layer: i32, x: i32, opacity: u8, z: i32, kind: i32, content: &[&[u8]]) -> Vec<u8> {
    block(
        0x2005,
        &[&words(&[layer, x, 0]), &[opacity], &words(&[kind, z]), &[0; 5], &content.concat()],
    )
}

/// Of one pixel.
fn cel(layer: i32, x: i32, pixel: &[u8]) -> Vec<u8> {
    cel_with(layer, x, 255, 0, 2, &[&words(&[1, 1]), &packed(pixel)])
}

fn open(file: &[u8]) -> Result<(SpriteSheet, Vec<&'static str>), Diagnostic> {
    let files = Files::of(&[("a.ase", file)]);
    let sheet = sheet::read(files.first())?;
    Ok((sheet, files.pass.take().notes.iter().map(|note| note.cause).collect()))
}

fn pixels(depth: i32, frames: &[&[Vec<u8>]]) -> Vec<[u8; 4]> {
    open(&document(depth, frames)).unwrap().0.image.pixels
}

fn tagged() -> Vec<u8> {
    let tag = [&words(&[0, 2])[..], &[3], &words(&[2]), &[0; 10], &words(&[2]), b"go"].concat();
    let tags = block(0x2018, &[&words(&[1]), &[0; 8], &tag]);
    let slice = block(0x2022, &[&longs(&[1, 2, 0]), &words(&[0]), &longs(&[0, 1, 0, 1, 1, 1, 1])]);
    let flawed_user_data = block(0x2020, &[&longs(&[4, 0])]);
    let link = cel_with(0, 0, 255, 0, 1, &[&words(&[0])]);
    let first = [layer(), tags, slice, flawed_user_data, cel(0, 0, &RED)];
    document(32, &[&first, &[cel(0, 1, &GREEN), cel(0, -1, &BLUE)], &[link]])
}

#[test]
fn frames_keep_their_durations_links_tags_and_pivot() {
    let (sheet, notes) = open(&[&tagged()[..], b"spare"].concat()).unwrap();
    assert_eq!(sheet.image.pixels, [RED, CLEAR, CLEAR, GREEN, RED, CLEAR]);
    assert!(sheet.timed && sheet.frames.iter().map(|frame| frame.milliseconds).eq(100..103));
    assert_eq!(Vec::from_iter((0..6).map(|beat| sheet.runs[0].frame_at(beat))), [2, 1, 0, 1, 2, 2]);
    assert_eq!((&*sheet.runs[0].name, sheet.frames[2].pivot), ("go", vec2(2.0, 1.0)));
    assert_eq!(notes, ["sheet.slice_pivot"]);
}

#[test]
fn hidden_layers_those_in_a_hidden_group_and_references_are_not_drawn() {
    let (hidden, reference) = (layer_with(0, 0, 0, 0, 255), layer_with(65, 0, 0, 0, 255));
    let (hidden_group, inner) = (layer_with(0, 1, 0, 0, 0), layer_with(1, 0, 1, 0, 255));
    let mut chunks =
        vec![hidden, reference, hidden_group, inner.clone(), layer_with(1, 1, 0, 0, 0), inner];
    chunks.extend([cel(0, 0, &RED), cel(1, 0, &RED), cel(3, 0, &RED), cel(5, 1, &GREEN)]);
    assert_eq!(pixels(32, &[&chunks]), [CLEAR, GREEN]);
}

#[test]
fn a_cel_is_laid_by_its_order_its_opacity_and_its_blend_mode() {
    let blue = |opacity, z| cel_with(1, 0, opacity, z, 0, &[&words(&[1, 1]), &BLUE]);
    let over_red =
        |upper, cel_of_it| pixels(32, &[&[layer(), upper, cel_of_it, cel(0, 0, &RED)]])[0];
    assert_eq!(over_red(layer(), blue(255, 0)), BLUE);
    assert_eq!(over_red(layer(), blue(255, -1)), RED);
    assert_eq!(over_red(layer_with(1, 0, 0, 0, 102), blue(128, 0)), [204, 0, 51, 255]);
    assert_eq!(over_red(layer_with(1, 0, 0, 16, 255), blue(255, 0)), [255, 0, 255, 255]);
}

#[test]
fn greys_and_indices_get_their_colours() {
    assert_eq!(pixels(16, &[&[layer(), cel(0, 1, &[70, 255])]]), [CLEAR, [70, 70, 70, 255]]);
    let palette = block(0x2019, &[&longs(&[2, 0, 1, 0, 0]), &[0, 0], &RED, &[0, 0], &GREEN]);
    let change = block(0x2019, &[&longs(&[2, 1, 1, 0, 0]), &[0, 0], &BLUE]);
    let old_palette = block(0x0004, &[&words(&[1]), &[0, 2, 255, 0, 0, 0, 255, 0]]);
    let both = cel_with(0, 0, 255, 0, 0, &[&words(&[2, 1]), &[0, 1]]);
    let frames = [&[palette, layer(), both.clone()][..], &[change, both.clone()]];
    assert_eq!(pixels(8, &frames), [CLEAR, GREEN, CLEAR, BLUE]);
    let background = layer_with(9, 0, 0, 0, 255);
    assert_eq!(pixels(8, &[&[old_palette, background, both]]), [RED, GREEN]);
}

fn tiled(cell: u32) -> Vec<u8> {
    let tiles = packed([CLEAR, CLEAR, RED, GREEN].as_flattened());
    let about = [longs(&[0, 6, 2]), words(&[2, 1, 1]), vec![0; 16], longs(&[tiles.len() as u32])];
    let masks = longs(&[0x1FFF_FFFF, 1 << 31, 1 << 30, 1 << 29]);
    let map = cel_with(
        0,
        0,
        255,
        0,
        3,
        &[&words(&[1, 1, 32]), &masks, &[0; 10], &packed(&longs(&[cell]))],
    );
    document(32, &[&[block(0x2023, &[&about.concat(), &tiles]), layer_with(1, 2, 0, 0, 255), map]])
}

#[test]
fn a_layer_of_tiles_is_drawn_with_its_flips() {
    for (cell, expected) in [
        (1, [RED, GREEN]),
        (1 | 1 << 31, [GREEN, RED]),
        (1 | 1 << 30, [RED, GREEN]),
        (7, [CLEAR; 2]),
    ] {
        assert_eq!(open(&tiled(cell)).unwrap().0.image.pixels, expected, "{cell:x}");
    }
}

#[test]
fn a_size_past_a_limit_is_refused_before_it_is_unpacked() {
    let vast = cel_with(0, 0, 255, 0, 2, &[&words(&[60_000, 60_000]), &packed(&RED)]);
    assert_eq!(open(&document(32, &[&[layer(), vast]])).unwrap_err().cause, "limit.image");
    let mut long = document(32, &[&[][..]; 17]);
    long[8..12].copy_from_slice(&words(&[8000, 8000]));
    assert_eq!(
        open(&long).unwrap_err(),
        Diagnostic::new("", "sheet.limit.animation", &[&17, &8000, &8000, &16])
    );
}

#[test]
fn a_mutated_document_is_refused_or_is_safe_to_draw() {
    for file in [tagged(), tiled(1)] {
        for_seeds(|rng| {
            let Ok((sheet, _)) = open(&[&file[..16], &mutate(rng, &file[16..])].concat()) else {
                return;
            };
            for run in &sheet.runs {
                let frame = &sheet.frames[run.frame_at(rng.u32(..))];
                assert!(frame.source.max.cmple(sheet.size).all() && frame.milliseconds > 0);
            }
        });
    }
}
