use super::*;
use crate::formats::{Files, tiled};
use crate::testing::{for_seeds, mutate};

fn ids(text: &str) -> Result<Vec<Vec<i32>>, Diagnostic> {
    let rows = parse::parse(text)?.rows;
    Ok(rows.iter().map(|row| row.iter().map(|cell| cell.id()).collect()).collect())
}

fn open(given: &[(&str, &[u8])]) -> Level {
    read(Files::of(given).first()).unwrap()
}

#[test]
fn an_editors_grid_and_a_spreadsheets_are_the_same() {
    for text in [
        "0,12,-1\n3,4,5",
        "0;12;-1;\r\n3;4;5;\r\n\r\n",
        "0\t12\t\n\n3\t4\t5\n",
        "\"0\",\"12\",\"-1\"\r\"3\", \"4\" ,5",
        "sep=;\n0,0;12,0;−1\n3;4;5",
        "\"Level 1, the\ncave\",,\n,,\nA,B,C\n0,12,-1\n,,\n3,4,5\n,,",
        "Level,2\n,0,1.20E+01,-1.0,,\n,3,4,5,,",
        " 0  12 -1\n 3   4  5",
    ] {
        assert_eq!(ids(text), Ok(vec![vec![0, 12, -1], vec![3, 4, 5]]), "{text:?}");
    }
    assert_eq!(ids("1,\n,\n,2"), Ok(vec![vec![1, -1], vec![-1, -1], vec![-1, 2]]));
    assert_eq!(
        parse::parse("\nCave\n1,2").unwrap().notes,
        [Diagnostic::new("2:1", "csv.title", &[&"Cave"])]
    );
}

#[test]
fn a_fault_has_its_row_and_column() {
    for (text, place, cause) in [
        ("1,2,3\r\n\r\n4,5", "3:1", "csv.ragged"),
        ("1,x,3\n4,5,6", "1:2", "csv.id"),
        ("1,x\n4,5", "1:2", "csv.id"),
        ("1,2\n3,1.5", "2:2", "csv.id"),
        ("1;2\n1.000;2", "2:1", "csv.id"),
        ("1,2\n-2,4", "2:1", "csv.id"),
        ("1,65536", "1:2", "csv.id"),
        ("name,age\nAda,Lovelace", "", "csv.no_grid"),
        (&"1,".repeat(4097), "1:4097", "csv.limit"),
        (&"1\n".repeat(4097), "4097:1", "csv.limit"),
    ] {
        let refusal = ids(text).unwrap_err();
        assert_eq!((refusal.place.as_str(), refusal.cause), (place, cause), "{text:.20}");
    }
}

#[test]
fn a_grid_is_saved_as_it_was_with_its_flips() {
    let text = "0,-1,300\n-2147483641,536870913,2\n";
    let map = open(&[("a.csv", text.as_bytes())]).map;
    assert_eq!(map.layers[0].get(ivec2(0, 1)), Cell(8 | Cell::FLIP_X));
    assert_eq!(write(&map, 0).unwrap(), (text.into(), vec![]));
}

#[test]
fn every_id_has_a_plain_colour_unlike_its_neighbours() {
    let level = open(&[("a.csv", b"0,1,299")]);
    let color = |id| {
        let (_, tile) = level.map.tile(Cell::from_id(id), 0.0).unwrap();
        level.map.pictures[0].pixel(tile.source.min.as_uvec2())
    };
    assert!(!level.is_uncut && (0..299).all(|id| color(id) != color(id + 1)));
}

#[test]
fn its_picture_is_the_only_one_or_its_namesake_and_a_saved_map_finds_it() {
    let png = |side| picture::encode_png(&Image::blank(UVec2::splat(side)));
    let (small, large) = (png(16), png(32));
    let given = [("x/maps/Cave.csv", &b"0,9"[..]), ("x/t.png", &small), ("x/art/cave.png", &large)];
    assert_eq!(open(&given[..2]).map.pictures[0].size.x, 16);
    let (file, notes) = tiled::write_tmx(&open(&given).map).unwrap();
    assert!(String::from_utf8(file).unwrap().contains(r#"source="../art/cave.png""#));
    assert_eq!(notes, [Diagnostic::new("", "tiled.save.strays", &[&1])]);
    assert!(!open(&[("b.csv", b"0"), given[1], given[2]]).is_uncut);
}

#[test]
fn a_damaged_grid_is_refused_or_else_is_a_rectangle() {
    for_seeds(|rng| {
        let file = mutate(rng, "\"Café\";;\r\n0;12;-1\r\n3;\"4\";5\r\n6;;8\r\n".as_bytes());
        if let Ok(rows) = ids(&String::from_utf8_lossy(&file)) {
            assert!(rows.iter().all(|row| !row.is_empty() && row.len() == rows[0].len()));
        }
    });
}
