//! Laid out by hand, a row of the map to a line, so that a reader can see the grid in the file.

use glam::{UVec2, ivec2};
use serde_json::Value;

use super::PICTURE;
use crate::world::level::{ATLAS, TILE_COUNT};
use crate::world::{Layer, TileMap};

pub fn write(map: &TileMap) -> String {
    let UVec2 { x: width, y: height } = map.size;
    let UVec2 { x: tile_width, y: tile_height } = map.tile_size;
    let UVec2 { x: image_width, y: image_height } = ATLAS * map.tile_size;
    let (columns, next_id) = (ATLAS.x, map.layers.len() + 1);
    let layers: Vec<_> =
        map.layers.iter().zip(1..).map(|(layer, id)| write_layer(layer, id, map.size)).collect();
    let layers = layers.join(", ");
    format!(
        r#"{{
  "type": "map", "version": "1.8",
  "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
  "width": {width}, "height": {height}, "tilewidth": {tile_width}, "tileheight": {tile_height},
  "nextlayerid": {next_id}, "nextobjectid": 1,
  "tilesets": [{{
    "firstgid": 1, "name": "framelab", "image": "{PICTURE}",
    "imagewidth": {image_width}, "imageheight": {image_height}, "margin": 0, "spacing": 0,
    "tilewidth": {tile_width}, "tileheight": {tile_height},
    "columns": {columns}, "tilecount": {TILE_COUNT}
  }}],
  "layers": [{layers}]
}}
"#
    )
}

fn write_layer(layer: &Layer, id: u32, UVec2 { x: width, y: height }: UVec2) -> String {
    let row = |y| {
        let cells = (0..width as i32).map(|x| format!("{:3}", layer.get(ivec2(x, y)).0));
        cells.collect::<Vec<_>>().join(",")
    };
    let rows = (0..height as i32).map(row).collect::<Vec<_>>().join(",\n      ");
    let (name, visible, opacity) = (Value::from(&*layer.name), layer.visible, layer.tint.a);
    format!(
        r#"{{
    "type": "tilelayer", "id": {id}, "name": {name}, "visible": {visible}, "opacity": {opacity},
    "x": 0, "y": 0, "width": {width}, "height": {height},
    "data": [
      {rows}
    ]
  }}"#
    )
}
