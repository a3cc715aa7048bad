//! Memory, instructions and constants.

use super::Compiler;
use crate::code::{Address, Instruction, Lanes};
use crate::limits;
use crate::message::Result;
use crate::run::Invocation;
use crate::syntax::Spanned;
use crate::trace::{Site, SiteKind};
use crate::types::Type;
use crate::watch::Probe;
use crate::word::Word;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A constant expression: its value is in memory already.
    Constant,
    /// An intermediate result, which nothing else will write.
    Temporary,
    Variable,
}

/// A value that lies in one piece at a known address.
#[derive(Clone)]
pub struct Value {
    pub ty: Type,
    pub at: Address,
    pub origin: Origin,
}

impl Value {
    pub const VOID: Self = Self { ty: Type::Void, at: 0, origin: Origin::Temporary };

    pub fn is_constant(&self) -> bool {
        self.origin == Origin::Constant
    }

    /// For what the language does not count as a constant expression, though its value is known.
    pub fn not_constant(self) -> Self {
        if self.is_constant() { Self { origin: Origin::Variable, ..self } } else { self }
    }
}

impl Compiler {
    pub(super) fn allocate(&mut self, words: u32) -> Result<Address> {
        let at = self.program.memory.len();
        if at + words as usize > limits::MEMORY_WORDS {
            return Err(
                self.error(&self.here, say!("too_much_memory", limit = limits::MEMORY_WORDS))
            );
        }
        self.program.memory.resize(at + words as usize, Word(0));
        Ok(at as Address)
    }

    pub(super) fn temporary(&mut self, ty: Type) -> Result<Value> {
        Ok(Value { at: self.allocate(ty.size())?, ty, origin: Origin::Temporary })
    }

    pub(super) fn constant(&mut self, ty: Type, words: &[Word]) -> Result<Value> {
        let at = self.allocate(ty.size())?;
        self.program.memory[at as usize..].copy_from_slice(words);
        Ok(Value { ty, at, origin: Origin::Constant })
    }

    /// The number that a constant `int` or `uint` holds.
    pub(super) fn whole_number(&self, value: &Value) -> Option<i64> {
        let word = self.program.memory.get(value.at as usize).filter(|_| value.is_constant())?;
        let signed = (value.ty == Type::INT).then_some(word.int().into());
        signed.or((value.ty == Type::UINT).then_some(word.0.into()))
    }

    /// The index that the next instruction will have.
    pub(super) fn label(&self) -> u32 {
        self.program.code.len() as u32
    }

    pub(super) fn emit(&mut self, instruction: Instruction) -> u32 {
        self.program.positions.push(self.position(&self.here));
        self.program.code.push(instruction);
        self.label() - 1
    }

    /// Gives a variable its first value: here, or at the start of each run if it is a global.
    pub(super) fn initialise(&mut self, instruction: Instruction) {
        if self.is_global() {
            self.start_up.push(instruction);
        } else {
            self.emit(instruction);
        }
    }

    pub(super) fn truncate_code(&mut self, length: usize) {
        self.program.code.truncate(length);
        self.program.positions.truncate(length);
    }

    /// A jump whose target `land` gives later.
    pub(super) fn jump(&mut self) -> u32 {
        self.emit(Instruction::Jump(0))
    }

    pub(super) fn jump_if(&mut self, condition: &Value, is: bool) -> u32 {
        self.emit(Instruction::JumpIf { condition: condition.at, is, target: 0 })
    }

    pub(super) fn land(&mut self, jump: u32) {
        let label = self.label();
        if let Instruction::Jump(target) | Instruction::JumpIf { target, .. } =
            &mut self.program.code[jump as usize]
        {
            *target = label;
        }
    }

    pub(super) fn copy(&mut self, to: Address, value: &Value) {
        if value.ty != Type::Void {
            self.emit(Instruction::Copy { to, from: value.at, count: value.ty.size() });
        }
    }

    /// The value as it is now, whatever later happens to the variable that it came from.
    pub(super) fn snapshot(&mut self, value: Value) -> Result<Value> {
        if value.origin != Origin::Variable {
            return Ok(value);
        }
        let copy = self.temporary(value.ty.clone())?;
        self.copy(copy.at, &value);
        Ok(copy)
    }

    /// Emits one instruction that works component by component.
    pub(super) fn each(
        &mut self,
        instruction: impl FnOnce(Lanes) -> Instruction,
        ty: Type,
        operands: &[&Value],
    ) -> Result<Value> {
        let result = self.temporary(ty)?;
        let operand = |index: usize| operands.get(index).unwrap_or(&operands[0]);
        let from = [0, 1, 2].map(|index| operand(index).at);
        let stride = [0, 1, 2].map(|index| (operand(index).ty.size() > 1).into());
        let count = result.ty.size() as u8;
        let start = self.emit(instruction(Lanes { to: result.at, from, stride, count }));
        self.fold(start, result, operands)
    }

    /// If all the operands are constants, runs the code from `start` now, and drops it.
    pub(super) fn fold(&mut self, start: u32, result: Value, operands: &[&Value]) -> Result<Value> {
        if !operands.iter().all(|operand| operand.is_constant()) {
            return Ok(result);
        }
        let end = self.emit(Instruction::Return);
        let mut run =
            Invocation::over(std::mem::take(&mut self.program.memory), start, self.folding_steps);
        let outcome = run.finish(&self.program, &mut crate::Unbound);
        // Code with an undefined result stays, to report it on each run that comes this way.
        self.truncate_code(if run.undefined.is_empty() { start } else { end } as usize);
        (self.program.memory, self.folding_steps) = (run.memory, run.steps_left);
        outcome.map(|_| Value { origin: Origin::Constant, ..result })
    }

    /// Has the trace take note of a value here, if this shader is traced.
    pub(super) fn trace(
        &mut self,
        kind: SiteKind,
        node: &impl Spanned,
        name: &str,
        value: &Value,
        probe: Option<Probe>,
    ) {
        if self.traced && !self.is_global() {
            self.emit(Instruction::Trace(self.program.sites.len() as u32));
            let (position, name, ty) = (self.position(node), name.into(), value.ty.clone());
            self.program.sites.push(Site { kind, position, name, ty, at: value.at, probe });
        }
    }
}
