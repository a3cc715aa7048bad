//! Why a file was refused, or a part of it left out. The shell finds the sentence for it.

use serde_json::{Value, json};

#[derive(Debug, PartialEq)]
pub struct Remark {
    /// A path such as `layers[1].data[40]`, or `line:column`.
    pub place: String,
    /// The key `cause.<this>` of the lesson's messages.
    pub cause: &'static str,
    /// For that message's `{0}`, `{1}` and so on.
    pub values: Vec<String>,
}

impl Remark {
    pub fn new(place: &str, cause: &'static str, values: &[&dyn ToString]) -> Self {
        let values = values.iter().map(|value| shorten(&value.to_string())).collect();
        Self { place: shorten(place), cause, values }
    }

    pub fn to_json(&self) -> Value {
        json!({ "place": self.place, "cause": self.cause, "values": self.values })
    }
}

/// Much of a remark is quoted from the file, and may be of any length.
fn shorten(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
