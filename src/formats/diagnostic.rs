//! Why a file was refused, or what was left out of it. The shell finds the sentence for it.

use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub file: String,
    /// `line:column`, a path such as `layers[1].data[40]`, or nothing for the file as a whole.
    pub place: String,
    /// A key of one of the files in `www/text/en/files`.
    pub cause: &'static str,
    /// For that message's `{0}`, `{1}` and so on.
    pub values: Vec<String>,
}

impl Diagnostic {
    /// For code that does not know its file. [`Self::within`] adds that on the way out.
    pub fn new(place: &str, cause: &'static str, values: &[&dyn ToString]) -> Self {
        let values = values.iter().map(|value| shorten(&value.to_string())).collect();
        Self { file: String::new(), place: shorten(place), cause, values }
    }

    /// Names the file, unless one that it refers to is named already.
    pub fn within(mut self, file: &str) -> Self {
        if self.file.is_empty() {
            self.file = shorten(file);
        }
        self
    }

    /// Names the place, unless a more exact one is named already.
    pub fn at(mut self, place: &str) -> Self {
        if self.place.is_empty() && self.file.is_empty() {
            self.place = shorten(place);
        }
        self
    }

    pub fn is_about(&self, file: &str) -> bool {
        self.file == shorten(file)
    }

    pub fn to_json(&self) -> Value {
        json!({ "file": self.file, "place": self.place, "cause": self.cause, "values": self.values })
    }
}

/// Much of a diagnostic is quoted from the file, and may be of any length. A path ends in its name.
fn shorten(text: &str) -> String {
    const KEPT: usize = 60;
    let mut starts = text.char_indices().map(|(start, _)| start);
    match (starts.nth(KEPT), starts.nth_back(KEPT)) {
        (Some(head), Some(tail)) => format!("{}…{}", &text[..head], &text[tail..]),
        _ => text.into(),
    }
}
