//! Writes the JSON that the shell reads. Nothing in a lesson's module needs to read any.

use std::fmt::Write;

use crate::decimal;

#[derive(Default)]
pub struct Json(String);

impl Json {
    pub fn finish(self) -> String {
        self.0
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Starts a value, after a comma if one came before it.
    fn next(&mut self) -> &mut String {
        if !matches!(self.0.as_bytes().last(), None | Some(b'[' | b'{' | b':')) {
            self.0.push(',');
        }
        &mut self.0
    }

    pub fn key(&mut self, name: &str) -> &mut Self {
        self.text(name).0.push(':');
        self
    }

    pub fn object(&mut self, fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.next().push('{');
        fill(self);
        self.0.push('}');
        self
    }

    pub fn array<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        self.next().push('[');
        for item in items {
            write(self, item);
        }
        self.0.push(']');
        self
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        let out = self.next();
        out.push('"');
        for character in text.chars() {
            if character < ' ' || character == '"' || character == '\\' {
                let _ = write!(out, "\\u{:04x}", character as u32);
            } else {
                out.push(character);
            }
        }
        out.push('"');
        self
    }

    pub fn texts(&mut self, texts: &[&str]) -> &mut Self {
        self.array(texts, |json, text| json.text(text))
    }

    /// JSON has no NaN or infinity, so those go as strings.
    pub fn number(&mut self, value: f32) -> &mut Self {
        let quote = if value.is_finite() { "" } else { "\"" };
        self.next().push_str(quote);
        decimal::write(&mut self.0, value);
        self.0.push_str(quote);
        self
    }

    pub fn numbers(&mut self, values: &[f32]) -> &mut Self {
        self.array(values, |json, &value| json.number(value))
    }

    pub fn whole(&mut self, value: i64) -> &mut Self {
        let _ = write!(self.next(), "{value}");
        self
    }

    pub fn flag(&mut self, value: bool) -> &mut Self {
        self.next().push_str(if value { "true" } else { "false" });
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn any_text_stays_text() {
        for_seeds(|rng| {
            let text: String = (0..12).map(|_| rng.char('\0'..'\u{a0}')).collect();
            let mut json = Json::default();
            json.object(|json| {
                json.key(&text).texts(&[&text, ""]).key("n").numbers(&[0.5, f32::NAN]);
            });
            let read: serde_json::Value = serde_json::from_str(json.as_str()).unwrap();
            assert_eq!(read, serde_json::json!({ &text: [text, ""], "n": [0.5, "NaN"] }));
        });
    }
}
