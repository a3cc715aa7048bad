//! A context's compiled programs, with the reader's edits applied.

use super::linked::{Linked, Linking};
use super::{Edits, Gl, Program, ShaderError};
use crate::splitting::split_once;

/// Which fragments a counting draw counts. Each that also passes the draw's tests gives 1/255.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    /// All that are rasterised: the fragment shader is skipped.
    Rasterised,
    /// Those that the fragment shader does not discard.
    Kept,
}

pub(super) const COUNT_SWITCH: &str = "framelab_run_main";

struct Compiled {
    program: Program,
    counts: bool,
    linked: Linked,
    /// Why it was made from the originals in spite of the edits.
    error: Option<ShaderError>,
}

pub struct Programs {
    gl: Gl,
    edits: Edits,
    compiled: Vec<Compiled>,
    /// Those that the driver is compiling, and that have not been asked after.
    begun: Vec<(Program, Linking)>,
    /// Set when one is compiled.
    pub(super) has_new: bool,
}

impl Programs {
    pub fn new(gl: Gl, edits: Edits) -> Self {
        Self { gl, edits, compiled: Vec::new(), begun: Vec::new(), has_new: false }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.compiled.is_empty()
    }

    /// Sets the driver compiling, without waiting for it. Many can then be compiled side by side.
    pub(super) fn begin(&mut self, program: &Program) {
        if !self.begun.iter().any(|(begun, _)| begun == program)
            && let Ok(linking) = Linking::new(&self.gl, program, &self.edits, |text| text)
        {
            self.begun.push((*program, linking));
        }
    }

    /// Compiles on first use. An edit that breaks a program met only now gives way to the original;
    /// see [`Programs::error`].
    pub(super) fn linked(&mut self, program: &Program, counts: bool) -> &mut Linked {
        let known = self
            .compiled
            .iter()
            .position(|known| known.program == *program && known.counts == counts);
        let index = known.unwrap_or_else(|| {
            let finish = if counts { counting_shader } else { |text| text };
            let link = |edits| Linking::new(&self.gl, program, edits, finish)?.wait(program);
            let begun = self.begun.iter().position(|(begun, _)| begun == program && !counts);
            let edited = match begun {
                Some(index) => self.begun.swap_remove(index).1.wait(program),
                None => link(&self.edits),
            };
            let (originals, mut error) = (Edits::default(), None);
            let linked = edited.or_else(|refusal| {
                error = Some(refusal);
                link(&originals)
            });
            let linked = linked
                .unwrap_or_else(|error| panic!("{}:{}: {}", error.path, error.line, error.message));
            self.compiled.push(Compiled { program: *program, counts, linked, error });
            self.has_new = true;
            self.compiled.len() - 1
        });
        &mut self.compiled[index].linked
    }

    pub fn error(&self, program: &Program) -> Option<&ShaderError> {
        self.compiled
            .iter()
            .find(|known| known.program == *program && !known.counts)?
            .error
            .as_ref()
    }

    pub fn uniform_names(&mut self, program: &Program) -> Vec<String> {
        self.linked(program, false).uniform_names()
    }

    /// The vertex and the fragment shader that a program runs, with their includes in place.
    pub fn running_sources(&self, program: &Program) -> Vec<String> {
        let edits = self.running_edits(program);
        (0..2).filter_map(|stage| program.expand(stage, &edits).ok()).collect()
    }

    fn running_edits(&self, program: &Program) -> Edits {
        if self.error(program).is_some() { Edits::default() } else { self.edits.clone() }
    }

    /// Programs of their own, in which this one has another fragment shader.
    pub fn with_fragment_shader(
        &self,
        program: &Program,
        source: String,
    ) -> Result<Self, ShaderError> {
        let (mut edits, mut other) =
            (self.running_edits(program), Self::new(self.gl.clone(), Edits::default()));
        edits.0.insert(0, (program.sources[1].path.into(), source));
        other.edit(&edits, &[*program]).map(|()| other)
    }

    /// Takes `edits` if all of `programs` compile with them. Otherwise nothing changes.
    pub fn edit(&mut self, edits: &Edits, programs: &[Program]) -> Result<(), ShaderError> {
        let changes = |program: &Program| {
            program.sources.iter().any(|source| edits.text(source) != self.edits.text(source))
        };
        let mut fresh = Vec::new();
        let is_proven = |program: &Program| {
            let is_edited = program.sources.iter().any(|source| edits.text(source) != source.text);
            let mut known = self.compiled.iter().filter(|known| known.program == *program);
            !is_edited || (!changes(program) && known.any(|known| known.error.is_none()))
        };
        for &program in programs.iter().filter(|program| !is_proven(program)) {
            let linked = Linking::new(&self.gl, &program, edits, |text| text)?.wait(&program)?;
            fresh.push(Compiled { program, counts: false, linked, error: None });
        }
        self.compiled.retain(|known| !changes(&known.program));
        self.compiled.extend(fresh);
        self.begun.clear();
        self.edits = edits.clone();
        Ok(())
    }
}

/// Wraps a fragment shader's `main`, so that it still discards but gives 1/255 for its colour.
fn counting_shader(text: String) -> String {
    let (version, body) = text.split_once('\n').unwrap_or_default();
    let (declaration, output) = output_name(body)
        .map_or(("out highp vec4 framelab_out;", "framelab_out".into()), |name| ("", name));
    format!(
        "{version}\n#define main framelab_main\n{body}\n#undef main\n{declaration}\nuniform bool {COUNT_SWITCH};\n\
         void main() {{ if ({COUNT_SWITCH}) framelab_main(); {output} = vec4(1.0 / 255.0); }}\n"
    )
}

/// The variable of the first `out vec4 name;`. A function's `out` parameter has no semicolon.
fn output_name(shader: &str) -> Option<String> {
    let mut code = String::new();
    let mut rest = shader;
    while let Some((before, after)) = rest.split_once('/') {
        let comment = [('/', "\n"), ('*', "*/")]
            .into_iter()
            .find_map(|(start, end)| Some((after.strip_prefix(start)?, end)));
        code.extend([before, if comment.is_some() { " " } else { "/" }]);
        rest = comment.map_or(after, |(text, end)| split_once(text, end).unwrap_or_default().1);
    }
    code.push_str(rest);
    code.split(';').find_map(|statement| {
        let words: Vec<_> = statement.rsplit([')', '}']).next()?.split_ascii_whitespace().collect();
        match words[..] {
            [.., "out", "vec4", name] | [.., "out", _, "vec4", name] => Some(name.into()),
            _ => None,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_output_is_found_however_it_is_declared() {
        for shader in [
            "out vec4 o;",
            "in vec2 v; layout(location = 0)out highp vec4\n o ;",
            "// out vec4 a;\n/* out vec4 b; // */ void f(out vec4 c) { c = vec4(1); } out vec4 o;",
        ] {
            assert_eq!(output_name(shader).as_deref(), Some("o"), "{shader}");
        }
        assert_eq!(output_name("void main() {} /* out vec4 o;"), None);
    }
}
