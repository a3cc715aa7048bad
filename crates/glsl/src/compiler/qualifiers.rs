//! The words before a type: `const`, `in`, `flat`, `highp`, `layout(…)` and the rest.

use glsl_lang::ast::*;

use super::{Compiler, Stage};
use crate::message::Result;
use crate::syntax::{Span, Spanned};
use crate::types::{Dimension, Sampler, Scalar, Type};

#[derive(Default)]
pub struct Qualifiers {
    /// Every qualifier as it is spelt, with those inside `layout(…)` in its place.
    words: Vec<(String, Span)>,
    pub location: Option<i64>,
}

pub const PRECISIONS: [&str; 3] = ["lowp", "mediump", "highp"];
pub const BLOCK_LAYOUTS: [&str; 3] = ["std140", "row_major", "column_major"];

impl Qualifiers {
    pub fn has(&self, word: &str) -> bool {
        self.words.iter().any(|(each, _)| each == word)
    }

    pub fn precision(&self) -> Option<&'static str> {
        PRECISIONS.into_iter().find(|word| self.has(word))
    }
}

/// Qualifiers must stand in this order, with at most one of each rank.
fn rank(word: &str) -> u8 {
    match word {
        "invariant" => 1,
        "smooth" | "flat" => 2,
        "layout" => 3,
        "const" | "centroid" => 4,
        "lowp" | "mediump" | "highp" => 6,
        _ => 5,
    }
}

impl Compiler {
    pub(super) fn qualifiers(&mut self, node: Option<&TypeQualifier>) -> Result<Qualifiers> {
        let (mut found, mut last_rank) = (Qualifiers::default(), 0);
        for qualifier in node.iter().flat_map(|node| &node.qualifiers) {
            let word = self.tokens[qualifier.span().start].text.to_string();
            if rank(&word) <= last_rank {
                return Err(self.error(qualifier, say!("qualifier_order", name = word)));
            }
            last_rank = rank(&word);
            let TypeQualifierSpecData::Layout(layout) = &qualifier.content else {
                found.words.push((word, qualifier.span()));
                continue;
            };
            for id in &layout.ids {
                let LayoutQualifierSpecData::Identifier(name, value) = &id.content else {
                    return Err(self.unexpected(id));
                };
                match (name.as_str(), value.as_ref().map(|value| &value.content)) {
                    ("location", Some(&ExprData::IntConst(at @ 0..))) => {
                        found.location = Some(at.into())
                    }
                    ("location", Some(&ExprData::UIntConst(at))) => {
                        found.location = Some(at.into())
                    }
                    (name, None) if BLOCK_LAYOUTS.contains(&name) => {}
                    _ => return Err(self.error(id, say!("qualifier_here", name = self.quote(id)))),
                }
                if !found.has(name.as_str()) {
                    found.words.push((name.as_str().into(), id.span()));
                }
            }
        }
        Ok(found)
    }

    /// Refuses every qualifier but these and a precision.
    pub(super) fn allow(&self, qualifiers: &Qualifiers, allowed: &[&str]) -> Result<()> {
        let refused = |word: &str| !allowed.contains(&word) && !PRECISIONS.contains(&word);
        match qualifiers.words.iter().find(|(word, _)| refused(word)) {
            Some((name, span)) => Err(self.error(span, say!("qualifier_here", name))),
            None => Ok(()),
        }
    }

    /// Some types take no precision, and some have none until the shader gives one.
    pub(super) fn check_precision(
        &self,
        qualifiers: &Qualifiers,
        ty: &Type,
        node: &impl Spanned,
    ) -> Result<()> {
        let (takes_one, needs_one) = match ty.element() {
            Type::Numeric(shape) if shape.scalar == Scalar::Float => {
                (true, (self.stage == Stage::Fragment).then_some(Type::FLOAT))
            }
            Type::Numeric(shape) => (shape.scalar != Scalar::Bool, None),
            Type::Sampler(Sampler {
                scalar: Scalar::Float,
                dimension: Dimension::Flat | Dimension::Cube,
                shadow: false,
            }) => (true, None),
            sampler @ Type::Sampler(_) => {
                (true, (self.stage != Stage::Any).then(|| sampler.clone()))
            }
            _ => (false, None),
        };
        match (qualifiers.precision(), needs_one) {
            (Some(name), _) if !takes_one => Err(self.error(node, say!("qualifier_here", name))),
            (None, Some(ty)) if !self.scopes.iter().any(|scope| scope.precise.contains(&ty)) => {
                Err(self.error(node, say!("no_precision", ty)))
            }
            _ => Ok(()),
        }
    }
}
