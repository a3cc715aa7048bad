//! The compiled form of a shader.
//!
//! GLSL has no recursion, so every variable and every intermediate result can have one fixed
//! address. An instruction names its operands by address, and works on a whole vector at once.

use crate::builtins::{Componentwise, Whole};
use crate::message::Position;
use crate::trace::Site;
use crate::types::Sampler;
use crate::word::Word;

pub type Address = u32;

/// The operands of an instruction that works component by component. One with a `stride` of 0
/// is a scalar, which meets every component of the others.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub to: Address,
    pub from: [Address; 3],
    pub stride: [u8; 3],
    pub count: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lookup {
    /// The mip level follows from the coordinates' derivatives, plus a bias.
    Gradients,
    Level,
    Fetch,
    Size,
}

/// Where the arguments of a texture read stand, from the start of their block.
pub mod lookup {
    pub const TEXTURE: u32 = 0;
    pub const COORDINATES: u32 = 1;
    pub const LEVEL: u32 = 5;
    pub const DX: u32 = 6;
    pub const DY: u32 = 9;
    pub const OFFSET: u32 = 12;
    pub const WORDS: u32 = 15;
}

#[derive(Clone, Copy)]
pub enum Instruction {
    Copy {
        to: Address,
        from: Address,
        count: u32,
    },
    Fill {
        to: Address,
        value: Word,
        count: u32,
    },
    /// Reads a swizzle.
    Gather {
        to: Address,
        from: Address,
        picks: [u8; 4],
        count: u8,
    },
    /// Writes a swizzle.
    Scatter {
        to: Address,
        from: Address,
        picks: [u8; 4],
        count: u8,
    },
    /// Finds how far an element lies into its variable: `offset` + `index` × `stride`.
    Index {
        to: Address,
        offset: Address,
        index: Address,
        stride: u32,
        length: u32,
    },
    Load {
        to: Address,
        from: Address,
        offset: Address,
        count: u32,
    },
    Store {
        to: Address,
        from: Address,
        offset: Address,
        count: u32,
    },

    // The commonest arithmetic on floats is spared the call through a pointer.
    Add(Lanes),
    Subtract(Lanes),
    Multiply(Lanes),
    Each(&'static Componentwise, Lanes),
    /// `size` is the number of components of the first operand; `count`, of the result.
    Whole {
        function: Whole,
        to: Address,
        from: [Address; 3],
        size: u8,
        count: u8,
    },
    /// `sizes` holds the rows of `a`, its columns, and the columns of `b`.
    MatrixProduct {
        to: Address,
        a: Address,
        b: Address,
        sizes: [u8; 3],
    },
    /// Clears `to` if the two differ.
    Compare {
        to: Address,
        a: Address,
        b: Address,
        count: u32,
        floats: bool,
    },

    Jump(u32),
    JumpIf {
        condition: Address,
        is: bool,
        target: u32,
    },
    /// The last instruction of a loop whose code begins at `start`. It counts the rounds.
    Repeat {
        start: u32,
        target: u32,
        rounds: Address,
    },
    Call(u32),
    Return,
    Discard,

    /// Waits for the rest of the quad. `implicit` marks the derivatives of a texture read.
    Derive {
        dx: Address,
        dy: Address,
        from: Address,
        count: u8,
        implicit: bool,
    },
    Sample {
        to: Address,
        block: Address,
        sampler: Sampler,
        lookup: Lookup,
    },
    /// Reports a read of a variable that has no value yet. `marks` are 1 for each word that has.
    CheckSet {
        marks: Address,
        count: u32,
        all: bool,
        name: u32,
    },
    Trace(u32),
}

#[derive(Clone, Default)]
pub struct Program {
    pub code: Vec<Instruction>,
    /// Where each instruction came from.
    pub positions: Vec<Position>,
    /// The memory at the start, with the constants in it.
    pub memory: Vec<Word>,
    /// Where each function's code starts, once it has a body.
    pub entries: Vec<Option<u32>>,
    /// Where the code starts that sets the global variables afresh.
    pub start_up: u32,
    pub names: Vec<String>,
    pub sites: Vec<Site>,
}
