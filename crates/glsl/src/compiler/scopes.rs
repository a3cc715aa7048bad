//! Which name means what.

use std::collections::BTreeMap;

use super::Compiler;
use super::operands::Operand;
use crate::builtins::BUILTINS;
use crate::message::{Problem, Result};
use crate::syntax::Spanned;
use crate::types::Type;

#[derive(Clone)]
pub enum Symbol {
    Variable(Operand),
    Struct(Type),
    /// The overloads, as indices of `Compiler::functions`.
    Functions(Vec<usize>),
    /// The name of a uniform block, which nothing else may have.
    Block,
}

#[derive(Default)]
pub struct Scope {
    pub symbols: BTreeMap<String, Symbol>,
    /// The types that a `precision` statement has named.
    pub precise: Vec<Type>,
}

const COMMON_TYPES: [&str; 12] = [
    "float",
    "int",
    "bool",
    "uint",
    "vec2",
    "vec3",
    "vec4",
    "ivec2",
    "mat2",
    "mat3",
    "mat4",
    "sampler2D",
];

/// Names from WebGL 1 and from HLSL, which tutorials are full of, and what they are called here.
const RENAMED: [(&str, &str); 10] = [
    ("texture2D", "texture"),
    ("textureCube", "texture"),
    ("lerp", "mix"),
    ("frac", "fract"),
    ("fmod", "mod"),
    ("atan2", "atan"),
    ("rsqrt", "inversesqrt"),
    ("float2", "vec2"),
    ("float3", "vec3"),
    ("float4", "vec4"),
];

impl Compiler {
    pub(super) fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.scopes.push(Scope::default());
        let result = inside(self);
        self.scopes.pop();
        result
    }

    pub(super) fn scope(&mut self) -> &mut Scope {
        let innermost = self.scopes.len() - 1;
        &mut self.scopes[innermost]
    }

    pub(super) fn lookup(&self, name: &str) -> Option<&Symbol> {
        self.scopes.iter().rev().find_map(|scope| scope.symbols.get(name))
    }

    pub(super) fn check_name(&self, name: &str, node: &impl Spanned) -> Result<()> {
        let prefixed = ["gl_", "webgl_", "_webgl_"].iter().any(|prefix| name.starts_with(prefix));
        if prefixed || name.contains("__") {
            return Err(self.error(node, say!("reserved_name", name)));
        }
        Ok(())
    }

    pub(super) fn declare(
        &mut self,
        name: &str,
        node: &impl Spanned,
        symbol: Symbol,
    ) -> Result<()> {
        self.check_name(name, node)?;
        match self.scope().symbols.insert(name.into(), symbol) {
            Some(_) => Err(self.error(node, say!("declared_twice", name))),
            None => Ok(()),
        }
    }

    pub(super) fn unknown_name(&self, name: &str, node: &impl Spanned) -> Box<Problem> {
        let declared =
            self.scopes.iter().rev().flat_map(|scope| scope.symbols.keys().map(String::as_str));
        let known = declared
            .chain(BUILTINS.iter().map(|entry| entry.0))
            .chain(COMMON_TYPES)
            .chain(["texture"]);
        let slips = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
        let comparable = |other: &&str| other.len() < 40 && other.len().abs_diff(name.len()) <= 2;
        let nearest = known.filter(comparable).min_by_key(|other| slips(other));
        let nearest = nearest.filter(|other| slips(other) <= (name.len() / 3).min(2));
        let renamed = RENAMED.iter().find(|pair| pair.0 == name).map(|pair| pair.1);
        let message = match renamed.or(nearest) {
            _ if name == "gl_FragColor" => say!("old_output"),
            Some(other) => say!("unknown_name_like", name, other),
            None => say!("unknown_name", name),
        };
        self.error(node, message)
    }
}
