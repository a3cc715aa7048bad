mod packers;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{UVec2, Vec2, uvec2, vec2};
use serde_json::{Value, json};

use super::*;
use crate::formats::Files;
use crate::math::Rect;
use crate::testing::{for_seeds, mutate};
use crate::world::{Image, Marshal, SpriteFrame};

/// Each pixel holds its own place, and a number that tells the pictures apart.
fn png(width: u32, height: u32, number: u8) -> Vec<u8> {
    let place = |at: UVec2| [at.x as u8, at.y as u8, number, 255];
    picture::encode_png(&Image::from_fn(uvec2(width, height), place))
}

fn rect(x: i32, y: i32, w: i32, h: i32) -> Value {
    json!({ "x": x, "y": y, "w": w, "h": h })
}

/// Frames `a 0`, `a 1` and so on, as a hash.
fn strip(count: i32) -> Value {
    let frame = |index| (format!("a {index}"), json!({ "frame": rect(4 * index, 0, 4, 4) }));
    json!({ "frames": Value::from_iter((0..count).map(frame)), "meta": { "image": "a.png" } })
}

fn of_frames(frames: Value) -> Value {
    json!({ "frames": frames, "meta": { "image": "a.png" } })
}

fn open_all(given: &[(&str, &[u8])]) -> (Result<SpriteSheet, Diagnostic>, Vec<&'static str>) {
    let files = Files::of(given);
    let sheet = files.first().blame(read(files.first()));
    (sheet, files.pass.take().notes.iter().map(|note| note.cause).collect())
}

fn open(json: &Value) -> (Result<SpriteSheet, Diagnostic>, Vec<&'static str>) {
    open_all(&[("a.json", json.to_string().as_bytes()), ("a.png", &png(48, 16, 0))])
}

fn sheet(json: &Value) -> SpriteSheet {
    open(json).0.unwrap()
}

/// "file place cause values".
fn refusal(result: (Result<SpriteSheet, Diagnostic>, Vec<&str>)) -> String {
    let Diagnostic { file, place, cause, values } = result.0.unwrap_err();
    format!("{file} {place} {cause} {}", values.join(" ")).trim_end().into()
}

/// Where a frame puts the middle of one pixel of the sheet, within the cell of all frames.
fn landing(sheet: &SpriteSheet, index: usize, pixel: Vec2, flipped: bool) -> Vec2 {
    let frame = &sheet.frames[index];
    let [origin, across, _, down] = frame.corners(sheet.cell(), flipped);
    let along = pixel + 0.5 - frame.source.min;
    origin + (across - origin).normalize() * along.x + (down - origin).normalize() * along.y
}

#[test]
fn a_hash_keeps_the_order_of_the_file_and_reads_as_an_array_does() {
    let hash = sheet(&strip(12));
    let names = Vec::from_iter(hash.frames.iter().map(|frame| frame.name.clone()));
    assert_eq!(names, Vec::from_iter((0..12).map(|index| format!("a {index}"))));
    assert_eq!(hash.frames[10].source, Rect::new(40.0, 0.0, 4.0, 4.0));
    assert_eq!(hash.runs[0].frames, Vec::from_iter(0..12));
    let item =
        |index| json!({ "filename": format!("a {index}"), "frame": rect(4 * index, 0, 4, 4) });
    assert_eq!(sheet(&of_frames((0..12).map(item).collect())), hash);
    assert_eq!(SpriteSheet::unmarshal(&hash.marshal()), hash);
}

#[test]
fn a_marker_stays_still_however_its_frames_are_trimmed_turned_padded_or_flipped() {
    let frame = |packed, kept, rotated| {
        let cell = json!({ "w": 12, "h": 10 });
        json!({ "frame": packed, "rotated": rotated, "spriteSourceSize": kept, "sourceSize": cell })
    };
    // The marker is pixel (4, 3) of the cell. Beside each frame is where that lies in the sheet.
    let (frames, markers): (Vec<_>, Vec<_>) = [
        (frame(rect(0, 0, 5, 4), rect(1, 2, 5, 4), false), vec2(3.0, 1.0)),
        (frame(rect(10, 0, 7, 6), rect(4, 0, 7, 6), false), vec2(10.0, 3.0)),
        (frame(rect(20, 0, 5, 4), rect(1, 2, 5, 4), true), vec2(22.0, 3.0)),
        (frame(rect(20, 0, 4, 5), rect(1, 2, 5, 4), true), vec2(22.0, 3.0)),
        (frame(rect(30, 0, 9, 8), rect(1, 2, 5, 4), false), vec2(35.0, 3.0)),
    ]
    .into_iter()
    .unzip();
    let sheet = sheet(&of_frames(frames.into()));
    for (index, &marker) in markers.iter().enumerate() {
        assert_eq!(landing(&sheet, index, marker, false), vec2(4.5, 3.5), "frame {index}");
        assert_eq!(landing(&sheet, index, marker, true), vec2(7.5, 3.5), "frame {index}");
    }
}

#[test]
fn frames_of_different_sizes_meet_at_their_pivots() {
    let sheet = sheet(&of_frames(json!([
        { "frame": rect(0, 0, 4, 4), "pivot": { "x": 0.5, "y": 1 } },
        { "frame": rect(8, 0, 8, 10), "anchor": { "x": 0.25, "y": 1 } },
    ])));
    assert_eq!(sheet.cell(), Rect::new(-2.0, -10.0, 8.0, 10.0));
    assert_eq!(landing(&sheet, 0, vec2(2.0, 3.0), false), vec2(2.5, 9.5));
    assert_eq!(landing(&sheet, 1, vec2(10.0, 9.0), false), vec2(2.5, 9.5));
}

#[test]
fn a_lone_slice_gives_the_pivots_and_other_slices_are_said_to_be_skipped() {
    let key = |frame, x| json!({ "frame": frame, "bounds": rect(x, 1, 2, 2), "pivot": { "x": 1, "y": 2 } });
    let mut json = strip(3);
    json["meta"]["slices"] = json!([{ "keys": [key(0, 0), key(2, 2)] }, { "keys": [] }]);
    let pivots = Vec::from_iter(sheet(&json).frames.iter().map(|frame| frame.pivot));
    assert_eq!(pivots, [vec2(1.0, 3.0), vec2(1.0, 3.0), vec2(3.0, 3.0)]);
    assert_eq!(open(&json).1, ["sheet.slices", "sheet.slice_pivot"]);
}

#[test]
fn a_tag_plays_in_its_direction_as_often_as_it_says() {
    for (direction, to, repeat, beats) in [
        ("forward", 3, json!(null), "123123123"),
        ("reverse", 3, json!("0"), "321321321"),
        ("pingpong", 4, json!(null), "123432123"),
        ("pingpong_reverse", 4, json!(null), "432123432"),
        ("pingpong", 2, json!(null), "121212121"),
        ("pingpong", 1, json!("3"), "111111111"),
        ("forward", 3, json!("2"), "123123333"),
        ("reverse", 3, json!(1), "321111111"),
        ("pingpong", 3, json!("1"), "123333333"),
        ("pingpong", 3, json!("3"), "123212333"),
    ] {
        let mut json = strip(5);
        json["meta"]["frameTags"] = json!([{ "name": "t", "from": 1.0, "to": to, "direction": direction, "repeat": repeat }]);
        let run = &sheet(&json).runs[0];
        let played = String::from_iter((0..9).map(|beat| run.frame_at(beat).to_string()));
        assert_eq!((&*run.name, &*played), ("t", beats), "{direction} × {repeat}");
    }
}

#[test]
fn durations_and_named_animations_are_kept() {
    let mut json = strip(3);
    assert!(!sheet(&json).timed);
    json["frames"]["a 1"]["duration"] = 250.into();
    json["animations"] = json!({ "z": ["a 2", "a 0", "a 2"], "none": [], "b": ["a 1"] });
    let sheet = sheet(&json);
    assert!(sheet.timed && sheet.frames[1].milliseconds == 250);
    let runs = Vec::from_iter(sheet.runs.iter().map(|run| (&*run.name, &run.frames[..])));
    assert_eq!(runs, [("z", &[2, 0, 2][..]), ("b", &[1]), ("all", &[0, 1, 2])]);
    assert_eq!(open(&json).1, ["sheet.no_frames"]);
}

#[test]
fn both_forms_of_a_sheet_with_several_pictures_are_joined_into_one() {
    let page = |name: &str| json!([{ "filename": name, "frame": rect(1, 2, 3, 3) }]);
    let names = ["a", "b", "c"];
    let textures =
        names.map(|name| json!({ "image": format!("{name}.png"), "frames": page(name) }));
    let phaser = json!({ "textures": textures }).to_string();
    // Each names all three, so the references go round in a circle.
    let [a, b, c] = names.map(|name| {
        let meta = json!({ "related_multi_packs": ["a.json", "b.json", "c.json"] });
        json!({ "frames": page(name), "meta": meta, "animations": { name: ["c", name] } })
            .to_string()
    });
    let pictures = [png(8, 8, 0), png(9, 5, 1), png(6, 7, 2)];
    for first in [phaser, a] {
        let (sheet, _) = open_all(&[
            ("a.json", first.as_bytes()),
            ("b.json", b.as_bytes()),
            ("c.json", c.as_bytes()),
            ("a.png", &pictures[0]),
            ("b.png", &pictures[1]),
            ("c.png", &pictures[2]),
        ]);
        let sheet = sheet.unwrap();
        let corner = |frame: &SpriteFrame| sheet.image.pixel(frame.source.min.as_uvec2());
        assert!(sheet.frames.iter().map(corner).eq((0..3).map(|number| [1, 2, number, 255])));
        assert!(first.contains("textures") || sheet.runs[1].frames == [2, 1]);
    }
}

#[test]
fn the_picture_is_found_by_any_path_by_no_name_or_inside_the_json() {
    let (picture, expected) = (png(48, 16, 0), sheet(&strip(2)));
    let embedded = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(&picture));
    for (image, given) in [
        (json!(r"C:\My Art\Hero.PNG"), "hero.png"),
        (json!(null), "a.png"),
        (json!(null), "only.png"),
        (json!(embedded), "unused.bin"),
    ] {
        let mut json = strip(2);
        json["meta"]["image"] = image;
        let opened = open_all(&[("A.JSON", json.to_string().as_bytes()), (given, &picture)]);
        assert_eq!(opened.0.as_ref(), Ok(&expected), "{given}");
    }
    let picture_first = [("a.png", &picture[..]), ("a.json", &strip(2).to_string().into_bytes())];
    assert_eq!(open_all(&picture_first).0, Ok(expected));
}

#[test]
fn text_as_windows_saves_it_reads_as_the_clean_file() {
    let text = format!("\u{feff}\r\n{:#}\r\n\r\n", strip(2)).replace("\n ", "\r\n ");
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        let opened = open_all(&[("a.json", &bytes), ("a.png", &png(48, 16, 0))]);
        assert_eq!(opened.0, Ok(sheet(&strip(2))));
    }
}

#[test]
fn a_guess_a_reduction_and_what_is_skipped_are_said() {
    let (plain, notes) = open_all(&[("a.png", &png(4200, 2, 0)), ("a.plist", b"<a/>")]);
    assert_eq!(notes, ["sheet.format", "sheet.guess", "picture.reduced"]);
    let plain = plain.unwrap();
    assert_eq!((plain.frames.len(), plain.size.x, plain.image.size.x), (2100, 4200.0, 4096));

    let mut json = strip(1);
    json["meta"]["size"] = json!({ "w": 96, "h": 32 });
    json["frames"]["a 0"]["vertices"] = json!([[0, 0]]);
    assert_eq!(open(&json).1, ["sheet.other_size", "sheet.polygons"]);
}

#[test]
fn a_refusal_names_the_file_the_place_and_the_cause() {
    for (pointer, value, expected) in [
        ("/frames", json!(null), " sheet.not_a_sheet"),
        ("/frames", json!([]), "frames sheet.no_frames"),
        ("/frames", json!([[0, 0, 4, 4]]), "frames[0].frame value.missing"),
        ("/frames/a 1/frame/x", json!(45), "frames.a 1.frame sheet.outside 49 4 48 16"),
        ("/frames/a 1/frame/w", json!(1e9), "frames.a 1.frame.w sheet.number 1000000000.0 0 65535"),
        ("/meta/image", json!("b.png"), "meta.image companion.missing b.png"),
        ("/meta/image", json!("data:,x"), "meta.image sheet.embedded"),
    ] {
        let mut json = strip(2);
        *json.pointer_mut(pointer).unwrap() = value;
        assert_eq!(refusal(open(&json)), format!("a.json {expected}"));
    }
    assert_eq!(refusal(open_all(&[("a.json", b"{\"frames\": [")])), "a.json 1:12 cut_short");
    assert_eq!(refusal(open_all(&[("a.tps", b"")])), "a.tps  sheet.format tps");
    assert_eq!(refusal(open_all(&[("a.obj", b"v 0 0 0")])), "a.obj  picture.unknown");
    let json = strip(1).to_string();
    let not_a_picture = [("a.json", json.as_bytes()), ("a.png", b"some other kind of file")];
    assert_eq!(refusal(open_all(&not_a_picture)), "a.png  picture.unknown");
}

#[test]
fn a_flaw_in_a_tag_an_animation_or_a_duration_is_only_noted() {
    let tag = |from, to, direction| json!([{ "from": from, "to": to, "direction": direction }]);
    for (pointer, value, cause, first_run) in [
        ("/meta/frameTags", tag(1, 5, "reverse"), "sheet.tag_short", &[2, 1][..]),
        ("/meta/frameTags", tag(3, 5, "forward"), "sheet.tag_empty", &[0, 1, 2]),
        ("/meta/frameTags", tag(2, 1, "forward"), "sheet.tag_empty", &[0, 1, 2]),
        ("/meta/frameTags", tag(-1, 1, "forward"), "value.whole", &[0, 1, 2]),
        ("/meta/frameTags", tag(0, 1, "up"), "sheet.direction", &[0, 1]),
        ("/meta/slices", json!(7), "value.list", &[0, 1, 2]),
        ("/animations", json!({ "run": ["a 9", "a 1"] }), "sheet.no_frame", &[1]),
        ("/frames/a 0/duration", json!(-1), "sheet.number", &[0, 1, 2]),
    ] {
        let mut json = strip(3);
        json["meta"] = json!({ "image": "a.png", "frameTags": [], "slices": [] });
        (json["animations"], json["frames"]["a 0"]["duration"]) = (json!({}), json!(50));
        *json.pointer_mut(pointer).unwrap() = value;
        let (sheet, notes) = open(&json);
        assert_eq!((&sheet.unwrap().runs[0].frames[..], notes[0]), (first_run, cause));
    }
}

#[test]
fn tags_follow_the_frames_names_where_some_frames_were_not_exported() {
    let frame =
        |number| json!({ "filename": format!("a {number}.ase"), "frame": rect(0, 0, 4, 4) });
    let mut json = of_frames([0, 2, 3, 4].map(frame).into());
    json["meta"]["frameTags"] = json!([{ "from": 0, "to": 2 }, { "from": 3, "to": 4 }]);
    let runs = Vec::from_iter(sheet(&json).runs.into_iter().map(|run| run.frames));
    assert_eq!(runs, [&[0, 1][..], &[2, 3], &[0, 1, 2, 3]]);
    assert_eq!(open(&json).1, ["sheet.tag_short"]);
}

#[test]
fn frames_that_share_a_key_are_all_kept_in_their_order() {
    let text = strip(4).to_string().replace("a 2", "a 0").replace("a 3", "a 0");
    let sheet = open_all(&[("a.json", text.as_bytes()), ("a.png", &png(48, 16, 0))]).0.unwrap();
    let frames = Vec::from_iter(sheet.frames.iter().map(|it| (&*it.name, it.source.min.x)));
    assert_eq!(frames, [("a 0", 0.0), ("a 1", 4.0), ("a 0", 8.0), ("a 0", 12.0)]);
}

#[test]
fn an_animated_avif_has_the_frames_that_the_browser_gives_or_else_its_first() {
    let file = picture::samples::animated_avif();
    let column = Image::from_fn(uvec2(1, 3), |at| [at.y as u8, 0, 0, 255]);
    let mut files = Files::of(&[("a.avif", &file)]);
    files.decoded.insert([b"*", &file[..]].concat(), Some(column.clone()));
    let sheet = read(files.first()).unwrap();
    assert!(sheet.frames.iter().map(|frame| frame.milliseconds).eq([50, 50, 500]));
    assert_eq!(sheet.image.pixels, column.pixels);

    files.decoded.values_mut().for_each(|column| *column = None);
    files.decoded.insert(file, Some(Image::blank(UVec2::ONE)));
    assert_eq!(read(files.first()).unwrap().frames.len(), 1);
    assert_eq!(files.pass.borrow().notes[0].cause, "picture.first_frame");
}

#[test]
fn each_limit_is_named() {
    let too_many = of_frames(vec![json!(0); 65_537].into());
    assert_eq!(refusal(open(&too_many)), "a.json frames sheet.limit.frames 65537 65536");

    let mut tagged = of_frames(vec![json!({ "frame": rect(0, 0, 1, 1) }); 1000].into());
    tagged["meta"]["frameTags"] = vec![json!({ "from": 0, "to": 999 }); 1001].into();
    assert_eq!(refusal(open(&tagged)), "a.json meta.frameTags[1000] sheet.limit.steps 1000000");

    let pages = |count| json!({ "textures": vec![of_frames(strip(1)["frames"].take()); count] });
    assert_eq!(refusal(open(&pages(65))), "a.json textures sheet.limit.pictures 65 64");
    let tall = [("a.json", &pages(3).to_string().into_bytes()[..]), ("a.png", &png(4, 5000, 0))];
    assert_eq!(refusal(open_all(&tall)), "a.json  sheet.limit.joined 8193");
}

#[test]
fn a_mutated_file_is_refused_or_is_safe_to_draw() {
    let mut json = strip(4);
    json["frames"]["a 1"] = json!({
        "frame": rect(4, 0, 5, 4), "rotated": true, "duration": 80, "pivot": { "x": 0.5, "y": 1 },
        "spriteSourceSize": rect(1, 2, 5, 4), "sourceSize": { "w": 8, "h": 8 },
    });
    json["meta"]["frameTags"] =
        json!([{ "from": 1, "to": 3, "direction": "pingpong", "repeat": "2" }]);
    json["animations"] = json!({ "run": ["a 0", "a 3"] });
    let (json, picture, mut opened) = (json.to_string().into_bytes(), png(48, 16, 0), 0);
    for_seeds(|rng| {
        let (bad_json, bad_picture) = (mutate(rng, &json), mutate(rng, &picture));
        for given in
            [&[("a.json", &bad_json[..]), ("a.png", &picture)][..], &[("a.png", &bad_picture)]]
        {
            let Ok(sheet) = open_all(given).0 else { continue };
            for run in &sheet.runs {
                let frame = &sheet.frames[run.frame_at(rng.u32(..))];
                assert!(frame.source.max.cmple(sheet.size).all() && frame.milliseconds > 0);
                assert!(run.cell.size().min_element() >= 1.0 && run.cell.max.is_finite());
            }
            opened += 1;
        }
    });
    assert!(opened > 5);
}
