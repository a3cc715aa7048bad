//! Types as they are written: names, structs and the sizes of arrays.

use std::collections::BTreeSet;
use std::rc::Rc;

use glsl_lang::ast::*;

use super::Compiler;
use super::scopes::Symbol;
use crate::limits;
use crate::message::Result;
use crate::syntax::Spanned;
use crate::types::{Struct, Type};

/// The length of an array that is written `[]`, until its first value gives it one.
pub const UNSIZED: u32 = 0;

impl Compiler {
    /// A struct may be defined only where `may_define` says so.
    pub(super) fn written_type(&mut self, node: &TypeSpecifier, may_define: bool) -> Result<Type> {
        let ty = match &node.ty.content {
            TypeSpecifierNonArrayData::Void => Type::Void,
            TypeSpecifierNonArrayData::Struct(it) if may_define => self.define_struct(it)?,
            TypeSpecifierNonArrayData::TypeName(name) => {
                match (Type::named(name.as_str()), self.lookup(name.as_str())) {
                    (Some(ty), _) => ty,
                    (_, Some(Symbol::Struct(ty))) => ty.clone(),
                    (_, Some(_)) => {
                        return Err(self.error(node, say!("not_a_type", name = name.as_str())));
                    }
                    _ => return Err(self.unknown_name(name.as_str(), node)),
                }
            }
            _ => return Err(self.error(node, say!("struct_here"))),
        };
        self.array_of(ty, node.array_specifier.as_ref())
    }

    /// The type itself where there are no brackets.
    pub(super) fn array_of(&mut self, ty: Type, brackets: Option<&ArraySpecifier>) -> Result<Type> {
        let Some(brackets) = brackets else { return Ok(ty) };
        let length = match &brackets.dimensions[..] {
            _ if ty == Type::Void => return Err(self.error(brackets, say!("void_variable"))),
            [only] if !ty.is_array() => match &only.content {
                ArraySpecifierDimensionData::Unsized => UNSIZED.into(),
                ArraySpecifierDimensionData::ExplicitlySized(size) => {
                    let value = self.value(size)?;
                    let length = self.whole_number(&value).filter(|&length| length > 0);
                    length.ok_or_else(|| {
                        self.error(&**size, say!("array_size", name = self.quote(&**size)))
                    })?
                }
            },
            _ => return Err(self.error(brackets, say!("array_of_arrays"))),
        };
        self.within_limits(Type::Array(Rc::new(ty), length as u32), brackets)
    }

    fn within_limits(&self, ty: Type, node: &impl Spanned) -> Result<Type> {
        if ty.size() > limits::VALUE_WORDS {
            return Err(self.error(node, say!("value_too_large", limit = limits::VALUE_WORDS)));
        }
        if ty.depth() > limits::DEFINITION_NESTING {
            return Err(
                self.error(node, say!("nested_too_deep", limit = limits::DEFINITION_NESTING))
            );
        }
        Ok(ty)
    }

    /// Demands a type that something can be stored in.
    pub(super) fn check_complete(&self, ty: &Type, node: &impl Spanned) -> Result<()> {
        match ty {
            Type::Void => Err(self.error(node, say!("void_variable"))),
            Type::Array(_, UNSIZED) => Err(self.error(node, say!("array_unsized"))),
            _ => Ok(()),
        }
    }

    pub(super) fn constructed_type(
        &mut self,
        node: &TypeSpecifier,
        arguments: usize,
    ) -> Result<Type> {
        let ty = match self.written_type(node, false)? {
            Type::Array(element, UNSIZED) => Type::Array(element, arguments as u32),
            ty => ty,
        };
        self.check_complete(&ty, node)?;
        self.within_limits(ty, node)
    }

    fn define_struct(&mut self, node: &StructSpecifier) -> Result<Type> {
        let name = node.name.as_ref().map_or("struct", |name| name.as_str());
        let ty = self.struct_of(name, node, &node.fields, &[])?;
        if let Some(node) = &node.name {
            self.declare(name, node, Symbol::Struct(ty.clone()))?;
        }
        Ok(ty)
    }

    /// The fields of a struct or a uniform block, which may carry the qualifiers `allowed`.
    pub(super) fn struct_of(
        &mut self,
        name: &str,
        node: &impl Spanned,
        fields: &[StructFieldSpecifier],
        allowed: &[&str],
    ) -> Result<Type> {
        let (mut members, mut names) = (Vec::new(), BTreeSet::new());
        for field in fields {
            let qualifiers = self.qualifiers(field.qualifier.as_ref())?;
            self.allow(&qualifiers, allowed)?;
            let shared = self.written_type(&field.ty, false)?;
            self.check_precision(&qualifiers, &shared, field)?;
            if field.identifiers.is_empty() {
                return Err(self.error(field, say!("unexpected", text = ";")));
            }
            for member in &field.identifiers {
                let (name, ty) = (
                    member.ident.as_str(),
                    self.array_of(shared.clone(), member.array_spec.as_ref())?,
                );
                self.check_complete(&ty, member)?;
                self.check_name(name, member)?;
                if !names.insert(name) {
                    return Err(self.error(member, say!("declared_twice", name)));
                }
                members.push((name.to_string(), ty));
            }
        }
        if members.is_empty() || members.len() > limits::MEMBERS {
            return Err(self.error(node, say!("struct_fields", limit = limits::MEMBERS)));
        }
        self.within_limits(Type::Struct(Rc::new(Struct::new(name.into(), members))), node)
    }
}
