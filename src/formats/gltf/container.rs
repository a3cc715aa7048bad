//! From the bytes of a `.gltf` or a `.glb` to its JSON.

use serde_json::Value;

use crate::formats::limits::GLTF_VALUES;
use crate::formats::{Diagnostic, node, text};

/// The JSON, and the binary chunk if there is one.
pub fn unpack(bytes: &[u8]) -> Result<(Value, Option<&[u8]>), Diagnostic> {
    let (json, binary) = if bytes.starts_with(b"glTF") { chunks(bytes)? } else { (bytes, None) };
    let text = text::of_file(json)?;
    if !text.trim_start().starts_with('{') {
        return Err(Diagnostic::new("", "gltf.unknown", &[]));
    }
    if text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count() > GLTF_VALUES {
        return Err(Diagnostic::new("", "limit.values", &[&(GLTF_VALUES / 1_000_000)]));
    }
    let mut json = node::parse(&text)?;
    check_version(&json)?;
    tidy(&mut json);
    Ok((json, binary))
}

/// `gltf::Glb` would refuse a chunk of an unknown type, which a reader must skip.
fn chunks(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), Diagnostic> {
    let cut_short = || Diagnostic::new("", "cut_short", &[]);
    let word = |at: usize| {
        let word = bytes.get(at..).and_then(<[u8]>::first_chunk).ok_or_else(cut_short)?;
        Ok::<_, Diagnostic>(u32::from_le_bytes(*word) as usize)
    };
    let chunk = |at: usize, kind: &[u8]| {
        let length = word(at)?;
        let data = bytes.get(at + 8..).and_then(|rest| rest.get(..length)).ok_or_else(cut_short)?;
        Ok::<_, Diagnostic>((&bytes[at + 4..at + 8] == kind).then_some(data))
    };
    let (version, length) = (word(4)?, word(8)?);
    if version != 2 {
        return Err(Diagnostic::new("", "gltf.version", &[&version]));
    }
    let json = chunk(12, b"JSON")?.ok_or_else(|| Diagnostic::new("", "gltf.no_json", &[]))?;
    let next = 20 + json.len();
    Ok((json, if next < length { chunk(next, b"BIN\0")? } else { None }))
}

fn check_version(json: &Value) -> Result<(), Diagnostic> {
    let written = |key| match &json["asset"][key] {
        Value::String(text) => Some(text.clone()),
        other => other.as_number().map(ToString::to_string),
    };
    // The first version need not say so, and keeps its meshes by name.
    let version = written("version").or_else(|| json["meshes"].is_object().then(|| "1.0".into()));
    let version = version.ok_or_else(|| Diagnostic::new("", "gltf.unknown", &[]))?;
    let other = Some(version).filter(|version| version.split('.').next() != Some("2"));
    match other.or_else(|| written("minVersion").filter(|least| least != "2.0")) {
        Some(version) => Err(Diagnostic::new("", "gltf.version", &[&version])),
        None => Ok(()),
    }
}

/// The crate takes neither `3.0` for a whole number nor any value for `extras`, as the standard does.
fn tidy(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, field| key != "extras" && !field.is_null());
            fields.values_mut().for_each(tidy);
        }
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Number(number) => {
            if let Some(whole) = number.as_f64().filter(|&it| f64::from(it as u32) == it) {
                *number = (whole as u32).into();
            }
        }
        _ => {}
    }
}
