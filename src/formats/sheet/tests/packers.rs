//! libGDX's atlases and Sparrow's XML.

use super::*;

fn open_text(name: &str, text: &str) -> (Result<SpriteSheet, Diagnostic>, Vec<&'static str>) {
    open_all(&[(name, text.as_bytes()), ("a.png", &png(48, 16, 0)), ("b.png", &png(8, 8, 1))])
}

fn runs(sheet: &SpriteSheet) -> Vec<(&str, &[u32])> {
    sheet.runs.iter().map(|run| (&*run.name, &run.frames[..])).collect()
}

const OLD_ATLAS: &str = "
a.png
size: 48, 16
format: RGBA8888
filter: Nearest, Nearest
repeat: none
walk
  rotate: true
  xy: 20, 0
  size: 5, 4
  orig: 12, 10
  offset: 1, 4
  index: 10
lamp post
  rotate: false
  xy: 30, 1
  size: 3, 3
  split: 1, 1, 1, 1
  orig: 3, 3
  offset: 0, 0
  index: -1

b.png
format: RGBA8888
walk
  rotate: false
  xy: 0, 0
  size: 5, 4
  orig: 12, 10
  offset: 1, 4
  index: 9
";

const NEW_ATLAS: &str = "a.png\nsize:48,16\nwalk\nindex:10\nbounds:20,0,5,4\noffsets:1,4,12,10\n\
    rotate:90\nlamp post\nbounds:30,1,3,3\n\nb.png\nwalk\nindex:9\nbounds:0,0,5,4\noffsets:1,4,12,10";

const SPARROW: &str = r#"<?xml version="1.0"?><TextureAtlas imagePath="a.png">
    <SubTexture name="walk0010" x="20" y="0" width="4" height="5" rotated="true"
        frameX="-1" frameY="-2" frameWidth="12" frameHeight="10"/>
    <SubTexture name="post.png" x="30" y="1" width="3" height="3"/>
    <SubTexture name="walk0009" x="0" y="0" width="5" height="4"
        frameX="-1" frameY="-2" frameWidth="12" frameHeight="10"/>
</TextureAtlas>"#;

#[test]
fn an_atlas_plays_by_index_across_its_pages_in_either_syntax() {
    let (sheet, notes) = open_text("a.atlas", OLD_ATLAS);
    let sheet = sheet.unwrap();
    assert!(sheet.frames.iter().map(|it| &it.name).eq(["lamp post", "walk_9", "walk_10"]));
    assert_eq!((runs(&sheet), notes), (vec![("walk", &[1, 2][..]), ("all", &[0, 1, 2])], vec![]));
    assert_eq!(sheet.image.pixel(sheet.frames[1].source.min.as_uvec2()), [0, 0, 1, 255]);
    assert_eq!(open_text("a.atlas", NEW_ATLAS).0.as_ref(), Ok(&sheet));
    let windows = format!("\u{feff}key: value\n{NEW_ATLAS}\n\n").replace('\n', " \r\n");
    assert_eq!(open_text("a.atlas.txt", &windows).0, Ok(sheet));
}

#[test]
fn a_marker_stays_still_however_an_atlas_turns_and_trims_its_region() {
    // The marker is pixel (4, 3) of the cell, and so (3, 1) of the 5 × 4 that are kept.
    for (rotate, marker) in [("false", (3, 1)), ("true", (1, 1)), ("180", (1, 2)), ("270", (2, 3))]
    {
        let text = format!("a.png\nr\nbounds:0,0,5,4\noffsets:1,4,12,10\nrotate:{rotate}");
        let sheet = open_text("a.atlas", &text).0.unwrap();
        assert_eq!(
            landing(&sheet, 0, UVec2::from(marker).as_vec2(), false),
            vec2(4.5, 3.5),
            "{rotate}"
        );
    }
}

#[test]
fn a_premultiplied_page_gets_its_colours_back() {
    let page = picture::encode_png(&Image::from_fn(UVec2::ONE, |_| [51, 20, 0, 51]));
    let (sheet, _) =
        open_all(&[("a.atlas", b"a.png\npma:true\nr\nbounds:0,0,1,1"), ("a.png", &page)]);
    assert_eq!(sheet.unwrap().image.pixels, [[255, 100, 0, 51]]);
}

#[test]
fn sparrow_plays_by_the_numbers_in_its_names_around_a_still_marker() {
    let sheet = open_text("a.xml", SPARROW).0.unwrap();
    assert_eq!(runs(&sheet), [("walk", &[2, 0][..]), ("all", &[0, 1, 2])]);
    assert_eq!(landing(&sheet, 0, vec2(22.0, 3.0), false), vec2(4.5, 3.5));
    assert_eq!(landing(&sheet, 2, vec2(3.0, 1.0), false), vec2(4.5, 3.5));

    let pivoted =
        open_text("a.xml", &SPARROW.replace("rotated=", "pivotX='2' pivotY='9' rotated="));
    let pivots = Vec::from_iter(pivoted.0.unwrap().frames.iter().map(|frame| frame.pivot));
    assert_eq!(pivots, [vec2(2.0, 9.0), vec2(2.0, 2.0), vec2(2.0, 9.0)]);
    let renamed = open_text("a.xml", &SPARROW.replace("a.png", "sheet.png"));
    assert_eq!(renamed, (Ok(sheet), vec!["sheet.other_picture"]));
}

#[test]
fn a_chosen_picture_takes_the_description_beside_it_unless_that_is_broken() {
    let beside =
        |name, text: &str| open_all(&[("a.png", &png(48, 16, 0)), (name, text.as_bytes())]);
    assert_eq!(beside("a.xml", SPARROW), open_text("a.xml", SPARROW));
    assert_eq!(beside("a.atlas", "a.png\nr\nxy: 1").1, ["sheet.atlas.numbers", "sheet.guess"]);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (name, text, expected) in [
        ("a.atlas", "a.png\nsize: 4,4", " sheet.no_frames"),
        ("a.atlas", "a.png\nr\nxy:1,1", "2:1 sheet.atlas.bounds r"),
        ("a.atlas", "a.png\nr\nbounds:1,1,x,1", "3:1 sheet.atlas.numbers bounds 1,1,x,1 4"),
        ("a.atlas", "a.png\nr\nbounds:1,1,1,1\nrotate:45", "4:1 sheet.atlas.rotate 45"),
        ("a.atlas", "a.png\nr\nbounds:0,0,17,1\nrotate:true", "2:1 sheet.outside 1 17 48 16"),
        ("c.atlas", "\nd.png\nr\nbounds:0,0,1,1", "2:1 companion.missing d.png"),
        ("a.xml", "<font/>", " sheet.not_sparrow"),
        ("a.xml", "<a>\n<SubTexture x='1'/></a>", "2:1 sheet.sparrow.size"),
        ("a.xml", "<a><SubTexture x='NaN'/></a>", "1:4 sheet.sparrow.number x NaN"),
        ("a.xml", "<a><SubTexture x='5' width='-2'/></a>", "1:4 sheet.negative"),
    ] {
        assert_eq!(refusal(open_text(name, text)), format!("{name} {expected}"));
    }
}

#[test]
fn a_mutated_description_is_refused_or_is_safe_to_draw() {
    let pictures = [png(48, 16, 0), png(8, 8, 1)];
    for (name, text) in [("a.atlas", OLD_ATLAS), ("a.atlas", NEW_ATLAS), ("a.xml", SPARROW)] {
        let mut opened = 0;
        for_seeds(|rng| {
            let text = mutate(rng, text.as_bytes());
            let given = [(name, &text[..]), ("a.png", &pictures[0]), ("b.png", &pictures[1])];
            let Ok(sheet) = open_all(&given).0 else { return };
            for run in &sheet.runs {
                let source = sheet.frames[run.frame_at(rng.u32(..))].source;
                assert!(source.min.min_element() >= 0.0 && source.max.cmple(sheet.size).all());
                assert!(run.cell.size().min_element() >= 1.0 && run.cell.max.is_finite());
            }
            opened += 1;
        });
        assert!(opened > 5);
    }
}
