//! The whole-number expressions of `#if` and `#line`.

use super::lexer::{Kind, Token};
use super::macros::Macros;
use super::words::integer;
use crate::limits;
use crate::message::{Position, Problem, Result};

/// From the loosest binding to the tightest.
const OPERATORS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

pub struct Condition<'a> {
    pub rest: &'a [Token],
    pub macros: &'a Macros,
    pub position: Position,
}

fn apply(operator: &str, a: i32, b: i32) -> Option<i32> {
    Some(match operator {
        "||" => (a != 0 || b != 0).into(),
        "&&" => (a != 0 && b != 0).into(),
        "|" => a | b,
        "^" => a ^ b,
        "&" => a & b,
        "==" => (a == b).into(),
        "!=" => (a != b).into(),
        "<" => (a < b).into(),
        ">" => (a > b).into(),
        "<=" => (a <= b).into(),
        ">=" => (a >= b).into(),
        "<<" => a.checked_shl(b as u32)?,
        ">>" => a.checked_shr(b as u32)?,
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        "/" => a.checked_div(b)?,
        _ => a.checked_rem(b)?,
    })
}

impl<'a> Condition<'a> {
    pub fn value(&mut self) -> Result<i32> {
        self.binary(0, true, 0)
    }

    pub fn malformed(&self) -> Box<Problem> {
        say!("directive_expression").at(self.position)
    }

    fn take(&mut self, wanted: impl Fn(&Token) -> bool) -> Option<&'a Token> {
        let (first, rest) = self.rest.split_first().filter(|(first, _)| wanted(first))?;
        self.rest = rest;
        Some(first)
    }

    fn close(&mut self) -> Result<()> {
        self.take(|token| token.is(")")).map(|_| ()).ok_or_else(|| self.malformed())
    }

    /// Where `counts` is false, `&&` or `||` has settled the answer, and only the grammar matters.
    fn binary(&mut self, loosest: usize, counts: bool, depth: usize) -> Result<i32> {
        let level = |token: &Token| OPERATORS.iter().position(|all| all.contains(&&*token.text));
        let mut left = self.unary(counts, depth)?;
        while let Some(operator) = self.take(|token| level(token) >= Some(loosest)) {
            let settled = operator.is(if left == 0 { "&&" } else { "||" });
            let tighter = level(operator).map_or(0, |level| level + 1);
            let right = self.binary(tighter, counts && !settled, depth + 1)?;
            left = match apply(&operator.text, left, right) {
                None if counts => return Err(self.malformed()),
                value => value.unwrap_or(0),
            };
        }
        Ok(left)
    }

    fn unary(&mut self, counts: bool, depth: usize) -> Result<i32> {
        if depth > limits::NESTING {
            return Err(say!("nested_too_deep", limit = limits::NESTING).at(self.position));
        }
        let token = self.take(|_| true).ok_or_else(|| self.malformed())?;
        Ok(match (token.kind, &*token.text) {
            (_, "+") => self.unary(counts, depth + 1)?,
            (_, "-") => self.unary(counts, depth + 1)?.wrapping_neg(),
            (_, "~") => !self.unary(counts, depth + 1)?,
            (_, "!") => (self.unary(counts, depth + 1)? == 0).into(),
            (_, "(") => {
                let value = self.binary(0, counts, depth + 1)?;
                self.close()?;
                value
            }
            (_, "defined") => {
                let bracketed = self.take(|token| token.is("(")).is_some();
                let name = self.take(|token| token.kind == Kind::Name);
                let name = name.ok_or_else(|| self.malformed())?;
                if bracketed {
                    self.close()?;
                }
                self.macros.is_defined(name).into()
            }
            (Kind::Name, name) if counts => {
                return Err(say!("macro_unknown", name).at(token.position));
            }
            (Kind::Name, _) => 0,
            (_, text) => {
                let digits = text.strip_suffix(['u', 'U']).unwrap_or(text);
                integer(digits).ok_or_else(|| self.malformed())? as i32
            }
        })
    }
}
