//! The inner loop: every instruction that needs nothing but the memory.

use super::Invocation;
use crate::code::{Instruction, Lanes};
use crate::word::Word;

#[inline(always)]
fn copy(memory: &mut [Word], to: u32, from: u32, count: u32) {
    let (to, from) = (to as usize, from as usize);
    // In WebAssembly a block copy costs more than a few words do.
    match count {
        1 => memory[to] = memory[from],
        2 => copy_exactly::<2>(memory, to, from),
        3 => copy_exactly::<3>(memory, to, from),
        4 => copy_exactly::<4>(memory, to, from),
        _ => memory.copy_within(from..from + count as usize, to),
    }
}

#[inline(always)]
fn copy_exactly<const COUNT: usize>(memory: &mut [Word], to: usize, from: usize) {
    memory.copy_within(from..from + COUNT, to);
}

#[inline(always)]
fn floats(memory: &mut [Word], lanes: &Lanes, operation: impl Fn(f32, f32) -> f32) {
    let [mut a, mut b, _] = lanes.from.map(|at| at as usize);
    let to = lanes.to as usize;
    for to in to..to + usize::from(lanes.count) {
        memory[to] = operation(memory[a].float(), memory[b].float()).into();
        (a, b) = (a + usize::from(lanes.stride[0]), b + usize::from(lanes.stride[1]));
    }
}

impl Lanes {
    #[inline(always)]
    pub(super) fn operands(&self, memory: &[Word], lane: u8) -> [Word; 3] {
        let operand = |n: usize| memory[self.from[n] as usize + usize::from(lane * self.stride[n])];
        [operand(0), operand(1), operand(2)]
    }
}

/// A result always lies after its operands, since it was given its memory later.
#[inline(always)]
pub(super) fn split(
    memory: &mut [Word],
    to: u32,
    from: [u32; 3],
    size: u8,
    count: u8,
) -> ([&[Word]; 3], &mut [Word]) {
    let (before, result) = memory.split_at_mut(to as usize);
    let (a, b, c) =
        (&before[from[0] as usize..], &before[from[1] as usize..], &before[from[2] as usize..]);
    ([&a[..size.into()], b, c], &mut result[..count.into()])
}

fn matrix_product(memory: &mut [Word], to: u32, a: u32, b: u32, sizes: [u8; 3]) {
    let [rows, inner, columns] = sizes.map(usize::from);
    let (to, a, b) = (to as usize, a as usize, b as usize);
    for column in 0..columns {
        for row in 0..rows {
            let term = |k: usize| {
                memory[a + k * rows + row].float() * memory[b + column * inner + k].float()
            };
            memory[to + column * rows + row] =
                (1..inner).fold(term(0), |sum, k| sum + term(k)).into();
        }
    }
}

impl Invocation {
    /// Stops at an instruction that needs more, or has something to report, or when the steps
    /// have run out.
    pub(super) fn run_plain(&mut self, code: &[Instruction]) {
        let (memory, mut next, mut steps) = (&mut self.memory[..], self.next, self.steps_left);
        loop {
            steps -= 1;
            match code[next] {
                Instruction::Copy { to, from, count } => {
                    steps -= i64::from(count / 8);
                    copy(memory, to, from, count);
                }
                Instruction::Fill { to, value, count } => {
                    steps -= i64::from(count / 8);
                    memory[to as usize..][..count as usize].fill(value);
                }
                Instruction::Gather { to, from, picks, count } => {
                    for (to, pick) in (to as usize..).zip(&picks[..count.into()]) {
                        memory[to] = memory[from as usize + usize::from(*pick)];
                    }
                }
                Instruction::Scatter { to, from, picks, count } => {
                    let mut words = [Word(0); 4];
                    words[..count.into()].copy_from_slice(&memory[from as usize..][..count.into()]);
                    for (pick, word) in picks[..count.into()].iter().zip(words) {
                        memory[to as usize + usize::from(*pick)] = word;
                    }
                }
                Instruction::Index { to, offset, index, stride, length } => {
                    let index = memory[index as usize].0;
                    if index >= length {
                        break;
                    }
                    memory[to as usize] = Word(memory[offset as usize].0 + index * stride);
                }
                Instruction::Load { to, from, offset, count } => {
                    steps -= i64::from(count / 8);
                    copy(memory, to, from + memory[offset as usize].0, count);
                }
                Instruction::Store { to, from, offset, count } => {
                    steps -= i64::from(count / 8);
                    copy(memory, to + memory[offset as usize].0, from, count);
                }
                Instruction::Add(ref lanes) => floats(memory, lanes, |a, b| a + b),
                Instruction::Subtract(ref lanes) => floats(memory, lanes, |a, b| a - b),
                Instruction::Multiply(ref lanes) => floats(memory, lanes, |a, b| a * b),
                Instruction::Each(function, ref lanes) => {
                    let mut undefined = false;
                    for lane in 0..lanes.count {
                        let [a, b, c] = lanes.operands(memory, lane);
                        memory[lanes.to as usize + usize::from(lane)] = (function.apply)(a, b, c);
                        undefined |= function.undefined.is_some_and(|(_, test)| test(a, b, c));
                    }
                    if undefined {
                        break;
                    }
                }
                Instruction::Whole { function, to, from, size, count } => {
                    // The inverse of a matrix is many steps' work.
                    steps -= i64::from(size / 8) * i64::from(count) * 2;
                    let (operands, result) = split(memory, to, from, size, count);
                    if function(operands, result).is_some() {
                        break;
                    }
                }
                Instruction::MatrixProduct { to, a, b, sizes } => {
                    matrix_product(memory, to, a, b, sizes)
                }
                Instruction::Compare { to, a, b, count, floats } => {
                    steps -= i64::from(count / 8);
                    let mut pairs =
                        memory[a as usize..][..count as usize].iter().zip(&memory[b as usize..]);
                    if !pairs.all(|(a, b)| if floats { a.float() == b.float() } else { a == b }) {
                        memory[to as usize] = false.into();
                    }
                }
                Instruction::CheckSet { marks, count, all, .. } => {
                    steps -= i64::from(count / 8);
                    let marks = &memory[marks as usize..][..count as usize];
                    if if all { marks.contains(&Word(0)) } else { !marks.contains(&Word(1)) } {
                        break;
                    }
                }
                Instruction::JumpIf { condition, is, .. }
                    if memory[condition as usize].truth() != is => {}
                Instruction::Jump(target) | Instruction::JumpIf { target, .. } => {
                    next = target as usize;
                    continue;
                }
                Instruction::Repeat { target, rounds, .. } if steps >= 0 => {
                    memory[rounds as usize].0 += 1;
                    next = target as usize;
                    continue;
                }
                _ => break,
            }
            next += 1;
        }
        (self.next, self.steps_left) = (next, steps);
    }
}
