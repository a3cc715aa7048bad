//! Declarations of variables and of default precisions.

use glsl_lang::ast::*;

use super::Compiler;
use super::emit::{Origin, Value};
use super::operands::{Lock, Operand};
use super::qualifiers::Qualifiers;
use super::scopes::Symbol;
use super::type_names::UNSIZED;
use crate::code::Instruction;
use crate::message::Result;
use crate::syntax::Spanned;
use crate::trace::SiteKind;
use crate::types::Type;
use crate::watch::Probe;

impl Compiler {
    pub(super) fn declaration(&mut self, node: &Declaration) -> Result<()> {
        match &node.content {
            DeclarationData::InitDeclaratorList(list) => self.variables(list),
            DeclarationData::Precision(_, specifier) => {
                let ty = self.written_type(specifier, false)?;
                if !matches!(ty, Type::FLOAT | Type::INT | Type::Sampler(_)) {
                    return Err(self.error(specifier, say!("precision_type", ty)));
                }
                if !self.scope().precise.contains(&ty) {
                    self.scope().precise.push(ty);
                }
                Ok(())
            }
            _ if !self.is_global() => Err(self.error(node, say!("global_only"))),
            DeclarationData::FunctionPrototype(it) => self.declare_function(it).map(|_| ()),
            DeclarationData::Block(block) => self.uniform_block(block),
            DeclarationData::Invariant(name) => self.make_invariant(name),
            DeclarationData::TypeOnly(qualifier) => self.block_qualifiers(qualifier),
        }
    }

    fn variables(&mut self, list: &InitDeclaratorList) -> Result<()> {
        let head = &list.head;
        let qualifiers = self.qualifiers(head.ty.qualifier.as_ref())?;
        let shared = self.written_type(&head.ty.ty, true)?;
        self.check_precision(&qualifiers, &shared, head)?;
        if let Some(name) = &head.name {
            let ty = self.array_of(shared.clone(), head.array_specifier.as_ref())?;
            self.declare_variable(&qualifiers, ty, name, head.initializer.as_ref())?;
        } else if matches!(shared, Type::Array(_, UNSIZED)) || qualifiers.location.is_some() {
            return Err(self.unexpected(head));
        } else if !self.is_global() {
            self.allow(&qualifiers, &["const"])?;
        } else if !qualifiers.has("in") && !qualifiers.has("out") {
            self.allow(&qualifiers, &["const", "uniform"])?;
        }
        for next in &list.tail {
            if qualifiers.location.is_some() {
                return Err(self.error(next, say!("qualifier_here", name = "location")));
            }
            let ty = self.array_of(shared.clone(), next.ident.array_spec.as_ref())?;
            self.declare_variable(&qualifiers, ty, &next.ident.ident, next.initializer.as_ref())?;
        }
        Ok(())
    }

    pub(super) fn declare_variable(
        &mut self,
        qualifiers: &Qualifiers,
        ty: Type,
        node: &Identifier,
        initialiser: Option<&Initializer>,
    ) -> Result<Operand> {
        let name = node.as_str();
        self.here = node.span();
        let shared = ["in", "out", "uniform"]
            .into_iter()
            .find(|word| qualifiers.has(word) && self.is_global());
        if shared.is_none() {
            self.allow(qualifiers, &["const"])?;
        }
        if ty.holds_sampler() && shared != Some("uniform") {
            return Err(self.error(node, say!("sampler_use", name)));
        }
        let variable = match (shared, initialiser.map(|it| &it.content)) {
            (Some(storage), Some(_)) => {
                return Err(self.error(node, say!("cannot_initialise", name, storage)));
            }
            (None, Some(InitializerData::Simple(source))) => {
                self.initialised(qualifiers.has("const"), ty, node, source)?
            }
            (None, Some(InitializerData::List(_))) => {
                return Err(self.error(node, say!("braces_as_value")));
            }
            (None, None) if qualifiers.has("const") => {
                return Err(self.error(node, say!("const_without_value", name)));
            }
            (Some(_), None) => self.interface_variable(qualifiers, ty, node)?,
            (None, None) => {
                self.check_complete(&ty, node)?;
                let at = self.allocate(2 * ty.size())?;
                self.unset_variable(name, ty, at)
            }
        };
        self.declare(name, node, Symbol::Variable(variable.clone()))?;
        Ok(variable)
    }

    fn initialised(
        &mut self,
        is_const: bool,
        ty: Type,
        node: &Identifier,
        source: &Expr,
    ) -> Result<Operand> {
        let (name, value) = (node.as_str(), self.value(source)?);
        let ty = match (ty, &value.ty) {
            (Type::Array(element, UNSIZED), Type::Array(_, length)) => {
                Type::Array(element, *length)
            }
            (ty, _) => ty,
        };
        self.check_complete(&ty, node)?;
        self.check_type(source, &value.ty, name, &ty)?;
        if (is_const || self.is_global()) && !value.is_constant() {
            let message =
                if is_const { say!("const_value", name) } else { say!("global_value", name) };
            return Err(self.error(source, message));
        }
        self.trace(
            SiteKind::Value,
            node,
            name,
            &value,
            (!is_const).then(|| Probe::of(source.span())),
        );
        if is_const {
            let mut constant = Operand::from(value);
            constant.lock = Some(Lock::Const);
            return Ok(constant);
        }
        let Value { mut at, origin, .. } = value;
        // Nothing else uses an intermediate result, so the variable can take its place.
        if origin != Origin::Temporary {
            let to = self.allocate(ty.size())?;
            self.initialise(Instruction::Copy { to, from: at, count: ty.size() });
            at = to;
        }
        Ok(Operand::variable(ty, at, None))
    }
}
