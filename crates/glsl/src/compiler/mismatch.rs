//! What to tell a beginner whose types do not agree.

use glsl_lang::ast::Expr;

use super::Compiler;
use crate::message::{Problem, Result};
use crate::syntax::{Kind, Spanned};
use crate::types::{Scalar, Shape, Type};

impl Compiler {
    /// The expression, rewritten to have the type `wanted`, where there is one plain way to do so.
    pub(super) fn converted(&self, node: &Expr, got: &Type, wanted: &Type) -> Option<String> {
        let (from, to, text) = (got.shape()?, wanted.shape()?, self.quote(node));
        let span = node.span();
        let digits = text.trim_start_matches('-');
        let literal = self.tokens[span.end - 1].kind == Kind::Number
            && digits.bytes().all(|byte| byte.is_ascii_digit());
        let scalar = match to.scalar {
            Scalar::Float if literal => format!("{text}.0"),
            Scalar::Uint if literal => format!("{text}u"),
            _ => format!("{wanted}({text})"),
        };
        match (from, to) {
            _ if from.is_scalar() && to.is_scalar() => Some(scalar),
            _ if from.is_matrix() != to.is_matrix() || (to.is_scalar() && !from.is_scalar()) => {
                None
            }
            (Shape { rows: 3, .. }, Shape { rows: 4, columns: 1, .. }) => {
                Some(format!("{wanted}({text}, 1.0)"))
            }
            _ if from.is_scalar() || from.is_matrix() || from.rows >= to.rows => {
                Some(format!("{wanted}({text})"))
            }
            _ => None,
        }
    }

    /// Demands that an expression has the type of `target`, the thing that it is given to.
    pub(super) fn check_type(
        &self,
        node: &Expr,
        got: &Type,
        target: &str,
        wanted: &Type,
    ) -> Result<()> {
        if got == wanted { Ok(()) } else { Err(self.mismatch(node, got, target, wanted, wanted)) }
    }

    /// `aim` is the type that would mend it, which for an operator need not be the other side's.
    pub(super) fn mismatch(
        &self,
        node: &Expr,
        ty: &Type,
        other: &str,
        other_ty: &Type,
        aim: &Type,
    ) -> Box<Problem> {
        let name = self.quote(node);
        let message = match self.converted(node, ty, aim) {
            _ if *ty == Type::Void => say!("void_value", name),
            Some(fix) => say!("mismatch_fix", name, ty, other, other_ty, fix),
            None => say!("mismatch", name, ty, other, other_ty),
        };
        self.error(node, message)
    }

    pub(super) fn operator_mismatch(
        &self,
        operator: &str,
        sides: [(&Expr, &Type); 2],
    ) -> Box<Problem> {
        let [left, right] = sides;
        if let (Some(a), Some(b)) = (left.1.shape(), right.1.shape()) {
            let floats = a.scalar == Scalar::Float || b.scalar == Scalar::Float;
            if operator == "%" && floats {
                return self.error(
                    left.0,
                    say!("float_remainder", a = self.quote(left.0), b = self.quote(right.0)),
                );
            }
            let numbers = a.scalar != Scalar::Bool && b.scalar != Scalar::Bool;
            let for_integers = matches!(operator, "&" | "|" | "^" | "<<" | ">>");
            if a.scalar != b.scalar && numbers && !(floats && for_integers) {
                // Whole numbers become floats, and never the other way: that would lose something.
                let left_is_odd = b.scalar == Scalar::Float
                    || (a.scalar, b.scalar) == (Scalar::Int, Scalar::Uint);
                let (odd, shape, other, scalar) = if left_is_odd {
                    (left, a, right, b.scalar)
                } else {
                    (right, b, left, a.scalar)
                };
                let aim = Type::Numeric(Shape { scalar, ..shape });
                return self.mismatch(odd.0, odd.1, &self.quote(other.0), other.1, &aim);
            }
            if a.is_vector() && a == b && matches!(operator, "<" | ">" | "<=" | ">=") {
                return self.error(left.0, say!("compare_vectors", operator));
            }
        }
        let (name, other) = (self.quote(left.0), self.quote(right.0));
        self.error(
            left.0,
            say!("operator_types", operator, name, ty = left.1, other, other_ty = right.1),
        )
    }
}
