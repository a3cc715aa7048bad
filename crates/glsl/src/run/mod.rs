//! The machine that carries out compiled code.

mod arithmetic;
pub mod quad;
mod reports;
pub mod sampling;

use crate::code::{Instruction, Program};
use crate::message::{Position, Problem, Result};
use crate::trace::Event;
use crate::word::Word;
use crate::{Variable, limits};
use sampling::{Tap, Textures};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Returned,
    Discarded,
}

/// One run of a shader: for one vertex, one fragment or one expression.
#[derive(Clone)]
pub struct Invocation {
    pub(crate) memory: Vec<Word>,
    pub(crate) steps_left: i64,
    /// The steps that it had at the start.
    budget: i64,
    next: usize,
    /// Where each call in progress will return to.
    calls: Vec<usize>,
    /// Whether it only keeps a neighbour company, for the sake of derivatives.
    is_helper: bool,
    /// Whether the last derivative was taken without a neighbour.
    derived_alone: bool,
    /// The undefined results, the first from each place.
    pub undefined: Vec<Problem>,
    pub events: Vec<Event>,
    /// Whether the run went on after the trace was full.
    pub trace_is_cut: bool,
    traced_words: usize,
    pending_taps: Vec<Tap>,
    pending_undefined: Vec<Problem>,
}

impl Invocation {
    pub(crate) fn over(memory: Vec<Word>, start: u32, steps_left: i64) -> Self {
        Self {
            memory,
            steps_left,
            budget: limits::STEPS,
            next: start as usize,
            calls: Vec::new(),
            is_helper: false,
            derived_alone: false,
            undefined: Vec::new(),
            events: Vec::new(),
            trace_is_cut: false,
            traced_words: 0,
            pending_taps: Vec::new(),
            pending_undefined: Vec::new(),
        }
    }

    /// With fresh globals, and about to run the code at `start`.
    pub(crate) fn new(program: &Program, start: u32) -> Self {
        let mut invocation = Self::over(program.memory.clone(), program.start_up, limits::STEPS);
        invocation.calls.push(start as usize);
        invocation
    }

    /// The same again without a new memory: code sets each variable before it can be read.
    pub(crate) fn restart(&mut self, program: &Program, start: u32, steps: i64) {
        let (memory, mut calls) =
            (std::mem::take(&mut self.memory), std::mem::take(&mut self.calls));
        calls.clear();
        calls.push(start as usize);
        *self = Self { calls, budget: steps, ..Self::over(memory, program.start_up, steps) };
    }

    pub(crate) fn position(&self, program: &Program) -> Position {
        program.positions[self.next]
    }

    pub fn get(&self, variable: &Variable) -> &[Word] {
        &self.memory[variable.at as usize..][..variable.ty.size() as usize]
    }

    /// Sets as many of an input's or a uniform's words as are given.
    pub fn set(&mut self, variable: &Variable, words: impl IntoIterator<Item = Word>) {
        let slots = &mut self.memory[variable.at as usize..][..variable.ty.size() as usize];
        slots.iter_mut().zip(words).for_each(|(slot, word)| *slot = word);
    }

    /// Runs to the end with no neighbours, so that every derivative is 0.
    pub(crate) fn finish(
        &mut self,
        program: &Program,
        textures: &mut dyn Textures,
    ) -> Result<Ending> {
        loop {
            match self.resume(program, textures)? {
                Some(ending) => return Ok(ending),
                None => self.derive(program, [None, None]),
            }
        }
    }

    /// Runs to the end, or to just before a derivative, where it gives `None`.
    fn resume(&mut self, program: &Program, textures: &mut dyn Textures) -> Result<Option<Ending>> {
        loop {
            self.run_plain(&program.code);
            if self.steps_left < 0 {
                return Err(self.out_of_steps(program));
            }
            match program.code[self.next] {
                Instruction::Call(function) => {
                    self.calls.push(self.next + 1);
                    self.next =
                        program.entries[function as usize].unwrap_or(program.start_up) as usize;
                    continue;
                }
                Instruction::Return => match self.calls.pop() {
                    Some(next) => {
                        self.next = next;
                        continue;
                    }
                    None => return Ok(Some(Ending::Returned)),
                },
                // A GPU keeps a discarded fragment running while its neighbours need it.
                Instruction::Discard if self.is_helper => {}
                Instruction::Discard => return Ok(Some(Ending::Discarded)),
                Instruction::Derive { .. } => return Ok(None),
                Instruction::Sample { to, block, sampler, lookup } => {
                    self.sample(program, textures, (to, block), sampler, lookup);
                }
                Instruction::Trace(site) => self.record(program, site as usize),
                _ => self.report_instruction(program)?,
            }
            self.next += 1;
        }
    }
}
