//! A compiled shader, and the ways to run it.

use crate::callable::{Callable, Declaration};
use crate::code::Program;
use crate::compiler::{Compiler, Stage, Variable};
use crate::message::{Position, Problem, Result};
use crate::run::sampling::Textures;
use crate::run::{Ending, Invocation};
use crate::syntax::{Preprocessor, Token, lex};
use crate::trace::Site;
use crate::types::Type;
use crate::watch;
use crate::word::Word;

pub struct Shader {
    preprocessor: Preprocessor,
    compiler: Compiler,
}

#[derive(Debug)]
pub struct Evaluation {
    pub ty: Type,
    /// Matrices are by columns, and arrays and structs are flat.
    pub words: Vec<Word>,
    pub undefined: Vec<Problem>,
}

impl Shader {
    pub fn compile(source: &str, stage: Stage) -> Result<Self> {
        Self::new(source, stage, false)
    }

    /// A shader whose runs record every value that they compute.
    pub fn compile_traced(source: &str, stage: Stage) -> Result<Self> {
        Self::new(source, stage, true)
    }

    fn new(source: &str, stage: Stage, traced: bool) -> Result<Self> {
        let mut preprocessor = Preprocessor::default();
        let tokens = preprocessor.run(source)?;
        if stage != Stage::Any && !preprocessor.has_version {
            return Err(say!("version_not_first").at(Position { file: 0, line: 1, column: 1 }));
        }
        Ok(Self { preprocessor, compiler: Compiler::compile(tokens, stage, traced)? })
    }

    pub(crate) fn program(&self) -> &Program {
        &self.compiler.program
    }

    /// The inputs, outputs and uniforms.
    pub fn variables(&self) -> &[Variable] {
        &self.compiler.variables
    }

    pub fn variable(&self, name: &str) -> Option<&Variable> {
        self.variables().iter().find(|variable| variable.name == name)
    }

    pub fn sites(&self) -> &[Site] {
        &self.program().sites
    }

    pub fn functions(&self) -> Vec<Declaration> {
        self.compiler.declarations()
    }

    /// Each built-in function that this one can lead to, with one place where it is called.
    pub fn built_ins_of(&self, function: &Declaration) -> Vec<(&str, Position)> {
        self.compiler.built_ins_from(function.index)
    }

    /// One of `functions`, each of whose calls may take this many steps.
    pub fn callable(&self, function: &Declaration, steps: i64) -> Callable {
        Callable::new(self.program(), function, steps)
    }

    /// The value of an expression that may use all that the source declares, from fresh globals.
    pub fn evaluate(
        &mut self,
        expression: &str,
        textures: &mut dyn Textures,
    ) -> Result<Evaluation> {
        let inside = self.preprocessor.expand(expression)?;
        let start = Position { file: 0, line: 1, column: 1 };
        if inside.is_empty() || inside.iter().any(|token| token.is(";") || token.is("}")) {
            return Err(say!("not_an_expression").at(start));
        }
        // The parser reads whole shaders only, so the expression travels in a function.
        let frame = |text| {
            Ok::<_, Box<Problem>>(
                lex(text)?.concat().into_iter().map(|token| Token { position: start, ..token }),
            )
        };
        let tokens = frame("void f() {")?.chain(inside).chain(frame(";}")?).collect();
        self.compiler.with_expression(tokens, |program, entry, ty, at| {
            let mut run = Invocation::new(program, entry);
            if run.finish(program, textures)? == Ending::Discarded {
                return Err(say!("discarded").at(run.position(program)));
            }
            let words = run.memory[at as usize..][..ty.size() as usize].to_vec();
            Ok(Evaluation { ty: ty.clone(), words, undefined: run.undefined })
        })
    }

    /// A run of `main` that has not begun, so that its inputs and uniforms can be set. Loose
    /// functions may have no `main`, and then the run does nothing.
    pub fn invocation(&self) -> Invocation {
        Invocation::new(self.program(), self.compiler.main().unwrap_or(self.program().start_up))
    }

    /// Runs an invocation on its own. Fragments that take derivatives need `run_quad`.
    pub fn run(&self, invocation: &mut Invocation, textures: &mut dyn Textures) -> Result<Ending> {
        invocation.finish(self.program(), textures)
    }

    /// The source of a fragment shader that draws a site's value in place of the colour `output`.
    /// `watch::rewrite` describes it.
    pub fn watching(&self, site: usize, output: &str, component: u8, visit: u32) -> Option<String> {
        watch::rewrite(&self.compiler.tokens, self.sites().get(site)?, output, component, visit)
    }
}
