//! The record of one run, for the debugger.

use crate::code::Address;
use crate::message::{Position, Problem};
use crate::run::sampling::Tap;
use crate::types::Type;
use crate::watch::Probe;
use crate::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    /// A variable was given a value.
    Value,
    Parameter,
    /// An input of the shader, as `main` begins.
    Input,
    /// The condition of an `if`, a loop or a `switch` was decided.
    Condition,
    Return,
    Call,
    Discard,
    /// A texture was read.
    Texture,
    /// A loop's round begins.
    Round,
    /// A loop has ended.
    LoopEnd,
}

/// A place in the source where the trace takes note.
#[derive(Clone, Debug)]
pub struct Site {
    pub kind: SiteKind,
    pub position: Position,
    pub name: String,
    pub ty: Type,
    pub(crate) at: Address,
    pub(crate) probe: Option<Probe>,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub site: usize,
    /// How many calls deep it happened: 0 is in `main`.
    pub depth: usize,
    pub value: Vec<Word>,
    /// The texels that a texture read blended.
    pub taps: Vec<Tap>,
    /// The undefined results since the event before.
    pub undefined: Vec<Problem>,
}
