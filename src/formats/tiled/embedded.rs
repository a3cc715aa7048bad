//! Tilesets whose picture is in no file, as the built-in map's is.
//!
//! Tiled 1.8 reads an embedded picture only in TMX, and only for a single tile. So TMX gets such a
//! sheet tile by tile. JSON gets the name of a file to save beside it, and a copy for us alone.

use std::collections::BTreeMap;

use base64::Engine;
use glam::{UVec2, uvec2};
use serde_json::{Value, json};

use super::cells::{BASE64, decode_base64};
use super::document::{embedded, items, items_mut, remove, remove_all};
use crate::formats::limits::TEXTURE_SIDE;
use crate::formats::{File, picture};
use crate::world::{Image, TileMap, Tileset};

/// The field of JSON that holds the copy.
const COPY: &str = "framelab-image";

pub fn address(image: &Image) -> String {
    format!("data:image/png;base64,{}", BASE64.encode(picture::encode_png(image)))
}

pub fn is_embedded(holder: &Value) -> bool {
    holder["image"].as_str().and_then(embedded).is_some()
}

/// For JSON.
pub fn refer_to(tileset: &mut Value, file: &str) {
    tileset[COPY] = std::mem::replace(&mut tileset["image"], file.into());
}

/// For TMX: turns a sheet into a collection with the same ids.
pub fn split(entry: &mut Value, tileset: &Tileset, map: &TileMap) {
    let described = items_mut(entry, "tiles").iter_mut().map(Value::take);
    let mut described = BTreeMap::from_iter(described.map(|tile| (tile["id"].as_u64(), tile)));
    let key = tileset.color_key.map(|color| color.bytes());
    let tiles = (0..tileset.count()).filter_map(|id| tileset.tile(id)).map(|tile| {
        let (sheet, corner) = (&map.pictures[tile.picture as usize], tile.source.min.as_uvec2());
        let image = Image::from_fn(tile.source.size().as_uvec2(), |at| {
            Some(sheet.pixel(corner + at)).filter(|pixel| Some(*pixel) != key).unwrap_or_default()
        });
        let mut fields =
            described.remove(&Some(tile.id.into())).unwrap_or_else(|| json!({ "id": tile.id }));
        set_picture(&mut fields, &image);
        fields
    });
    entry["tiles"] = tiles.collect();
    entry["columns"] = tileset.grid.map(|grid| grid.count.x).into();
    remove_all(
        entry,
        &["image", "imagewidth", "imageheight", "transparentcolor", "margin", "spacing"],
    );
}

/// Undoes [`refer_to`] and [`split`]. A file that has been saved wins, since it may be repainted.
pub fn restore(tileset: &mut Value, file: File) {
    if let Some(copy) = remove(tileset, COPY) {
        if file.follow(tileset["image"].as_str().unwrap_or("")).is_err() {
            tileset["image"] = copy;
        }
    } else if let Some(sheet) = join(tileset) {
        for tile in items_mut(tileset, "tiles") {
            remove_all(tile, &["image", "imagewidth", "imageheight"]);
        }
        let says_more = |tile: &&Value| {
            tile.as_object().is_some_and(|fields| {
                fields.keys().any(|key| key != "id" && !key.starts_with('\0'))
            })
        };
        tileset["tiles"] = items(tileset, "tiles").iter().filter(says_more).cloned().collect();
        set_picture(tileset, &sheet);
    }
}

/// The sheet, if a collection is nothing but the rows and columns of one.
fn join(tileset: &Value) -> Option<Image> {
    let number =
        |key| tileset[key].as_u64().filter(|number| (1..=TEXTURE_SIDE.into()).contains(number));
    let tile_size = uvec2(number("tilewidth")? as u32, number("tileheight")? as u32);
    let (tiles, columns) = (items(tileset, "tiles"), number("columns")? as u32);
    let count = uvec2(columns, tiles.len() as u32 / columns);
    let size = count.saturating_mul(tile_size);
    let lacks = |holder: &Value, keys: &[&str]| keys.iter().all(|key| holder[key].is_null());
    let is_whole = count.y > 0 && count.element_product() as usize == tiles.len();
    if !is_whole
        || size.max_element() > TEXTURE_SIDE
        || !lacks(tileset, &["image", "margin", "spacing"])
    {
        return None;
    }
    let pictures = tiles.iter().zip(0..).map(|(tile, id)| {
        let is_plain =
            tile["id"] == id && lacks(tile, &["x", "y", "width", "height", "transparentcolor"]);
        let (_, data) = embedded(tile["image"].as_str()?).filter(|_| is_plain)?;
        let image = picture::png::image(&decode_base64(data).ok()?).ok()?.0;
        (image.size == tile_size).then_some(image)
    });
    let pictures = pictures.collect::<Option<Vec<_>>>()?;
    Some(Image::from_fn(size, |at| {
        let UVec2 { x, y } = at / tile_size;
        pictures[(y * columns + x) as usize].pixel(at % tile_size)
    }))
}

fn set_picture(holder: &mut Value, image: &Image) {
    holder["image"] = address(image).into();
    holder["imagewidth"] = image.size.x.into();
    holder["imageheight"] = image.size.y.into();
}
