//! A value of a JSON file that knows where it is, so that a refusal can name the place.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::Remark;

pub struct Node<'a> {
    /// Null if the file has nothing here.
    pub value: &'a Value,
    place: String,
}

pub fn parse(file: &[u8]) -> Result<Value, Remark> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    serde_json::from_slice(file).map_err(|error| {
        let cause = match file.trim_ascii_start() {
            [b'<', ..] => "xml",
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "utf16",
            _ if error.is_eof() => "cut_short",
            _ => "syntax",
        };
        Remark::new(&format!("{}:{}", error.line(), error.column()), cause, &[])
    })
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

    /// `None` if the file has nothing here.
    pub fn given(self) -> Option<Self> {
        (!self.value.is_null()).then_some(self)
    }

    pub fn remark(&self, cause: &'static str, values: &[&dyn ToString]) -> Remark {
        Remark::new(&self.place, cause, values)
    }

    /// The value is not what `cause` asks for. It fills `{0}`, and `wanted` the rest.
    pub fn mismatch(&self, cause: &'static str, wanted: &[&dyn ToString]) -> Remark {
        if self.value.is_null() {
            return self.remark("missing", &[]);
        }
        self.remark(cause, &[&[self.value as &dyn ToString], wanted].concat())
    }

    pub fn require(&self, wanted: impl Into<Value>) -> Result<(), Remark> {
        let wanted = wanted.into();
        if *self.value == wanted { Ok(()) } else { Err(self.mismatch("only", &[&wanted])) }
    }

    pub fn whole(&self, range: RangeInclusive<u32>) -> Result<u32, Remark> {
        let number = self.value.as_u64().and_then(|number| u32::try_from(number).ok());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.mismatch("whole", &[range.start(), range.end()]))
    }

    pub fn fraction(&self) -> Result<f32, Remark> {
        let number = self.value.as_f64().filter(|number| (0.0..=1.0).contains(number));
        number.map(|number| number as f32).ok_or_else(|| self.mismatch("fraction", &[]))
    }

    pub fn flag(&self) -> Result<bool, Remark> {
        self.value.as_bool().ok_or_else(|| self.mismatch("flag", &[]))
    }

    pub fn text(&self) -> Result<&'a str, Remark> {
        self.value.as_str().ok_or_else(|| self.mismatch("text", &[]))
    }

    pub fn list(&self) -> Result<&'a [Value], Remark> {
        self.value.as_array().map(Vec::as_slice).ok_or_else(|| self.mismatch("list", &[]))
    }
}
