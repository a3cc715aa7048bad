use base64::Engine;
use glam::{ivec2, vec2};

use super::super::cells::{BASE64, Packing};
use super::super::embedded::address;
use super::*;
use crate::math::Rect;
use crate::world::{Cell, LayerKind, Orientation};

#[test]
fn every_packing_gives_the_same_cells_in_either_format() {
    let wanted = [2147483649, 536870913, 3758096385, 268435457];
    let packed = |packing: Packing| packing.encode(&wanted.map(Cell), 2);
    let bytes = wanted.map(u32::to_le_bytes);
    let level = ruzstd::encoding::CompressionLevel::Fastest;
    let zstd = BASE64.encode(ruzstd::encoding::compress_to_vec(bytes.as_flattened(), level));
    for (encoding, compression, data) in [
        ("csv", "", "2147483649,536870913,\r\n-536870911, 268435457,".into()),
        ("base64", "", "AQAAgAEAACAB\n AADgAQAAEA==".into()),
        ("base64", "zlib", packed(Packing::Zlib)),
        ("base64", "gzip", packed(Packing::Gzip)),
        ("base64", "zstd", zstd),
    ] {
        let xml =
            format!(r#"<data encoding="{encoding}" compression="{compression}">{data}</data>"#);
        assert_eq!(gids(&open(tmx("", &format!("<layer>{xml}</layer>"))), 0), wanted);
        let mut json = super::super::document::parse(&tmx("", "")).unwrap();
        json["layers"] = serde_json::json!([{
            "type": "tilelayer", "encoding": encoding, "compression": compression,
            "data": if encoding == "csv" { serde_json::json!(wanted) } else { data.into() },
        }]);
        assert_eq!(gids(&open(super::super::document::to_json(json)), 0), wanted);
    }
}

#[test]
fn groups_are_folded_into_their_layers() {
    let map = open(EVERYTHING);
    assert_eq!(
        map.orientation,
        Orientation::Staggered { axis: 0, shift_even: true, hex_side: Some(2) }
    );
    assert_eq!((map.render_order, map.parallax_origin), (ivec2(-1, -1), vec2(1.5, 0.0)));
    assert_eq!(map.layers[0].name, r#"<img src=x onerror="a">"#);
    let deep = &map.layers[1];
    assert_eq!(
        (deep.visible, deep.offset, deep.parallax),
        (false, vec2(11.0, 2.0), vec2(0.25, 1.0))
    );
    assert_eq!(
        (deep.tint.vec4().to_array(), gids(&map, 1)),
        ([1.0, 0.0, 0.0, 0.25], vec![4, 0, 0, 0, 0, 12])
    );
    let LayerKind::Picture(sky) = map.layers[2].kind else { panic!("not a picture") };
    assert!(sky.repeat_x && !sky.repeat_y);
    assert_eq!(map.pictures[sky.picture.unwrap() as usize].pixels[..2], [[9; 4], [0; 4]]);
}

#[test]
fn paths_start_from_the_file_that_holds_them_and_a_collection_keeps_its_ids() {
    let map = open(EVERYTHING);
    let tile = |gid| map.tile(Cell(gid), 0.0).map(|(_, tile)| tile);
    let color = |gid| tile(gid).map(|tile| map.pictures[tile.picture as usize].pixels[0]);
    assert_eq!(
        [color(6), color(8), color(12)],
        [Some([255, 0, 0, 255]), None, Some([0, 0, 255, 255])]
    );
    assert_eq!(tile(14).unwrap().source, Rect::new(1.0, 2.0, 3.0, 1.0));
    assert_eq!(tile(4).unwrap().source, Rect::new(7.0, 7.0, 4.0, 4.0));
    assert_eq!(map.tile(Cell(2), 0.2).unwrap().1.id, 3);
}

#[test]
fn an_object_takes_from_its_template_what_it_does_not_say() {
    let map = open(EVERYTHING);
    let LayerKind::Objects { shown: objects, .. } = &map.layers[4].kind else {
        panic!("not objects")
    };
    let seen =
        Vec::from_iter(objects.iter().map(|object| (object.cell.0, object.size, object.rotation)));
    assert_eq!(
        seen,
        [(12 | Cell::FLIP_X, vec2(5.0, 7.0), 90.0), (2 | Cell::FLIP_Y, vec2(8.0, 6.0), 45.0)]
    );
}

#[test]
fn a_tileset_that_only_a_template_names_is_added_and_saved() {
    let map = open(tmx("", r#"<objectgroup><object template="../sets/barrel.tx"/></objectgroup>"#));
    assert_eq!((map.tilesets[1].first_gid, map.tilesets[1].name.as_str()), (5, "props"));
    let saved = String::from_utf8(super::super::write_tmx(&map).unwrap().0).unwrap();
    assert!(saved.contains(r#"<tileset firstgid="5" source="../sets/props.tsx"/>"#), "{saved}");
}

#[test]
fn what_is_not_drawn_is_said() {
    let (_, notes) = open_with(EVERYTHING.replace("barrel.tx", "cask.tx"), &[]).unwrap();
    assert_eq!(
        Vec::from_iter(notes.iter().map(|note| (note.cause, note.values[0].as_str()))),
        [
            ("tiled.unknown_field", "weather"),
            ("tiled.unknown_field", "lighting"),
            ("companion.missing", "../sets/cask.tx"),
            ("tiled.shapes", "3"),
        ]
    );
}

#[test]
fn json_from_before_tiled_1_2_opens() {
    let map = open(OLD);
    assert_eq!((gids(&map, 0), map.tilesets[0].count()), (vec![3, 11], 2));
    assert_eq!(map.layers[1].offset, vec2(5.0, 6.0));
}

#[test]
fn chunks_lie_where_they_say() {
    let map = open(infinite(&[chunk(-20, -3, "1,2"), chunk(40, 7, "0,4")]));
    let at = |x, y| map.layers[0].get(ivec2(x, y)).0;
    assert_eq!([at(-20, -3), at(-19, -3), at(0, 0), at(41, 7)], [1, 2, 0, 4]);
    assert!(open(infinite(&[])).layers[0].bounds().is_empty());
}

#[test]
fn a_picture_may_be_embedded_in_either_way() {
    let image = Image::from_fn(uvec2(6, 6), |at| [at.x as u8, at.y as u8, 0, 255]);
    let address = address(&image);
    let data = address.split(',').nth(1).unwrap();
    let element = format!(r#"<image format="png"><data encoding="base64"> {data} </data></image>"#);
    for form in [element, format!(r#"<image source="{address}"/>"#)] {
        assert_eq!(
            *open(tmx("", "").replace(r#"<image source="sheet.png"/>"#, &form)).pictures[0],
            image
        );
    }
}

#[test]
fn the_map_is_chosen_among_files_of_its_extension() {
    let tileset = br#"{ "type": "tileset", "tilewidth": 4 }"#;
    let files =
        Files::of(&[("a.json", tileset), ("b.JSON", OLD.as_bytes()), ("c.tsx", PROPS.as_bytes())]);
    assert_eq!(Vec::from_iter(files.iter().map(super::super::rank)), [None, Some(1), None]);
}

#[test]
fn the_ways_of_saving_text_make_no_difference() {
    for text in [EVERYTHING, OLD] {
        let windows = format!("\u{feff}\r\n{}\r\n\r\n", text.replace('\n', "\r\n"));
        let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        assert!(
            open(&windows).layers == open(text).layers && open(utf16).layers == open(text).layers
        );
    }
}
