//! What the module of GLSL exports. Answers are JSON, in the shapes of `debugger::reports`, and
//! an error is thrown as the JSON of a `Problem`.

pub mod routines;

use glsl::{Stage, Unbound, Word};
use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::debugger;
use crate::debugger::reports::{Evaluation, Reporter, value};
use crate::json::ToJson;
use crate::world::{Fragment, Marshal};

fn thrown(problem: &glsl::Problem) -> String {
    Reporter::new(&[], 0).problem(problem).to_json()
}

#[wasm_bindgen]
pub struct Shader(glsl::Shader);

#[wasm_bindgen]
impl Shader {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str) -> Result<Self, String> {
        console_error_panic_hook::set_once();
        glsl::Shader::compile(source, Stage::Any).map(Self).map_err(|problem| thrown(&problem))
    }

    pub fn evaluate(&mut self, expression: &str) -> Result<String, String> {
        let result =
            self.0.evaluate(expression, &mut Unbound).map_err(|problem| thrown(&problem))?;
        let undefined = result.undefined.iter().map(|it| Reporter::new(&[], 0).problem(it));
        Ok(Evaluation { value: value(&result.ty, &result.words), undefined: undefined.collect() }
            .to_json())
    }
}

/// The first error in one stage of a lesson's program, whose files are `paths`.
#[wasm_bindgen]
pub fn first_error(source: &str, stage: usize, paths: Vec<String>) -> Option<String> {
    console_error_panic_hook::set_once();
    let problem = glsl::Shader::compile(source, [Stage::Vertex, Stage::Fragment][stage]).err()?;
    Some(Reporter::new(&paths, stage).problem(&problem).to_json())
}

#[wasm_bindgen]
pub struct Debugger(debugger::Debugger);

#[wasm_bindgen]
impl Debugger {
    /// Takes what a lesson's `fragment` gave.
    #[wasm_bindgen(constructor)]
    pub fn new(fragment: &[u8]) -> Result<Self, String> {
        console_error_panic_hook::set_once();
        debugger::Debugger::new(Fragment::unmarshal(fragment)).map(Self).map_err(|it| it.to_json())
    }

    /// `read_texel(uniform, level, x, y, face)` gives the bytes of four floats.
    pub fn trace(&self, read_texel: &Function) -> Result<String, JsValue> {
        let mut failure = None;
        let trace = self.0.trace(&mut |key| {
            let mut floats = [0u32; 4];
            match read_texel.apply(&JsValue::NULL, &key.into_iter().map(JsValue::from).collect()) {
                Ok(bytes) => Uint8Array::from(bytes).copy_to(bytemuck::cast_slice_mut(&mut floats)),
                Err(error) => failure = Some(error),
            }
            floats.map(Word)
        });
        failure.map_or_else(|| Ok(trace.to_json()), Err)
    }

    /// A fragment shader that draws the bits of one component of a site's value, at its nth visit.
    pub fn watching(&self, site: usize, component: u8, visit: u32) -> Option<String> {
        self.0.watching(site, component, visit)
    }
}
