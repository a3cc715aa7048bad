//! `#define`, and the expansion of what it defines.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::lexer::{Kind, Token};
use crate::limits;
use crate::message::Result;

#[derive(PartialEq)]
enum Part {
    /// A token, and whether a space comes before it.
    Text(Kind, Rc<str>, bool),
    Argument(usize),
}

#[derive(PartialEq)]
struct Macro {
    parameters: Option<BTreeMap<Rc<str>, usize>>,
    body: Vec<Part>,
}

/// What is still to be read, last first.
enum Pending {
    Token(Token),
    EndOf(Rc<str>),
}

#[derive(Default)]
pub struct Macros {
    defined: BTreeMap<Rc<str>, Rc<Macro>>,
    expanding: BTreeSet<Rc<str>>,
    /// The tokens read so far, against `limits::TOKENS`.
    pub spent: usize,
}

fn predefined(name: &Token) -> Option<u32> {
    match &*name.text {
        "__LINE__" => Some(name.position.line),
        "__FILE__" => Some(name.position.file),
        "__VERSION__" => Some(300),
        "GL_ES" | "GL_FRAGMENT_PRECISION_HIGH" => Some(1),
        _ => None,
    }
}

fn parameters(name: &Token, list: &[Token]) -> Result<BTreeMap<Rc<str>, usize>> {
    let mut found = BTreeMap::new();
    for parameter in list.split(|token| token.is(",")).filter(|_| !list.is_empty()) {
        let index = found.len();
        match parameter {
            [one] if one.kind == Kind::Name && found.insert(one.text.clone(), index).is_none() => {}
            _ => return Err(say!("macro_parameters", name = name.text).at(name.position)),
        }
    }
    Ok(found)
}

impl Macros {
    pub fn is_defined(&self, name: &Token) -> bool {
        predefined(name).is_some() || self.defined.contains_key(&name.text)
    }

    pub fn define(&mut self, name: &Token, mut rest: &[Token]) -> Result<()> {
        if predefined(name).is_some() || name.text.starts_with("GL_") || name.is("defined") {
            return Err(say!("reserved_name", name = name.text).at(name.position));
        }
        let mut taken = None;
        if rest.first().is_some_and(|token| token.is("(") && !token.spaced) {
            let end = rest.iter().position(|token| token.is(")"));
            let end =
                end.ok_or_else(|| say!("macro_parameters", name = name.text).at(name.position))?;
            taken = Some(parameters(name, &rest[1..end])?);
            rest = &rest[end + 1..];
        }
        let part = |(index, token): (usize, &Token)| match taken
            .as_ref()
            .and_then(|all| all.get(&token.text))
        {
            Some(&argument) => Part::Argument(argument),
            None => Part::Text(token.kind, token.text.clone(), token.spaced && index > 0),
        };
        let body = rest.iter().enumerate().map(part).collect();
        let new = Rc::new(Macro { parameters: taken, body });
        match self.defined.insert(name.text.clone(), new.clone()) {
            Some(old) if old != new => {
                Err(say!("macro_redefined", name = name.text).at(name.position))
            }
            _ => Ok(()),
        }
    }

    pub fn undefine(&mut self, name: &Token) -> Result<()> {
        if predefined(name).is_some() {
            return Err(say!("reserved_name", name = name.text).at(name.position));
        }
        self.defined.remove(&name.text);
        Ok(())
    }

    /// In the condition of an `#if`, the name after `defined` is left as it is.
    pub fn expand(&mut self, tokens: Vec<Token>, in_condition: bool) -> Result<Vec<Token>> {
        self.expanding.clear();
        self.expand_nested(tokens, in_condition, 0)
    }

    fn spend(&mut self, tokens: usize, at: &Token) -> Result<()> {
        self.spent += tokens;
        if self.spent > limits::TOKENS {
            return Err(say!("too_many_tokens", limit = limits::TOKENS).at(at.position));
        }
        Ok(())
    }

    fn next(&mut self, pending: &mut Vec<Pending>) -> Option<Token> {
        loop {
            match pending.pop()? {
                Pending::Token(mut token) => {
                    token.inert |= self.expanding.contains(&token.text);
                    return Some(token);
                }
                Pending::EndOf(name) => self.expanding.remove(&name),
            };
        }
    }

    fn expand_nested(
        &mut self,
        tokens: Vec<Token>,
        in_condition: bool,
        depth: usize,
    ) -> Result<Vec<Token>> {
        let mut pending: Vec<Pending> = tokens.into_iter().rev().map(Pending::Token).collect();
        let mut done: Vec<Token> = Vec::new();
        while let Some(token) = self.next(&mut pending) {
            let asked_about = in_condition
                && done.iter().rev().take(2).find(|t| !t.is("(")).is_some_and(|t| t.is("defined"));
            if token.kind != Kind::Name || token.inert || asked_about {
                done.push(token);
            } else if let Some(value) = predefined(&token) {
                done.push(Token { kind: Kind::Number, text: value.to_string().into(), ..token });
            } else if let Some(definition) = self.defined.get(&token.text).cloned()
                && (definition.parameters.is_none() || self.opens_arguments(&mut pending))
            {
                if depth + self.expanding.len() > limits::DEFINITION_NESTING {
                    let limit = limits::DEFINITION_NESTING;
                    return Err(say!("nested_too_deep", limit).at(token.position));
                }
                let mut arguments = Vec::new();
                if let Some(parameters) = &definition.parameters {
                    for argument in self.arguments(&token, parameters.len(), &mut pending)? {
                        arguments.push(self.expand_nested(argument, in_condition, depth + 1)?);
                    }
                }
                self.substitute(token, &definition, &arguments, &mut pending)?;
            } else {
                done.push(token);
            }
        }
        Ok(done)
    }

    fn opens_arguments(&mut self, pending: &mut Vec<Pending>) -> bool {
        match self.next(pending) {
            Some(token) if token.is("(") => true,
            other => {
                pending.extend(other.map(Pending::Token));
                false
            }
        }
    }

    fn arguments(
        &mut self,
        name: &Token,
        wanted: usize,
        pending: &mut Vec<Pending>,
    ) -> Result<Vec<Vec<Token>>> {
        let (mut all, mut current, mut depth) = (Vec::new(), Vec::new(), 0);
        loop {
            let unclosed = || say!("not_closed", open = "(", close = ")").at(name.position);
            let token = self.next(pending).ok_or_else(unclosed)?;
            self.spend(1, name)?;
            match &*token.text {
                ")" if depth == 0 => break,
                "," if depth == 0 => all.push(std::mem::take(&mut current)),
                text => {
                    depth += i32::from(text == "(") - i32::from(text == ")");
                    current.push(token);
                }
            }
        }
        if wanted > 0 || !all.is_empty() || !current.is_empty() {
            all.push(current);
        }
        if all.len() != wanted {
            let message = say!("argument_count", name = name.text, wanted, got = all.len());
            return Err(message.at(name.position));
        }
        Ok(all)
    }

    /// The body's tokens take the place of the macro's name, so that errors point at its use.
    fn substitute(
        &mut self,
        name: Token,
        definition: &Macro,
        arguments: &[Vec<Token>],
        pending: &mut Vec<Pending>,
    ) -> Result<()> {
        pending.push(Pending::EndOf(name.text.clone()));
        for (index, part) in definition.body.iter().enumerate().rev() {
            match part {
                Part::Text(kind, text, spaced) => {
                    self.spend(1, &name)?;
                    let spaced = if index == 0 { name.spaced } else { *spaced };
                    let token = Token { kind: *kind, text: text.clone(), spaced, ..name };
                    pending.push(Pending::Token(token));
                }
                Part::Argument(argument) => {
                    let tokens = &arguments[*argument];
                    self.spend(1 + tokens.len(), &name)?;
                    pending.extend(tokens.iter().rev().cloned().map(Pending::Token));
                }
            }
        }
        self.expanding.insert(name.text);
        Ok(())
    }
}
