//! Checks a syntax tree as GLSL ES 3.00 demands, and writes its instructions in the same pass.
//!
//! Where a browser is stricter than the specification, this follows the browser.

mod builtin_calls;
mod calls;
mod constructors;
mod declarations;
mod directory;
mod emit;
mod expressions;
mod functions;
mod interface;
mod mismatch;
mod operands;
mod operators;
mod qualifiers;
mod scopes;
mod statements;
mod type_names;

use glsl_lang::ast::{ExternalDeclarationData, TranslationUnit};

use crate::code::{Address, Instruction, Program};
use crate::message::{Message, Position, Problem, Result};
use crate::syntax::{Kind, Span, Spanned, Token, parse, spell};
use crate::{builtins, limits};
pub use functions::Direction;
use functions::Function;
pub use interface::{Storage, Variable};
use scopes::Scope;
use statements::Breakable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Vertex,
    Fragment,
    /// Loose functions: no `#version`, `precision` or `main` is needed, and all that either stage
    /// allows is allowed.
    Any,
}

pub struct Compiler {
    pub program: Program,
    pub tokens: Vec<Token>,
    pub variables: Vec<Variable>,
    stage: Stage,
    traced: bool,
    /// For each token, how many before it may change a variable.
    writes_before: Vec<u32>,
    scopes: Vec<Scope>,
    functions: Vec<Function>,
    /// The function whose body is being compiled.
    function: Option<usize>,
    breakables: Vec<Breakable>,
    /// The statement being compiled, and whether it is an expression.
    statement: (Span, bool),
    /// The tokens that the next instructions belong to.
    here: Span,
    /// The steps left for working out constants.
    folding_steps: i64,
    /// What gives the global variables their first values.
    start_up: Vec<Instruction>,
}

impl Compiler {
    pub fn compile(tokens: Vec<Token>, stage: Stage, traced: bool) -> Result<Self> {
        let mut compiler = Self {
            program: Program::default(),
            tokens: Vec::new(),
            variables: Vec::new(),
            stage,
            traced,
            writes_before: vec![0],
            scopes: vec![Scope::default()],
            functions: Vec::new(),
            function: None,
            breakables: Vec::new(),
            statement: (Span::default(), false),
            here: Span::default(),
            folding_steps: limits::STEPS,
            start_up: Vec::new(),
        };
        compiler.declare_built_in_variables()?;
        compiler.scopes.push(Scope::default());
        for item in &compiler.read(tokens)?.0 {
            compiler.here = item.span();
            match &item.content {
                ExternalDeclarationData::FunctionDefinition(it) => compiler.define_function(it)?,
                ExternalDeclarationData::Declaration(it) => compiler.declaration(it)?,
                ExternalDeclarationData::Preprocessor(_) => return Err(compiler.unexpected(item)),
            }
        }
        compiler.check_calls()?;
        compiler.check_outputs()?;
        compiler.program.start_up = compiler.label();
        for instruction in std::mem::take(&mut compiler.start_up) {
            compiler.emit(instruction);
        }
        compiler.emit(Instruction::Return);
        Ok(compiler)
    }

    /// Adds tokens to the source, and parses them.
    fn read(&mut self, tokens: Vec<Token>) -> Result<TranslationUnit> {
        let start = self.tokens.len();
        for (index, token) in tokens.iter().enumerate() {
            let calls = || tokens.get(index + 1).is_some_and(|next| next.is("("));
            let writes = match &*token.text {
                "==" | "!=" | "<=" | ">=" => false,
                "++" | "--" | "modf" => true,
                name if token.kind == Kind::Name => {
                    calls() && crate::Type::named(name).is_none() && !builtins::exists(name)
                }
                symbol => symbol.ends_with('='),
            };
            self.writes_before.push(self.writes_before[start + index] + u32::from(writes));
        }
        self.tokens.extend(tokens);
        parse(&self.tokens, start)
    }

    /// Whether anything between the end of one node and the end of another may change a variable.
    fn may_write(&self, after: &impl Spanned, through: &impl Spanned) -> bool {
        self.writes_before[through.span().end] > self.writes_before[after.span().end]
    }

    fn position(&self, node: &impl Spanned) -> Position {
        let start = Position { file: 0, line: 1, column: 1 };
        self.tokens.get(node.span().start).map_or(start, |token| token.position)
    }

    fn error(&self, node: &impl Spanned, message: Message) -> Box<Problem> {
        message.at(self.position(node))
    }

    fn unexpected(&self, node: &impl Spanned) -> Box<Problem> {
        self.error(node, say!("unexpected", text = self.quote(node)))
    }

    /// A node's source, cut short if it is long.
    fn quote(&self, node: &impl Spanned) -> String {
        const MOST_TOKENS: usize = 24;
        let Span { start, end } = node.span();
        let shown = spell(&self.tokens[start..end.min(start + MOST_TOKENS)]);
        if end - start > MOST_TOKENS { shown + "…" } else { shown }
    }

    fn is_global(&self) -> bool {
        self.function.is_none()
    }

    /// Compiles one expression after the source, and lends it to `run`: where its code starts, and
    /// where its value will be. The compiler is then as it was before.
    pub fn with_expression<T>(
        &mut self,
        wrapped: Vec<Token>,
        run: impl FnOnce(&Program, u32, &crate::Type, Address) -> Result<T>,
    ) -> Result<T> {
        let (tokens, code) = (self.tokens.len(), self.program.code.len());
        let (memory, names, sites) =
            (self.program.memory.len(), self.program.names.len(), self.program.sites.len());
        self.folding_steps = limits::STEPS;
        let value = self.read(wrapped).and_then(|unit| self.loose_expression(&unit));
        let result = value.and_then(|value| run(&self.program, code as u32, &value.ty, value.at));
        self.tokens.truncate(tokens);
        self.writes_before.truncate(tokens + 1);
        self.truncate_code(code);
        self.program.memory.truncate(memory);
        self.program.names.truncate(names);
        self.program.sites.truncate(sites);
        result
    }
}
