use glam::ivec2;
use serde_json::{Value, json};

use super::{read, write};
use crate::formats::Remark;
use crate::testing::for_seeds;
use crate::world::{Cell, TileMap, level};

/// With the fields that Tiled itself writes.
fn sample() -> Value {
    json!({
        "compressionlevel": -1, "height": 2, "infinite": false, "nextlayerid": 2,
        "nextobjectid": 1, "orientation": "orthogonal", "renderorder": "right-down",
        "tiledversion": "1.8.2", "tileheight": 16, "tilewidth": 16, "type": "map",
        "version": "1.8", "width": 3,
        "layers": [{
            "data": [1, 0, 112, 2147483649u32, 10, 0], "height": 2, "id": 1, "name": "<b>Land",
            "opacity": 0.5, "type": "tilelayer", "visible": false, "width": 3, "x": 0, "y": 0
        }],
        "tilesets": [{
            "columns": 16, "firstgid": 1, "image": "..\\art\\Framelab-Tiles.PNG",
            "imageheight": 112, "imagewidth": 256, "margin": 0, "name": "mine", "spacing": 0,
            "tilecount": 112, "tileheight": 16, "tilewidth": 16
        }]
    })
}

/// Reads the sample with the value at a path such as `layers/0/name` set or added.
fn read_with(path: &str, value: Value) -> Result<(TileMap, Vec<Remark>), Remark> {
    let mut file = sample();
    let slot = path.split('/').fold(&mut file, |parent, step| match step.parse::<usize>() {
        Ok(index) => {
            let items = parent.as_array_mut().unwrap();
            items.resize(items.len().max(index + 1), Value::Null);
            &mut items[index]
        }
        Err(_) => &mut parent[step],
    });
    *slot = value;
    read(file.to_string().as_bytes())
}

fn summary(remark: &Remark) -> String {
    let text = include_str!("../../../www/text/en/tile-map.md");
    assert!(text.contains(&format!("cause.{}:", remark.cause)), "no words for {remark:?}");
    format!("{} {} {}", remark.place, remark.cause, remark.values.join(" ")).trim().into()
}

#[test]
fn a_file_of_tileds_is_read_row_by_row_with_its_flags() {
    let (map, left_out) = read(format!("\u{feff}{:#}\r\n", sample()).as_bytes()).unwrap();
    let layer = &map.layers[0];
    assert_eq!(left_out, []);
    assert_eq!((layer.name.as_str(), layer.visible, layer.tint.a), ("<b>Land", false, 0.5));
    assert_eq!(layer.get(ivec2(2, 0)).id(), 111);
    assert_eq!(layer.get(ivec2(0, 1)), Cell(1 | Cell::FLIP_X));
}

#[test]
fn a_saved_level_opens_the_same() {
    for_seeds(|rng| {
        let map = level::random(rng);
        let (back, left_out) = read(write(&map).as_bytes()).unwrap();
        assert!(back.size == map.size && back.layers == map.layers && left_out.is_empty());
    });
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let nine_layers = vec![sample()["layers"][0].clone(); 9];
    for (path, value, expected) in [
        ("type", json!("tileset"), "type not_a_map"),
        ("orientation", json!("isometric"), r#"orientation only "isometric" "orthogonal""#),
        ("infinite", json!(true), "infinite only true false"),
        ("width", json!(1_000_000_000), "width whole 1000000000 1 256"),
        ("height", Value::Null, "height missing"),
        ("tilewidth", json!(32), "tilewidth only 32 16"),
        ("tilesets", json!(7), "tilesets list 7"),
        ("tilesets", json!([]), "layers[0].data[0] gid 1 0 0"),
        ("tilesets/0/source", json!("a.tsx"), "tilesets[0].source external_tileset a.tsx"),
        (
            "tilesets/0/image",
            json!("a.png"),
            "tilesets[0] unknown_tileset a.png framelab-tiles.png",
        ),
        ("tilesets/1", json!({"name": "b"}), "tilesets[1] unknown_tileset b framelab-tiles.png"),
        ("tilesets/0/spacing", json!(1), "tilesets[0].spacing only 1 0"),
        ("layers", json!([]), "layers no_layers"),
        ("layers", json!(nine_layers), "layers[8] many_layers 8"),
        ("layers/1", json!({"type": "group", "name": "Town"}), "layers[1] group Town"),
        ("layers/0/name", json!(1), "layers[0].name text 1"),
        ("layers/0/visible", json!(1), "layers[0].visible flag 1"),
        ("layers/0/opacity", json!(2), "layers[0].opacity fraction 2"),
        ("layers/0/compression", json!("zlib"), "layers[0].compression packed zlib"),
        ("layers/0/encoding", json!("base64"), "layers[0].encoding packed base64"),
        ("layers/0/data/6", json!(1), "layers[0].data cell_count 7 6"),
        ("layers/0/data/4", json!(113), "layers[0].data[4] gid 113 1 1"),
        ("layers/0/data/4", json!(-1), "layers[0].data[4] gid -1 1 1"),
    ] {
        assert_eq!(summary(&read_with(path, value).err().expect(path)), expected);
    }
    for (file, expected) in [
        (&b"{\n\"width\": 3"[..], "2:10 cut_short"),
        (b"{\n\"width\" 3}", "2:9 syntax"),
        (b"<?xml version", "1:1 xml"),
        (b"\xff\xfe{\0", "1:1 utf16"),
        (&[b'['; 9999], "1:128 syntax"),
    ] {
        assert_eq!(summary(&read(file).err().unwrap()), expected);
    }
}

#[test]
fn what_is_left_out_is_named() {
    for (path, value, expected) in [
        ("layers/1", json!({"type": "objectgroup", "name": "Foes"}), "layers[1] objects Foes"),
        ("layers/1", json!({"type": "imagelayer", "name": "Sky"}), "layers[1] image_layer Sky"),
        ("layers/0/parallaxx", json!(0), "layers[0].parallaxx field"),
        ("layers/0/offsety", json!(4.5), "layers[0].offsety field"),
        ("tilesets/0/tiles", json!([{"id": 9}]), "tilesets[0].tiles field"),
        ("properties", json!([{"name": "music"}]), "properties field"),
        ("not_invented_yet", json!(0), "not_invented_yet field"),
    ] {
        let (_, left_out) = read_with(path, value).unwrap();
        assert_eq!(left_out.iter().map(summary).collect::<Vec<_>>(), [expected]);
    }
}

#[test]
fn a_mutated_file_is_refused_or_read_as_it_now_stands() {
    let (mut opened, mut refused) = (0, 0);
    for_seeds(|rng| {
        let original = write(&level::random(rng)).into_bytes();
        for _ in 0..8 {
            let (mut file, at) = (original.clone(), rng.usize(..original.len()));
            match rng.u32(..4) {
                0 => file.truncate(at),
                1 => drop(file.remove(at)),
                2 => file[at] = rng.u8(..),
                _ => file.insert(at, rng.choice(*b"0123456789-.e,").unwrap()),
            }
            match read(&file) {
                Ok((map, _)) => {
                    let json: Value = serde_json::from_slice(&file).unwrap();
                    let map = level::decode(&level::encode(&map)).unwrap();
                    assert_eq!(map.layers.len(), json["layers"].as_array().unwrap().len());
                    for (index, layer) in map.layers.iter().enumerate() {
                        let gids: Vec<_> = map.bounds().cells().map(|at| layer.get(at).0).collect();
                        assert_eq!(json["layers"][index]["data"], json!(gids));
                    }
                    opened += 1;
                }
                Err(refusal) => {
                    assert!(!refusal.place.is_empty(), "{}", summary(&refusal));
                    refused += 1;
                }
            }
        }
    });
    assert!(opened > 100 && refused > 100, "{opened} opened, {refused} refused");
}
