//! Derivatives. A GPU shades fragments in squares of four, and subtracts neighbours.

use super::sampling::Textures;
use super::{Ending, Invocation};
use crate::Shader;
use crate::code::{Instruction, Program};
use crate::message::Result;
use crate::word::Word;

/// The operand of a derivative in two neighbours: the one with the lower coordinate, and the higher.
type Pair = [[Word; 4]; 2];

impl Invocation {
    /// Completes the derivative that the run is waiting at, from a pair along x and one along y.
    pub(super) fn derive(&mut self, program: &Program, pairs: [Option<Pair>; 2]) {
        if let Instruction::Derive { dx, dy, count, implicit, .. } = program.code[self.next] {
            for (to, pair) in [dx, dy].into_iter().zip(pairs) {
                let [low, high] = pair.unwrap_or_default();
                for index in 0..count.into() {
                    self.memory[to as usize + index] =
                        (high[index].float() - low[index].float()).into();
                }
            }
            self.derived_alone = pairs.contains(&None);
            if self.derived_alone && !implicit {
                self.report(program, say!("undefined_derivative"));
            }
        }
        self.steps_left -= 20;
        self.next += 1;
    }

    fn derivative_operand(&self, program: &Program) -> [Word; 4] {
        let mut words = [Word(0); 4];
        if let Instruction::Derive { from, count, .. } = program.code[self.next] {
            words[..count.into()].copy_from_slice(&self.memory[from as usize..][..count.into()]);
        }
        words
    }

    /// How far the run has come. Of two runs, the lesser is the one to let catch up.
    fn progress(&self) -> Vec<usize> {
        [&self.calls[..], &[self.next]].concat()
    }
}

/// Runs the fragment `quad[lane]`, and its neighbours as far as its derivatives need them. The
/// four stand in the order (0, 0), (1, 0), (0, 1), (1, 1).
///
/// GLSL lets a GPU give the whole quad one derivative. `shared_from` is then the lane whose row
/// and column it is taken from.
pub fn run_quad(
    shader: &Shader,
    quad: &mut [Invocation; 4],
    lane: usize,
    shared_from: Option<usize>,
    textures: &mut dyn Textures,
) -> Result<Ending> {
    let program = shader.program();
    for (index, invocation) in quad.iter_mut().enumerate() {
        invocation.is_helper = index != lane;
    }
    let mut ended = [false; 4];
    loop {
        if let Some(ending) = quad[lane].resume(program, textures)? {
            return Ok(ending);
        }
        for helper in (0..4).filter(|&index| index != lane) {
            // What goes wrong in a neighbour is not this fragment's fault.
            ended[helper] =
                ended[helper] || !matches!(quad[helper].resume(program, textures), Ok(None));
        }
        let waiting = [0, 1, 2, 3].map(|index| (!ended[index]).then(|| quad[index].progress()));
        let first = waiting.iter().flatten().min();
        let operands = [0, 1, 2, 3].map(|index| {
            (waiting[index].as_ref() == first).then(|| quad[index].derivative_operand(program))
        });
        for index in (0..4).filter(|&index| operands[index].is_some()) {
            let from = shared_from.unwrap_or(index);
            let pairs = [1, 2].map(|axis| Some([operands[from & !axis]?, operands[from | axis]?]));
            quad[index].steps_left -= quad[index].calls.len() as i64;
            quad[index].derive(program, pairs);
        }
    }
}
