//! Shader programs. A lesson names two files; they are compiled when first drawn with.

use std::fmt::Write;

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
    pub defines: [&'static str; 2],
    /// Stands for the paths of its two stages, which each draw would otherwise compare many times.
    digest: u64,
}

/// `program!("a.vert", "a.frag")`, followed by any files that those two `#include`.
macro_rules! program {
    ($($path:literal),+ $(,)?) => {
        const {
            $crate::gl::Program::of(&[$($crate::gl::Source {
                path: concat!("shaders/", $path),
                text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $path)),
            }),+])
        }
    };
}
pub(crate) use program;

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest && self.defines == other.defines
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
    /// What the program [defines](Program::defining).
    pub defines: Vec<&'static str>,
    /// The stage that did not compile, with its text and the program's files, unless the error is
    /// the linker's or an `#include`'s.
    pub refused: Option<(usize, String, &'static [Source])>,
}

impl Program {
    pub const fn of(sources: &'static [Source]) -> Self {
        // FNV-1a.
        let (mut digest, mut stage) = (0xCBF2_9CE4_8422_2325_u64, 0);
        while stage < 2 {
            let mut path = sources[stage].path.as_bytes();
            while let [byte, rest @ ..] = path {
                (digest, path) = ((digest ^ *byte as u64).wrapping_mul(0x100_0000_01B3), rest);
            }
            stage += 1;
        }
        Self { sources, defines: [""; 2], digest }
    }

    /// A variant with one more `#define`, of two at most. A software renderer runs every side of a
    /// branch on a uniform, while a branch on a constant costs nothing.
    pub const fn defining(self, define: &'static str) -> Self {
        assert!(self.defines[1].is_empty());
        Self { defines: [define, self.defines[0]], ..self }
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
                for define in self.defines {
                    if (line, number) == (1, 0) && !define.is_empty() {
                        out.extend(["#define ", define, "\n#line 2 0\n"]);
                    }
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
    pub(super) fn locate(&self, stage: usize, log: &str) -> ShaderError {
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
        let (path, defines) = (self.sources[source].path, self.defines.into());
        ShaderError { path, line: line.max(1), message, defines, refused: None }
    }
}
