//! Aseprite gives two frames one key if its pattern for their names has no frame number. A JSON
//! object keeps only the last of them.

use std::collections::BTreeMap;
use std::fmt;

use serde_core::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

/// Puts a list of all the frames in place of a hash that has lost some.
pub fn restore(text: &str, root: &mut Value) -> Option<()> {
    let kept = root.get("frames")?.as_object()?.len();
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    let mut hash = serde_json::Deserializer::from_str(fields.get("frames")?.get());
    let entries = hash.deserialize_map(Entries).ok().filter(|all| all.len() > kept)?;
    let named = entries.into_iter().map(|(name, frame)| {
        let mut frame: Value = serde_json::from_str(frame.get()).ok()?;
        frame.as_object_mut()?.insert("filename".into(), name.into());
        Some(frame)
    });
    root["frames"] = named.collect::<Option<_>>()?;
    Some(())
}

struct Entries;

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut hash: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| hash.next_entry().transpose()).collect()
    }
}
