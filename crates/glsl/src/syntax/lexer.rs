//! Cuts source into lines of tokens, without its comments.

use std::rc::Rc;

use crate::limits;
use crate::message::{Position, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// An operator, a bracket, or a character that GLSL has no use for.
    Symbol,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: Rc<str>,
    pub position: Position,
    /// Whether a space comes before it, which tells `#define F(x)` from `#define F (x)`.
    pub spaced: bool,
    /// Whether it names a macro from inside that same macro, and so must never be expanded.
    pub inert: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        &*self.text == text
    }
}

const LONG_SYMBOLS: [&str; 21] = [
    "<<=", ">>=", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "^^", "+=", "-=",
    "*=", "/=", "%=", "&=", "|=", "^=",
];

/// The characters with their places. Every kind of line break becomes `\n`, and a backslash
/// before one joins the two lines.
fn characters(source: &str) -> (Vec<char>, Vec<Position>) {
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let (mut characters, mut positions) = (Vec::new(), Vec::new());
    for (text, line) in source.split_inclusive('\n').zip(1..) {
        for (character, column) in text.strip_suffix("\\\n").unwrap_or(text).chars().zip(1..) {
            characters.push(character);
            positions.push(Position { file: 0, line, column });
        }
    }
    (characters, positions)
}

fn is_word_part(character: &char) -> bool {
    character.is_ascii_alphanumeric() || *character == '_'
}

/// Takes in all that looks like part of a number, so that `1.0.0` is refused as a whole.
fn number_length(text: &[char]) -> usize {
    let hexadecimal = matches!(text, ['0', 'x' | 'X', ..]);
    let continues = |&at: &usize| {
        let exponent = !hexadecimal && matches!(text[at - 1..=at], ['e' | 'E', '+' | '-']);
        is_word_part(&text[at]) || text[at] == '.' || exponent
    };
    1 + (1..text.len()).take_while(continues).count()
}

fn first_token(text: &[char]) -> (Kind, usize) {
    match text {
        ['0'..='9', ..] | ['.', '0'..='9', ..] => (Kind::Number, number_length(text)),
        [first, ..] if is_word_part(first) => {
            (Kind::Name, text.iter().take_while(|each| is_word_part(each)).count())
        }
        _ => {
            let starts = |symbol: &&str| symbol.chars().eq(text.iter().copied().take(symbol.len()));
            (Kind::Symbol, LONG_SYMBOLS.into_iter().find(starts).map_or(1, str::len))
        }
    }
}

/// The lines that hold tokens. A comment that spans lines does not end one.
pub fn lex(source: &str) -> Result<Vec<Vec<Token>>> {
    if source.len() > limits::SOURCE_BYTES {
        let start = Position { file: 0, line: 1, column: 1 };
        return Err(say!("source_too_long", limit = limits::SOURCE_BYTES / 1024).at(start));
    }
    let (characters, positions) = characters(source);
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    let (mut at, mut token_end) = (0, usize::MAX);
    while at < characters.len() {
        let rest = &characters[at..];
        at += match rest {
            ['\n', ..] if !line.is_empty() => {
                lines.push(std::mem::take(&mut line));
                1
            }
            [' ' | '\t' | '\n' | '\u{b}' | '\u{c}', ..] => 1,
            ['/', '/', ..] => rest.iter().take_while(|&&each| each != '\n').count(),
            ['/', '*', comment @ ..] => {
                let end = comment.windows(2).position(|pair| pair == ['*', '/']);
                end.ok_or_else(|| say!("comment_not_closed").at(positions[at]))? + 4
            }
            _ => {
                let (kind, length) = first_token(rest);
                let text = rest[..length].iter().collect::<String>().into();
                let spaced = token_end != at;
                line.push(Token { kind, text, position: positions[at], spaced, inert: false });
                token_end = at + length;
                length
            }
        };
    }
    lines.extend((!line.is_empty()).then_some(line));
    Ok(lines)
}
