//! A value of a JSON file that knows where it is, so that a refusal can name the place.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::limits::NESTING;
use super::{Diagnostic, json_syntax, text};

pub struct Node<'a> {
    /// Null if the file has nothing here.
    pub value: &'a Value,
    place: String,
}

pub fn parse(text: &str) -> Result<Value, Diagnostic> {
    check_nesting(text)?;
    serde_json::from_str(text).map_err(|error| json_syntax::explain(text, &error))
}

pub fn check_nesting(text: &str) -> Result<(), Diagnostic> {
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'"' => quoted = !quoted,
            _ if quoted => escaped = byte == b'\\',
            b'[' | b'{' if depth == NESTING => {
                return Err(Diagnostic::new(
                    &text::place(text, offset),
                    "limit.nesting",
                    &[&NESTING],
                ));
            }
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, place: String::new() }
    }

    pub fn field(&self, key: &str) -> Self {
        let dot = if self.place.is_empty() { "" } else { "." };
        Self { value: &self.value[key], place: format!("{}{dot}{key}", self.place) }
    }

    pub fn item(&self, index: usize) -> Self {
        Self { value: &self.value[index], place: format!("{}[{index}]", self.place) }
    }

    pub fn place(&self) -> &str {
        &self.place
    }

    /// `None` if the file has nothing here.
    pub fn given(self) -> Option<Self> {
        (!self.value.is_null()).then_some(self)
    }

    pub fn diagnostic(&self, cause: &'static str, values: &[&dyn ToString]) -> Diagnostic {
        Diagnostic::new(&self.place, cause, values)
    }

    /// The value is not what `cause` asks for. It fills `{0}`, and `wanted` the rest.
    pub fn mismatch(&self, cause: &'static str, wanted: &[&dyn ToString]) -> Diagnostic {
        if self.value.is_null() {
            return self.diagnostic("value.missing", &[]);
        }
        self.diagnostic(cause, &[&[self.value as &dyn ToString], wanted].concat())
    }

    pub fn whole(&self, range: RangeInclusive<u32>) -> Result<u32, Diagnostic> {
        let number = self.value.as_u64().and_then(|number| u32::try_from(number).ok());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.mismatch("value.whole", &[range.start(), range.end()]))
    }

    pub fn flag(&self) -> Result<bool, Diagnostic> {
        self.value.as_bool().ok_or_else(|| self.mismatch("value.flag", &[]))
    }

    pub fn text(&self) -> Result<&'a str, Diagnostic> {
        self.value.as_str().ok_or_else(|| self.mismatch("value.text", &[]))
    }

    pub fn list(&self) -> Result<&'a [Value], Diagnostic> {
        self.value.as_array().map(Vec::as_slice).ok_or_else(|| self.mismatch("value.list", &[]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nesting_is_limited_but_brackets_in_text_do_not_count() {
        let nested = |depth| format!("{}\"\\\"[{{\"{}", "[".repeat(depth), "]".repeat(depth));
        assert!(parse(&nested(100)).is_ok());
        assert_eq!(parse(&nested(101)), Err(Diagnostic::new("1:101", "limit.nesting", &[&100])));
    }

    #[test]
    fn a_fault_has_its_line_and_column() {
        assert_eq!(parse("{\n \"a\": ?}"), Err(Diagnostic::new("2:7", "json.value", &[&"?"])));
        assert_eq!(parse("[1,"), Err(Diagnostic::new("1:3", "cut_short", &[])));
    }
}
