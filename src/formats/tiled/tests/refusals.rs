use super::super::cells::Packing;
use super::*;
use crate::world::Cell;

fn layer(data: &str) -> String {
    tmx("", &format!("<layer><data encoding={data}</data></layer>"))
}

#[test]
fn each_fault_is_named_with_its_place() {
    let bomb = Packing::Zlib.encode(&vec![Cell(1); 1 << 20], 1);
    let short = Packing::Zlib.encode(&[Cell(1); 4], 1);
    let zlib = |data: &str| layer(&format!(r#""base64" compression="zlib">{data}"#));
    for (map, wanted) in [
        (tmx("", "")[..60].into(), "2:4 | cut_short"),
        ("{\n\"width\": 3".into(), "2:10 | cut_short"),
        ("// level 1\n{}".into(), "1:1 | json.comment"),
        (r#"{"layers": [{"x": 1e999}]}"#.into(), "1:19 | json.number 1e999"),
        ("1,2,3".into(), " | tiled.unknown"),
        (PROPS.into(), " | tiled.only_a_tileset"),
        (r#"{"frames": {}}"#.into(), " | tiled.not_a_map"),
        (tmx("", "<layer></group>"), "3:8 | xml.syntax expected 'layer' tag, not 'group'"),
        (r#"<!DOCTYPE map [<!ENTITY a "b">]><map/>"#.into(), "1:16 | xml.entity"),
        (
            tmx(
                "",
                &(r#"<tileset firstgid="9" source="no.tsx"/>"#.to_owned() + &cells("", "1,1,1,12")),
            ),
            "3:1 (source) | companion.missing no.tsx",
        ),
        (layer(r#""csv">1,2,3"#), "3:1 (data) | tiled.cell_count 3 4"),
        (layer(r#""csv">1,2,3,4,1"#), "3:1 (data) | tiled.cell_count 5 4"),
        (layer(r#""csv">1,2,x,4"#), "3:1 (data) | tiled.not_a_gid x"),
        (layer(r#""base64">!!!!"#), "3:1 (data) | tiled.base64"),
        (zlib(&bomb), "3:1 (data) | inflates 16"),
        (zlib(&short[..8]), "3:1 (data) | tiled.packed"),
    ] {
        assert_eq!(refusal(map, &[]), wanted);
    }
}

#[test]
fn what_is_newer_is_refused_by_name() {
    for (map, name) in [
        (tmx(r#"orientation="oblique""#, ""), "oblique"),
        (layer(r#""base64" compression="brotli">AAAA"#), "brotli"),
        (OLD.replace("imagelayer", "voxellayer"), "voxellayer"),
    ] {
        assert!(refusal(map, &[]).contains(name), "{name}");
    }
}

#[test]
fn a_cycle_or_the_wrong_kind_of_companion_is_named() {
    let (tileset, template) = (
        tmx("", &(r#"<tileset firstgid="9" source="b"/>"#.to_owned() + &cells("", "1,1,1,9"))),
        tmx("", r#"<objectgroup><object template="b"/></objectgroup>"#),
    );
    for (map, companion, wanted) in [
        (&tileset, r#"<tileset source="b"/>"#, "maps/b | 1:1 (source) | tiled.cycle b"),
        (&tileset, r#"{"source": "a.tmx"}"#, "maps/b | source | tiled.cycle a.tmx"),
        (&tileset, BARREL, "maps/b |  | tiled.not_a_tileset"),
    ] {
        assert_eq!(refusal(map, &[("maps/b", companion)]), wanted);
    }
    for (companion, wanted) in [
        (r#"{"object": {"template": "b"}}"#, "maps/b | object.template | tiled.cycle b"),
        (PROPS, "maps/b |  | tiled.not_a_template"),
    ] {
        assert_eq!(notes(&template, &[("maps/b", companion)]), [wanted]);
    }
    let pair = [("maps/b", r#"<tileset source="c"/>"#), ("maps/c", r#"<tileset source="b"/>"#)];
    assert_eq!(refusal(&tileset, &pair), "maps/b | 1:1 (source) | tiled.cycle c");
    assert_eq!(
        refusal(tileset.replace("\"b\"", "\"a.tmx\""), &[]),
        "3:1 (source) | tiled.cycle a.tmx"
    );
}

#[test]
fn a_collection_may_lack_only_the_pictures_that_nothing_uses() {
    let map = |tile: &str, body: &str| {
        let tiles = format!(
            r#"<tile id="0"><image source="sheet.png"/>{tile}</tile>
<tile id="3"><image source="gone.png"/></tile>"#
        );
        tmx("", &format!(r#"<tileset firstgid="5">{tiles}</tileset>{body}"#))
    };
    let cells = |gid| format!(r#"<layer><data encoding="csv">1,5,{gid},0</data></layer>"#);
    let barrel = r#"<objectgroup><object template="../sets/barrel.tx"/></objectgroup>"#;

    let (opened, noted) = open_with(map("", &(cells(5) + barrel)), &[]).unwrap();
    assert_eq!(
        noted,
        [Diagnostic::new("", "tiled.unused", &[&1, &"gone.png"]).within("maps/a.tmx")]
    );
    assert_eq!(opened.tilesets[2].first_gid, 9, "the template's tileset comes after tile 3");
    let saved = super::super::write_tmx(&opened).unwrap().0;
    assert!(String::from_utf8(saved).unwrap().contains("gone.png"));

    for used in [map("", &cells(8)), map("", r#"<objectgroup><object gid="8"/></objectgroup>"#)] {
        assert_eq!(refusal(used, &[]), "4:1 (image) | companion.missing gone.png");
    }
    let animated = map(r#"<animation><frame tileid="3" duration="9"/></animation>"#, "");
    assert_eq!(
        notes(animated, &[]),
        ["3:74 (tileid) | tiled.frame 3", " | tiled.unused 1 gone.png"]
    );
    assert!(notes(map("", &cells(7)), &[])[0].contains("tiled.gid 7"));
}

#[test]
fn a_limit_is_refused_before_any_cell_is_read() {
    let largest = r#"width="4096" height="4096""#;
    let layers = |count| tmx(largest, &"<layer><data>?</data></layer>\n".repeat(count));
    for (map, wanted) in [
        (tmx(r#"width="40000" height="25000""#, ""), "1:1 (width) | limit.map 40000 25000 4096"),
        (tmx("", r#"<layer width="4097" height="1"/>"#), "3:1 (width) | limit.map 4097 1 4096"),
        (layers(5), "7:1 | limit.cells 64"),
        (layers(4), "3:1 (data) | tiled.cell_count 0 16777216"),
        (infinite(&[chunk(0, 0, ""), chunk(4095, 0, "")]), "3:1 | limit.map 4097 1 4096"),
        (infinite(&[chunk(0, -2_000_000, "")]), "3:1 | limit.far 1048576"),
    ] {
        assert_eq!(refusal(map, &[]), wanted);
    }
}

#[test]
fn nesting_stops_at_100() {
    let groups = |depth| {
        tmx("", &("<group name='/>'><!-- </group> -->".repeat(depth) + &"</group>".repeat(depth)))
    };
    let deepest = open(groups(99));
    assert!(open(super::super::write_tmx(&deepest).unwrap().0).layers == deepest.layers);
    assert_eq!(super::super::write_json(&deepest).unwrap().1[0].cause, "tiled.save.nesting");
    assert!(refusal(groups(100), &[]).ends_with("limit.nesting 100"));
    assert!(refusal(r#"{"layers":["#.repeat(100_000), &[]).ends_with("limit.nesting 100"));
}
