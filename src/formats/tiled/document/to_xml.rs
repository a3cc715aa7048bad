//! The tree as TMX.

use std::fmt::Write;

use serde_json::{Value, json};

use super::from_json::type_of;
use super::from_xml::parse_xml;
use super::vocabulary::{self, Child, FLAGS, Form, IMAGE_FIELDS, LAYERS, among};
use super::{FOREIGN, MEMBERS, embedded, items};
use crate::formats::Diagnostic;

/// The file, and what XML could not hold.
pub fn to_xml(map: &Value) -> (String, Vec<Diagnostic>) {
    let out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>".into();
    let mut writer = Writer { out, depth: 0, lost: Vec::new() };
    writer.element("map", map);
    (writer.out + "\n", writer.lost)
}

struct Writer {
    out: String,
    depth: usize,
    lost: Vec<Diagnostic>,
}

impl Writer {
    fn element(&mut self, tag: &str, value: &Value) {
        if tag == "property" {
            return self.property(tag, value);
        }
        let fields = value.as_object().into_iter().flatten();
        let attributes = fields.filter(|(key, value)| is_attribute(tag, key, value));
        self.tag(tag, attributes.map(|(key, value)| (key.as_str(), value)), |writer| {
            if let ("text", Some(text)) = (tag, value["text"].as_str()) {
                return writer.text(text, false);
            }
            vocabulary::children(tag).for_each(|child| writer.child(&child, value));
            for xml in items(value, FOREIGN) {
                writer.foreign(xml);
            }
        });
    }

    fn child(&mut self, &Child { tag, field, form }: &Child, parent: &Value) {
        let (value, list) = (&parent[field], items(parent, field));
        match form {
            Form::One if value.is_object() => self.element(tag, value),
            Form::List => list.iter().for_each(|item| self.element(tag, item)),
            Form::Wrapped(wrapper) if !list.is_empty() => {
                self.tag(wrapper, [], |writer| {
                    list.iter().for_each(|item| writer.element(tag, item))
                });
            }
            Form::Layers => {
                for layer in list {
                    let known = LAYERS.iter().find(|(_, kind)| layer["type"] == *kind);
                    self.element(known.map_or("layer", |(tag, _)| tag), layer);
                }
            }
            Form::Mark if *value == true => self.tag(tag, [], |_| {}),
            Form::Points if value.is_array() => {
                let points = list.iter().map(|point| format!("{},{}", point["x"], point["y"]));
                self.tag(tag, [("points", &Vec::from_iter(points).join(" ").into())], |_| {});
            }
            Form::Image if value.as_str().is_some_and(|image| !image.is_empty()) => {
                self.image(parent)
            }
            Form::Data => self.data(parent),
            _ => {}
        }
    }

    fn image(&mut self, parent: &Value) {
        let mut attributes = IMAGE_FIELDS.map(|(name, field)| (name, parent[field].clone()));
        let [source, (_, trans), ..] = &mut attributes;
        *trans = trans.as_str().map(|color| color.trim_start_matches('#')).into();
        let picture = parent["image"].as_str().and_then(embedded);
        if let Some((format, _)) = picture {
            *source = ("format", format.into());
        }
        let given = attributes.iter().filter(|(_, value)| !value.is_null());
        self.tag("image", given.map(|(name, value)| (*name, value)), |writer| {
            if let Some((_, data)) = picture {
                writer.tag("data", [("encoding", &"base64".into())], |writer| {
                    writer.text(data, false)
                });
            }
        });
    }

    fn data(&mut self, layer: &Value) {
        fn pick<'a>(
            value: &'a Value,
            keys: &'a [&str],
        ) -> impl Iterator<Item = (&'a str, &'a Value)> {
            keys.iter().filter_map(|key| Some((*key, value.get(key)?)))
        }
        let cells = |writer: &mut Self, holder: &Value| {
            if let Some(cells) = holder["data"].as_str() {
                writer.out.extend(["\n", cells, "\n"]);
            }
        };
        self.tag("data", pick(layer, &["encoding", "compression"]), |writer| {
            cells(writer, layer);
            for chunk in items(layer, "chunks") {
                let attributes = pick(chunk, &["x", "y", "width", "height"]);
                writer.tag("chunk", attributes, |writer| cells(writer, chunk));
            }
        });
    }

    fn property(&mut self, tag: &str, property: &Value) {
        let value = &property["value"];
        let kind = property["type"].as_str().unwrap_or_else(|| type_of(value));
        let fields = property.as_object().into_iter().flatten();
        let attributes = fields.filter(|(key, _)| match key.as_str() {
            "type" => false,
            "value" => !matches!(kind, "class" | "list"),
            _ => !key.starts_with('\0'),
        });
        let stated = Value::from(kind);
        let attributes = attributes.map(|(key, value)| (key.as_str(), value));
        self.tag(
            tag,
            attributes.chain((kind != "string").then_some(("type", &stated))),
            |writer| match (kind, value, property.get(MEMBERS)) {
                ("list", Value::Array(items), _) => {
                    items.iter().for_each(|item| writer.property("item", item));
                }
                ("class", _, Some(Value::Array(members))) => writer.members(members),
                ("class", Value::Object(members), _) => {
                    let member = |(name, value)| json!({ "name": name, "value": value });
                    writer.members(&Vec::from_iter(members.iter().map(member)));
                }
                _ => {}
            },
        );
    }

    fn members(&mut self, members: &[Value]) {
        self.tag("properties", [], |writer| {
            members.iter().for_each(|member| writer.property("property", member));
        });
    }

    /// It may have come through JSON, where anything can be written.
    fn foreign(&mut self, xml: &Value) {
        let text = xml.as_str().unwrap_or("");
        match parse_xml(text).map(|document| document.root_element().range()) {
            Ok(range) if range.len() == text.len() => self.start_line(text),
            _ => self.lost.push(Diagnostic::new("", "tiled.save.field", &[xml])),
        }
    }

    fn tag<'a>(
        &mut self,
        tag: &str,
        attributes: impl IntoIterator<Item = (&'a str, &'a Value)>,
        content: impl FnOnce(&mut Self),
    ) {
        self.start_line("<");
        self.out.push_str(tag);
        attributes.into_iter().for_each(|(name, value)| self.attribute(name, value));
        self.out.push('>');
        let start = self.out.len();
        self.depth += 1;
        content(self);
        self.depth -= 1;
        if self.out.len() == start {
            return self.out.insert(start - 1, '/');
        }
        if self.out.ends_with('>') {
            self.start_line("");
        }
        self.out.extend(["</", tag, ">"]);
    }

    fn attribute(&mut self, name: &str, value: &Value) {
        let plain = |letter: char| letter.is_ascii_alphanumeric() || "_-.".contains(letter);
        let starts_well =
            name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
        if !starts_well || !name.chars().all(plain) || name == "xmlns" {
            return self.lost.push(Diagnostic::new("", "tiled.save.field", &[&name]));
        }
        let text = match value {
            Value::String(text) => text.clone(),
            Value::Bool(flag) if among(FLAGS, name) => u8::from(*flag).to_string(),
            Value::Array(ids) if among("terrain wangid", name) => {
                let id = |id: &Value| if *id == -1 { String::new() } else { id.to_string() };
                Vec::from_iter(ids.iter().map(id)).join(",")
            }
            // Tiled takes no `16.0` where it wants a whole number.
            Value::Number(number) => number.to_string().trim_end_matches(".0").into(),
            _ => value.to_string(),
        };
        self.out.extend([" ", name, "=\""]);
        self.text(&text, true);
        self.out.push('"');
    }

    fn text(&mut self, text: &str, quoted: bool) {
        let forbidden = |letter| matches!(letter, ..'\t' | '\x0b' | '\x0c' | '\x0e'..' ' | '\u{fffe}' | '\u{ffff}');
        if text.contains(forbidden) {
            self.lost.push(Diagnostic::new(
                "",
                "tiled.save.character",
                &[&text.replace(forbidden, "?")],
            ));
        }
        for letter in text.chars().filter(|&letter| !forbidden(letter)) {
            match letter {
                '&' => self.out.push_str("&amp;"),
                '<' => self.out.push_str("&lt;"),
                '>' => self.out.push_str("&gt;"),
                '"' => self.out.push_str("&quot;"),
                '\n' if !quoted => self.out.push(letter),
                ..' ' => drop(write!(self.out, "&#{};", u32::from(letter))),
                _ => self.out.push(letter),
            }
        }
    }

    fn start_line(&mut self, text: &str) {
        let _ = write!(self.out, "\n{:depth$}{text}", "", depth = self.depth);
    }
}

/// Whether a field is neither written as an element nor said by the element's name.
fn is_attribute(tag: &str, key: &str, value: &Value) -> bool {
    let is_layer = LAYERS.iter().any(|(layer, _)| *layer == tag);
    let implied = match key {
        "type" => is_layer || among("map tileset", tag),
        "x" | "y" => is_layer && *value == 0,
        "text" => tag == "text",
        FOREIGN => value.is_array(),
        _ => key.starts_with('\0'),
    };
    let holds = |child: Child| match child.form {
        Form::Image => IMAGE_FIELDS.iter().any(|(_, field)| *field == key),
        Form::Data => among("data chunks encoding compression startx starty", key),
        _ => child.field == key,
    };
    !implied && !vocabulary::children(tag).any(holds)
}
