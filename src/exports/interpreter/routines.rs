//! What the module of GLSL exports for calling one function many times. `www/glsl/routine.ts` is
//! the other half.

use glsl::{Callable, Declaration, Ending, Problem, Shader, Stage, Word};
use wasm_bindgen::prelude::*;

use crate::debugger::reports::{Reporter, declaration};
use crate::json::ToJson;

/// Where `Routine::address` points.
#[wasm_bindgen]
pub fn interpreter_memory() -> JsValue {
    wasm_bindgen::memory()
}

/// Loose functions, compiled. `paths` name the files that `#line` numbers.
#[wasm_bindgen]
pub struct Library {
    shader: Shader,
    functions: Vec<Declaration>,
    paths: Vec<String>,
}

#[wasm_bindgen]
impl Library {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, paths: Vec<String>, traced: bool) -> Result<Self, String> {
        console_error_panic_hook::set_once();
        let compile = if traced { Shader::compile_traced } else { Shader::compile };
        let shader = compile(source, Stage::Any)
            .map_err(|it| Reporter::new(&paths, 0).problem(&it).to_json())?;
        Ok(Self { functions: shader.functions(), shader, paths })
    }

    /// The functions of this name. The other methods take a place in this list.
    pub fn declarations(&self, name: &str) -> String {
        self.named(name).map(declaration).collect::<Vec<_>>().to_json()
    }

    pub fn built_ins(&self, name: &str, overload: usize) -> Option<String> {
        let calls = self.shader.built_ins_of(self.named(name).nth(overload)?);
        let reporter = Reporter::new(&self.paths, 0);
        Some(calls.into_iter().map(|call| reporter.built_in(call)).collect::<Vec<_>>().to_json())
    }

    pub fn routine(&self, name: &str, overload: usize, steps: u32) -> Option<Routine> {
        let callable = self.shader.callable(self.named(name).nth(overload)?, steps.into());
        let words = vec![Word(0); callable.input_words() + callable.output_words()];
        Some(Routine { callable, words, error: None, paths: self.paths.clone() })
    }

    /// The last call of one of its routines, as a `Run`.
    pub fn run(&self, routine: &Routine) -> String {
        let reporter = Reporter::new(&self.paths, 0);
        reporter.run(&self.shader, routine.callable.last(), routine.error.as_deref()).to_json()
    }
}

impl Library {
    fn named(&self, name: &str) -> impl Iterator<Item = &Declaration> {
        self.functions.iter().filter(move |function| function.name == name)
    }
}

#[wasm_bindgen]
pub struct Routine {
    callable: Callable,
    words: Vec<Word>,
    error: Option<Box<Problem>>,
    paths: Vec<String>,
}

#[wasm_bindgen]
impl Routine {
    /// Of the words that go in, which those that come out follow.
    pub fn address(&mut self) -> *mut u32 {
        self.words.as_mut_ptr().cast()
    }

    /// 0 if it returned, 1 if it met an undefined result on the way, 2 if it discarded, 3 if it failed.
    pub fn call(&mut self) -> u8 {
        let (inputs, outputs) = self.words.split_at_mut(self.callable.input_words());
        let ending = self.callable.call(inputs, outputs);
        let status = match ending {
            Ok(Ending::Returned) => u8::from(!self.callable.last().undefined.is_empty()),
            Ok(Ending::Discarded) => 2,
            Err(_) => 3,
        };
        self.error = ending.err();
        status
    }

    pub fn steps(&self) -> u32 {
        self.callable.steps_taken() as u32
    }

    /// The last call's error, or else its undefined results.
    pub fn problems(&self) -> String {
        let problems =
            self.error.as_deref().map_or(&self.callable.last().undefined[..], std::slice::from_ref);
        let reporter = Reporter::new(&self.paths, 0);
        problems.iter().map(|it| reporter.problem(it)).collect::<Vec<_>>().to_json()
    }
}
