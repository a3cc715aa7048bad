//! A map as TMX or JSON. References stay as they were, so it belongs beside the original.

use serde_json::{Value, json};

use super::Source;
use super::document::{items, items_mut, to_json, to_xml};
use super::embedded::{self, is_embedded};
use super::merge::merge;
use crate::formats::limits::NESTING;
use crate::formats::{Diagnostic, Written, node, picture};
use crate::world::{TileMap, Tileset};

pub fn write_tmx(map: &TileMap) -> Written {
    let (mut document, mut notes) = document(map, Source::of(map));
    for entry in items_mut(&mut document, "tilesets").iter_mut().filter(|entry| is_embedded(entry))
    {
        if let Some(tileset) = tileset_of(entry, map) {
            embedded::split(entry, tileset, map);
        }
    }
    let (text, lost) = to_xml(&document);
    notes.extend(lost);
    Ok((text.into(), notes))
}

pub fn write_json(map: &TileMap) -> Written {
    let source = Source::of(map);
    // The shell gives this name to what `write_atlas` makes.
    let atlas = format!("{}.atlas.png", source.name);
    let (mut document, mut notes) = document(map, source);
    if let Some(entry) =
        items_mut(&mut document, "tilesets").iter_mut().find(|entry| is_embedded(entry))
    {
        embedded::refer_to(entry, &atlas);
        notes.push(Diagnostic::new("", "tiled.save.atlas", &[&atlas]));
    }
    if embeds_a_picture(&document) {
        notes.push(Diagnostic::new("", "tiled.save.embedded", &[]));
    }
    let text = to_json(document);
    // A group is one level of XML, but two of JSON.
    if node::check_nesting(&text).is_err() {
        notes.push(Diagnostic::new("", "tiled.save.nesting", &[&NESTING]));
    }
    Ok((text.into(), notes))
}

/// The picture that [`write_json`] asks for, or else that of the first tileset.
pub fn write_atlas(map: &TileMap) -> Written {
    let document = Source::of(map).document;
    let embedded = items(&document, "tilesets").iter().find(|entry| is_embedded(entry));
    let tileset = embedded.and_then(|entry| tileset_of(entry, map));
    let grid = tileset.into_iter().chain(&map.tilesets).find_map(|tileset| tileset.grid);
    let grid = grid.ok_or_else(|| Diagnostic::new("", "tiled.save.no_atlas", &[]))?;
    Ok((picture::encode_png(&map.pictures[grid.picture as usize]), Vec::new()))
}

fn tileset_of<'a>(entry: &Value, map: &'a TileMap) -> Option<&'a Tileset> {
    let first_gid = super::part::number(&entry["firstgid"])?;
    let mut sheets = map.tilesets.iter().filter(|tileset| tileset.grid.is_some());
    sheets.find(|tileset| f64::from(tileset.first_gid) == first_gid)
}

fn embeds_a_picture(holder: &Value) -> bool {
    let mut within = ["tilesets", "tiles", "layers"].into_iter().flat_map(|key| items(holder, key));
    is_embedded(holder) || within.any(embeds_a_picture)
}

fn document(map: &TileMap, source: Source) -> (Value, Vec<Diagnostic>) {
    let mut document =
        if source.document.is_null() { describe(map, &source) } else { source.document };
    merge(&mut document, map);
    // A CSV grid can hold ids that its picture has no tile for.
    let mut strays = 0_u64;
    for layer in &map.layers {
        layer.each_tile(&mut |_, cell| strays += u64::from(cell.gid() != 0 && !map.draws(cell)));
    }
    let notes = (strays > 0).then(|| Diagnostic::new("", "tiled.save.strays", &[&strays]));
    (document, Vec::from_iter(notes))
}

/// For a map that did not come from Tiled: it is orthogonal, and its tilesets are sheets.
fn describe(map: &TileMap, source: &Source) -> Value {
    let tileset = |tileset: &Tileset| {
        let grid = tileset.grid?;
        let picture = &map.pictures[grid.picture as usize];
        Some(json!({
            "firstgid": tileset.first_gid, "name": source.name,
            "tilewidth": grid.tile_size.x, "tileheight": grid.tile_size.y,
            "margin": grid.margin, "spacing": grid.spacing,
            "tilecount": tileset.count(), "columns": grid.count.x,
            "image": source.picture.clone().unwrap_or_else(|| embedded::address(picture)),
            "imagewidth": picture.size.x, "imageheight": picture.size.y,
        }))
    };
    json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "width": map.size.x, "height": map.size.y,
        "tilewidth": map.tile_size.x, "tileheight": map.tile_size.y,
        "infinite": false, "nextlayerid": 1, "nextobjectid": 1,
        "tilesets": Vec::from_iter(map.tilesets.iter().filter_map(tileset)),
    })
}
