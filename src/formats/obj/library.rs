//! An MTL file. The lessons bring their own light, so only a material's paint is kept.

use std::collections::HashMap;

use glam::{DVec3, Vec2, Vec3};

use super::statement::{self, Numbers, Statement};
use crate::formats::{Diagnostic, File};

#[derive(Clone)]
pub struct Definition<'a> {
    pub library: File<'a>,
    pub color: Option<Vec3>,
    pub map: Option<Map>,
    /// What to say of it, if a face wears it: each keyword that is left out, and its line.
    pub left_out: Vec<(String, u32)>,
    /// Of the first statement that could not be read.
    pub flaw: Option<Diagnostic>,
}

/// A `map_Kd` statement.
#[derive(Clone)]
pub struct Map {
    pub reference: String,
    pub line: u32,
    pub scale: Vec2,
    pub offset: Vec2,
    pub clamped: bool,
}

/// Adds to `known`. Of two materials with one name, the first holds.
pub fn read<'a>(
    library: File<'a>,
    known: &mut HashMap<String, Definition<'a>>,
) -> Result<(), Diagnostic> {
    let text = match library.text() {
        Err(diagnostic) if diagnostic.cause == "empty" => return Ok(()),
        text => text?,
    };
    let mut list: Vec<(String, Definition)> = Vec::new();
    statement::each(&text, |statement| {
        if statement.keyword.eq_ignore_ascii_case("newmtl") {
            let blank =
                Definition { library, color: None, map: None, left_out: Vec::new(), flaw: None };
            list.push((statement.rest.into(), blank));
        } else if let Some((_, definition)) = list.last_mut()
            && let Err(flaw) = definition.take(&statement)
        {
            definition.flaw.get_or_insert(flaw);
        }
        Ok(())
    })?;
    for (name, definition) in list {
        known.entry(name).or_insert(definition);
    }
    Ok(())
}

impl Definition<'_> {
    fn take(&mut self, statement: &Statement) -> Result<(), Diagnostic> {
        let first = statement.words().next().unwrap_or("");
        let is = |usual| statement::number(first) == Some(usual);
        let is_left_out = match &*statement.keyword.to_ascii_lowercase() {
            "kd" if first == "spectral" || first == "xyz" => true,
            "kd" => {
                let Numbers { values, count, flaw } = statement.numbers(&[3, 1, 4]);
                let color =
                    if count == 1 { DVec3::splat(values[0]) } else { DVec3::from_slice(&values) };
                self.color =
                    color.is_finite().then(|| color.as_vec3().clamp(Vec3::ZERO, Vec3::ONE));
                return flaw.map_or(Ok(()), Err);
            }
            "map_kd" => {
                self.map = self.map_of(statement)?;
                false
            }
            "d" => !is(1.0),
            // Exporters disagree on which of these two means opaque.
            "tr" => !is(0.0) && !is(1.0),
            "bump" | "disp" | "decal" | "norm" | "refl" => true,
            keyword => keyword.starts_with("map_") && keyword != "map_ka",
        };
        if is_left_out {
            self.left_out.push((statement.keyword.into(), statement.line));
        }
        Ok(())
    }

    /// Options come first. All that follows them is the name, spaces included.
    fn map_of(&mut self, statement: &Statement) -> Result<Option<Map>, Diagnostic> {
        let (mut scale, mut offset, mut clamped) = (Vec2::ONE, Vec2::ZERO, false);
        let mut rest = statement.rest;
        while let Some(option) = take_word(&mut rest, |word| word.starts_with('-')) {
            let switch = take_word(&mut rest, |word| word == "on" || word == "off");
            let most = match option {
                "-s" | "-o" | "-t" => 3,
                "-mm" => 2,
                _ => usize::from(switch.is_none()),
            };
            let is_number = |word: &str| statement::number(word).is_some();
            let numbers = (0..most).map_while(|_| take_word(&mut rest, is_number));
            let numbers = numbers.map(|word| Ok(statement.number(word)? as f32));
            let numbers: Vec<f32> = numbers.collect::<Result<_, Diagnostic>>()?;
            let pair = |usual| Vec2::from([0, 1].map(|at| *numbers.get(at).unwrap_or(&usual)));
            match option {
                "-s" => scale = pair(1.0),
                "-o" => offset = pair(0.0),
                "-clamp" => clamped = switch != Some("off"),
                "-imfchan" | "-type" => drop(take_word(&mut rest, |_| true)),
                "-blendu" | "-blendv" | "-bm" | "-boost" | "-cc" | "-texres" => {}
                "-mm" if numbers == [0.0, 1.0] => {}
                _ => self.left_out.push((format!("map_Kd {option}"), statement.line)),
            }
        }
        let (reference, line) = (String::from(rest), statement.line);
        Ok((!rest.is_empty()).then_some(Map { reference, line, scale, offset, clamped }))
    }
}

/// Takes the next word if it is `wanted`. The last is never taken, since it belongs to the name.
fn take_word<'a>(text: &mut &'a str, wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
    let (word, rest) = text.split_once(char::is_whitespace).filter(|(word, _)| wanted(word))?;
    *text = rest.trim_start();
    Some(word)
}
