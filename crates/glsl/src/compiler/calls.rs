//! Calls: choosing the overload, and passing arguments in and out.

use glsl_lang::ast::{Expr, ExprData, FunIdentifier, FunIdentifierData};

use super::Compiler;
use super::emit::{Origin, Value};
use super::functions::Direction;
use super::operands::Operand;
use super::scopes::Symbol;
use crate::builtins;
use crate::code::Instruction;
use crate::message::{Problem, Result};
use crate::syntax::Spanned;
use crate::trace::SiteKind;
use crate::types::{Scalar, Shape, Type};
use crate::watch::Probe;

/// An argument, before it is known whether it goes in or out.
pub struct Argument<'a> {
    pub node: &'a Expr,
    pub operand: Operand,
    /// Its value, if a later argument might change it.
    kept: Option<Value>,
}

pub fn list(types: &[Type]) -> String {
    types.iter().take(16).map(Type::to_string).collect::<Vec<_>>().join(", ")
}

impl Compiler {
    pub(super) fn call(
        &mut self,
        call: &Expr,
        callee: &FunIdentifier,
        nodes: &[Expr],
    ) -> Result<Value> {
        // The grammar lets `(f)(x)` and `f(void)` through.
        let (first, last) = (&self.tokens[call.span().start], &self.tokens[call.span().end - 2]);
        let bracketed = first.is("(");
        let name = match &callee.content {
            FunIdentifierData::TypeSpecifier(specifier) => {
                let ty = self.constructed_type(specifier, nodes.len())?;
                return self.construct(call, ty, nodes);
            }
            FunIdentifierData::Expr(callee) => match &callee.content {
                ExprData::Variable(name) if !bracketed => name.as_str(),
                ExprData::Dot(whole, method)
                    if method.as_str() == "length" && nodes.is_empty() && !last.is("void") =>
                {
                    return self.length(whole);
                }
                _ => {
                    return Err(
                        self.error(call, say!("not_a_function", name = self.quote(&**callee)))
                    );
                }
            },
        };
        match self.lookup(name).cloned() {
            Some(Symbol::Struct(ty)) => self.construct(call, ty, nodes),
            Some(Symbol::Functions(overloads)) => self.call_function(call, name, &overloads, nodes),
            Some(_) => Err(self.error(call, say!("not_a_function", name))),
            None if builtins::exists(name) => self.call_builtin(call, name, nodes),
            None => Err(self.unknown_name(name, call)),
        }
    }

    fn length(&mut self, whole: &Expr) -> Result<Value> {
        match self.operand(whole)?.ty {
            Type::Array(_, length) => self.constant(Type::INT, &[length.into()]),
            ty => Err(self.error(whole, say!("length_method", name = self.quote(whole), ty))),
        }
    }

    pub(super) fn arguments<'a>(
        &mut self,
        call: &Expr,
        nodes: &'a [Expr],
    ) -> Result<Vec<Argument<'a>>> {
        let mut arguments = Vec::new();
        for node in nodes {
            let (operand, mut kept) = (self.operand(node)?, None);
            if operand.origin == Origin::Variable && self.may_write(node, call) {
                let value = self.fetch(&operand)?;
                kept = Some(self.snapshot(value)?);
            }
            arguments.push(Argument { node, operand, kept });
        }
        self.here = call.span();
        Ok(arguments)
    }

    pub(super) fn pass_in(&mut self, argument: &Argument) -> Result<Value> {
        let now = self.load(&argument.operand)?;
        Ok(argument.kept.clone().unwrap_or(now))
    }

    pub(super) fn pass_out(&mut self, argument: &Argument, value: &Value) -> Result<()> {
        self.check_writable(&argument.operand, argument.node)?;
        self.store(&argument.operand, value)?;
        let (name, (statement, is_expression)) = (self.quote(argument.node), self.statement);
        let plain = matches!(argument.node.content, ExprData::Variable(_)) && statement.end > 0;
        let probe = plain.then(|| Probe::after(statement, &name, is_expression));
        self.trace(SiteKind::Value, argument.node, &name, value, probe);
        Ok(())
    }

    fn call_function(
        &mut self,
        call: &Expr,
        name: &str,
        overloads: &[usize],
        nodes: &[Expr],
    ) -> Result<Value> {
        let arguments = self.arguments(call, nodes)?;
        let types: Vec<Type> =
            arguments.iter().map(|argument| argument.operand.ty.clone()).collect();
        let Some(&index) = overloads.iter().find(|&&index| self.functions[index].takes(&types))
        else {
            return Err(self.no_function(call, name, overloads, &arguments, &types));
        };
        match self.function {
            Some(caller) => self.functions[caller].calls.push((index, call.span())),
            None if self.program.entries[index].is_none() => {
                return Err(self.error(call, say!("no_body", name)));
            }
            None => {}
        }
        let (parameters, result) =
            (self.functions[index].parameters.clone(), self.functions[index].result.clone());
        for (parameter, argument) in parameters.iter().zip(&arguments) {
            let value = match (parameter.direction, &argument.kept) {
                (Direction::Out, _) => continue,
                (Direction::In, _) => self.pass_in(argument)?,
                (Direction::InOut, Some(kept)) => kept.clone(),
                (Direction::InOut, None) => self.fetch(&argument.operand)?,
            };
            self.copy(parameter.value.at, &value);
        }
        self.trace(SiteKind::Call, call, name, &Value::VOID, None);
        self.emit(Instruction::Call(index as u32));
        let result = self.snapshot(result)?;
        for (parameter, argument) in parameters.iter().zip(&arguments) {
            if parameter.direction != Direction::In {
                self.pass_out(argument, &parameter.value)?;
            }
        }
        Ok(result)
    }

    fn no_function(
        &self,
        call: &Expr,
        name: &str,
        overloads: &[usize],
        arguments: &[Argument],
        types: &[Type],
    ) -> Box<Problem> {
        if let [only] = overloads {
            let parameters = &self.functions[*only].parameters;
            let mut pairs =
                parameters.iter().zip(arguments).filter(|_| parameters.len() == types.len());
            return match pairs
                .find(|(parameter, argument)| parameter.value.ty != argument.operand.ty)
            {
                Some((parameter, argument)) => {
                    let wanted = &parameter.value.ty;
                    self.mismatch(
                        argument.node,
                        &argument.operand.ty,
                        parameter.name.as_deref().unwrap_or(name),
                        wanted,
                        wanted,
                    )
                }
                None => self.error(
                    call,
                    say!("argument_count", name, wanted = parameters.len(), got = types.len()),
                ),
            };
        }
        let forms = overloads.iter().map(|&index| list(&self.functions[index].types())).collect();
        self.no_overload(call, name, arguments, forms, |types| {
            overloads.iter().any(|&index| self.functions[index].takes(types))
        })
    }

    /// `fits` says whether other types would do: the usual mistake is an int where a float belongs.
    pub(super) fn no_overload(
        &self,
        call: &Expr,
        name: &str,
        arguments: &[Argument],
        forms: Vec<String>,
        fits: impl Fn(&[Type]) -> bool,
    ) -> Box<Problem> {
        let types: Vec<Type> =
            arguments.iter().map(|argument| argument.operand.ty.clone()).collect();
        let as_floats = |ty: &Type| match ty.shape() {
            Some(shape) if shape.scalar.is_integer() => {
                Type::Numeric(Shape { scalar: Scalar::Float, ..shape })
            }
            _ => ty.clone(),
        };
        let floats: Vec<Type> = types.iter().map(as_floats).collect();
        if let Some(index) = (0..types.len()).find(|&index| types[index] != floats[index])
            && fits(&floats)
            && let (node, ty, wanted) = (arguments[index].node, &types[index], &floats[index])
            && let Some(fix) = self.converted(node, ty, wanted)
        {
            return self.error(
                node,
                say!("argument_fix", name = self.quote(node), ty, function = name, wanted, fix),
            );
        }
        let forms: Vec<String> =
            forms.iter().take(8).map(|form| format!("`{name}({form})`")).collect();
        self.error(call, say!("no_overload", name, got = list(&types), forms = forms.join(", ")))
    }
}
