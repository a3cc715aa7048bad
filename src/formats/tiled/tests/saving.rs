use std::rc::Rc;

use glam::ivec2;
use serde_json::{Value, json};

use super::super::{write_atlas, write_json, write_tmx};
use super::*;
use crate::formats::Written;
use crate::testing::{for_seeds, mutate};
use crate::world::{Cell, Layer, Marshal, level};

fn text(written: Written) -> String {
    String::from_utf8(written.unwrap().0).unwrap()
}

fn as_json(map: &TileMap) -> Value {
    serde_json::from_str(&text(write_json(map))).unwrap()
}

/// All that an edit can change. Ids only tie layers to a source, and empty land is in no file.
fn drawn(map: &TileMap) -> TileMap {
    let layers = map.layers.iter().map(|layer| {
        let mut layer = layer.reframed(layer.filled());
        layer.id = 0;
        layer
    });
    TileMap { layers: layers.collect(), source: Rc::default(), pictures: Vec::new(), ..map.clone() }
}

#[test]
fn json_has_all_that_the_tmx_had() {
    let json = as_json(&open(EVERYTHING));
    for (pointer, wanted) in [
        ("/class", json!("Dungeon")),
        ("/weather", json!(12)),
        ("/editorsettings/export/format", json!("lua")),
        ("/properties/0", json!({ "name": "007", "type": "string", "value": "007" })),
        ("/properties/1/value", json!("Two\nlines & more")),
        ("/properties/2/value", json!(true)),
        ("/properties/3/value", json!({ "health": 30, "skin": "#ff00ff00" })),
        ("/properties/4/value/1", json!({ "type": "float", "value": 0.5 })),
        ("/tilesets/0/transparentcolor", json!("#ff00ff")),
        ("/tilesets/0/tiles/0/terrain", json!([0, -1, 0, 0])),
        ("/tilesets/0/tiles/0/objectgroup/objects/0/visible", json!(true)),
        ("/tilesets/0/wangsets/0/wangtiles/0/wangid", json!([0, 1, 0, 1, 0, 0, 0, 1])),
        ("/tilesets/1", json!({ "firstgid": 5, "source": "../sets/props.tsx" })),
        ("/layers/0/opacity", json!(1)),
        ("/layers/1/layers/0/layers/0/data", json!([4, 0, 0, 0, 0, 12])),
        ("/layers/1/layers/2/name", json!("Empty")),
        (
            "/layers/2/objects/1",
            json!({ "id": 2, "template": "../sets/barrel.tx", "x": 1, "y": 2, "height": 7 }),
        ),
        ("/layers/2/objects/2/polygon/1", json!({ "x": 2.5, "y": -1 })),
        ("/layers/2/objects/3/text", json!({ "wrap": true, "color": "#ff0000", "text": "a < b" })),
    ] {
        assert_eq!(json.pointer(pointer), Some(&wanted), "{pointer}");
    }
}

#[test]
fn nothing_is_lost_on_the_way_through_the_other_format() {
    for original in [EVERYTHING, OLD] {
        let map = open(original);
        let through_both = open(text(write_tmx(&open(text(write_json(&map))))));
        assert_eq!(as_json(&through_both), as_json(&map));
    }
    let saved = text(write_tmx(&open(EVERYTHING))) + &text(write_tmx(&open(OLD)));
    for kept in [
        r#"<lighting sun="low"><lamp/></lighting>"#,
        r##"<property name="skin" value="#ff00ff00" type="color"/>"##,
        r#"name="&lt;img src=x onerror=&quot;a&quot;&gt;""#,
        r#"<property name="music" value="a.ogg" type="file"/>"#,
        r#"<property name="solid" value="yes"/>"#,
    ] {
        assert!(saved.contains(kept), "{kept} is not in {saved}");
    }
}

#[test]
fn any_edit_comes_back_from_either_format() {
    let originals = [
        open(EVERYTHING),
        open(OLD),
        open(infinite(&[chunk(-20, -3, "1,2"), chunk(15, 7, "0,4")])),
    ];
    for_seeds(|rng| {
        let mut map = originals[rng.usize(..3)].clone();
        for _ in 0..6 {
            let (bounds, layers) = (map.bounds(), &mut map.layers);
            let (index, other) = (rng.usize(..layers.len()), rng.usize(..layers.len()));
            match rng.u32(..6) {
                0 => layers.swap(index, other),
                1 => layers.insert(index, Layer::covering("New", bounds)),
                2 if layers.len() > 1 => drop(layers.remove(index)),
                3 => layers[index].visible ^= true,
                _ => layers[index]
                    .set(bounds.first + ivec2(rng.i32(0..2), 0), Cell(3 | rng.u32(..16) << 28)),
            }
        }
        for write in [write_tmx, write_json] {
            let (file, notes) = write(&map).unwrap();
            assert!(notes.is_empty() && drawn(&open(file)) == drawn(&map));
        }
    });
}

#[test]
fn a_map_of_the_editors_own_opens_with_no_other_file() {
    let atlas = Image::from_fn(level::ATLAS * 16, |at| [at.x as u8, at.y as u8, 7, 255]);
    let map = level::random(&mut fastrand::Rng::with_seed(1)).with_atlas(&atlas);
    let cells = |map: &TileMap| Vec::from_iter((0..map.layers.len()).map(|index| gids(map, index)));
    for write in [write_tmx, write_json] {
        let back = open(write(&map).unwrap().0);
        assert_eq!((&*back.pictures[0], back.tilesets[0].grid), (&atlas, map.tilesets[0].grid));
        assert_eq!(cells(&back), cells(&map));
        assert_eq!(write_atlas(&back).unwrap().0, picture::encode_png(&atlas));
    }
    assert_eq!(as_json(&map)["tilesets"][0]["image"], "tile-map.atlas.png");
    assert_eq!(write_json(&map).unwrap().1[0].values, ["tile-map.atlas.png"]);
}

#[test]
fn what_xml_cannot_hold_is_said() {
    let map = open(OLD.replace("extra", "an extra").replace(r#""A""#, r#""A\u0007""#));
    let (file, notes) = write_tmx(&map).unwrap();
    assert_eq!(
        Vec::from_iter(notes.iter().map(|note| note.values[0].as_str())),
        ["an extra", "A?"]
    );
    assert_eq!(open(file).layers[0].name, "A");
}

#[test]
fn a_damaged_file_is_refused_or_else_can_be_saved_and_opened_again() {
    let packed = OLD.replace(
        "[3, 11]",
        r#""eJxjZmBg4AZiAABMAA8=", "encoding": "base64", "compression": "zlib""#,
    );
    let json = text(write_json(&open(EVERYTHING)));
    let samples = [EVERYTHING, OLD, &json, &packed, &infinite(&[chunk(-20, -3, "1,2")])];
    assert_eq!(gids(&open(&packed), 0), [3, 11]);
    for_seeds(|rng| {
        for sample in samples {
            match open_with(mutate(rng, sample.as_bytes()), &[]) {
                Err(refusal) => assert!(!refusal.file.is_empty()),
                Ok((map, _)) => {
                    let map = TileMap::unmarshal(&map.marshal());
                    for write in [write_tmx, write_json] {
                        assert_eq!(open(write(&map).unwrap().0).layers.len(), map.layers.len());
                    }
                }
            }
        }
        let companion = String::from_utf8_lossy(&mutate(rng, PROPS.as_bytes())).into_owned();
        let unused = tmx("", r#"<tileset firstgid="9" source="../sets/b"/>"#);
        let (map, notes) = open_with(unused, &[("sets/b", &companion)]).unwrap();
        assert!(map.tilesets.len() == 2 || notes.iter().any(|note| note.file == "sets/b"));
    });
}
