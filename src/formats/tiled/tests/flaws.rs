//! What Tiled shows in spite of a flaw.

use glam::{ivec2, vec2};

use super::super::{write_json, write_tmx};
use super::*;
use crate::testing::for_seeds;
use crate::world::{Cell, LayerKind};

const BROKEN: [(&str, &str); 3] = [
    ("maps/bad.png", "not a picture"),
    ("maps/bad.tsx", "<tileset"),
    (
        "maps/bare.tsx",
        r#"<tileset tilewidth="6" tileheight="6"><image source="gone.png"/></tileset>"#,
    ),
];

fn saved(map: &TileMap) -> [String; 2] {
    [write_tmx, write_json].map(|write| String::from_utf8(write(map).unwrap().0).unwrap())
}

#[test]
fn a_tileset_that_cannot_be_read_matters_only_once_it_is_seen() {
    let sheet = |source| format!(r#"tilewidth="6" tileheight="6"><image source="{source}"/>"#);
    for (rest, reference, cause) in [
        (sheet("../old/gone.png"), "../old/gone.png", "companion.missing"),
        (sheet("bad.png"), "bad.png", "picture."),
        (sheet("data:image/png;base64,AAAA"), "AAAA", "picture."),
        (r#"><tile id="1"><image source="bad.png"/></tile>"#.into(), "bad.png", "picture."),
        (r#"source="gone.tsx">"#.into(), "gone.tsx", "companion.missing"),
        (r#"source="bad.tsx">"#.into(), "bad.tsx", "xml.syntax"),
        (r#"source="bare.tsx">"#.into(), "bare.tsx", "companion.missing"),
    ] {
        let map = |body: &str| tmx("", &format!(r#"<tileset firstgid="5" {rest}</tileset>{body}"#));
        let object =
            |layer, own| format!(r#"<objectgroup {layer}><object gid="6" {own}/></objectgroup>"#);
        for unseen in [
            cells("", "1,2,3,4"),
            cells(r#"visible="0""#, "1,2,3,6"),
            cells(r#"opacity="0""#, "1,2,3,6"),
            format!(r#"<group visible="0">{}</group>"#, cells("", "1,2,3,6")),
            object(r#"visible="0""#, ""),
            object("", r#"visible="0""#),
        ] {
            let (opened, notes) = open_with(map(&unseen), &BROKEN).unwrap();
            let causes = Vec::from_iter(notes.iter().map(|note| note.cause));
            assert!(
                matches!(causes[..], [first, "tiled.unneeded"] if first.starts_with(cause)),
                "{causes:?}"
            );
            for text in saved(&opened) {
                let again = open_with(&text, &BROKEN).unwrap().0;
                assert!(text.contains(reference) && gids(&again, 0) == gids(&opened, 0), "{text}");
            }
        }
        for seen in [cells("", "1,2,3,6"), object("", "")] {
            assert!(refusal(map(&seen), &BROKEN).contains(cause), "{rest}");
        }
    }
}

#[test]
fn a_hidden_picture_or_layer_of_cells_may_be_broken() {
    for (source, cause) in [("gone.png", "companion.missing"), ("bad.png", "picture.")] {
        let map = |visible| {
            tmx(
                "",
                &format!(
                    r#"<imagelayer visible="{visible}"><image source="{source}"/></imagelayer>"#
                ),
            )
        };
        let (opened, notes) = open_with(map(0), &BROKEN).unwrap();
        assert!(notes[0].cause.starts_with(cause) && notes[1].cause == "tiled.unneeded");
        assert!(saved(&opened).iter().all(|text| text.contains(source)));
        assert!(refusal(map(1), &BROKEN).contains(cause));
    }
    assert_eq!(
        notes(tmx("", &cells(r#"name="old" visible="0""#, "1,2,3")), &[]),
        ["3:1 (data) | tiled.cell_count 3 4", " | tiled.hidden_cells old"]
    );
}

#[test]
fn a_gid_with_no_tile_is_marked_and_kept() {
    let objects = r#"<objectgroup><object gid="5"/></objectgroup>"#;
    assert_eq!(
        notes(tmx("", objects), &[]),
        ["3:14 (gid) | tiled.object_gid 5", " | tiled.strays 1"]
    );
    assert_eq!(
        notes(OLD.replace("[3, 11]", "[3, 4]"), &[])[..]
            .iter()
            .filter(|note| *note == "layers[0].data | tiled.gid 4 1 0")
            .count(),
        1
    );
    for_seeds(|rng| {
        let held = [(); 4].map(|()| rng.u32(1..9) | rng.u32(..16) << 28);
        let text = held.map(|gid| gid.to_string()).join(",");
        let barrel = r#"<objectgroup><object template="../sets/barrel.tx"/></objectgroup>"#;
        let (map, notes) = open_with(tmx("", &(cells("", &text) + barrel)), &[]).unwrap();
        let strays = Vec::from_iter(held.map(Cell).into_iter().filter(|cell| cell.gid() > 4));
        assert!(strays.iter().all(|&cell| map.tile(cell, 0.0).is_none() && map.draws(cell)));
        assert_eq!(map.marker.is_some(), !strays.is_empty());
        assert_eq!(notes.last().map_or(0, |note| note.values[0].parse().unwrap()), strays.len());
        assert!(saved(&map).iter().all(|text| gids(&open(text), 0) == held));
    });
}

#[test]
fn an_object_is_drawn_without_its_template_if_it_has_a_tile_of_its_own() {
    let objects = r#"<object template="gone.tx" gid="2"/><object template="gone.tx"/>"#;
    let (map, notes) =
        open_with(tmx("", &format!("<objectgroup>{objects}</objectgroup>")), &[]).unwrap();
    assert_eq!(
        Vec::from_iter(notes.iter().map(said)),
        ["3:14 (template) | companion.missing gone.tx"]
    );
    assert!(matches!(&map.layers[0].kind, LayerKind::Objects { shown, .. } if shown.len() == 1));
}

#[test]
fn a_templates_tileset_matters_only_once_it_is_seen() {
    let template = [(
        "maps/b.tx",
        r#"<template><tileset firstgid="1" source="gone.tsx"/><object gid="2"/></template>"#,
    )];
    for listed in ["", r#"<tileset firstgid="5" source="gone.tsx"/>"#] {
        let map = |visible| {
            tmx(
                "",
                &format!(
                    r#"{listed}<objectgroup visible="{visible}"><object template="b.tx"/></objectgroup>"#
                ),
            )
        };
        assert!(refusal(map(1), &template).ends_with("companion.missing gone.tsx"));
        let (opened, notes) = open_with(map(0), &template).unwrap();
        assert_eq!((opened.tilesets.len(), notes[1].cause), (1, "tiled.unneeded"));
    }
}

#[test]
fn a_field_that_only_adjusts_the_look_takes_its_usual_value_and_is_said_once() {
    let plain = open(tmx("", &cells("", "1,2,3,4").repeat(2)));
    for (of_map, of_layer, wanted) in [
        (r#"backgroundcolor="sky""#, "", r#"1:1 (backgroundcolor) | tiled.ignored "sky""#),
        (r#"renderorder="inward""#, "", r#"1:1 (renderorder) | tiled.ignored "inward""#),
        ("", r#"opacity="half""#, r#"3:1 (opacity) | tiled.ignored "half""#),
        ("", r#"offsetx="nan""#, r#"3:1 (offsetx) | tiled.ignored "nan""#),
        ("", r#"mode="multiply""#, "3:1 (mode) | tiled.blend_mode multiply"),
    ] {
        let text = tmx(of_map, &cells(of_layer, "1,2,3,4").repeat(2));
        assert_eq!(notes(&text, &[]), [wanted]);
        let map = open(text);
        assert!(saved(&map)[0].contains(of_map) && saved(&map)[0].contains(of_layer));
        assert!(TileMap { source: plain.source.clone(), ..map } == plain);
    }
}

#[test]
fn objects_on_an_isometric_map_are_shown_by_x_plus_y_and_rasterized_by_y() {
    let orders = |orientation, order| {
        let objects = r#"<object gid="1" x="40" y="16"/><object gid="2" x="16" y="24"/><object gid="3" x="30" y="10"/>"#;
        let body = format!(r#"<objectgroup draworder="{order}">{objects}</objectgroup>"#);
        let map = open(tmx(&format!(r#"orientation="{orientation}""#), &body));
        let LayerKind::Objects { shown, rasterized } = &map.layers[0].kind else { panic!() };
        [shown, rasterized].map(|list| Vec::from_iter(list.iter().map(|object| object.cell.0)))
    };
    assert_eq!(orders("isometric", "topdown"), [[2, 3, 1], [3, 1, 2]]);
    assert_eq!(orders("isometric", "index"), [[1, 2, 3]; 2]);
    assert_eq!(orders("staggered", "topdown"), [[3, 1, 2]; 2]);
}

#[test]
fn odd_hexagons_are_spaced_as_the_version_of_tiled_that_wrote_them_does() {
    for (version, pitch) in [
        ("", 28.0),
        ("1.9.2", 28.0),
        ("1.10.0", 28.0),
        ("2018.08.22", 28.0),
        ("1.10.1", 29.0),
        ("1.11.2-7-gabc", 29.0),
    ] {
        for (axis, next, step) in
            [("y", ivec2(0, 2), vec2(0.0, pitch)), ("x", ivec2(2, 0), vec2(pitch, 0.0))]
        {
            let map = open(format!(
                r#"<map tiledversion="{version}" orientation="hexagonal" staggeraxis="{axis}" width="3"
                    height="3" tilewidth="39" tileheight="39" hexsidelength="19"/>"#
            ));
            for map in [open(&saved(&map)[0]), map] {
                assert_eq!(map.cell_rect(next).min, 2.0 * step, "{version}");
                assert_eq!(map.cell_at(map.cell_rect(next).centre()), next);
            }
        }
    }
}

#[test]
fn json_may_misspell_its_type_and_quote_its_gids() {
    let text = OLD.replacen('{', r#"{"type": "Map","#, 1).replace("[3, 11]", r#"["3", "11"]"#);
    assert!(open(text).layers == open(OLD).layers);
}
