//! One function of a shader, compiled once and then called with words, as often as is wanted.

use crate::code::{Address, Program};
use crate::compiler::Direction;
use crate::message::{Position, Result};
use crate::run::sampling::Unbound;
use crate::run::{Ending, Invocation};
use crate::types::Type;
use crate::word::Word;

/// A function that has a body.
#[derive(Clone, Debug)]
pub struct Declaration {
    pub name: String,
    pub position: Position,
    pub result: Type,
    pub parameters: Vec<Parameter>,
    pub(crate) index: usize,
    pub(crate) entry: u32,
    pub(crate) result_at: Address,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
    pub direction: Direction,
    pub(crate) at: Address,
}

pub struct Callable {
    program: Program,
    entry: u32,
    steps: i64,
    /// The address of each word that goes in, and of each that comes out.
    inputs: Vec<Address>,
    outputs: Vec<Address>,
    last: Invocation,
}

impl Callable {
    pub(crate) fn new(program: &Program, function: &Declaration, steps: i64) -> Self {
        let all_but = |direction| {
            let parameters = function.parameters.iter().filter(move |it| it.direction != direction);
            parameters.flat_map(|it| it.at..it.at + it.ty.size())
        };
        let result = function.result_at..function.result_at + function.result.size();
        Self {
            program: program.clone(),
            entry: function.entry,
            steps,
            inputs: all_but(Direction::Out).collect(),
            outputs: result.chain(all_but(Direction::In)).collect(),
            last: Invocation::new(program, function.entry),
        }
    }

    /// The words of the `in` and `inout` parameters.
    pub fn input_words(&self) -> usize {
        self.inputs.len()
    }

    /// The words of the result, and then of the `out` and `inout` parameters.
    pub fn output_words(&self) -> usize {
        self.outputs.len()
    }

    /// Each call starts from fresh globals, and sees every texture as black.
    pub fn call(&mut self, inputs: &[Word], outputs: &mut [Word]) -> Result<Ending> {
        let run = &mut self.last;
        run.restart(&self.program, self.entry, self.steps);
        for (&at, &word) in self.inputs.iter().zip(inputs) {
            run.memory[at as usize] = word;
        }
        let ending = run.finish(&self.program, &mut Unbound)?;
        for (&at, word) in self.outputs.iter().zip(outputs) {
            *word = run.memory[at as usize];
        }
        Ok(ending)
    }

    /// The last call, with its undefined results and its trace.
    pub fn last(&self) -> &Invocation {
        &self.last
    }

    pub fn steps_taken(&self) -> i64 {
        self.steps - self.last.steps_left
    }
}
