//! The lines that start with `#`.

use super::condition::Condition;
use super::lexer::{Kind, Token, lex};
use super::macros::Macros;
use super::spell;
use crate::message::{Position, Result};

/// An `#if` whose `#endif` is still to come.
struct Branches {
    position: Position,
    reading: bool,
    /// Whether no later branch can be read: one has been, or the whole `#if` is skipped.
    settled: bool,
    had_else: bool,
}

#[derive(Default)]
pub struct Preprocessor {
    macros: Macros,
    open: Vec<Branches>,
    file: u32,
    line_offset: u32,
    had_code: bool,
    pub has_version: bool,
}

impl Preprocessor {
    pub fn run(&mut self, source: &str) -> Result<Vec<Token>> {
        let (mut done, mut code) = (Vec::new(), Vec::new());
        for (index, mut line) in lex(source)?.into_iter().enumerate() {
            for token in &mut line {
                token.position.file = self.file;
                token.position.line = token.position.line.wrapping_add(self.line_offset);
            }
            if line[0].is("#") {
                done.append(&mut self.macros.expand(std::mem::take(&mut code), false)?);
                self.had_code = !done.is_empty();
                self.directive(&line, index == 0)?;
            } else if self.reading() {
                code.append(&mut line);
            }
        }
        if let Some(open) = self.open.last() {
            return Err(say!("not_closed", open = "#if", close = "#endif").at(open.position));
        }
        done.append(&mut self.macros.expand(code, false)?);
        Ok(done)
    }

    /// Expands the macros that the source left defined, in text that has no directives.
    pub fn expand(&mut self, text: &str) -> Result<Vec<Token>> {
        self.macros.spent = 0;
        self.macros.expand(lex(text)?.concat(), false)
    }

    fn reading(&self) -> bool {
        self.open.last().is_none_or(|branches| branches.reading)
    }

    fn directive(&mut self, line: &[Token], first: bool) -> Result<()> {
        let [hash, word, rest @ ..] = line else { return Ok(()) };
        let (position, name) = (hash.position, &*word.text);
        let malformed = || say!("directive_form", name).at(position);
        match (name, rest) {
            ("if" | "ifdef" | "ifndef", _) => {
                let skipped = !self.reading();
                let reading = !skipped && self.holds(word, rest)?;
                let settled = skipped || reading;
                self.open.push(Branches { position, reading, settled, had_else: false });
            }
            ("elif" | "else" | "endif", _) => {
                let open = self.open.pop().filter(|open| name == "endif" || !open.had_else);
                let open = open.ok_or_else(|| say!("directive_without_if", name).at(position))?;
                if name != "elif" && !rest.is_empty() && self.reading() {
                    return Err(malformed());
                }
                if name != "endif" {
                    let had_else = name == "else";
                    let reading = !open.settled && (had_else || self.holds(word, rest)?);
                    let settled = open.settled || reading;
                    self.open.push(Branches { reading, settled, had_else, ..open });
                }
            }
            _ if !self.reading() => {}
            ("define", [name, body @ ..]) if name.kind == Kind::Name => {
                self.macros.define(name, body)?;
            }
            ("undef", [name]) if name.kind == Kind::Name => self.macros.undefine(name)?,
            ("error", _) => return Err(say!("error_directive", text = spell(rest)).at(position)),
            ("pragma", _) => {}
            ("version", _) if !first || position.line != 1 => {
                return Err(say!("version_not_first").at(position));
            }
            ("version", _) if spell(rest) == "300 es" => self.has_version = true,
            ("version", _) => return Err(say!("version_unknown").at(position)),
            ("extension", [extension, colon, behaviour])
                if extension.kind == Kind::Name && colon.is(":") && !self.had_code =>
            {
                match &*behaviour.text {
                    "require" => {
                        return Err(say!("extension_unknown", name = extension.text).at(position));
                    }
                    "enable" if !extension.is("all") => {}
                    "warn" | "disable" => {}
                    _ => return Err(malformed()),
                }
            }
            ("line", [.., last]) => {
                let next_line = last.position.line.wrapping_sub(self.line_offset).wrapping_add(1);
                let values = self.values(position, rest, 2)?;
                self.line_offset = (values[0] as u32).wrapping_sub(next_line);
                self.file = values.get(1).map_or(self.file, |&file| file as u32);
            }
            ("define" | "undef" | "extension" | "line", _) => return Err(malformed()),
            _ => return Err(say!("directive_unknown", name).at(position)),
        }
        Ok(())
    }

    fn holds(&mut self, word: &Token, rest: &[Token]) -> Result<bool> {
        match (&*word.text, rest) {
            ("if" | "elif", _) => Ok(self.values(word.position, rest, 1)?[0] != 0),
            (directive, [name]) if name.kind == Kind::Name => {
                Ok(self.macros.is_defined(name) == (directive == "ifdef"))
            }
            (name, _) => Err(say!("directive_form", name).at(word.position)),
        }
    }

    /// One expression, or up to `most` of them.
    fn values(&mut self, position: Position, tokens: &[Token], most: usize) -> Result<Vec<i32>> {
        let tokens = self.macros.expand(tokens.to_vec(), true)?;
        let mut condition = Condition { rest: &tokens, macros: &self.macros, position };
        let mut values = vec![condition.value()?];
        while !condition.rest.is_empty() {
            if values.len() == most {
                return Err(condition.malformed());
            }
            values.push(condition.value()?);
        }
        Ok(values)
    }
}
