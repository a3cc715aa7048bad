//! `vec3(…)`, `mat4(…)`, `Light(…)` and `float[3](…)`.

use glsl_lang::ast::Expr;

use super::Compiler;
use super::emit::Value;
use crate::builtins::componentwise::conversion;
use crate::code::Instruction;
use crate::message::Result;
use crate::syntax::Spanned;
use crate::types::{Shape, Type};
use crate::word::Word;

impl Compiler {
    pub(super) fn construct(&mut self, call: &Expr, ty: Type, nodes: &[Expr]) -> Result<Value> {
        if ty == Type::Void || ty.holds_sampler() {
            return Err(self.error(call, say!("not_a_function", name = ty)));
        }
        let values: Vec<Value> =
            nodes.iter().map(|node| self.lasting_value(node, call)).collect::<Result<_>>()?;
        self.here = call.span();
        let (result, start) = (self.temporary(ty.clone())?, self.label());
        let parts: Vec<(String, &Type)> = match &ty {
            Type::Struct(it) => {
                it.fields.iter().map(|field| (format!("{ty}.{}", field.name), &field.ty)).collect()
            }
            Type::Array(element, length) => {
                (0..*length).map(|index| (format!("[{index}]"), &**element)).collect()
            }
            _ => Vec::new(),
        };
        if let Some(shape) = ty.shape() {
            self.construct_numbers(call, shape, &result, nodes, &values)?;
        } else if parts.len() != values.len() {
            return Err(self.error(
                call,
                say!("argument_count", name = ty, wanted = parts.len(), got = values.len()),
            ));
        }
        let mut to = result.at;
        for ((node, value), (name, wanted)) in nodes.iter().zip(&values).zip(parts) {
            self.check_type(node, &value.ty, &name, wanted)?;
            self.copy(to, value);
            to += wanted.size();
        }
        self.fold(start, result, &values.iter().collect::<Vec<_>>())
    }

    fn construct_numbers(
        &mut self,
        call: &Expr,
        shape: Shape,
        result: &Value,
        nodes: &[Expr],
        values: &[Value],
    ) -> Result<()> {
        let (ty, wanted) = (&result.ty, u32::from(shape.size()));
        let mut given = Vec::new();
        for (node, value) in nodes.iter().zip(values) {
            let refusal = |this: &Self| {
                this.error(
                    node,
                    say!("constructor_argument", name = this.quote(node), ty = value.ty, made = ty),
                )
            };
            let from = value.ty.shape().ok_or_else(|| refusal(self))?;
            if from.is_matrix() && shape.is_matrix() && values.len() > 1 {
                return Err(refusal(self));
            }
            given.push(from);
        }
        let got: u32 = given.iter().map(|shape| u32::from(shape.size())).sum();
        let before_last = got - given.last().map_or(0, |last| last.size().into());
        let stands_alone =
            matches!(given[..], [one] if one.is_scalar() || (one.is_matrix() && shape.is_matrix()));
        if !stands_alone && (got < wanted || before_last >= wanted) {
            return Err(self.error(call, say!("constructor_count", ty, wanted, got)));
        }

        let mut to = result.at;
        for (value, from) in values.iter().zip(given) {
            let used = if stands_alone {
                from.size()
            } else {
                from.size().min((result.at + wanted - to) as u8)
            };
            let mut value = Value { ty: Type::vector(from.scalar, used), ..value.clone() };
            if let Some(function) = conversion(from.scalar, shape.scalar) {
                value = self.apply(function, Type::vector(shape.scalar, used), &[&value])?;
            }
            if stands_alone && shape.is_matrix() {
                self.construct_matrix(shape, result, from, &value);
            } else if stands_alone {
                self.emit(Instruction::Gather {
                    to,
                    from: value.at,
                    picks: [0; 4],
                    count: shape.rows,
                });
            } else {
                self.copy(to, &value);
                to += u32::from(used);
            }
        }
        Ok(())
    }

    /// A scalar goes down the diagonal. A matrix goes into the corner of an identity matrix.
    fn construct_matrix(&mut self, shape: Shape, result: &Value, from: Shape, value: &Value) {
        self.emit(Instruction::Fill { to: result.at, value: Word(0), count: shape.size().into() });
        for column in 0..shape.columns {
            let top = result.at + u32::from(column * shape.rows);
            let diagonal = top + u32::from(column);
            if column < shape.rows && from.is_scalar() {
                self.copy(diagonal, value);
            } else if column < shape.rows {
                self.emit(Instruction::Fill { to: diagonal, value: Word::from(1.0), count: 1 });
            }
            if column < from.columns && from.is_matrix() {
                let count = from.rows.min(shape.rows).into();
                self.emit(Instruction::Copy {
                    to: top,
                    from: value.at + u32::from(column * from.rows),
                    count,
                });
            }
        }
    }
}
