//! Prototypes and bodies of functions, and the rule against recursion.

use glsl_lang::ast::*;

use super::emit::{Origin, Value};
use super::operands::{Lock, Operand};
use super::scopes::Symbol;
use super::{Compiler, Stage};
use crate::code::Instruction;
use crate::message::Result;
use crate::syntax::{Span, Spanned};
use crate::trace::SiteKind;
use crate::types::Type;
use crate::watch::Probe;
use crate::{builtins, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
    InOut,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: Option<String>,
    pub value: Value,
    pub direction: Direction,
    is_const: bool,
    span: Span,
}

pub struct Function {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub result: Value,
    /// The functions that it calls, and where.
    pub calls: Vec<(usize, Span)>,
    pub built_ins: Vec<(String, Span)>,
    pub returns: bool,
    /// Its name in the source.
    pub span: Span,
}

impl Function {
    pub fn types(&self) -> Vec<Type> {
        self.parameters.iter().map(|parameter| parameter.value.ty.clone()).collect()
    }

    pub fn takes(&self, types: &[Type]) -> bool {
        self.parameters.iter().map(|parameter| &parameter.value.ty).eq(types)
    }
}

impl Compiler {
    fn parameter(&mut self, node: &FunctionParameterDeclaration) -> Result<Parameter> {
        let (qualifier, specifier, declarator) = match &node.content {
            FunctionParameterDeclarationData::Named(qualifier, it) => {
                (qualifier, &it.ty, Some(&it.ident))
            }
            FunctionParameterDeclarationData::Unnamed(qualifier, ty) => (qualifier, ty, None),
        };
        let qualifiers = self.qualifiers(qualifier.as_ref())?;
        let is_const = qualifiers.has("const");
        self.allow(&qualifiers, if is_const { &["const", "in"] } else { &["in", "out", "inout"] })?;
        let ty = self.written_type(specifier, false)?;
        let ty = self.array_of(ty, declarator.and_then(|it| it.array_spec.as_ref()))?;
        self.check_complete(&ty, node)?;
        self.check_precision(&qualifiers, &ty, node)?;
        let direction = match (qualifiers.has("out"), qualifiers.has("inout")) {
            (true, _) => Direction::Out,
            (_, true) => Direction::InOut,
            _ => Direction::In,
        };
        if direction != Direction::In && ty.holds_sampler() {
            return Err(self.error(node, say!("sampler_use", name = self.quote(node))));
        }
        // An `out` parameter is followed by its marks.
        let at = self.allocate(ty.size() * if direction == Direction::Out { 2 } else { 1 })?;
        let name = declarator.map(|it| it.ident.as_str().to_string());
        Ok(Parameter {
            name,
            value: Value { ty, at, origin: Origin::Variable },
            direction,
            is_const,
            span: node.span(),
        })
    }

    fn signature(&mut self, node: &FunctionPrototype) -> Result<Function> {
        let name = node.name.as_str();
        let qualifiers = self.qualifiers(node.ty.qualifier.as_ref())?;
        self.allow(&qualifiers, &[])?;
        let ty = self.written_type(&node.ty.ty, true)?;
        self.check_precision(&qualifiers, &ty, node)?;
        if ty != Type::Void {
            self.check_complete(&ty, node)?;
        }
        let nodes = match &node.parameters[..] {
            [only] if self.quote(only) == "void" => &[],
            all => all,
        };
        let refusal = match () {
            _ if builtins::exists(name) => Some(say!("built_in_name", name)),
            _ if ty.holds_sampler() => Some(say!("sampler_use", name)),
            _ if name == "main" && (ty != Type::Void || !nodes.is_empty()) => {
                Some(say!("main_form"))
            }
            _ if nodes.len() > limits::MEMBERS => {
                Some(say!("too_many_members", limit = limits::MEMBERS))
            }
            _ => None,
        };
        if let Some(message) = refusal {
            return Err(self.error(&node.name, message));
        }
        let parameters: Vec<Parameter> =
            nodes.iter().map(|node| self.parameter(node)).collect::<Result<_>>()?;
        self.scoped(|this| {
            let mut named = parameters.iter().filter_map(|it| Some((it.name.as_ref()?, it.span)));
            named.try_for_each(|(name, span)| this.declare(name, &span, Symbol::Block))
        })?;
        let result = Value { at: self.allocate(ty.size())?, ty, origin: Origin::Variable };
        Ok(Function {
            name: name.into(),
            parameters,
            result,
            calls: Vec::new(),
            built_ins: Vec::new(),
            returns: false,
            span: node.name.span(),
        })
    }

    /// The function's index, whether it is new or an earlier prototype announced it.
    pub(super) fn declare_function(&mut self, node: &FunctionPrototype) -> Result<usize> {
        let (new, name) = (self.signature(node)?, node.name.as_str());
        let mut overloads = match self.scope().symbols.remove(name) {
            Some(Symbol::Functions(overloads)) if overloads.len() < limits::MEMBERS => overloads,
            Some(Symbol::Functions(_)) => {
                return Err(self.error(node, say!("too_many_members", limit = limits::MEMBERS)));
            }
            Some(_) => return Err(self.error(&node.name, say!("declared_twice", name))),
            None => Vec::new(),
        };
        let types = new.types();
        let earlier = overloads.iter().copied().find(|&index| self.functions[index].takes(&types));
        let index = earlier.unwrap_or(self.functions.len());
        if let Some(old) = self.functions.get_mut(index) {
            let mut agrees = old.result.ty == new.result.ty;
            for (old, new) in old.parameters.iter_mut().zip(new.parameters) {
                agrees &= (old.direction, old.is_const) == (new.direction, new.is_const);
                (old.name, old.span) = (new.name, new.span);
            }
            if !agrees {
                return Err(self.error(&node.name, say!("prototype_differs", name)));
            }
        } else {
            overloads.push(index);
            self.functions.push(new);
            self.program.entries.push(None);
        }
        self.declare(name, &node.name, Symbol::Functions(overloads))?;
        Ok(index)
    }

    pub(super) fn define_function(&mut self, node: &FunctionDefinition) -> Result<()> {
        let (index, name) = (self.declare_function(&node.prototype)?, &node.prototype.name);
        let entry = self.label();
        if self.program.entries[index].replace(entry).is_some() {
            return Err(self.error(name, say!("declared_twice", name = name.as_str())));
        }
        self.function = Some(index);
        self.functions[index].span = name.span();
        let Span { start, end } = node.statement.span();
        // The parameters and the body share one scope.
        self.scoped(|this| {
            let brace = Span { start, end: start + 1 };
            for parameter in this.functions[index].parameters.clone() {
                this.receive(parameter, brace)?;
            }
            if name.as_str() == "main" {
                this.trace_inputs(brace);
            }
            node.statement.statement_list.iter().try_for_each(|statement| this.statement(statement))
        })?;
        self.here = Span { start: end - 1, end };
        let Function { result, returns, .. } = &self.functions[index];
        if result.ty != Type::Void {
            if !returns {
                return Err(
                    self.error(name, say!("no_return", name = name.as_str(), ty = result.ty))
                );
            }
            // A run that gets this far has passed every `return` by.
            let (to, count, name) = (result.at, result.ty.size(), format!("{}()", name.as_str()));
            self.emit(Instruction::Fill { to, value: 0.into(), count });
            self.emit(Instruction::CheckSet {
                marks: to,
                count,
                all: true,
                name: self.program.names.len() as u32,
            });
            self.program.names.push(name);
        }
        self.emit(Instruction::Return);
        self.function = None;
        Ok(())
    }

    fn receive(&mut self, parameter: Parameter, brace: Span) -> Result<()> {
        let Parameter { name: Some(name), value, span, .. } = &parameter else { return Ok(()) };
        let variable = if parameter.direction == Direction::Out {
            self.unset_variable(name, value.ty.clone(), value.at)
        } else {
            self.trace(
                SiteKind::Parameter,
                span,
                name,
                value,
                Some(Probe::after(brace, name, false)),
            );
            Operand::variable(value.ty.clone(), value.at, parameter.is_const.then_some(Lock::Const))
        };
        self.declare(name, span, Symbol::Variable(variable))
    }

    /// Notes the inputs that the source names, as though they were the parameters of `main`.
    fn trace_inputs(&mut self, brace: Span) {
        let inputs =
            self.variables.iter().filter(|it| self.traced && it.storage == super::Storage::Input);
        for input in inputs.cloned().collect::<Vec<_>>() {
            let Some(start) = self.tokens.iter().position(|token| token.is(&input.name)) else {
                continue;
            };
            let node = if input.is_built_in() { brace } else { Span { start, end: start + 1 } };
            let value = Value { ty: input.ty, at: input.at, origin: Origin::Variable };
            self.trace(
                SiteKind::Input,
                &node,
                &input.name,
                &value,
                Some(Probe::after(brace, &input.name, false)),
            );
        }
    }

    pub fn main(&self) -> Option<u32> {
        self.program.entries[self.functions.iter().position(|function| function.name == "main")?]
    }

    /// Walks the calls depth first. A function that is met again before it is left is recursive.
    pub(super) fn check_calls(&self) -> Result<()> {
        let mut left = vec![false; self.functions.len()];
        let mut entered = left.clone();
        for root in 0..self.functions.len() {
            let mut path = vec![(root, 0)];
            while let Some((caller, next)) = path.pop() {
                entered[caller] = true;
                let Some(&(callee, span)) =
                    self.functions[caller].calls.get(next).filter(|_| !left[caller])
                else {
                    left[caller] = true;
                    continue;
                };
                let name = &self.functions[callee].name;
                if self.program.entries[callee].is_none() {
                    return Err(self.error(&span, say!("no_body", name)));
                }
                if entered[callee] && !left[callee] {
                    return Err(self.error(&span, say!("recursion", name)));
                }
                path.extend([(caller, next + 1), (callee, 0)]);
            }
        }
        if self.stage != Stage::Any && self.main().is_none() {
            return Err(self.error(&self.here, say!("no_main")));
        }
        Ok(())
    }
}
