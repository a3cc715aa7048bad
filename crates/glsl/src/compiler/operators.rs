//! Arithmetic, comparison and logic.

use glsl_lang::ast::{AssignmentOpData, BinaryOpData, Expr, UnaryOpData};

use super::Compiler;
use super::emit::Value;
use crate::builtins::Componentwise;
use crate::builtins::componentwise::*;
use crate::code::{Address, Instruction};
use crate::message::Result;
use crate::types::{Scalar, Shape, Type};

pub fn binary_symbol(operator: &BinaryOpData) -> &'static str {
    use BinaryOpData::*;
    match operator {
        Or => "||",
        Xor => "^^",
        And => "&&",
        BitOr => "|",
        BitXor => "^",
        BitAnd => "&",
        Equal => "==",
        NonEqual => "!=",
        Lt => "<",
        Gt => ">",
        Lte => "<=",
        Gte => ">=",
        LShift => "<<",
        RShift => ">>",
        Add => "+",
        Sub => "-",
        Mult => "*",
        Div => "/",
        Mod => "%",
    }
}

/// The operator inside `+=` and its like.
pub fn compound_symbol(operator: &AssignmentOpData) -> Option<&'static str> {
    use AssignmentOpData::*;
    Some(match operator {
        Equal => return None,
        Mult => "*",
        Div => "/",
        Mod => "%",
        Add => "+",
        Sub => "-",
        LShift => "<<",
        RShift => ">>",
        And => "&",
        Xor => "^",
        Or => "|",
    })
}

fn function(operator: &str, scalar: Scalar) -> Option<&'static Componentwise> {
    use Scalar::*;
    let by_type = |float, int, uint| [None, Some(int), Some(uint), Some(float)][scalar as usize];
    Some(match (operator, scalar) {
        ("/", _) => by_type(&DIVIDE, &INT_DIVIDE, &UINT_DIVIDE)?,
        ("<", _) => by_type(&LESS, &INT_LESS, &UINT_LESS)?,
        ("<=", _) => by_type(&AT_MOST, &INT_AT_MOST, &UINT_AT_MOST)?,
        (">", _) => by_type(&GREATER, &INT_GREATER, &UINT_GREATER)?,
        (">=", _) => by_type(&AT_LEAST, &INT_AT_LEAST, &UINT_AT_LEAST)?,
        ("+", Int | Uint) => &INT_ADD,
        ("-", Int | Uint) => &INT_SUBTRACT,
        ("*", Int | Uint) => &INT_MULTIPLY,
        ("%", Int) => &INT_REMAINDER,
        ("%", Uint) => &UINT_REMAINDER,
        ("<<", Int | Uint) => &SHIFT_LEFT,
        (">>", Int) => &INT_SHIFT_RIGHT,
        (">>", Uint) => &UINT_SHIFT_RIGHT,
        ("&", Int | Uint) => &AND,
        ("|", Int | Uint) => &OR,
        ("^", Int | Uint) | ("^^", Bool) => &XOR,
        _ => return None,
    })
}

/// The shape of the result of an operator that works component by component.
fn combined(operator: &str, a: Shape, b: Shape) -> Option<Shape> {
    match operator {
        "<<" | ">>" => (b.scalar.is_integer() && (b.is_scalar() || b.rows == a.rows)).then_some(a),
        "<" | ">" | "<=" | ">=" | "^^" => {
            (a == b && a.is_scalar()).then_some(Shape { scalar: Scalar::Bool, ..a })
        }
        _ if a.scalar != b.scalar => None,
        _ if a.is_scalar() => Some(b),
        _ => (a == b || b.is_scalar()).then_some(a),
    }
}

/// Words to compare: where they start, how many there are, and whether they are floats.
fn runs(ty: &Type) -> Vec<(u32, u32, bool)> {
    let (scalars, mut start) = (ty.scalars(), 0);
    let run = |run: &[Scalar]| {
        start += run.len() as u32;
        (start - run.len() as u32, run.len() as u32, run[0] == Scalar::Float)
    };
    scalars.chunk_by(|a, b| (*a == Scalar::Float) == (*b == Scalar::Float)).map(run).collect()
}

impl Compiler {
    pub(super) fn apply(
        &mut self,
        function: &'static Componentwise,
        ty: Type,
        operands: &[&Value],
    ) -> Result<Value> {
        self.each(|lanes| Instruction::Each(function, lanes), ty, operands)
    }

    /// Any operator of two values but `&&` and `||`. It gives nothing if their types do not fit it.
    pub(super) fn combine(
        &mut self,
        operator: &str,
        left: &Value,
        right: &Value,
    ) -> Result<Option<Value>> {
        if operator == "==" || operator == "!=" {
            if left.ty != right.ty || left.ty == Type::Void || left.ty.holds_sampler() {
                return Ok(None);
            }
            let same = self.equal(left, right)?;
            return if operator == "==" {
                Ok(same)
            } else {
                self.apply(&NOT, Type::BOOL, &[&same])
            }
            .map(Some);
        }
        let (Some(a), Some(b)) = (left.ty.shape(), right.ty.shape()) else { return Ok(None) };
        if operator == "*" && (a.is_matrix() || b.is_matrix()) && !a.is_scalar() && !b.is_scalar() {
            // A vector on the left is a row.
            let (rows, inner) = if a.is_vector() { (1, a.rows) } else { (a.rows, a.columns) };
            if a.scalar != b.scalar || inner != b.rows {
                return Ok(None);
            }
            let ty =
                if rows == 1 { Type::matrix(1, b.columns) } else { Type::matrix(b.columns, rows) };
            return self.matrix_product(ty, [rows, inner, b.columns], left, right).map(Some);
        }
        let Some(shape) = combined(operator, a, b) else { return Ok(None) };
        let (ty, operands) = (Type::Numeric(shape), [left, right]);
        match (operator, a.scalar, function(operator, a.scalar)) {
            ("+", Scalar::Float, _) => self.each(Instruction::Add, ty, &operands),
            ("-", Scalar::Float, _) => self.each(Instruction::Subtract, ty, &operands),
            ("*", Scalar::Float, _) => self.each(Instruction::Multiply, ty, &operands),
            (.., Some(function)) => self.apply(function, ty, &operands),
            _ => return Ok(None),
        }
        .map(Some)
    }

    pub(super) fn matrix_product(
        &mut self,
        ty: Type,
        sizes: [u8; 3],
        a: &Value,
        b: &Value,
    ) -> Result<Value> {
        let result = self.temporary(ty)?;
        let start =
            self.emit(Instruction::MatrixProduct { to: result.at, a: a.at, b: b.at, sizes });
        self.fold(start, result, &[a, b])
    }

    pub(super) fn equal(&mut self, left: &Value, right: &Value) -> Result<Value> {
        if left.ty.shape().is_some_and(Shape::is_scalar) {
            let function = if left.ty == Type::FLOAT { &EQUAL } else { &BITS_EQUAL };
            return self.apply(function, Type::BOOL, &[left, right]);
        }
        // Counts the comparison as memory, so that the limit on memory bounds its code too.
        self.allocate(left.ty.size())?;
        let result = self.temporary(Type::BOOL)?;
        let to: Address = result.at;
        let start = self.emit(Instruction::Fill { to, value: true.into(), count: 1 });
        for (offset, count, floats) in runs(&left.ty) {
            self.emit(Instruction::Compare {
                to,
                a: left.at + offset,
                b: right.at + offset,
                count,
                floats,
            });
        }
        self.fold(start, result, &[left, right])
    }

    /// `+`, `-`, `!` and `~`.
    pub(super) fn prefix(&mut self, operator: &UnaryOpData, node: &Expr) -> Result<Value> {
        use Scalar::*;
        let value = self.value(node)?;
        let function = match (operator, value.ty.shape().map(|shape| shape.scalar)) {
            (UnaryOpData::Add, Some(Float | Int | Uint)) => return Ok(value),
            (UnaryOpData::Minus, Some(Float)) => &NEGATE,
            (UnaryOpData::Minus, Some(Int | Uint)) => &INT_NEGATE,
            (UnaryOpData::Complement, Some(Int | Uint)) => &COMPLEMENT,
            (UnaryOpData::Not, _) if value.ty == Type::BOOL => &NOT,
            _ => {
                let operator = match operator {
                    UnaryOpData::Add => "+",
                    UnaryOpData::Minus => "-",
                    UnaryOpData::Not => "!",
                    _ => "~",
                };
                let message =
                    say!("operator_type", operator, name = self.quote(node), ty = value.ty);
                return Err(self.error(node, message));
            }
        };
        self.apply(function, value.ty.clone(), &[&value])
    }
}
