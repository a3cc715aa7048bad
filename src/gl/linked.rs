//! A program in a context: its compiling, and then its uniforms.

use web_sys::{WebGlProgram, WebGlShader, WebGlUniformLocation};

use super::{Context, Edits, Gl, Program, ShaderError};

pub(super) struct Linked {
    gl: Gl,
    pub object: Option<WebGlProgram>,
    uniforms: Vec<Slot>,
}

/// The numbers of a matrix. A longer array is set each time.
const REMEMBERED: usize = 16;

pub(super) struct Slot {
    name: &'static str,
    /// `None` if the shaders do not use it.
    location: Option<WebGlUniformLocation>,
    /// A program keeps its uniforms, and most are the same from frame to frame.
    value: [i32; REMEMBERED],
    /// How much of `value` it has been given.
    length: usize,
}

/// A program that the driver may still be working on.
pub(super) struct Linking {
    linked: Linked,
    shaders: [Option<WebGlShader>; 2],
    texts: [String; 2],
}

impl Linking {
    /// `finish` may rewrite the fragment shader; the inspector uses that to count fragments.
    pub fn new(
        gl: &Gl,
        program: &Program,
        edits: &Edits,
        finish: fn(String) -> String,
    ) -> Result<Self, ShaderError> {
        let texts = [program.expand(0, edits)?, finish(program.expand(1, edits)?)];
        let linked = Linked { gl: gl.clone(), object: gl.0.create_program(), uniforms: Vec::new() };
        let gl = &gl.0;
        let shaders =
            [Context::VERTEX_SHADER, Context::FRAGMENT_SHADER].map(|kind| gl.create_shader(kind));
        if let Some(object) = &linked.object {
            for (shader, text) in shaders.iter().flatten().zip(&texts) {
                gl.shader_source(shader, text);
                gl.compile_shader(shader);
                gl.attach_shader(object, shader);
                // It lasts for as long as its program does.
                gl.delete_shader(Some(shader));
            }
            gl.link_program(object);
        }
        Ok(Self { linked, shaders, texts })
    }

    /// A lost context makes nothing. Its draws do nothing either, so that is no error.
    pub fn wait(self, program: &Program) -> Result<Linked, ShaderError> {
        let Self { linked, shaders, texts } = self;
        let (gl, Some(object)) = (&linked.gl.0, &linked.object) else { return Ok(linked) };
        if gl.get_program_parameter(object, Context::LINK_STATUS).as_bool() != Some(false) {
            return Ok(linked);
        }
        let compile_error = shaders.iter().flatten().enumerate().find_map(|(stage, shader)| {
            let compiled = gl.get_shader_parameter(shader, Context::COMPILE_STATUS).is_truthy();
            (!compiled).then(|| (stage, gl.get_shader_info_log(shader)))
        });
        let refused = compile_error
            .as_ref()
            .map(|&(stage, _)| (stage, texts[stage].clone(), program.sources));
        let (stage, log) = compile_error.unwrap_or_else(|| (1, gl.get_program_info_log(object)));
        let error = ShaderError { refused, ..program.locate(stage, &log.unwrap_or_default()) };
        if gl.is_context_lost() { Ok(linked) } else { Err(error) }
    }
}

impl Slot {
    pub fn is_used(&self) -> bool {
        self.location.is_some()
    }

    /// Where to set the uniform, unless it is unused or (without `always`) has this value already.
    pub fn changed(&mut self, value: &[i32], always: bool) -> Option<&WebGlUniformLocation> {
        let mut differs = std::mem::replace(&mut self.length, value.len()) != value.len();
        for (known, &word) in self.value.iter_mut().zip(value) {
            differs |= std::mem::replace(known, word) != word;
        }
        self.location.as_ref().filter(|_| always || differs || value.len() > REMEMBERED)
    }
}

impl Linked {
    /// Draws set their uniforms in much the same order, so a name is `likely` to be where it was.
    pub fn slot(&mut self, name: &'static str, likely: usize) -> &mut Slot {
        let is_there = self.uniforms.get(likely).is_some_and(|slot| std::ptr::eq(slot.name, name));
        let index = if is_there { likely } else { self.find(name) };
        &mut self.uniforms[index]
    }

    fn find(&mut self, name: &'static str) -> usize {
        self.uniforms.iter().position(|slot| slot.name == name).unwrap_or_else(|| {
            let location =
                self.object.as_ref().and_then(|it| self.gl.0.get_uniform_location(it, name));
            self.uniforms.push(Slot { name, location, value: [0; REMEMBERED], length: 0 });
            self.uniforms.len() - 1
        })
    }

    pub fn uniform_names(&self) -> Vec<String> {
        let (gl, Some(object)) = (&self.gl.0, &self.object) else { return Vec::new() };
        let count = gl.get_program_parameter(object, Context::ACTIVE_UNIFORMS).as_f64();
        let uniforms = (0..count.unwrap_or(0.0) as u32)
            .filter_map(|index| gl.get_active_uniform(object, index));
        uniforms.map(|uniform| uniform.name().split('[').take(1).collect()).collect()
    }
}

impl Drop for Linked {
    fn drop(&mut self) {
        self.gl.0.delete_program(self.object.as_ref());
    }
}
