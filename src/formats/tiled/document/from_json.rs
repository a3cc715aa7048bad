//! JSON into the tree, bringing the forms from before Tiled 1.2 up to date.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Value, from_str, json};

use super::{Fields, items_mut, remove};
use crate::formats::{Diagnostic, json_syntax, node};

pub fn parse(text: &str) -> Result<Value, Diagnostic> {
    node::check_nesting(text)?;
    let raw = from_str(text).map_err(|error| json_syntax::explain(text, &error))?;
    // Skimming lets by a number that is too large, and half of a character. Their place in a piece
    // is not that in the file, so the whole is parsed to find it.
    convert(raw).or_else(|_| node::parse(text))
}

fn convert(raw: &RawValue) -> serde_json::Result<Value> {
    if !raw.get().starts_with('{') {
        return from_str(raw.get());
    }
    let mut fields = Fields::new();
    for (key, raw) in from_str::<BTreeMap<String, &RawValue>>(raw.get())? {
        let list = raw.get().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let value = match (key.as_str(), list) {
            ("data", Some(cells)) => cells.into(),
            ("layers" | "chunks", Some(_)) => {
                from_str::<Vec<_>>(raw.get())?.into_iter().map(convert).collect::<Result<_, _>>()?
            }
            _ => from_str(raw.get())?,
        };
        fields.insert(key, value);
    }
    let mut value = fields.into();
    modernise(&mut value);
    Ok(value)
}

fn modernise(value: &mut Value) {
    if !value.is_object() {
        return;
    }
    let types = remove(value, "propertytypes").unwrap_or_default();
    if let Some(Value::Object(by_name)) = value.get("properties") {
        value["properties"] = listed(by_name, &types);
    }
    if !value["tiles"].is_array()
        && (value["tiles"].is_object() || value["tileproperties"].is_object())
    {
        list_tiles(value);
    }
    for key in ["tilesets", "tiles", "terrains", "objects"] {
        items_mut(value, key).iter_mut().for_each(modernise);
    }
    value.get_mut("objectgroup").map(modernise);
}

fn listed(by_name: &Fields, types: &Value) -> Value {
    let property = |(name, value): (&String, &Value)| {
        let kind = types[name].as_str().unwrap_or_else(|| type_of(value));
        json!({ "name": name, "type": kind, "value": value })
    };
    by_name.iter().map(property).collect()
}

/// The type of a property that does not say.
pub fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Bool(_) => "bool",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "int",
        Value::Object(_) => "class",
        Value::Array(_) => "list",
        _ => "string",
    }
}

/// Tiles and their properties were objects with the ids for keys.
fn list_tiles(tileset: &mut Value) {
    let mut tiles = BTreeMap::new();
    for (old, new) in
        [("tiles", ""), ("tileproperties", "properties"), ("tilepropertytypes", "propertytypes")]
    {
        let Some(Value::Object(by_id)) = tileset.get_mut(old).map(Value::take) else { continue };
        for (id, value) in by_id {
            let id = id.parse().unwrap_or(-1_i64);
            let tile =
                tiles.entry(id).or_insert_with(|| Fields::from_iter([("id".into(), id.into())]));
            match value {
                Value::Object(fields) if new.is_empty() => tile.extend(fields),
                _ => drop(tile.insert(new.into(), value)),
            }
        }
        remove(tileset, old);
    }
    tileset["tiles"] = tiles.into_values().collect();
}
