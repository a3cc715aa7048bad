use std::io::Cursor;

use glam::{UVec2, uvec2};
use image::codecs::gif::GifEncoder;
use image::{Delay, Frame, RgbaImage};
use tiff::encoder::{Compression, DeflateLevel, Predictor, TiffEncoder, TiffValue, colortype};
use tiff::tags::Tag;

use crate::formats::heights::tests::open_as as heights;
use crate::formats::{Diagnostic, File, Files, picture, sheet};
use crate::testing::{for_seeds, mutate};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// With the causes of its notes.
fn open<T>(
    read: fn(File) -> Result<T, Diagnostic>,
    bytes: &[u8],
) -> Result<(T, Vec<&'static str>), Diagnostic> {
    let files = Files::of(&[("a", bytes)]);
    let opened = read(files.first())?;
    Ok((opened, files.pass.take().notes.iter().map(|note| note.cause).collect()))
}

fn pixels(bytes: &[u8]) -> Vec<[u8; 4]> {
    open(picture::read, bytes).unwrap().0.pixels
}

/// One pixel wide and two high.
fn tga(kind: u8, depth: u8, descriptor: u8, data: &[u8]) -> Vec<u8> {
    let colours = if kind & 7 == 1 { 2 } else { 0 };
    [
        &[
            0,
            colours / 2,
            kind,
            0,
            0,
            colours,
            0,
            12 * colours,
            0,
            0,
            0,
            0,
            1,
            0,
            2,
            0,
            depth,
            descriptor,
        ],
        data,
    ]
    .concat()
}

#[test]
fn a_tga_of_any_kind_is_the_right_way_up() {
    for (file, expected) in [
        (tga(2, 24, 0, &[255, 0, 0, 0, 0, 255]), [RED, BLUE]),
        (tga(2, 24, 0x28, &[255, 0, 0, 0, 0, 255]), [BLUE, RED]),
        (tga(10, 32, 8, &[0x81, 0, 255, 0, 9]), [[0, 255, 0, 9]; 2]),
        (tga(2, 16, 1, &[0x1F, 0, 0, 0x7C]), [RED, BLUE]),
        (tga(1, 8, 0, &[0, 255, 0, 0, 0, 255, 1, 0]), [GREEN, RED]),
        (tga(3, 8, 0, &[7, 9]), [[9, 9, 9, 255], [7, 7, 7, 255]]),
    ] {
        assert_eq!(pixels(&file), expected);
        assert_eq!(
            open(picture::read, &file[..file.len() - 1]).unwrap_err().cause,
            "picture.cut_short"
        );
    }
    let (image, notes) = open(picture::read, &tga(10, 32, 0, &[0x81, 0, 255, 0, 0])).unwrap();
    assert_eq!((image.pixels, notes), (vec![GREEN; 2], vec!["picture.unused_alpha"]));
    let mut wide = tga(2, 24, 0, &[]);
    wide[13] = 0x80;
    assert_eq!(open(picture::read, &wide).unwrap_err().cause, "limit.image");
}

/// Two pixels wide. `numbers` take the place of the encoder's own tags.
fn tiff<C: colortype::ColorType>(
    samples: &[C::Inner],
    numbers: &[(Tag, &[u16])],
    no_data: &str,
) -> Vec<u8>
where
    [C::Inner]: TiffValue,
{
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    let rows = samples.len() / 2 / C::BITS_PER_SAMPLE.len();
    let mut image = encoder.new_image::<C>(2, rows as u32).unwrap();
    image.encoder().write_tag(Tag::GdalNodata, no_data).unwrap();
    for &(tag, values) in numbers {
        image.encoder().write_tag::<&[u16]>(tag, values).unwrap();
    }
    image.write_data(samples).unwrap();
    file.into_inner()
}

#[test]
fn a_tiff_of_sixteen_bits_keeps_its_greys_however_it_is_compressed() {
    let greys = Vec::from_iter((0..35).map(|at| 30_000 + at * at));
    let deflate = Compression::Deflate(DeflateLevel::Fast);
    for compression in [Compression::Uncompressed, Compression::Lzw, deflate, Compression::Packbits]
    {
        let mut file = Cursor::new(Vec::new());
        let encoder = TiffEncoder::new(&mut file).unwrap().with_compression(compression);
        encoder
            .with_predictor(Predictor::Horizontal)
            .write_image::<colortype::Gray16>(7, 5, &greys)
            .unwrap();
        let (field, notes) = heights("a.tif", file.get_ref()).unwrap();
        assert_eq!((field.size(), field.greys(), notes.len()), (uvec2(7, 5), &greys[..], 0));
    }
}

#[test]
fn a_survey_is_spread_from_its_lowest_to_its_highest_height_with_its_gaps_left_out() {
    for file in [
        tiff::<colortype::Gray32Float>(&[-20.0, 0.0, 80.0, f32::NAN], &[], "nan"),
        tiff::<colortype::Gray32Float>(&[-20.0, 0.0, 80.0, f32::MIN], &[], ""),
        tiff::<colortype::Gray64Float>(&[-20.0, 0.0, 80.0, -9999.0], &[], ""),
        tiff::<colortype::GrayI16>(&[-20, 0, 80, 999], &[], "999"),
        tiff::<colortype::GrayI32>(&[-20, 0, 80, -500], &[], " -500.0"),
    ] {
        let (field, notes) = heights("a.tif", &file).unwrap();
        assert_eq!(field.greys(), [0, 13_107, 65_535, 0]);
        assert_eq!(notes, ["heights.spread -20 80", "heights.gaps 1"]);
    }
    let metres = tiff::<colortype::GrayI16>(&[-20, 0, 80, 999], &[], "999");
    assert_eq!(pixels(&metres), [[0, 0, 0, 255], [51, 51, 51, 255], [255; 4], [0; 4]]);
    let unsigned = tiff::<colortype::Gray16>(&[5, 15, 65_535, 7], &[], "65535");
    assert_eq!(heights("a.tif", &unsigned).unwrap().0.greys(), [0, 65_535, 0, 13_107]);
}

#[test]
fn a_tiff_of_colours_is_a_picture() {
    let upside_down = [(Tag::Orientation, &[3][..])];
    let mut map = [0; 768];
    (map[4], map[512 + 9]) = (u16::MAX, u16::MAX);
    let palette = [(Tag::PhotometricInterpretation, &[3][..]), (Tag::ColorMap, &map)];
    for file in [
        tiff::<colortype::RGB8>(&[255, 0, 0, 0, 0, 255], &[], ""),
        tiff::<colortype::RGBA8>([BLUE, RED].as_flattened(), &upside_down, ""),
        tiff::<colortype::RGB16>(&[65_535, 0, 0, 0, 0, 65_535], &[], ""),
        tiff::<colortype::CMYK8>(&[0, 255, 255, 0, 255, 255, 0, 0], &[], ""),
        tiff::<colortype::Gray8>(&[4, 9], &palette, ""),
    ] {
        assert_eq!(pixels(&file), [RED, BLUE]);
        assert_eq!(heights("a.tif", &file).unwrap().1, ["heights.coloured"]);
    }
}

#[test]
fn a_tiff_that_cannot_be_read_says_why() {
    let refusal = |tag, value| {
        open(picture::read, &tiff::<colortype::Gray8>(&[1, 2], &[(tag, &[value])], "")).unwrap_err()
    };
    assert_eq!(
        refusal(Tag::Compression, 50_000),
        Diagnostic::new("", "picture.tiff.compression", &[&"Zstandard"]).within("a")
    );
    assert_eq!(refusal(Tag::ImageWidth, 9000).cause, "limit.image");
    assert_eq!(refusal(Tag::PhotometricInterpretation, 8).cause, "picture.tiff.colours");
}

const MILLISECONDS: [u32; 3] = [50, 300, 0];

fn gif(size: UVec2) -> Vec<u8> {
    let frames = [RED, GREEN, BLUE].into_iter().zip(MILLISECONDS).map(|(colour, milliseconds)| {
        let picture = RgbaImage::from_pixel(size.x, size.y, colour.into());
        Frame::from_parts(picture, 0, 0, Delay::from_numer_denom_ms(milliseconds, 1))
    });
    let mut file = Vec::new();
    GifEncoder::new(&mut file).encode_frames(frames).unwrap();
    file
}

/// After the first frame, only the right one of its two pixels changes.
fn apng() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_animated(3, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for (part, milliseconds) in [&[RED, RED][..], &[GREEN], &[BLUE]].into_iter().zip(MILLISECONDS) {
        writer.set_frame_delay(milliseconds as u16, 1000).unwrap();
        writer.set_frame_dimension(part.len() as u32, 1).unwrap();
        writer.set_frame_position(2 - part.len() as u32, 0).unwrap();
        writer.write_image_data(part.as_flattened()).unwrap();
    }
    writer.finish().unwrap();
    file
}

#[test]
fn an_animated_picture_is_a_sheet_of_its_frames_with_their_durations() {
    for (file, expected) in [
        (gif(uvec2(2, 1)), [RED, RED, GREEN, GREEN, BLUE, BLUE]),
        (apng(), [RED, RED, RED, GREEN, RED, BLUE]),
    ] {
        let (sheet, notes) = open(sheet::read, &file).unwrap();
        assert!(sheet.timed && sheet.frames.iter().map(|it| it.milliseconds).eq([50, 300, 100]));
        assert_eq!((&sheet.image.pixels[..], notes), (&expected[..], vec![]));
    }
    assert_eq!(open(picture::read, &apng()).unwrap().1, ["picture.first_frame"]);
}

#[test]
fn an_animation_that_is_cut_short_keeps_its_whole_frames() {
    for (file, lost) in [(gif(uvec2(2, 1)), 6), (apng(), 25)] {
        let (sheet, notes) = open(sheet::read, &file[..file.len() - lost]).unwrap();
        assert_eq!((sheet.frames.len(), notes), (2, vec!["sheet.frames_lost"]));
    }
}

#[test]
fn frames_that_do_not_fit_one_texture_are_reduced_and_stay_apart() {
    let mut files = Files::of(&[("a.gif", &gif(uvec2(40, 10)))]);
    files.texture_side = Some(64);
    let sheet = sheet::read(files.first()).unwrap();
    assert_eq!(files.pass.borrow().notes[0].values, ["40", "10", "21", "5"]);
    for (frame, colour) in sheet.frames.iter().zip([RED, GREEN, BLUE]) {
        let texels = sheet.texels(frame.source);
        assert_eq!(
            [texels.min, texels.max - 1.0].map(|at| sheet.image.pixel(at.as_uvec2())),
            [colour; 2]
        );
    }
}

#[test]
fn no_damage_gives_a_picture_that_is_not_whole() {
    let survey = tiff::<colortype::Gray32Float>(&[1.0, 2.0, 3.0, 4.0], &[], "3");
    for file in [tga(9, 8, 0, &[0, 255, 0, 0, 0, 255, 0x81, 1]), survey, gif(uvec2(2, 1)), apng()] {
        for_seeds(|rng| match open(sheet::read, &mutate(rng, &file)) {
            Ok((sheet, _)) => {
                assert_eq!(sheet.image.pixels.len(), sheet.image.size.element_product() as usize)
            }
            Err(refusal) => assert!(!refusal.cause.is_empty()),
        });
    }
}
