//! Hands tokens to `glsl-lang`'s parser. A token's offset is its index, so the span of every node
//! is a range of tokens.

use std::fmt;

use glsl_lang::ast::TranslationUnit;
use glsl_lang::lexer::{HasLexerError, Token as Word};
use glsl_lang::parse::{HasParser, LangParser, ParseContext};
use lang_util::error::{LexicalError, error_location};
use lang_util::node::{Node, NodeContent};
use lang_util::position::LexerPosition;
use lang_util::{FileId, TextSize};

use super::lexer::{Kind, Token};
use super::nesting::pair_brackets;
use super::words::classify;
use crate::message::{Problem, Result};

/// A range of tokens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

pub trait Spanned {
    fn span(&self) -> Span;
}

impl Spanned for Span {
    fn span(&self) -> Span {
        *self
    }
}

impl<T: NodeContent> Spanned for Node<T> {
    fn span(&self) -> Span {
        let range = self.span.map(|span| span.range()).unwrap_or_default();
        Span { start: range.start().into(), end: range.end().into() }
    }
}

/// The parser's input. Every token has been checked by now, so it has no errors to give.
struct Words(std::vec::IntoIter<Word>, u32);

#[derive(Debug, PartialEq)]
enum NoError {}

impl fmt::Display for NoError {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for NoError {}

impl LexicalError for NoError {
    fn location(&self) -> (LexerPosition, TextSize) {
        match *self {}
    }
}

impl HasLexerError for Words {
    type Error = NoError;
}

impl Iterator for Words {
    type Item = std::result::Result<(LexerPosition, Word, LexerPosition), NoError>;

    fn next(&mut self) -> Option<Self::Item> {
        let at = |index: u32| LexerPosition::new(FileId::new(0), index.into());
        self.1 += 1;
        Some(Ok((at(self.1 - 1), self.0.next()?, at(self.1))))
    }
}

/// Finds the names of structs by where they stand, so that the parser needs no table of scopes.
fn mark_struct_names(words: &mut [Word], partners: &[usize]) {
    use Word::*;
    let mut parameters = 0..0;
    for index in 0..words.len() {
        let Identifier(name) = &words[index] else { continue };
        let is_array = words.get(index + 1) == Some(&LeftBracket);
        let after = if is_array { partners[index + 1] + 1 } else { index + 1 };
        let before = index.checked_sub(1).map(|before| &words[before]);
        let follows_type = matches!(before, Some(TypeName(_) | Void | RightBracket));
        let is_type = match words.get(after) {
            _ if matches!(before, Some(Dot | Struct)) => false,
            Some(LeftParen) if follows_type => {
                parameters = after..partners[after];
                false
            }
            _ if follows_type => false,
            Some(Identifier(_)) => true,
            Some(LeftParen) => is_array,
            Some(Comma | RightParen) => parameters.contains(&index) && before != Some(&LeftBracket),
            _ => false,
        };
        if is_type {
            words[index] = TypeName(name.clone());
        }
    }
}

/// The first token that desktop GLSL's grammar allows and this one does not.
fn desktop_only(tokens: &[Token], partners: &[usize]) -> Option<usize> {
    let mut depth = 0;
    (0..tokens.len()).find(|&index| {
        let (token, before) = (&tokens[index], index.checked_sub(1).map(|at| &*tokens[at].text));
        depth += i32::from(token.is("{")) - i32::from(token.is("}"));
        let ends_function = || tokens[..partners[index - 1]].last().is_some_and(|it| it.is(")"));
        let is_spare =
            matches!(before, None | Some(";")) || (before == Some("}") && ends_function());
        matches!((before, &*token.text), (Some("("), ",") | (Some("="), "{"))
            || (depth == 0 && token.is(";") && is_spare)
    })
}

/// The parser knows only which token it cannot take. The usual cause lies just before it.
fn syntax_error(tokens: &[Token], partners: &[usize], index: usize) -> Box<Problem> {
    let ends_value = |token: &Token| token.kind != Kind::Symbol || token.is(")") || token.is("]");
    let starts_statement = |token: &Token| token.kind == Kind::Name || token.is("}");
    let in_brackets = (0..index).any(|at| tokens[at].is("(") && partners[at] >= index);
    // A name that follows a value was taken for a declaration's, so the parser ran one token on.
    for at in (1..=index.min(tokens.len())).rev().take(2).filter(|_| !in_brackets) {
        let (last, next) = (&tokens[at - 1], tokens.get(at));
        let new_line = |next: &Token| next.position.line != last.position.line || next.is("}");
        let ended = ends_value(last) || last.is("++") || last.is("--") || last.is("}");
        if ended
            && (at == index || !last.is("}"))
            && next.is_none_or(|next| new_line(next) && starts_statement(next))
        {
            return say!("missing_semicolon", after = last.text).at(last.position);
        }
    }
    match tokens.get(index) {
        Some(token) => say!("unexpected", text = token.text).at(token.position),
        None => say!("unexpected_end").at(tokens[tokens.len() - 1].position),
    }
}

/// Parses the tokens from `start` on.
pub fn parse(all: &[Token], start: usize) -> Result<TranslationUnit> {
    let tokens = &all[start..];
    let mut words = tokens.iter().map(classify).collect::<Result<Vec<Word>>>()?;
    let partners = pair_brackets(tokens)?;
    mark_struct_names(&mut words, &partners);
    if let Some(index) = desktop_only(tokens, &partners) {
        let token = &tokens[index];
        let message = if token.is("{") {
            say!("braces_as_value")
        } else {
            say!("unexpected", text = token.text)
        };
        return Err(message.at(token.position));
    }
    let parser = <TranslationUnit as HasParser>::Parser::new();
    let mut input = Words(words.into_iter(), start as u32);
    LangParser::parse(&parser, ParseContext::default(), &mut input).map_err(|error| {
        let index = usize::from(error_location(&error).1.start()).saturating_sub(start);
        syntax_error(tokens, &partners, index)
    })
}
