//! Expressions, evaluated from left to right.

use glsl_lang::ast::*;

use super::Compiler;
use super::emit::Value;
use super::operands::Operand;
use super::operators::{binary_symbol, compound_symbol};
use super::scopes::Symbol;
use crate::code::Instruction;
use crate::message::Result;
use crate::syntax::Spanned;
use crate::trace::SiteKind;
use crate::types::{Scalar, Type};
use crate::watch::Probe;
use crate::word::Word;

impl Compiler {
    pub(super) fn value(&mut self, node: &Expr) -> Result<Value> {
        let operand = self.operand(node)?;
        self.here = node.span();
        self.load(&operand)
    }

    /// A value that keeps while everything up to the end of `through` is evaluated.
    pub(super) fn lasting_value(&mut self, node: &Expr, through: &impl Spanned) -> Result<Value> {
        let value = self.value(node)?;
        if self.may_write(node, through) { self.snapshot(value) } else { Ok(value) }
    }

    pub(super) fn truth(&mut self, node: &Expr) -> Result<Value> {
        let value = self.value(node)?;
        match (&value.ty, &node.content) {
            (&Type::BOOL, _) => Ok(value),
            (_, ExprData::Assignment(..)) => {
                Err(self.error(node, say!("condition_assigns", name = self.quote(node))))
            }
            (ty, _) => Err(self.error(node, say!("condition_type", name = self.quote(node), ty))),
        }
    }

    pub(super) fn operand(&mut self, node: &Expr) -> Result<Operand> {
        self.here = node.span();
        let value = match &node.content {
            ExprData::Variable(name) => return self.variable(name),
            ExprData::Bracket(whole, index) => return self.element(whole, index),
            ExprData::Dot(whole, member) => return self.member(whole, member),
            ExprData::IntConst(value) => self.constant(Type::INT, &[(*value).into()]),
            ExprData::UIntConst(value) => self.constant(Type::UINT, &[(*value).into()]),
            ExprData::BoolConst(value) => self.constant(Type::BOOL, &[(*value).into()]),
            ExprData::FloatConst(value) => self.constant(Type::FLOAT, &[(*value).into()]),
            ExprData::DoubleConst(_) => Err(self.unexpected(node)),
            ExprData::Unary(operator, target) => match &operator.content {
                UnaryOpData::Inc => self.step(node, target, "+", false),
                UnaryOpData::Dec => self.step(node, target, "-", false),
                operator => self.prefix(operator, target),
            },
            ExprData::PostInc(target) => self.step(node, target, "+", true),
            ExprData::PostDec(target) => self.step(node, target, "-", true),
            ExprData::Binary(operator, left, right) => match binary_symbol(operator) {
                "&&" => self.short_circuit(left, right, false),
                "||" => self.short_circuit(left, right, true),
                symbol => self.binary(symbol, operator, left, right),
            },
            ExprData::Ternary(condition, yes, no) => self.choice(condition, yes, no),
            ExprData::Assignment(target, operator, source) => {
                self.assign(node, target, operator, source)
            }
            ExprData::FunCall(callee, arguments) => self.call(node, callee, arguments),
            ExprData::Comma(first, second) => self.sequence(first, second),
        };
        value.map(Operand::from)
    }

    fn variable(&self, name: &Identifier) -> Result<Operand> {
        match self.lookup(name.as_str()) {
            Some(Symbol::Variable(variable)) => Ok(variable.clone()),
            None if !crate::builtins::exists(name.as_str()) => {
                Err(self.unknown_name(name.as_str(), name))
            }
            _ => Err(self.error(name, say!("not_a_variable", name = name.as_str()))),
        }
    }

    fn binary(
        &mut self,
        symbol: &str,
        operator: &BinaryOp,
        left: &Expr,
        right: &Expr,
    ) -> Result<Value> {
        let (a, b) = (self.lasting_value(left, right)?, self.value(right)?);
        self.here = operator.span();
        let result = self.combine(symbol, &a, &b)?;
        result.ok_or_else(|| self.operator_mismatch(symbol, [(left, &a.ty), (right, &b.ty)]))
    }

    /// `&&` and `||`: the right side is skipped if the left is `settled_by`.
    fn short_circuit(&mut self, left: &Expr, right: &Expr, settled_by: bool) -> Result<Value> {
        let (result, a) = (self.temporary(Type::BOOL)?, self.truth(left)?);
        let start = self.label();
        self.copy(result.at, &a);
        let skip = self.jump_if(&a, settled_by);
        let b = self.truth(right)?;
        self.copy(result.at, &b);
        self.land(skip);
        self.fold(start, result, &[&a, &b])
    }

    fn choice(&mut self, condition: &Expr, yes: &Expr, no: &Expr) -> Result<Value> {
        let test = self.truth(condition)?;
        let start = self.jump_if(&test, false);
        let a = self.value(yes)?;
        if a.ty.shape().is_none() {
            return Err(self.error(
                yes,
                say!("operator_type", operator = "?:", name = self.quote(yes), ty = a.ty),
            ));
        }
        let result = self.temporary(a.ty.clone())?;
        self.copy(result.at, &a);
        let done = self.jump();
        self.land(start);
        let b = self.value(no)?;
        if a.ty != b.ty {
            return Err(self.operator_mismatch("?:", [(yes, &a.ty), (no, &b.ty)]));
        }
        self.copy(result.at, &b);
        self.land(done);
        self.fold(start, result, &[&test, &a, &b])
    }

    fn sequence(&mut self, first: &Expr, second: &Expr) -> Result<Value> {
        let mut last = Value::VOID;
        for node in [first, second] {
            last = self.value(node)?;
            // WebGL's rule. An expression from outside the source may be `main(), color`.
            if (last.ty == Type::Void && !self.is_global()) || last.ty.holds_array() {
                let message =
                    say!("operator_type", operator = ",", name = self.quote(node), ty = last.ty);
                return Err(self.error(node, message));
            }
        }
        Ok(last.not_constant())
    }

    fn assign(
        &mut self,
        node: &Expr,
        target: &Expr,
        operator: &AssignmentOp,
        source: &Expr,
    ) -> Result<Value> {
        let place = self.operand(target)?;
        self.check_writable(&place, target)?;
        let mut value = self.value(source)?;
        self.here = operator.span();
        let name = self.quote(target);
        if let Some(symbol) = compound_symbol(operator) {
            let old = self.load(&place)?;
            let new = self.combine(symbol, &old, &value)?.filter(|new| new.ty == old.ty);
            value = new.ok_or_else(|| {
                self.operator_mismatch(symbol, [(target, &old.ty), (source, &value.ty)])
            })?;
        }
        self.check_type(source, &value.ty, &name, &place.ty)?;
        // The source may overlap the target, and then it would not outlast the store.
        let value = self.snapshot(value)?;
        self.store(&place, &value)?;
        self.trace(SiteKind::Value, target, &name, &value, Some(Probe::of(node.span())));
        Ok(value.not_constant())
    }

    /// `++` and `--`.
    fn step(&mut self, node: &Expr, target: &Expr, symbol: &str, gives_old: bool) -> Result<Value> {
        let place = self.operand(target)?;
        self.check_writable(&place, target)?;
        let name = self.quote(target);
        let scalar = place.ty.shape().map_or(Scalar::Bool, |shape| shape.scalar);
        let one = if scalar == Scalar::Float { Word::from(1.0) } else { Word(1) };
        let one = self.constant(Type::vector(scalar, 1), &[one])?;
        let mut old = self.load(&place)?;
        if gives_old {
            old = self.snapshot(old)?;
        }
        let refusal = || say!("operator_type", operator = symbol.repeat(2), name, ty = place.ty);
        let new = self.combine(symbol, &old, &one)?.ok_or_else(|| self.error(target, refusal()))?;
        self.store(&place, &new)?;
        let span = node.span();
        let probe =
            if gives_old { Probe::stepped(span, &new.ty, symbol == "+") } else { Probe::of(span) };
        self.trace(SiteKind::Value, target, &name, &new, Some(probe));
        Ok(if gives_old { old } else { new })
    }

    /// Compiles the one statement of a function that was made to carry an expression.
    pub(super) fn loose_expression(&mut self, unit: &TranslationUnit) -> Result<Value> {
        if let [item] = &unit.0[..]
            && let ExternalDeclarationData::FunctionDefinition(function) = &item.content
            && let [statement] = &function.statement.statement_list[..]
            && let StatementData::Expression(expression) = &statement.content
            && let Some(expression) = &expression.0
        {
            let value = self.value(expression)?;
            self.emit(Instruction::Return);
            return Ok(value);
        }
        Err(self.error(&self.here, say!("not_an_expression")))
    }
}
