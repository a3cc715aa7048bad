//! Variables and their parts: elements, fields and swizzles, read and written.

use glsl_lang::ast::{Expr, Identifier};

use super::Compiler;
use super::emit::{Origin, Value};
use crate::code::{Address, Instruction};
use crate::message::Result;
use crate::syntax::Spanned;
use crate::types::Type;
use crate::word::Word;

/// Why something cannot be assigned to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lock {
    Result,
    Const,
    Uniform,
    Input,
    RepeatedComponent,
}

/// A variable that starts with no value is followed by a mark for each of its words.
#[derive(Clone, Copy)]
pub struct Marks {
    distance: u32,
    name: u32,
}

/// What an expression stands for, before it is read or written.
#[derive(Clone)]
pub struct Operand {
    pub ty: Type,
    pub at: Address,
    pub origin: Origin,
    pub lock: Option<Lock>,
    /// The address of a further offset, which is known only at run time.
    offset: Option<Address>,
    /// The components of a swizzle that are not side by side.
    picks: Option<[u8; 4]>,
    marks: Option<Marks>,
}

impl From<Value> for Operand {
    fn from(Value { ty, at, origin }: Value) -> Self {
        Self { ty, at, origin, lock: Some(Lock::Result), offset: None, picks: None, marks: None }
    }
}

impl Operand {
    pub fn variable(ty: Type, at: Address, lock: Option<Lock>) -> Self {
        Self { lock, ..Value { ty, at, origin: Origin::Variable }.into() }
    }

    fn part(self, ty: Type, start: u32) -> Self {
        Self { ty, at: self.at + start, picks: None, ..self }
    }

    fn marks(&self) -> Option<Self> {
        Some(Self { at: self.at + self.marks?.distance, marks: None, ..self.clone() })
    }

    /// How many words from `at` the operand reaches.
    fn reach(&self) -> u32 {
        let last = |picks: [u8; 4]| picks.into_iter().max().unwrap_or(0);
        self.picks.map_or(self.ty.size(), |picks| u32::from(last(picks)) + 1)
    }
}

impl Compiler {
    /// A variable in twice its size of memory at `at`, whose reads are checked until it is set.
    pub(super) fn unset_variable(&mut self, name: &str, ty: Type, at: Address) -> Operand {
        let marks = Marks { distance: ty.size(), name: self.program.names.len() as u32 };
        self.program.names.push(name.into());
        self.initialise(Instruction::Fill { to: at, value: Word(0), count: 2 * ty.size() });
        Operand { marks: Some(marks), ..Operand::variable(ty, at, None) }
    }

    pub(super) fn load(&mut self, operand: &Operand) -> Result<Value> {
        if let (Some(Marks { name, .. }), Some(marks)) = (operand.marks, operand.marks()) {
            let marks = self.fetch(&marks)?.at;
            // Passing a struct or an array around half filled is common, and harmless.
            let all = operand.ty.shape().is_some();
            self.emit(Instruction::CheckSet { marks, count: operand.ty.size(), all, name });
        }
        self.fetch(operand)
    }

    /// Reads without asking whether the variable has been set.
    pub(super) fn fetch(&mut self, operand: &Operand) -> Result<Value> {
        let mut value = Value { ty: operand.ty.clone(), at: operand.at, origin: operand.origin };
        if let Some(offset) = operand.offset {
            let (to, count) = (self.allocate(operand.reach())?, operand.reach());
            self.emit(Instruction::Load { to, from: value.at, offset, count });
            (value.at, value.origin) = (to, Origin::Temporary);
        }
        let Some(picks) = operand.picks else { return Ok(value) };
        let result = self.temporary(operand.ty.clone())?;
        let count = result.ty.size() as u8;
        let start = self.emit(Instruction::Gather { to: result.at, from: value.at, picks, count });
        self.fold(start, result, &[&value])
    }

    pub(super) fn check_writable(&self, operand: &Operand, node: &impl Spanned) -> Result<()> {
        let name = || self.quote(node);
        let message = match operand.lock {
            None if operand.ty.holds_sampler() => say!("sampler_use", name = name()),
            None => return Ok(()),
            Some(Lock::Result) => say!("assign_to_result", name = name()),
            Some(Lock::Const) => say!("assign_to_const", name = name()),
            Some(Lock::Uniform) => say!("assign_to_uniform", name = name()),
            Some(Lock::Input) => say!("assign_to_input", name = name()),
            Some(Lock::RepeatedComponent) => say!("assign_repeated", name = name()),
        };
        Err(self.error(node, message))
    }

    pub(super) fn store(&mut self, operand: &Operand, value: &Value) -> Result<()> {
        let (to, from, count) = (operand.at, value.at, operand.ty.size());
        match (operand.offset, operand.picks) {
            (None, None) => self.emit(Instruction::Copy { to, from, count }),
            (Some(offset), None) => self.emit(Instruction::Store { to, from, offset, count }),
            (None, Some(picks)) => {
                self.emit(Instruction::Scatter { to, from, picks, count: count as u8 })
            }
            (Some(offset), Some(picks)) => {
                let (vector, reach) = (self.allocate(operand.reach())?, operand.reach());
                self.emit(Instruction::Load { to: vector, from: to, offset, count: reach });
                self.emit(Instruction::Scatter { to: vector, from, picks, count: count as u8 });
                self.emit(Instruction::Store { to, from: vector, offset, count: reach })
            }
        };
        if let Some(marks) = operand.marks() {
            let ones = self.constant(operand.ty.clone(), &vec![Word(1); count as usize])?;
            self.store(&marks, &ones)?;
        }
        Ok(())
    }

    pub(super) fn element(&mut self, whole: &Expr, index_node: &Expr) -> Result<Operand> {
        let mut base = self.operand(whole)?;
        let (ty, length) = match &base.ty {
            Type::Array(element, length) => (Type::clone(element), *length),
            Type::Numeric(it) if it.is_matrix() => {
                (Type::vector(it.scalar, it.rows), it.columns.into())
            }
            Type::Numeric(it) if it.is_vector() => (Type::vector(it.scalar, 1), it.rows.into()),
            ty => {
                return Err(self.error(whole, say!("not_indexable", name = self.quote(whole), ty)));
            }
        };
        let mut index = self.value(index_node)?;
        if index.ty != Type::INT && index.ty != Type::UINT {
            let message = say!("index_type", name = self.quote(index_node), ty = index.ty);
            return Err(self.error(index_node, message));
        }
        self.here = index_node.span();
        if let Some(index) = self.whole_number(&index) {
            if !(0..length.into()).contains(&index) {
                return Err(
                    self.error(index_node, say!("index_range", index, length, last = length - 1))
                );
            }
            let start = base.picks.map_or(index as u32, |picks| picks[index as usize].into());
            return Ok(base.part(ty.clone(), start * ty.size()));
        }
        let is_output =
            |it: &super::Variable| it.is_fragment_output(self.stage) && it.at == base.at;
        if base.ty.is_array() && (ty.holds_sampler() || self.variables.iter().any(is_output)) {
            return Err(self.error(index_node, say!("not_constant", name = self.quote(index_node))));
        }
        let mut length = length;
        if let Some(picks) = base.picks {
            // The index chooses among the swizzle's components, so look up which one that is.
            let table = picks.map(|pick| Word(pick.into()));
            let table = self.constant(Type::vector(crate::Scalar::Int, 4), &table)?;
            let offset = Some(self.offset(None, &index, 1, length)?);
            index = self.fetch(&Operand { offset, ..Operand::from(table).part(Type::INT, 0) })?;
            length = 4;
        }
        base.offset = Some(self.offset(base.offset, &index, ty.size(), length)?);
        if base.origin == Origin::Constant {
            base.origin = Origin::Variable;
        }
        Ok(base.part(ty, 0))
    }

    fn offset(
        &mut self,
        so_far: Option<Address>,
        index: &Value,
        stride: u32,
        length: u32,
    ) -> Result<Address> {
        let offset = so_far.map_or_else(|| self.allocate(1), Ok)?;
        let to = self.allocate(1)?;
        self.emit(Instruction::Index { to, offset, index: index.at, stride, length });
        Ok(to)
    }

    pub(super) fn member(&mut self, whole: &Expr, member: &Identifier) -> Result<Operand> {
        let (base, name) = (self.operand(whole)?, member.as_str());
        let unknown = || say!("no_member", whole = self.quote(whole), ty = base.ty, name);
        let shape = match &base.ty {
            Type::Struct(definition) => {
                let field = definition.fields.iter().find(|field| field.name == name);
                let field = field.ok_or_else(|| self.error(member, unknown()))?;
                return Ok(base.clone().part(field.ty.clone(), field.offset));
            }
            Type::Numeric(shape) if shape.is_vector() => *shape,
            _ => return Err(self.error(member, unknown())),
        };
        let within =
            |set: &str| name.chars().map(|letter| set.find(letter)).collect::<Option<Vec<_>>>();
        let chosen =
            ["xyzw", "rgba", "stpq"].into_iter().find_map(within).filter(|all| all.len() <= 4);
        let chosen = chosen.ok_or_else(|| self.error(member, say!("bad_swizzle", name)))?;
        if chosen.iter().any(|&component| component >= shape.rows.into()) {
            return Err(self.error(member, unknown()));
        }
        let mut picks = [0; 4];
        for (pick, &component) in picks.iter_mut().zip(&chosen) {
            *pick = base.picks.map_or(component as u8, |before| before[component]);
        }
        let repeats = (1..chosen.len()).any(|at| chosen[..at].contains(&chosen[at]));
        let lock = base.lock.or(repeats.then_some(Lock::RepeatedComponent));
        let (ty, base) = (Type::vector(shape.scalar, chosen.len() as u8), Operand { lock, ..base });
        if picks[..chosen.len()].windows(2).all(|pair| pair[1] == pair[0] + 1) {
            return Ok(base.part(ty, picks[0].into()));
        }
        Ok(Operand { ty, picks: Some(picks), ..base })
    }
}
