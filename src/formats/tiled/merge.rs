//! Puts the model's layers back into the document's tree, in their new order and with their cells.

use glam::{IVec2, UVec2};
use serde_json::{Value, json};

use super::cells::Packing;
use super::document::{LISTED, items, items_mut, remove, remove_all};
use super::layers::is_branch;
use super::part::{flag, number};
use crate::world::{Cell, CellRange, Layer, TileMap};

/// Past this, lists of numbers could make a file too large to open again.
const MOST_LISTED_CELLS: i64 = 1 << 23;
const CHUNK_SIDE: i32 = 16;

/// The document's tree of layers, taken apart.
#[derive(Default)]
struct Parts {
    /// Without their layers.
    groups: Vec<Value>,
    /// Each with the groups around it, from the outside in.
    leaves: Vec<(Value, Vec<usize>)>,
}

impl Parts {
    fn take_from(&mut self, holder: &mut Value, around: &[usize]) {
        for mut layer in items_mut(holder, "layers").iter_mut().map(Value::take) {
            if is_branch(&layer) {
                let index = self.groups.len();
                self.groups.push(Value::Null);
                self.take_from(&mut layer, &[around, &[index]].concat());
                self.groups[index] = layer;
            } else {
                self.leaves.push((layer, around.into()));
            }
        }
        holder["layers"] = json!([]);
    }

    /// A layer's element and its groups. A new one joins those of the layer below, as far as they
    /// would not change its look.
    fn take_leaf(&mut self, layer: &Layer, below: &[usize]) -> (Value, Vec<usize>) {
        if let Some(leaf) = self.leaves.get_mut((layer.id as usize).wrapping_sub(1)) {
            return std::mem::take(leaf);
        }
        let mut element = json!({ "type": "tilelayer", "name": layer.name });
        if layer.tint.a < 1.0 {
            // By way of text, or 0.6 would be 0.6000000238418579.
            element["opacity"] = layer.tint.a.to_string().parse().unwrap_or(1.0).into();
        }
        (
            element,
            below.iter().copied().take_while(|&group| is_neutral(&self.groups[group])).collect(),
        )
    }
}

fn is_visible(layer: &Value) -> bool {
    flag(&layer["visible"]).unwrap_or(true)
}

fn is_neutral(group: &Value) -> bool {
    let usual = [
        ("offsetx", 0.0),
        ("offsety", 0.0),
        ("opacity", 1.0),
        ("parallaxx", 1.0),
        ("parallaxy", 1.0),
    ];
    let is_usual =
        |(key, usual): &(&str, f64)| number(&group[key]).is_none_or(|value| value == *usual);
    is_visible(group) && group["tintcolor"].is_null() && usual.iter().all(is_usual)
}

pub fn merge(document: &mut Value, map: &TileMap) {
    let mut parts = Parts::default();
    parts.take_from(document, &[]);
    let mut leaves: Vec<(Value, Vec<usize>)> = Vec::new();
    for layer in &map.layers {
        leaves.push(parts.take_leaf(layer, leaves.last().map_or(&[], |(_, groups)| groups)));
    }
    // To show a layer is to show its groups.
    for (layer, (_, groups)) in map.layers.iter().zip(&leaves) {
        for &group in groups.iter().filter(|_| layer.visible) {
            remove(&mut parts.groups[group], "visible");
        }
    }

    let cells = map.layers.iter().map(|layer| i64::from(layer.bounds().size().element_product()));
    let is_large = cells.sum::<i64>() > MOST_LISTED_CELLS;
    let mut open = Vec::new();
    for (layer, (mut element, groups)) in map.layers.iter().zip(leaves) {
        let is_shown = groups.iter().all(|&group| is_visible(&parts.groups[group]));
        if is_shown && is_visible(&element) != layer.visible {
            element["visible"] = layer.visible.into();
        }
        if layer.has_cells() {
            put_cells(&mut element, layer, map, is_large);
        }
        // A layer that was raised into the midst of a group parts it in two.
        let shared = open.iter().zip(&groups).take_while(|(a, b)| a == b).count();
        for (depth, &group) in groups.iter().enumerate().skip(shared) {
            append(document, depth, parts.groups[group].clone());
            remove(&mut parts.groups[group], "id");
        }
        append(document, groups.len(), element);
        open = groups;
    }
    number_layers(document);
    document["width"] = map.size.x.into();
    document["height"] = map.size.y.into();
}

/// To the last group at that depth.
fn append(holder: &mut Value, depth: usize, layer: Value) {
    let Some(layers) = holder["layers"].as_array_mut() else { return };
    match layers.last_mut() {
        Some(last) if depth > 0 => append(last, depth - 1, layer),
        _ => layers.push(layer),
    }
}

fn number_layers(document: &mut Value) {
    fn highest(holder: &Value) -> u64 {
        let within = items(holder, "layers").iter().map(highest);
        within.fold(holder["id"].as_u64().unwrap_or(0), u64::max)
    }
    fn assign(holder: &mut Value, next: &mut u64) {
        for layer in items_mut(holder, "layers") {
            if layer["id"].is_null() {
                layer["id"] = (*next).into();
                *next = next.saturating_add(1);
            }
            assign(layer, next);
        }
    }
    let mut next =
        highest(document).saturating_add(1).max(document["nextlayerid"].as_u64().unwrap_or(0));
    assign(document, &mut next);
    document["nextlayerid"] = next.into();
}

fn put_cells(element: &mut Value, layer: &Layer, map: &TileMap, is_large: bool) {
    let packing = match (element["encoding"].as_str(), element["compression"].as_str()) {
        (Some("base64"), Some("gzip")) => Packing::Gzip,
        // Not every build of Tiled has zstd.
        (Some("base64"), Some("zlib" | "zstd")) => Packing::Zlib,
        _ if is_large => Packing::Zlib,
        (Some("base64"), _) => Packing::Base64,
        _ => Packing::Csv,
    };
    element["encoding"] = if packing == Packing::Csv { "csv" } else { "base64" }.into();
    match packing {
        Packing::Csv | Packing::Base64 => drop(remove(element, "compression")),
        Packing::Gzip => {}
        Packing::Zlib | Packing::Zstd => element["compression"] = "zlib".into(),
    }
    let put = |holder: &mut Value, range: CellRange| {
        let known = |cell| Some(layer.get(cell)).filter(|&cell| map.draws(cell));
        let cells = Vec::from_iter(range.cells().map(|cell| known(cell).unwrap_or(Cell::EMPTY)));
        set_range(holder, range, ["x", "y"]);
        holder["data"] = packing.encode(&cells, range.size().x as usize).into();
        if packing == Packing::Csv {
            holder[LISTED] = true.into();
        }
    };
    if !map.infinite {
        return put(element, layer.bounds());
    }
    let mut corners = std::collections::BTreeSet::new();
    layer.each_tile(&mut |cell, _| {
        let IVec2 { x, y } = cell - cell.rem_euclid(IVec2::splat(CHUNK_SIDE));
        corners.insert((y, x));
    });
    let mut extent = CellRange::EMPTY;
    let chunks = corners.into_iter().map(|(y, x)| {
        let (range, mut chunk) =
            (CellRange::at(IVec2 { x, y }, UVec2::splat(CHUNK_SIDE as u32)), json!({}));
        extent = extent.with(range);
        put(&mut chunk, range);
        chunk
    });
    element["chunks"] = chunks.collect();
    set_range(element, extent, ["startx", "starty"]);
    remove_all(element, &["x", "y"]);
}

fn set_range(holder: &mut Value, range: CellRange, [x, y]: [&str; 2]) {
    let (first, size) = (range.first, range.size());
    for (key, value) in [(x, first.x), (y, first.y), ("width", size.x), ("height", size.y)] {
        holder[key] = value.into();
    }
}
