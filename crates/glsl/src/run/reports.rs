//! What a run has to tell: its trace, its undefined results and its errors.

use super::Invocation;
use super::arithmetic::split;
use crate::code::{Instruction, Program};
use crate::limits;
use crate::message::{Message, Problem, Result};
use crate::trace::Event;

/// More places than this with undefined results would tell nothing new.
const MOST_REPORTS: usize = 32;
/// Writing a report is this many steps' work.
const REPORT_STEPS: i64 = 50;
/// What an event weighs besides its value, against `limits::TRACE_WORDS`.
const EVENT_WORDS: usize = 8;

impl Invocation {
    pub(super) fn report(&mut self, program: &Program, message: Message) {
        self.steps_left -= REPORT_STEPS;
        let problem = *message.at(program.positions[self.next]);
        for list in [&mut self.undefined, &mut self.pending_undefined] {
            let known = |old: &Problem| {
                old.position == problem.position && old.message.key == problem.message.key
            };
            if list.len() < MOST_REPORTS && !list.iter().any(known) {
                list.push(problem.clone());
            }
        }
    }

    /// Says why the inner loop stopped at this instruction.
    pub(super) fn report_instruction(&mut self, program: &Program) -> Result<()> {
        let message = match program.code[self.next] {
            Instruction::Index { index, length, .. } => {
                let message = say!(
                    "index_range",
                    index = self.memory[index as usize].int(),
                    length,
                    last = length - 1
                );
                return Err(message.at(program.positions[self.next]));
            }
            Instruction::CheckSet { name, .. } => {
                Some(say!("undefined_unset", name = program.names[name as usize]))
            }
            Instruction::Each(function, lanes) => function.undefined.and_then(|(key, test)| {
                let mut operands = (0..lanes.count).map(|lane| lanes.operands(&self.memory, lane));
                let [a, b, _] = operands.find(|&[a, b, c]| test(a, b, c))?;
                // Only the messages about floats show their operands.
                Some(Message::new(
                    key,
                    &[("a", &format!("{:?}", a.float())), ("b", &format!("{:?}", b.float()))],
                ))
            }),
            Instruction::Whole { function, to, from, size, count } => {
                let (operands, result) = split(&mut self.memory, to, from, size, count);
                function(operands, result).map(|key| Message::new(key, &[]))
            }
            _ => None,
        };
        if let Some(message) = message {
            self.report(program, message);
        }
        Ok(())
    }

    /// Blames the loop in progress that has gone round most often.
    pub(super) fn out_of_steps(&self, program: &Program) -> Box<Problem> {
        let mut places = [
            &self.calls.iter().map(|after| after.saturating_sub(1)).collect::<Vec<_>>()[..],
            &[self.next],
        ]
        .concat();
        places.sort_unstable();
        let loops = program.code.iter().enumerate().filter_map(|(end, instruction)| {
            let &Instruction::Repeat { start, rounds, .. } = instruction else { return None };
            let inside = places.get(places.partition_point(|&place| place < start as usize))?;
            (*inside <= end).then_some((self.memory[rounds as usize].0, end))
        });
        match loops.max() {
            Some((rounds, end)) => {
                say!("runaway_loop", rounds, limit = self.budget).at(program.positions[end])
            }
            None => say!("out_of_steps", limit = self.budget).at(program.positions[self.next]),
        }
    }

    pub(super) fn record(&mut self, program: &Program, index: usize) {
        let site = &program.sites[index];
        let (taps, undefined) =
            (std::mem::take(&mut self.pending_taps), std::mem::take(&mut self.pending_undefined));
        if self.is_helper || self.trace_is_cut {
            return;
        }
        let value = self.memory[site.at as usize..][..site.ty.size() as usize].to_vec();
        self.traced_words += EVENT_WORDS * (1 + taps.len() + undefined.len()) + value.len();
        self.trace_is_cut = self.traced_words > limits::TRACE_WORDS;
        self.events.push(Event { site: index, depth: self.calls.len(), value, taps, undefined });
    }
}
