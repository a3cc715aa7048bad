//! Shader programs. A lesson names two files; they are compiled when first drawn with.

use std::fmt::Write;

use web_sys::{WebGlProgram, WebGlUniformLocation};

use super::{Context, Gl};
use crate::splitting::split;

/// A file of `shaders/`, as it was at build time.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub path: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy)]
pub struct Program {
    /// The vertex shader, the fragment shader, then whatever they `#include`, directly or not.
    pub sources: &'static [Source],
    /// See [`Program::defining`].
    pub define: &'static str,
}

/// `program!("a.vert", "a.frag")`, followed by any files that those two `#include`.
macro_rules! program {
    ($($path:literal),+ $(,)?) => {
        $crate::gl::Program {
            sources: &[$($crate::gl::Source {
                path: concat!("shaders/", $path),
                text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $path)),
            }),+],
            define: "",
        }
    };
}
pub(crate) use program;

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        (0..2).all(|stage| self.sources[stage].path == other.sources[stage].path)
            && self.define == other.define
    }
}

/// The reader's versions of shader files, as (path, text).
#[derive(Clone, Default)]
pub struct Edits(pub Vec<(String, String)>);

impl Edits {
    pub fn text<'a>(&'a self, source: &Source) -> &'a str {
        self.0.iter().find(|(path, _)| path == source.path).map_or(source.text, |(_, text)| text)
    }
}

#[derive(Debug)]
pub struct ShaderError {
    pub path: &'static str,
    /// Counted from 1. Errors of the linker have no line and get the first.
    pub line: u32,
    pub message: String,
    /// What the program [defines](Program::defining), if anything.
    pub variant: &'static str,
    /// The stage that did not compile, with its text and the program's files, unless the error is
    /// the linker's or an `#include`'s.
    pub refused: Option<(usize, String, &'static [Source])>,
}

impl Program {
    /// A variant with `#define` and this text. A software renderer runs every side of a branch on
    /// a uniform, while a branch on a constant costs nothing.
    pub const fn defining(self, define: &'static str) -> Self {
        Self { define, ..self }
    }

    /// One stage's text with its includes in place, each the first time that it is named.
    pub(super) fn expand(&self, stage: usize, edits: &Edits) -> Result<String, ShaderError> {
        let mut out = String::new();
        self.include(stage, &mut Vec::new(), edits, &mut out)?;
        Ok(out)
    }

    /// `#line` keeps the compiler's line numbers true, and makes it report each file by its
    /// position in `sources`. The stage's own file is 0.
    fn include(
        &self,
        source: usize,
        done: &mut Vec<usize>,
        edits: &Edits,
        out: &mut String,
    ) -> Result<(), ShaderError> {
        let number = if done.is_empty() { 0 } else { source };
        done.push(source);
        let mut lines = (1..).zip(edits.text(&self.sources[source]).lines()).peekable();
        while let Some((line, text)) = lines.next() {
            let Some(name) = text.trim_ascii().strip_prefix("#include") else {
                out.extend([text, "\n"]);
                if (line, number) == (1, 0) && !self.define.is_empty() {
                    out.extend(["#define ", self.define, "\n#line 2 0\n"]);
                }
                continue;
            };
            let name = name.split('"').nth(1).unwrap_or_default();
            let is_named = |source: &Source| source.path.strip_prefix("shaders/") == Some(name);
            let Some(index) = self.sources.iter().position(is_named) else {
                let message = format!("#include: this program has no file \"{name}\"");
                return Err(self.error(source, line, &message));
            };
            if !done.contains(&index) {
                let _ = writeln!(out, "#line 1 {index}");
                self.include(index, done, edits, out)?;
            }
            // After a last include, an early end of the text is an error of the included file.
            if lines.peek().is_some() {
                let _ = writeln!(out, "#line {} {number}", line + 1);
            }
        }
        Ok(())
    }

    /// Reads the first `ERROR: file:line: message` of a compiler's log. A message may quote a line break.
    fn locate(&self, stage: usize, log: &str) -> ShaderError {
        let located = split(log, "ERROR: ").find_map(|entry| {
            let mut parts = split(entry, "\nWARNING: ").next()?.splitn(3, ':');
            let (file, line) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            let source = if file == 0 { stage } else { file };
            let message = parts.next()?;
            (source < self.sources.len()).then(|| self.error(source, line, message))
        });
        located.unwrap_or_else(|| self.error(stage, 1, log))
    }

    fn error(&self, source: usize, line: u32, message: &str) -> ShaderError {
        let message = message.trim_matches(|letter| letter <= ' ').replace('\n', " ");
        let path = self.sources[source].path;
        ShaderError { path, line: line.max(1), message, variant: self.define, refused: None }
    }
}

pub(super) struct Linked {
    gl: Gl,
    pub object: Option<WebGlProgram>,
    uniforms: Vec<Slot>,
}

struct Slot {
    name: &'static str,
    /// `None` if the shaders do not use it.
    location: Option<WebGlUniformLocation>,
    /// A program keeps its uniforms, and most are the same from frame to frame.
    value: Vec<u8>,
}

impl Linked {
    /// `finish` may rewrite the fragment shader; the inspector uses that to count fragments.
    pub fn new(
        gl: &Gl,
        program: &Program,
        edits: &Edits,
        finish: fn(String) -> String,
    ) -> Result<Self, ShaderError> {
        let texts = [program.expand(0, edits)?, finish(program.expand(1, edits)?)];
        let linked = Self { gl: gl.clone(), object: gl.0.create_program(), uniforms: Vec::new() };
        // A lost context makes nothing. Its draws do nothing either, so that is no error.
        let (gl, Some(object)) = (&gl.0, &linked.object) else { return Ok(linked) };
        let shaders =
            [Context::VERTEX_SHADER, Context::FRAGMENT_SHADER].map(|kind| gl.create_shader(kind));
        for (shader, text) in shaders.iter().flatten().zip(&texts) {
            gl.shader_source(shader, text);
            gl.compile_shader(shader);
            gl.attach_shader(object, shader);
        }
        gl.link_program(object);

        let mut error = None;
        if gl.get_program_parameter(object, Context::LINK_STATUS).as_bool() == Some(false) {
            let compile_error = shaders.iter().flatten().enumerate().find_map(|(stage, shader)| {
                let compiled = gl.get_shader_parameter(shader, Context::COMPILE_STATUS).is_truthy();
                (!compiled).then(|| (stage, gl.get_shader_info_log(shader)))
            });
            let refused = compile_error
                .as_ref()
                .map(|&(stage, _)| (stage, texts[stage].clone(), program.sources));
            let (stage, log) =
                compile_error.unwrap_or_else(|| (1, gl.get_program_info_log(object)));
            error =
                Some(ShaderError { refused, ..program.locate(stage, &log.unwrap_or_default()) });
        }
        shaders.iter().for_each(|shader| gl.delete_shader(shader.as_ref()));
        match error {
            Some(error) if !gl.is_context_lost() => Err(error),
            _ => Ok(linked),
        }
    }

    fn slot(&mut self, name: &'static str) -> &mut Slot {
        let index = self.uniforms.iter().position(|slot| slot.name == name).unwrap_or_else(|| {
            let location =
                self.object.as_ref().and_then(|it| self.gl.0.get_uniform_location(it, name));
            self.uniforms.push(Slot { name, location, value: Vec::new() });
            self.uniforms.len() - 1
        });
        &mut self.uniforms[index]
    }

    pub fn uses(&mut self, name: &'static str) -> bool {
        self.slot(name).location.is_some()
    }

    /// Where to set a uniform, unless it is unused or (without `always`) has this value already.
    pub fn changed(
        &mut self,
        name: &'static str,
        value: &[u8],
        always: bool,
    ) -> Option<&WebGlUniformLocation> {
        let slot = self.slot(name);
        if slot.value == value && !always {
            return None;
        }
        value.clone_into(&mut slot.value);
        slot.location.as_ref()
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
