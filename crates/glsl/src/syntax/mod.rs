//! From text to a syntax tree.
//!
//! The parser is `glsl-lang`'s. The lexer and the preprocessor are ours, because that crate's
//! cannot be given a limit, and ten short macros can expand to more tokens than fit in memory.

mod condition;
mod directives;
mod lexer;
mod macros;
mod nesting;
mod parser;
mod words;

pub use directives::Preprocessor;
pub use lexer::{Kind, Token, lex};
pub use parser::{Span, Spanned, parse};

/// The tokens as source again, with a space wherever the source had any.
pub fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.spaced && !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&token.text);
    }
    text
}
