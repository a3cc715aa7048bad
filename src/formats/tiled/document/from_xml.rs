//! TMX, TSX and TX into the tree. Nothing is judged here but the XML itself.

use roxmltree::{Document, Error, Node, ParsingOptions};
use serde_json::{Value, json};

use super::vocabulary::{self, FLAGS, Form, IMAGE_FIELDS, LAYERS, TEXTS, among};
use super::{FOREIGN, Fields, MEMBERS, OFFSET};
use crate::formats::limits::NESTING;
use crate::formats::{Diagnostic, node, text};

pub fn parse(text: &str) -> Result<Value, Diagnostic> {
    let xml = parse_xml(text)?;
    let mut root = convert(xml.root_element());
    root["type"] = xml.root_element().tag_name().name().into();
    Ok(root)
}

pub fn parse_xml(text: &str) -> Result<Document<'_>, Diagnostic> {
    check_markup(text)?;
    // Old maps name a DTD. It is never fetched.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(text.trim_start(), options).map_err(|error| {
        if matches!(error, Error::UnexpectedEndOfStream | Error::UnclosedRootNode) {
            return Diagnostic::new(&text::place(text, text.len()), "cut_short", &[]);
        }
        let blank_lines = text[..text.len() - text.trim_start().len()].matches('\n').count();
        let place = format!("{}:{}", error.pos().row as usize + blank_lines, error.pos().col);
        let why = error.to_string().replace(&format!(" at {}", error.pos()), "");
        Diagnostic::new(&place, "xml.syntax", &[&why])
    })
}

/// The parser recurses and expands entities, so both are bounded before it runs.
fn check_markup(text: &str) -> Result<(), Diagnostic> {
    let (mut depth, mut rest) = (0_usize, text);
    while let Some(start) = rest.find('<') {
        let markup = &rest[start..];
        let place = || text::place(text, text.len() - markup.len());
        let length = match markup.as_bytes() {
            _ if markup.starts_with("<!ENTITY") => {
                return Err(Diagnostic::new(&place(), "xml.entity", &[]));
            }
            [_, b'!', b'-', b'-', ..] => markup[4..].find("-->").map(|end| end + 4),
            [_, b'!', b'[', ..] => markup.find("]]>"),
            [_, b'?', ..] => markup.find("?>"),
            [_, b'!', ..] => end_of_tag(markup),
            [_, b'/', ..] => {
                depth = depth.saturating_sub(1);
                Some(1)
            }
            _ if depth == NESTING => {
                return Err(Diagnostic::new(&place(), "limit.nesting", &[&NESTING]));
            }
            _ => end_of_tag(markup)
                .inspect(|&end| depth += usize::from(!markup[..end].ends_with('/'))),
        };
        rest = &markup[length.unwrap_or(markup.len())..];
    }
    Ok(())
}

/// A doctype's own declarations begin at `[`.
fn end_of_tag(markup: &str) -> Option<usize> {
    let mut quote = None;
    markup.bytes().position(|byte| {
        match quote {
            Some(open) if open == byte => quote = None,
            None if byte == b'"' || byte == b'\'' => quote = Some(byte),
            _ => {}
        }
        quote.is_none() && (byte == b'>' || byte == b'[')
    })
}

fn convert(element: Node) -> Value {
    let tag = element.tag_name().name();
    let mut fields = attributes(element);
    match tag {
        "property" | "item" => return property(element, fields),
        "text" => drop(fields.insert("text".into(), text_of(element).into())),
        _ => {}
    }
    for child in elements(element) {
        add_child(&mut fields, tag, child);
    }
    fields.into()
}

fn attributes(element: Node) -> Fields {
    // A namespace serves only to name a schema.
    let own = element.attributes().filter(|attribute| attribute.namespace().is_none());
    let mut fields =
        Fields::from_iter(own.map(|attribute| {
            (attribute.name().into(), typed(attribute.name(), attribute.value()))
        }));
    fields.insert(OFFSET.into(), element.range().start.into());
    fields
}

fn typed(name: &str, text: &str) -> Value {
    match (name, text) {
        _ if among(TEXTS, name) => text.into(),
        (_, "0" | "1") if among(FLAGS, name) => (text == "1").into(),
        ("terrain" | "wangid", _) if text.contains(',') => {
            text.split(',').map(|part| part.trim().parse().unwrap_or(-1)).collect()
        }
        ("wangid", _) => match u32::from_str_radix(text.trim_start_matches("0x"), 16) {
            Ok(nibbles) => (0..8).map(|index| nibbles >> (4 * index) & 15).collect(),
            Err(_) => text.into(),
        },
        _ => scalar(text),
    }
}

/// A number if it can be one. A field of JSON that TMX does not define was saved as its JSON.
fn scalar(text: &str) -> Value {
    let number = || text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let json = node::parse(text).ok().filter(|value| !value.is_string());
    json.or_else(|| number().map(Value::from)).unwrap_or_else(|| text.into())
}

fn add_child(fields: &mut Fields, parent: &str, element: Node) {
    let tag = element.tag_name().name();
    let layer = LAYERS.iter().find(|(known, _)| *known == tag);
    let known = vocabulary::children(parent).find(|child| match child.form {
        Form::Wrapped(wrapper) => wrapper == tag,
        Form::Layers => layer.is_some(),
        _ => child.tag == tag,
    });
    let Some(child) = known else {
        return push(fields, FOREIGN, element.document().input_text()[element.range()].into());
    };
    let converted = || {
        let mut value = convert(element);
        if let Some((_, kind)) = layer {
            value["type"] = (*kind).into();
        }
        value
    };
    match child.form {
        Form::List | Form::Layers => push(fields, child.field, converted()),
        Form::Wrapped(_) => elements(element)
            .filter(|item| item.has_tag_name(child.tag))
            .for_each(|item| push(fields, child.field, convert(item))),
        Form::One => drop(fields.insert(child.field.into(), converted())),
        Form::Mark => drop(fields.insert(child.field.into(), true.into())),
        Form::Points => drop(fields.insert(child.field.into(), points(element))),
        Form::Image => add_image(fields, element),
        Form::Data => add_data(fields, element),
    }
}

fn push(fields: &mut Fields, key: &str, item: Value) {
    match fields.get_mut(key) {
        Some(Value::Array(items)) => items.push(item),
        _ => drop(fields.insert(key.into(), vec![item].into())),
    }
}

fn points(element: Node) -> Value {
    let pairs = element.attribute("points").unwrap_or("").split_whitespace();
    let pairs = pairs.map(|pair| pair.split_once(',').unwrap_or((pair, "0")));
    pairs.map(|(x, y)| json!({ "x": scalar(x), "y": scalar(y) })).collect()
}

fn add_image(fields: &mut Fields, image: Node) {
    if let Some(data) = elements(image).find(|child| child.has_tag_name("data")) {
        let format = image.attribute("format").unwrap_or("png");
        let base64: String = text_of(data).split_whitespace().collect();
        fields.insert("image".into(), format!("data:image/{format};base64,{base64}").into());
    }
    for (attribute, field) in IMAGE_FIELDS {
        let value = match (attribute, image.attribute(attribute)) {
            (_, None | Some("")) => continue,
            ("trans", Some(color)) => format!("#{}", color.trim_start_matches('#')).into(),
            (_, Some(text)) => typed(attribute, text),
        };
        fields.insert(field.into(), value);
    }
}

fn add_data(fields: &mut Fields, data: Node) {
    for key in ["encoding", "compression"] {
        fields.extend(data.attribute(key).map(|text| (key.into(), text.into())));
    }
    let cells = |holder: Node| -> Value {
        let tiles = elements(holder).filter(|tile| tile.has_tag_name("tile"));
        let gids = tiles.flat_map(|tile| [tile.attribute("gid").unwrap_or("0"), ","]);
        if data.has_attribute("encoding") { text_of(holder) } else { gids.collect() }.into()
    };
    for element in elements(data).filter(|chunk| chunk.has_tag_name("chunk")) {
        let mut chunk = attributes(element);
        chunk.insert("data".into(), cells(element));
        push(fields, "chunks", chunk.into());
    }
    if !fields.contains_key("chunks") {
        fields.insert("data".into(), cells(data));
    }
}

fn property(element: Node, mut fields: Fields) -> Value {
    let kind = element.attribute("type").unwrap_or("string");
    let text = element.attribute("value").map_or_else(|| text_of(element), String::from);
    let value = match kind {
        "int" | "float" | "object" => scalar(&text),
        "bool" => (text == "true" || text == "1").into(),
        "list" => elements(element).map(convert).collect(),
        "class" => {
            let members: Vec<Value> = elements(element).flat_map(elements).map(convert).collect();
            let name = |member: &Value| member["name"].as_str().unwrap_or("").to_owned();
            let plain = members.iter().map(|member| (name(member), member["value"].clone()));
            let plain = plain.collect();
            fields.insert(MEMBERS.into(), members.into());
            plain
        }
        _ => text.into(),
    };
    fields.extend([("type".into(), kind.into()), ("value".into(), value)]);
    fields.into()
}

fn elements<'a, 'text>(parent: Node<'a, 'text>) -> impl Iterator<Item = Node<'a, 'text>> {
    parent.children().filter(Node::is_element)
}

/// A comment can cut it in two.
fn text_of(element: Node) -> String {
    element.children().filter(Node::is_text).filter_map(|piece| piece.text()).collect()
}
