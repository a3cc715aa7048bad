//! The functions of a compiled source, and the built-in functions that each leads to.

use super::Compiler;
use crate::callable::{Declaration, Parameter};
use crate::message::Position;
use crate::syntax::Span;

impl Compiler {
    pub(super) fn note_built_in(&mut self, name: &str, call: Span) {
        let Some(caller) = self.function else { return };
        let called = &mut self.functions[caller].built_ins;
        if called.iter().all(|(known, _)| known != name) {
            called.push((name.into(), call));
        }
    }

    pub fn declarations(&self) -> Vec<Declaration> {
        let describe = |(index, function): (usize, &super::Function)| {
            let parameters = function.parameters.iter().map(|it| Parameter {
                name: it.name.clone().unwrap_or_default(),
                ty: it.value.ty.clone(),
                direction: it.direction,
                at: it.value.at,
            });
            Some(Declaration {
                name: function.name.clone(),
                position: self.position(&function.span),
                result: function.result.ty.clone(),
                parameters: parameters.collect(),
                index,
                entry: self.program.entries[index]?,
                result_at: function.result.at,
            })
        };
        self.functions.iter().enumerate().filter_map(describe).collect()
    }

    pub fn built_ins_from(&self, root: usize) -> Vec<(&str, Position)> {
        let mut found: Vec<(&str, Position)> = Vec::new();
        let (mut seen, mut waiting) = (vec![false; self.functions.len()], vec![root]);
        while let Some(index) = waiting.pop() {
            if std::mem::replace(&mut seen[index], true) {
                continue;
            }
            let function = &self.functions[index];
            waiting.extend(function.calls.iter().map(|&(callee, _)| callee));
            for (name, call) in &function.built_ins {
                if found.iter().all(|(known, _)| known != name) {
                    found.push((name, self.position(call)));
                }
            }
        }
        found
    }
}
