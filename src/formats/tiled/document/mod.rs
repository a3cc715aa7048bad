//! One tree for both of Tiled's formats: that of its current JSON.
//!
//! A file is read into it whole, understood or not, so a save in either format loses nothing.
//! It differs from the JSON in two ways. Cells stay text, which is far smaller than a list of
//! values, and a picture that is embedded is a `data:` address.

mod from_json;
mod from_xml;
mod to_json;
mod to_xml;
mod vocabulary;

pub use from_xml::parse_xml;

use serde_json::{Map, Value};

use crate::formats::Diagnostic;
pub use to_json::to_json;
pub use to_xml::to_xml;
pub use vocabulary::among;

pub type Fields = Map<String, Value>;

/// The offset of the XML element that an object was read from. No file can have a key like this.
pub const OFFSET: &str = "\0offset";
/// Marks a layer or a chunk whose `data` is to be written as a list of numbers.
pub const LISTED: &str = "\0listed";
/// The members of a class as properties, with the types that JSON has no place for.
const MEMBERS: &str = "\0members";
/// XML elements that Tiled does not define, as they were written.
pub const FOREIGN: &str = "xml";

pub fn parse(text: &str) -> Result<Value, Diagnostic> {
    match text.trim_start().chars().next() {
        Some('<') => from_xml::parse(text),
        Some('{' | '[' | '/') => from_json::parse(text),
        _ => Err(Diagnostic::new("", "tiled.unknown", &[])),
    }
}

/// The items of a field, if it is a list.
pub fn items<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().map_or(&[], Vec::as_slice)
}

pub fn items_mut<'a>(value: &'a mut Value, key: &str) -> &'a mut [Value] {
    value.get_mut(key).and_then(Value::as_array_mut).map_or(&mut [], Vec::as_mut_slice)
}

pub fn remove(value: &mut Value, key: &str) -> Option<Value> {
    value.as_object_mut()?.shift_remove(key)
}

pub fn remove_all(value: &mut Value, keys: &[&str]) {
    keys.iter().for_each(|key| drop(remove(value, key)));
}

/// Visits every object of a tree, each before those within it.
pub fn visit(value: &mut Value, action: &mut dyn FnMut(&mut Fields)) {
    match value {
        Value::Object(fields) => {
            action(fields);
            fields.values_mut().for_each(|value| visit(value, action));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, action)),
        _ => {}
    }
}

/// The format and the base64 of an embedded picture.
pub fn embedded(image: &str) -> Option<(&str, &str)> {
    let (kind, data) = image.strip_prefix("data:")?.split_once(";base64,")?;
    Some((kind.trim_start_matches("image/"), data))
}
