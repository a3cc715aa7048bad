//! From a map's document to the model.

use std::collections::{BTreeMap, BTreeSet};

use glam::{UVec2, Vec2, ivec2, uvec2};
use serde_json::Value;

use super::document::{self, FOREIGN, among, items};
use super::gaps::Gaps;
use super::part::{Document, Part};
use super::{Source, embedded};
use crate::formats::limits::{IMAGE_SIDE, MAP_SIDE};
use crate::formats::{Diagnostic, File};
use crate::world::{Orientation, TileMap};

const FIELDS: &str = "version tiledversion orientation renderorder compressionlevel width height \
    tilewidth tileheight hexsidelength staggeraxis staggerindex parallaxoriginx parallaxoriginy \
    backgroundcolor nextlayerid nextobjectid infinite editorsettings tilesets layers";

/// A map in the making. Its parts are read in `tilesets`, `layers` and `objects`.
pub struct Reader {
    pub map: TileMap,
    /// The index of each picture, by its path and the colour that was cut out of it.
    pub pictures: BTreeMap<(String, Option<[u8; 4]>), u32>,
    /// The first gid of each tileset that is a file, by its path.
    pub first_gids: BTreeMap<String, u32>,
    /// Entries for the tilesets that only templates name.
    pub added_tilesets: Vec<Value>,
    /// By reference. One that cannot be read is `None`.
    pub templates: BTreeMap<String, Option<Template>>,
    pub gaps: Gaps,
    pub cell_count: u64,
    pub pixel_count: u64,
    pub shape_count: usize,
    noted: BTreeSet<String>,
}

/// Tilesets, templates and sprite sheets are JSON and XML too, so those are looked into.
pub fn rank(file: File) -> Option<u8> {
    let has = |words: [&str; 2]| {
        file.text().is_ok_and(|text| words.iter().all(|word| text.contains(word)))
    };
    let is_map = match &*file.extension() {
        "tmx" | "tmj" => true,
        "json" => has(["\"layers\"", "\"tilesets\""]),
        "xml" => has(["<map", "tilewidth"]),
        _ => false,
    };
    is_map.then_some(1)
}

pub fn read(file: File) -> Result<TileMap, Diagnostic> {
    Ok(read_both(file)?.0)
}

/// With the source that a save needs.
pub fn read_to_edit(file: File) -> Result<TileMap, Diagnostic> {
    let (map, document) = read_both(file)?;
    Ok(TileMap { source: Source { document, ..Source::new(file) }.pack(), ..map })
}

fn read_both(file: File) -> Result<(TileMap, Value), Diagnostic> {
    let mut document = Document::read(file)?;
    if document.expect("tileset", "tilecount", "").is_ok() {
        return Err(Diagnostic::new("", "tiled.only_a_tileset", &[]));
    }
    document.expect("map", "layers", "tiled.not_a_map")?;
    for tileset in document::items_mut(&mut document.tree, "tilesets") {
        embedded::restore(tileset, file);
    }
    let root = document.root();
    let mut reader = Reader::new(empty_map(&root)?);
    reader.note_unknown(&root, FIELDS);
    reader.add_tilesets(&root)?;
    reader.add_layers(&root)?;
    if reader.shape_count > 0 {
        file.note(Diagnostic::new("", "tiled.shapes", &[&reader.shape_count]));
    }
    reader.gaps.close(&mut reader.map, file);
    let mut tree = document.tree;
    tree["tilesets"] = [items(&tree, "tilesets"), &reader.added_tilesets].concat().into();
    // A file may leave these out, but Tiled needs them.
    tree["type"] = "map".into();
    if reader.map.orientation == Orientation::Orthogonal {
        tree["orientation"] = "orthogonal".into();
    }
    Ok((reader.map, tree))
}

fn empty_map(root: &Part) -> Result<TileMap, Diagnostic> {
    let infinite = root.flag("infinite", false);
    // An infinite map's size is no more than a hint.
    let size = if infinite {
        let side = |key| root.whole_or(key, 0..=TileMap::FURTHEST_CELL as u32, 0);
        uvec2(side("width"), side("height"))
    } else {
        size(root, None)?
    };
    let tile_side = |key| root.whole(key, 1..=IMAGE_SIDE, None);
    let orders = [
        ("right-down", ivec2(1, 1)),
        ("right-up", ivec2(1, -1)),
        ("left-down", ivec2(-1, 1)),
        ("left-up", ivec2(-1, -1)),
    ];
    Ok(TileMap {
        orientation: orientation(root)?,
        infinite,
        keeps_odd_hexagons: is_from_tiled_1_10_1(root),
        render_order: root.choice("renderorder", &orders),
        parallax_origin: root.pair(["parallaxoriginx", "parallaxoriginy"], Vec2::ZERO),
        background: root.color("backgroundcolor"),
        ..TileMap::new(size, uvec2(tile_side("tilewidth")?, tile_side("tileheight")?))
    })
}

/// Or from a later one. Snapshots before it had a date for a version.
fn is_from_tiled_1_10_1(root: &Part) -> bool {
    let parts =
        root.value["tiledversion"].as_str().unwrap_or("").split(|it: char| !it.is_ascii_digit());
    let version = Vec::from_iter(parts.map_while(|part| part.parse::<u32>().ok()));
    (vec![1, 10, 1]..vec![2000]).contains(&version)
}

fn orientation(root: &Part) -> Result<Orientation, Diagnostic> {
    let axis = root.choice("staggeraxis", &[("y", 1), ("x", 0)]);
    let shift_even = root.choice("staggerindex", &[("odd", false), ("even", true)]);
    let staggered = |hex_side| Orientation::Staggered { axis, shift_even, hex_side };
    let orientations = [
        ("orthogonal", Orientation::Orthogonal),
        ("isometric", Orientation::Isometric),
        ("staggered", staggered(None)),
        ("hexagonal", staggered(Some(0))),
    ];
    match root.vital_choice("orientation", &orientations)? {
        hexagonal if hexagonal == staggered(Some(0)) => {
            Ok(staggered(Some(root.whole_or("hexsidelength", 0..=IMAGE_SIDE, 0))))
        }
        other => Ok(other),
    }
}

/// Of a map, a layer or a chunk, in cells.
pub fn size(part: &Part, usual: Option<UVec2>) -> Result<UVec2, Diagnostic> {
    let declared = |key| part.value[key].as_f64().unwrap_or(0.0);
    let (width, height) = (declared("width"), declared("height"));
    if width.max(height) > MAP_SIDE.into() {
        return Err(part.diagnostic("width", "limit.map", &[&width, &height, &MAP_SIDE]));
    }
    let side = |key, axis| part.whole(key, 1..=MAP_SIDE, usual.map(|size: UVec2| size[axis]));
    Ok(uvec2(side("width", 0)?, side("height", 1)?))
}

/// What an object has where it does not say.
#[derive(Clone, Copy)]
pub struct Template {
    pub object: crate::world::TileObject,
    pub visible: bool,
}

impl Reader {
    fn new(map: TileMap) -> Self {
        Self {
            map,
            pictures: BTreeMap::new(),
            first_gids: BTreeMap::new(),
            added_tilesets: Vec::new(),
            templates: BTreeMap::new(),
            gaps: Gaps::default(),
            cell_count: 0,
            pixel_count: 0,
            shape_count: 0,
            noted: BTreeSet::new(),
        }
    }

    /// A field that a later Tiled adds may change the picture, so each is named, once.
    pub fn note_unknown(&mut self, part: &Part, known: &str) {
        const MOST: usize = 20;
        let keys = part.value.as_object().into_iter().flat_map(|fields| fields.keys());
        let keys = keys.map(String::as_str).filter(|key| {
            !among(known, key)
                && !among("type class properties", key)
                && *key != FOREIGN
                && !key.starts_with('\0')
        });
        let elements = items(part.value, FOREIGN).iter().filter_map(Value::as_str);
        let tags = elements.filter_map(|xml| xml.split(['<', '>', '/', ' ', '\n']).nth(1));
        for name in keys.chain(tags) {
            if self.noted.len() < MOST && self.noted.insert(name.into()) {
                part.file().note(part.diagnostic("", "tiled.unknown_field", &[&name]));
            }
        }
    }
}
