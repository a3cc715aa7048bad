//! Pairs the brackets, and bounds the depth of the syntax tree before it is built: a tree that
//! is too deep would overflow the stack even in being thrown away.

use super::lexer::{Kind, Token};
use crate::limits;
use crate::message::Result;

/// What stands between two brackets.
#[derive(Default)]
struct Level {
    open: usize,
    /// Whether its commas part arguments, which stand side by side and not inside each other.
    is_list: bool,
    /// The operators of the statement or argument being read. Each can deepen the tree by one.
    operators: usize,
    /// The `do`s of that statement, which go on after a semicolon.
    open_dos: usize,
    deepest_inside: usize,
    deepest_finished: usize,
}

impl Level {
    fn depth(&self) -> usize {
        self.deepest_finished.max(self.operators + self.deepest_inside)
    }

    fn finish_item(&mut self) {
        self.deepest_finished = self.depth();
        (self.operators, self.open_dos, self.deepest_inside) = (0, 0, 0);
    }
}

fn closer(open: &str) -> &'static str {
    match open {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}

/// For each bracket, the index of its partner.
pub fn pair_brackets(tokens: &[Token]) -> Result<Vec<usize>> {
    let mut partners = vec![0; tokens.len()];
    let (mut outer, mut level) = (Vec::new(), Level::default());
    let unclosed = |open: &Token| {
        say!("not_closed", open = open.text, close = closer(&open.text)).at(open.position)
    };
    for (index, token) in tokens.iter().enumerate() {
        let next_is = |text| tokens.get(index + 1).is_some_and(|next: &Token| next.is(text));
        match &*token.text {
            "(" | "[" | "{" => {
                let is_callee = |name: &Token| match &*name.text {
                    "if" | "else" | "for" | "while" | "do" | "switch" | "case" | "return" => false,
                    text => name.kind == Kind::Name || text == "]",
                };
                let is_list = token.is("(") && tokens[..index].last().is_some_and(is_callee);
                level.operators += 1;
                let inner = Level { open: index, is_list, ..Level::default() };
                outer.push(std::mem::replace(&mut level, inner));
            }
            text @ (")" | "]" | "}") => {
                let unopened = || say!("not_opened", close = text).at(token.position);
                let inner = std::mem::replace(&mut level, outer.pop().ok_or_else(unopened)?);
                if closer(&tokens[inner.open].text) != text {
                    let open = &tokens[inner.open];
                    return Err(if open.is("{") { unopened() } else { unclosed(open) });
                }
                (partners[inner.open], partners[index]) = (index, inner.open);
                level.deepest_inside = level.deepest_inside.max(inner.depth());
            }
            "," if level.is_list => level.finish_item(),
            "do" => (level.operators, level.open_dos) = (level.operators + 1, level.open_dos + 1),
            "else" => level.operators += 1,
            text => level.operators += usize::from(token.kind == Kind::Symbol && text != ";"),
        }
        if level.depth() + outer.len() > limits::NESTING {
            return Err(say!("nested_too_deep", limit = limits::NESTING).at(token.position));
        }
        let continues = next_is("else") || (level.open_dos > 0 && next_is("while"));
        if (token.is(";") || token.is("}")) && !continues {
            level.finish_item();
        }
    }
    if outer.is_empty() { Ok(partners) } else { Err(unclosed(&tokens[level.open])) }
}
