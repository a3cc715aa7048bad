//! A shader's uniforms, each with the control that its comment asks for: `// = 3 in 0.5..8`.

use super::tokens::{Token, tokens};
use crate::lessons::prelude::*;

const MOST_UNIFORMS: usize = 64;
/// Past this, a float no longer holds every whole number.
const LARGEST: f32 = 1.6e7;
/// A link, a section's state or its `show` has another use for each.
const RESERVED: &str = "buttons draw draw_name exercise file formulas hide lang omit paused presets \
                        replay scene section seed shader show src store theme tick ui view";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Float(f32),
    Int(i32),
    Bool(bool),
    Vec2(Vec2),
    Vec3(Vec3),
    Vec4(Vec4),
    Rgb(Color),
    /// Its alpha is 1.
    Rgba(Color),
}

impl Setting {
    pub fn value(&mut self) -> &mut dyn Value {
        match self {
            Self::Float(value) => value,
            Self::Int(value) => value,
            Self::Bool(value) => value,
            Self::Vec2(value) => value,
            Self::Vec3(value) => value,
            Self::Vec4(value) => value,
            Self::Rgb(value) | Self::Rgba(value) => value,
        }
    }

    pub fn send(self, name: &'static str, draw: &mut Draw) {
        match self {
            Self::Float(value) => draw.uniform(name, value),
            Self::Int(value) => draw.uniform(name, value),
            Self::Bool(value) => draw.uniform(name, value),
            Self::Vec2(value) => draw.uniform(name, value),
            Self::Vec3(value) => draw.uniform(name, value),
            Self::Vec4(value) => draw.uniform(name, value),
            Self::Rgb(color) => draw.uniform(name, color.vec3()),
            Self::Rgba(color) => draw.uniform(name, color),
        };
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Declared<'a> {
    pub name: &'a str,
    pub default: Setting,
    pub range: Option<(f32, f32)>,
}

impl Declared<'_> {
    pub fn control(&self) -> Control {
        Control { range: self.range, ..pick() }
    }
}

/// The lesson's message `uniform.<cause>` has the sentence for it.
#[derive(Debug, PartialEq)]
pub struct Refusal<'a> {
    pub line: u32,
    pub cause: &'static str,
    pub name: &'a str,
}

/// What a shader's uniforms must not clash with.
pub struct Surroundings {
    /// The source that the scene puts around it.
    pub given: &'static str,
    /// Those of the other scene. Both may have a uniform, if they declare it alike.
    pub taken: Vec<Declared<'static>>,
}

impl Surroundings {
    /// Shadertoy lists its own above the editor, and they are often pasted along with a shader.
    fn gives(&self, name: &str) -> bool {
        let tokens = tokens(self.given);
        let mut globals = tokens.windows(3).filter(|it| ["uniform", "const"].contains(&it[0].text));
        globals.any(|it| it[2].text == name)
    }

    fn admit<'a>(&self, uniform: Declared<'a>) -> Result<Declared<'a>, &'static str> {
        let other = self.taken.iter().find(|other| other.name.eq_ignore_ascii_case(uniform.name));
        if other.is_some_and(|other| *other != uniform) { Err("other") } else { Ok(uniform) }
    }
}

pub fn declared<'a>(
    tokens: &[Token<'a>],
    surroundings: &Surroundings,
) -> Result<Vec<Declared<'a>>, Refusal<'a>> {
    let mut found = Vec::<Declared>::new();
    for (start, _) in tokens.iter().enumerate().filter(|(_, token)| token.text == "uniform") {
        let mut rest = tokens[start + 1..].iter();
        let is_type = |token: &&Token| !["highp", "mediump", "lowp"].contains(&token.text);
        let Some(kind) = rest.find(is_type) else { break };
        // Anything but a list of names is left for the compiler to explain.
        let mut names = Vec::new();
        let comment = loop {
            let Some(name) = rest.next() else { return Ok(found) };
            if surroundings.gives(name.text) {
                return Err(refusal(name, "given"));
            }
            names.push(name);
            match (name.text, rest.next().map(|sign| (sign.text, sign.comment))) {
                ("{" | "[", _) => return Err(refusal(kind, "type")),
                (_, Some(("[", _))) => return Err(refusal(name, "type")),
                (_, Some((",", _))) => {}
                (_, Some((";", comment))) => break comment,
                _ => return Ok(found),
            }
        };
        for name in names {
            let is_named = |other: &str| other.eq_ignore_ascii_case(name.text);
            let read = if RESERVED.split(' ').any(is_named) {
                Err("reserved")
            } else if found.iter().any(|other| is_named(other.name)) {
                Err("twice")
            } else if found.len() == MOST_UNIFORMS {
                Err("many")
            } else {
                read_comment(name.text, kind.text, comment).and_then(|it| surroundings.admit(it))
            };
            found.push(read.map_err(|cause| refusal(name, cause))?);
        }
    }
    Ok(found)
}

fn refusal<'a>(token: &Token<'a>, cause: &'static str) -> Refusal<'a> {
    Refusal { line: token.line, cause, name: token.text }
}

/// A comment that does not begin with `=` is a remark, as is whatever follows a `;`.
fn read_comment<'a>(
    name: &'a str,
    kind: &str,
    comment: &str,
) -> Result<Declared<'a>, &'static str> {
    let (mut default, usual, cause) = match kind {
        "float" => (Setting::Float(0.0), "0.5", "float"),
        "int" => (Setting::Int(0), "1", "int"),
        "bool" => (Setting::Bool(false), "false", "bool"),
        "vec2" => (Setting::Vec2(Vec2::ZERO), "0.5", "vector"),
        "vec3" => (Setting::Vec3(Vec3::ZERO), "0.5", "vector"),
        "vec4" => (Setting::Vec4(Vec4::ZERO), "0.5", "vector"),
        _ => return Err("type"),
    };
    let asked = comment.trim_ascii().strip_prefix('=').and_then(|asked| asked.split(';').next());
    let asked = asked.unwrap_or(usual);
    let (text, range) = asked.split_once(" in ").map_or((asked, None), |(a, b)| (a, Some(b)));
    let text = text.trim_ascii();

    let is_color = text.starts_with('#');
    match default {
        Setting::Vec3(_) if is_color => default = Setting::Rgb(WHITE),
        Setting::Vec4(_) if is_color => default = Setting::Rgba(WHITE),
        _ => {}
    }
    if matches!(default, Setting::Bool(_) | Setting::Rgb(_) | Setting::Rgba(_)) {
        let is_read = default.value().read(text, &pick()).is_ok() && range.is_none();
        let cause = if is_color { "color" } else { cause };
        return is_read.then_some(Declared { name, default, range: None }).ok_or(cause);
    }

    // As in GLSL, a vector may be written `vec3(1, 0, 0)`, and one number fills it.
    let inner = text.strip_prefix(kind).unwrap_or(text).trim_matches(['(', ')', ' ']);
    let size = kind.strip_prefix("vec").and_then(|size| size.parse().ok()).unwrap_or(1);
    let text = if inner.contains(',') { inner.into() } else { vec![inner; size].join(",") };
    default.value().read(&text, &slider(-LARGEST, LARGEST)).map_err(|_| cause)?;
    let range = match range {
        Some(range) => read_range(range, kind == "int").ok_or("range")?,
        None => range_around(&text, if kind == "int" { 10.0 } else { 1.0 }),
    };
    default.value().read(&text, &slider(range.0, range.1)).map_err(|_| "outside")?;
    Ok(Declared { name, default, range: Some(range) })
}

fn number(text: &str) -> Option<f32> {
    let mut number = 0.0_f32;
    number.read(text, &slider(-LARGEST, LARGEST)).ok().map(|()| number)
}

fn read_range(text: &str, is_whole: bool) -> Option<(f32, f32)> {
    let (low, high) = text.split_once("..")?;
    let (low, high) = (number(low)?, number(high)?);
    let fits = !is_whole || (low.fract() == 0.0 && high.fract() == 0.0);
    (low < high && fits).then_some((low, high))
}

/// From 0 to `least`, or to twice a larger value, and as far below 0 if a value is negative.
fn range_around(text: &str, least: f32) -> (f32, f32) {
    let numbers = || text.split(',').filter_map(number);
    let largest = numbers().map(f32::abs).fold(0.0, f32::max);
    let high = if largest <= least { least } else { 2.0 * largest };
    (if numbers().any(|number| number < 0.0) { -high } else { 0.0 }, high)
}
