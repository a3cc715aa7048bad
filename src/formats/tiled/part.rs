//! An object of a document that knows its file and its place, so that a diagnostic can name them.
//!
//! A field that only adjusts the look takes its usual value if it cannot be read, as in Tiled.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use glam::{IVec2, Vec2, ivec2, vec2};
use serde_json::Value;

use super::document::{self, OFFSET, among};
use crate::formats::{Diagnostic, File, text};
use crate::math::Color;

/// Beyond this, a float no longer tells one pixel from the next.
pub const FURTHEST: i32 = 1 << 24;

pub struct Document<'a> {
    pub file: File<'a>,
    text: Cow<'a, str>,
    pub tree: Value,
    /// The keys of the fields that have had a notice. A mistake may be in every object.
    noted: RefCell<BTreeSet<String>>,
}

impl<'a> Document<'a> {
    pub fn read(file: File<'a>) -> Result<Self, Diagnostic> {
        let text = file.text()?;
        Ok(Self {
            file,
            tree: file.blame(document::parse(&text))?,
            text,
            noted: RefCell::default(),
        })
    }

    pub fn root(&self) -> Part<'_> {
        Part { document: self, value: &self.tree, path: String::new() }
    }

    /// Old JSON does not say what it is, but a field that only this `kind` has gives it away.
    pub fn expect(
        &self,
        kind: &str,
        telltale: &str,
        cause: &'static str,
    ) -> Result<(), Diagnostic> {
        let stated = self.tree["type"].as_str().filter(|it| among("map tileset template", it));
        if stated.map_or(!self.tree[telltale].is_null(), |stated| stated == kind) {
            return Ok(());
        }
        Err(Diagnostic::new("", cause, &[]).within(self.file.path()))
    }
}

#[derive(Clone)]
pub struct Part<'a> {
    document: &'a Document<'a>,
    pub value: &'a Value,
    path: String,
}

impl<'a> Part<'a> {
    pub fn file(&self) -> File<'a> {
        self.document.file
    }

    fn path_to(&self, key: &str) -> String {
        let dot = if self.path.is_empty() || key.is_empty() { "" } else { "." };
        format!("{}{dot}{key}", self.path)
    }

    /// `12:3 (width)` in XML, and `layers[1].width` in JSON.
    pub fn place(&self, key: &str) -> String {
        let Some(offset) = self.value[OFFSET].as_u64() else { return self.path_to(key) };
        let text = &self.document.text;
        let place = text::place(text, text.len() - text.trim_start().len() + offset as usize);
        if key.is_empty() { place } else { format!("{place} ({key})") }
    }

    pub fn diagnostic(
        &self,
        key: &str,
        cause: &'static str,
        values: &[&dyn ToString],
    ) -> Diagnostic {
        Diagnostic::new(&self.place(key), cause, values).within(self.file().path())
    }

    /// Gives an error this place, unless it lies in another file.
    pub fn blame<T>(&self, key: &str, result: Result<T, Diagnostic>) -> Result<T, Diagnostic> {
        self.file().blame(result.map_err(|diagnostic| diagnostic.at(&self.place(key))))
    }

    /// The field, or `usual` if there is none. What `parse` rejects is refused for `cause`.
    fn get<T>(
        &self,
        key: &str,
        usual: Option<T>,
        (cause, wanted): (&'static str, &[&dyn ToString]),
        parse: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<T, Diagnostic> {
        let value = &self.value[key];
        if value.is_null() {
            return usual.ok_or_else(|| self.diagnostic(key, "value.missing", &[]));
        }
        parse(value).ok_or_else(|| {
            self.diagnostic(key, cause, &[&[value as &dyn ToString], wanted].concat())
        })
    }

    /// Tells the reader, unless a field of this name has had a notice.
    pub fn note_once(&self, key: &str, cause: &'static str, values: &[&dyn ToString]) {
        if self.document.noted.borrow_mut().insert(key.into()) {
            self.file().note(self.diagnostic(key, cause, values));
        }
    }

    /// The field, or `usual` if there is none. What `parse` rejects is noted.
    fn get_or<T>(&self, key: &str, usual: T, parse: impl FnOnce(&'a Value) -> Option<T>) -> T {
        let value = &self.value[key];
        if value.is_null() {
            return usual;
        }
        parse(value).unwrap_or_else(|| {
            self.note_once(key, "tiled.ignored", &[value]);
            usual
        })
    }

    pub fn whole<T>(
        &self,
        key: &str,
        range: RangeInclusive<T>,
        usual: Option<T>,
    ) -> Result<T, Diagnostic>
    where
        T: TryFrom<i64> + PartialOrd + ToString,
    {
        self.get(key, usual, ("value.whole", &[range.start(), range.end()]), |value| {
            whole(value, &range)
        })
    }

    pub fn whole_or<T: TryFrom<i64> + PartialOrd>(
        &self,
        key: &str,
        range: RangeInclusive<T>,
        usual: T,
    ) -> T {
        self.get_or(key, usual, |value| whole(value, &range))
    }

    pub fn number(&self, key: &str, usual: f32) -> f32 {
        self.get_or(key, usual, |value| {
            number(value)
                .filter(|number| number.abs() <= FURTHEST.into())
                .map(|number| number as f32)
        })
    }

    pub fn pair(&self, [x, y]: [&str; 2], usual: Vec2) -> Vec2 {
        vec2(self.number(x, usual.x), self.number(y, usual.y))
    }

    /// Its `x` and `y`.
    pub fn corner(&self) -> Result<IVec2, Diagnostic> {
        let coordinate = |key| self.whole(key, -FURTHEST..=FURTHEST, Some(0));
        Ok(ivec2(coordinate("x")?, coordinate("y")?))
    }

    pub fn flag(&self, key: &str, usual: bool) -> bool {
        self.get_or(key, usual, flag)
    }

    /// Some exporters leave one that looks like a number unquoted.
    pub fn name(&self) -> String {
        self.get_or("name", String::new(), |value| {
            value.as_str().map(String::from).or_else(|| value.as_number().map(ToString::to_string))
        })
    }

    pub fn text(&self, key: &str, usual: &'a str) -> Result<&'a str, Diagnostic> {
        self.get(key, Some(usual), ("value.text", &[]), Value::as_str)
    }

    /// The meaning of one of some words. The first is the usual one.
    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> T {
        self.get_or(key, choices[0].1, |value| meaning(value, choices))
    }

    /// As [`Self::choice`], where nothing could be drawn right after a guess.
    pub fn vital_choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<T, Diagnostic> {
        let words = Vec::from_iter(choices.iter().map(|(word, _)| *word)).join(", ");
        self.get(key, Some(choices[0].1), ("tiled.choice", &[&words]), |value| {
            meaning(value, choices)
        })
    }

    /// `#RRGGBB` or `#AARRGGBB`.
    pub fn color(&self, key: &str) -> Option<Color> {
        self.get_or(key, None, |value| {
            let digits = value.as_str()?.trim_start_matches('#');
            let digits = match digits.len() {
                0 => return Some(None),
                3 => digits.chars().flat_map(|digit| [digit; 2]).collect(),
                6 | 8 => digits.to_owned(),
                _ => return None,
            };
            let levels = u32::from_str_radix(&format!("{digits:f>8}"), 16).ok()?.to_be_bytes();
            let [a, r, g, b] = levels.map(|level| f32::from(level) / 255.0);
            Some(Some(Color { r, g, b, a }))
        })
    }

    /// Has no fields if there is none.
    pub fn part(&self, key: &str) -> Self {
        Self { value: &self.value[key], path: self.path_to(key), ..*self }
    }

    pub fn list(&self, key: &str) -> Result<impl Iterator<Item = Self> + use<'a>, Diagnostic> {
        let items = self.get(key, Some(&[][..]), ("value.list", &[]), |value| {
            value.as_array().map(Vec::as_slice).filter(|items| items.iter().all(Value::is_object))
        })?;
        let (document, path) = (self.document, self.path_to(key));
        let part = move |(index, value)| Self { document, value, path: format!("{path}[{index}]") };
        Ok(items.iter().enumerate().map(part))
    }
}

fn meaning<T: Copy>(value: &Value, choices: &[(&str, T)]) -> Option<T> {
    choices.iter().find(|(word, _)| value == word || value == "").map(|(_, meaning)| *meaning)
}

fn whole<T: TryFrom<i64> + PartialOrd>(value: &Value, range: &RangeInclusive<T>) -> Option<T> {
    let number = number(value).filter(|number| number.fract() == 0.0)?;
    T::try_from(number as i64).ok().filter(|number| range.contains(number))
}

/// Some exporters quote their numbers.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

pub fn flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| number(value).map(|number| number != 0.0))
}
