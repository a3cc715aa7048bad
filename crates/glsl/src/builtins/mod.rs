//! The built-in functions and operators: their signatures, and what they compute.

pub mod componentwise;
mod signature;
mod table;
pub mod textures;
pub mod whole;

pub use signature::result_type;
pub use table::{Action, BUILTINS, overloads};

use crate::word::Word;

type Test = fn(Word, Word, Word) -> bool;

/// A function that is applied to each component in turn. It ignores the operands it does not have.
pub struct Componentwise {
    pub apply: fn(Word, Word, Word) -> Word,
    /// The key of a message, and the operands for which the language gives no result.
    pub undefined: Option<(&'static str, Test)>,
}

/// A function of whole vectors or matrices. Only the first operand has its true length: the others
/// run on past their end. It returns the key of a message if its result is undefined.
pub type Whole = fn([&[Word]; 3], &mut [Word]) -> Option<&'static str>;

pub fn exists(name: &str) -> bool {
    overloads(name).next().is_some() || textures::Form::named(name).is_some()
}
