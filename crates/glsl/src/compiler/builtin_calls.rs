//! Calls of built-in functions.

use glsl_lang::ast::Expr;

use super::calls::{Argument, list};
use super::emit::Value;
use super::{Compiler, Stage};
use crate::builtins::componentwise::{AFTER_POINT, DIVIDE, TRUNC, WIDTH};
use crate::builtins::textures::Form;
use crate::builtins::{Action, Whole, overloads, result_type, whole};
use crate::code::{Instruction, Lookup, lookup};
use crate::message::Result;
use crate::syntax::Spanned;
use crate::trace::SiteKind;
use crate::types::{Scalar, Type};
use crate::watch::Probe;

/// The offsets that every implementation of WebGL 2 allows in a texture read.
pub const TEXEL_OFFSETS: std::ops::RangeInclusive<i32> = -8..=7;

impl Compiler {
    pub(super) fn call_builtin(
        &mut self,
        call: &Expr,
        name: &str,
        nodes: &[Expr],
    ) -> Result<Value> {
        self.note_built_in(name, call.span());
        let arguments = self.arguments(call, nodes)?;
        let types: Vec<Type> =
            arguments.iter().map(|argument| argument.operand.ty.clone()).collect();
        if let Some(form) = Form::named(name) {
            return self.read_texture(call, name, form, &arguments, &types);
        }
        let choose = |types: &[Type]| {
            overloads(name).find_map(|(form, action)| Some((result_type(form, types)?, action)))
        };
        let Some((ty, action)) = choose(&types) else {
            let forms =
                overloads(name).filter_map(|(form, _)| Some(form.split_once(" -> ")?.0.into()));
            return Err(self.no_overload(call, name, &arguments, forms.collect(), |types| {
                choose(types).is_some()
            }));
        };
        let inputs = if matches!(action, Action::Modf) { &arguments[..1] } else { &arguments };
        let values: Vec<Value> =
            inputs.iter().map(|argument| self.pass_in(argument)).collect::<Result<_>>()?;
        let values: Vec<&Value> = values.iter().collect();
        let rows = |value: &Value| value.ty.shape().map_or(1, |shape| shape.rows);
        match action {
            Action::Each(function) => self.apply(function, ty, &values),
            Action::All(function) => self.whole(function, ty, &values),
            Action::OuterProduct => {
                self.matrix_product(ty, [rows(values[0]), 1, rows(values[1])], values[0], values[1])
            }
            Action::Transpose => {
                let rows = self.constant(Type::UINT, &[u32::from(rows(values[0])).into()])?;
                self.whole(whole::transpose, ty, &[values[0], &rows])
            }
            Action::Modf => {
                let fraction = self.apply(&AFTER_POINT, ty.clone(), &values)?;
                let whole = self.apply(&TRUNC, ty, &values)?;
                self.pass_out(&arguments[1], &whole)?;
                Ok(fraction.not_constant())
            }
            _ if self.stage == Stage::Vertex => Err(self.error(call, say!("fragment_only", name))),
            _ => {
                let (dx, dy) = (self.temporary(ty.clone())?, self.temporary(ty.clone())?);
                let count = ty.size() as u8;
                self.emit(Instruction::Derive {
                    dx: dx.at,
                    dy: dy.at,
                    from: values[0].at,
                    count,
                    implicit: false,
                });
                match action {
                    Action::DerivativeX => Ok(dx),
                    Action::DerivativeY => Ok(dy),
                    _ => self.apply(&WIDTH, ty, &[&dx, &dy]),
                }
            }
        }
    }

    fn whole(&mut self, function: Whole, ty: Type, operands: &[&Value]) -> Result<Value> {
        let result = self.temporary(ty)?;
        let from = [0, 1, 2].map(|index| operands.get(index).unwrap_or(&operands[0]).at);
        let (size, count) = (operands[0].ty.size() as u8, result.ty.size() as u8);
        let start = self.emit(Instruction::Whole { function, to: result.at, from, size, count });
        self.fold(start, result, operands)
    }

    fn read_texture(
        &mut self,
        call: &Expr,
        name: &str,
        form: Form,
        arguments: &[Argument],
        types: &[Type],
    ) -> Result<Value> {
        let Some((&Type::Sampler(sampler), rest)) = types.split_first() else {
            return Err(self.error(call, say!("needs_sampler", name)));
        };
        let lists = form.parameters(sampler, self.stage != Stage::Vertex);
        if lists.is_empty() {
            return Err(self.error(call, say!("wrong_sampler", name, ty = types[0])));
        }
        if !lists.iter().any(|list| list == rest) {
            let forms = lists.iter().map(|each| format!("{}, {}", types[0], list(each))).collect();
            let fits = |types: &[Type]| lists.iter().any(|list| list == &types[1..]);
            return Err(self.no_overload(call, name, arguments, forms, fits));
        }
        let mut slots = vec![lookup::TEXTURE];
        slots.extend(match form.lookup {
            Lookup::Size => &[lookup::LEVEL][..],
            Lookup::Fetch | Lookup::Level => &[lookup::COORDINATES, lookup::LEVEL],
            Lookup::Gradients if form.has_gradients => {
                &[lookup::COORDINATES, lookup::DX, lookup::DY]
            }
            Lookup::Gradients => &[lookup::COORDINATES],
        });
        slots.extend(form.has_offset.then_some(lookup::OFFSET));
        // What is left over is the bias.
        slots.push(lookup::LEVEL);

        let block = self.allocate(lookup::WORDS)?;
        for (argument, slot) in arguments.iter().zip(slots) {
            let mut value = self.pass_in(argument)?;
            let words = &self.program.memory[value.at as usize..][..value.ty.size() as usize];
            let allowed =
                value.is_constant() && words.iter().all(|word| TEXEL_OFFSETS.contains(&word.int()));
            if slot == lookup::OFFSET && !allowed {
                let (low, high) = TEXEL_OFFSETS.into_inner();
                return Err(self.error(argument.node, say!("texel_offset", low, high)));
            }
            if slot == lookup::COORDINATES && form.projects {
                let last = Value { ty: Type::FLOAT, at: value.at + value.ty.size() - 1, ..value };
                let ty = Type::vector(Scalar::Float, sampler.coordinates());
                value = self.apply(&DIVIDE, ty.clone(), &[&Value { ty, ..value }, &last])?;
            }
            self.copy(block + slot, &value);
        }
        if form.is_implicit() && self.stage != Stage::Vertex {
            let [dx, dy, from] =
                [lookup::DX, lookup::DY, lookup::COORDINATES].map(|slot| block + slot);
            self.emit(Instruction::Derive { dx, dy, from, count: sampler.axes(), implicit: true });
        }
        let result = self.temporary(form.lookup.result(sampler))?;
        self.emit(Instruction::Sample { to: result.at, block, sampler, lookup: form.lookup });
        if form.lookup != Lookup::Size {
            self.trace(
                SiteKind::Texture,
                call,
                &self.quote(call),
                &result,
                Some(Probe::of(call.span())),
            );
        }
        Ok(result)
    }
}
