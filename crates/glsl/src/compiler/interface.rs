//! What a shader shares with the outside: inputs, outputs, uniforms and the `gl_` variables.

use std::rc::Rc;

use glsl_lang::ast::{Block, Identifier, TypeQualifier};

use super::builtin_calls::TEXEL_OFFSETS;
use super::operands::{Lock, Operand};
use super::qualifiers::{BLOCK_LAYOUTS, Qualifiers};
use super::scopes::Symbol;
use super::{Compiler, Stage};
use crate::code::Address;
use crate::limits;
use crate::message::{Position, Result};
use crate::types::{Scalar, Struct, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Input,
    Output,
    Uniform,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub ty: Type,
    pub storage: Storage,
    pub flat: bool,
    pub location: Option<i64>,
    /// Where it is declared. A built-in variable is on line 0.
    pub position: Position,
    pub(crate) at: Address,
}

const BUILT_IN: [(&str, Type, Storage, Stage); 8] = [
    ("gl_VertexID", Type::INT, Storage::Input, Stage::Vertex),
    ("gl_InstanceID", Type::INT, Storage::Input, Stage::Vertex),
    ("gl_Position", Type::vector(Scalar::Float, 4), Storage::Output, Stage::Vertex),
    ("gl_PointSize", Type::FLOAT, Storage::Output, Stage::Vertex),
    ("gl_FragCoord", Type::vector(Scalar::Float, 4), Storage::Input, Stage::Fragment),
    ("gl_FrontFacing", Type::BOOL, Storage::Input, Stage::Fragment),
    ("gl_PointCoord", Type::vector(Scalar::Float, 2), Storage::Input, Stage::Fragment),
    ("gl_FragDepth", Type::FLOAT, Storage::Output, Stage::Fragment),
];

/// The least that the specification promises.
const CONSTANTS: [(&str, i32); 11] = [
    ("gl_MaxVertexAttribs", 16),
    ("gl_MaxVertexUniformVectors", 256),
    ("gl_MaxVertexOutputVectors", 16),
    ("gl_MaxFragmentInputVectors", 15),
    ("gl_MaxVertexTextureImageUnits", 16),
    ("gl_MaxCombinedTextureImageUnits", 32),
    ("gl_MaxTextureImageUnits", 16),
    ("gl_MaxFragmentUniformVectors", 224),
    ("gl_MaxDrawBuffers", 4),
    ("gl_MinProgramTexelOffset", *TEXEL_OFFSETS.start()),
    ("gl_MaxProgramTexelOffset", *TEXEL_OFFSETS.end()),
];

impl Variable {
    pub fn is_built_in(&self) -> bool {
        self.name.starts_with("gl_")
    }

    pub(super) fn is_fragment_output(&self, stage: Stage) -> bool {
        stage == Stage::Fragment && self.storage == Storage::Output && !self.is_built_in()
    }
}

/// Whether a type can pass from the vertex shader to the fragment shader.
fn can_vary(ty: &Type, flat: bool) -> bool {
    let plain = |ty: &Type| {
        ty.shape().is_some_and(|it| it.scalar == Scalar::Float || (flat && it.scalar.is_integer()))
    };
    match ty {
        Type::Struct(definition) => definition.fields.iter().all(|field| plain(&field.ty)),
        ty => plain(ty.element()),
    }
}

impl Compiler {
    fn share(
        &mut self,
        name: &str,
        ty: Type,
        storage: Storage,
        qualifiers: &Qualifiers,
        position: Position,
    ) -> Result<Operand> {
        if self.variables.len() >= limits::SHARED_VARIABLES {
            return Err(say!("too_many_variables", limit = limits::SHARED_VARIABLES).at(position));
        }
        let at = self.allocate(2 * ty.size())?;
        let (flat, location) = (qualifiers.has("flat"), qualifiers.location);
        self.variables.push(Variable {
            name: name.into(),
            ty: ty.clone(),
            storage,
            flat,
            location,
            position,
            at,
        });
        Ok(match storage {
            Storage::Input => Operand::variable(ty, at, Some(Lock::Input)),
            Storage::Uniform => Operand::variable(ty, at, Some(Lock::Uniform)),
            Storage::Output => self.unset_variable(name, ty, at),
        })
    }

    pub(super) fn declare_built_in_variables(&mut self) -> Result<()> {
        let (none, nowhere) = (Qualifiers::default(), Position::default());
        let mut symbols = Vec::new();
        for (name, ty, storage, stage) in BUILT_IN {
            if self.stage == stage || self.stage == Stage::Any {
                symbols.push((name, self.share(name, ty, storage, &none, nowhere)?));
            }
        }
        for (name, value) in CONSTANTS {
            symbols.push((name, self.constant(Type::INT, &[value.into()])?.into()));
        }
        let fields = ["near", "far", "diff"].map(|name| (name.to_string(), Type::FLOAT));
        let range =
            Type::Struct(Rc::new(Struct::new("gl_DepthRangeParameters".into(), fields.into())));
        let range = self.share("gl_DepthRange", range, Storage::Uniform, &none, nowhere)?;
        self.program.memory[range.at as usize..][..3]
            .copy_from_slice(&[0.0, 1.0, 1.0].map(Into::into));
        symbols.push(("gl_DepthRange", range));
        self.scope()
            .symbols
            .extend(symbols.into_iter().map(|(name, it)| (name.into(), Symbol::Variable(it))));
        Ok(())
    }

    pub(super) fn interface_variable(
        &mut self,
        qualifiers: &Qualifiers,
        ty: Type,
        node: &Identifier,
    ) -> Result<Operand> {
        self.check_complete(&ty, node)?;
        let storage = match (qualifiers.has("in"), qualifiers.has("out")) {
            (true, _) => Storage::Input,
            (_, true) => Storage::Output,
            _ => Storage::Uniform,
        };
        let check = |stage| self.check_shared(stage, storage, qualifiers, &ty, node);
        match self.stage {
            Stage::Any => check(Stage::Vertex).or_else(|_| check(Stage::Fragment))?,
            stage => check(stage)?,
        }
        self.share(node.as_str(), ty, storage, qualifiers, self.position(node))
    }

    fn check_shared(
        &self,
        stage: Stage,
        storage: Storage,
        qualifiers: &Qualifiers,
        ty: &Type,
        node: &Identifier,
    ) -> Result<()> {
        let number = |ty: &Type| ty.shape().filter(|shape| shape.scalar != Scalar::Bool);
        let flat = qualifiers.has("flat");
        let (allowed, fits): (&[&str], bool) = match (storage, stage) {
            (Storage::Uniform, _) => (&["uniform"], true),
            (Storage::Input, Stage::Vertex) => (&["in", "location"], number(ty).is_some()),
            (Storage::Input, _) => (&["in", "centroid", "smooth", "flat"], can_vary(ty, flat)),
            (_, Stage::Vertex) => {
                (&["out", "centroid", "smooth", "flat", "invariant"], can_vary(ty, flat))
            }
            _ => (
                &["out", "location", "invariant"],
                number(ty.element()).is_some_and(|it| !it.is_matrix()),
            ),
        };
        self.allow(qualifiers, allowed)?;
        let name = node.as_str();
        match fits {
            true => Ok(()),
            false if allowed.contains(&"flat") && can_vary(ty, true) => {
                Err(self.error(node, say!("needs_flat", name)))
            }
            false => Err(self.error(node, say!("shared_type", name, ty, storage = allowed[0]))),
        }
    }

    /// `layout(std140) uniform`, before a block or as the default for all that follow.
    pub(super) fn block_qualifiers(&mut self, node: &TypeQualifier) -> Result<()> {
        let qualifiers = self.qualifiers(Some(node))?;
        self.allow(&qualifiers, &[&["uniform"][..], &BLOCK_LAYOUTS].concat())?;
        if qualifiers.has("uniform") && qualifiers.precision().is_none() {
            Ok(())
        } else {
            Err(self.unexpected(node))
        }
    }

    pub(super) fn uniform_block(&mut self, block: &Block) -> Result<()> {
        self.block_qualifiers(&block.qualifier)?;
        let name = block.name.as_str();
        let ty =
            self.struct_of(name, block, &block.fields, &["uniform", "row_major", "column_major"])?;
        if ty.holds_sampler() {
            return Err(self.error(block, say!("sampler_use", name)));
        }
        self.declare(name, &block.name, Symbol::Block)?;
        let variables = match (&block.identifier, &ty) {
            (Some(it), _) => {
                vec![(it.ident.as_str(), self.array_of(ty.clone(), it.array_spec.as_ref())?)]
            }
            (None, Type::Struct(it)) => {
                it.fields.iter().map(|field| (&*field.name, field.ty.clone())).collect()
            }
            _ => Vec::new(),
        };
        for (name, ty) in variables {
            self.check_complete(&ty, block)?;
            let variable = self.share(
                name,
                ty,
                Storage::Uniform,
                &Qualifiers::default(),
                self.position(block),
            )?;
            self.declare(name, block, Symbol::Variable(variable))?;
        }
        Ok(())
    }

    pub(super) fn make_invariant(&self, node: &Identifier) -> Result<()> {
        let is_it = |it: &Variable| it.name == node.as_str() && it.storage == Storage::Output;
        if self.variables.iter().any(is_it) {
            Ok(())
        } else {
            Err(self.error(node, say!("qualifier_here", name = "invariant")))
        }
    }

    /// Several outputs of a fragment shader must each say which colour buffer they go to.
    pub(super) fn check_outputs(&self) -> Result<()> {
        let outputs: Vec<&Variable> =
            self.variables.iter().filter(|it| it.is_fragment_output(self.stage)).collect();
        let buffers = |it: &Variable| {
            it.location.map(|first| first..first + i64::from(it.ty.size() / it.ty.element().size()))
        };
        for (index, output) in outputs.iter().enumerate() {
            let apart = |other: &&Variable| {
                buffers(output)
                    .zip(buffers(other))
                    .is_some_and(|(a, b)| a.end <= b.start || b.end <= a.start)
            };
            if !outputs[..index].iter().all(apart) {
                return Err(say!("output_location", name = output.name).at(output.position));
            }
        }
        Ok(())
    }
}
