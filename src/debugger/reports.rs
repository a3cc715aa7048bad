//! All that the module of GLSL tells the page, as JSON. `www/glsl/reports.ts` is generated from this.

use glsl::{Direction, Invocation, Position, Scalar, Shader, SiteKind, Storage, Type, Word};

use crate::json::{Named, shapes};
use crate::world::BoundUniform;

type Text = &'static str;

shapes! {
    /// An error or an undefined result: the key of its sentence, and what fills the blanks.
    Problem {
        key: Text,
        blanks: Named<String>,
        path: Option<String>,
        line: u32,
        column: u32,
    }

    Value {
        type_name: String,
        /// A letter for each number: `b`, `i`, `u` or `f`.
        scalars: String,
        bits: Vec<u32>,
    }

    Evaluation {
        value: Value,
        undefined: Vec<Problem>,
    }

    /// A function's result, or one of its parameters.
    Slot {
        name: String,
        direction: Text as r#""in" | "out" | "inout""#,
        type_name: String,
        scalars: String,
    }

    Declaration {
        name: String,
        line: u32,
        result: Slot,
        parameters: Vec<Slot>,
    }

    BuiltInCall {
        name: String,
        path: Option<String>,
        line: u32,
    }

    /// A place in the source where a run takes note.
    Site {
        kind: Text as r#""value" | "parameter" | "input" | "condition" | "return" | "call" | "discard" | "texture" | "round" | "loopEnd""#,
        name: String,
        path: String,
        line: u32,
        can_be_drawn: bool,
    }

    /// One texel of a texture read.
    Tap {
        uniform: u32,
        level: u32,
        x: u32,
        y: u32,
        /// Of a cube map.
        face: u32,
        weight: f32,
        value: Value,
    }

    Step {
        site: usize,
        /// How many calls deep: 0 is in `main`.
        depth: usize,
        value: Value,
        taps: Vec<Tap>,
        undefined: Vec<Problem>,
    }

    /// A uniform or an output, as it is at the end of a run.
    Shared {
        name: String,
        is_uniform: bool,
        is_flat: bool,
        path: String,
        line: u32,
        value: Value,
    }

    Run {
        /// The stage's own file.
        path: String,
        sites: Vec<Site>,
        steps: Vec<Step>,
        shared: Vec<Shared>,
        /// Whether the run went on after the last step that there was room for.
        is_cut: bool,
        error: Option<Problem>,
    }

    CornerRun {
        id: u32,
        weight: f32,
        run: Run,
    }

    TextureUse {
        uniform: u32,
        label: String,
        size: [u32; 2],
        is_cube: bool,
        sampler: Vec<String>,
        /// The earlier draw of this frame that last drew into it, or into each of its faces.
        drawn_by: Vec<u32>,
        /// Which buffer of that draw's target it is.
        buffer: String,
    }

    FragmentTrace {
        /// Absent if the shader discards the fragment or gives no colour, as is `gpuColor`.
        color: Option<[u8; 4]>,
        gpu_color: Option<[u8; 4]>,
        agrees: bool,
        /// False in a target of depths alone.
        has_color: bool,
        was_written: bool,
        run: Run,
        corners: Vec<CornerRun>,
        textures: Vec<TextureUse>,
    }
}

pub fn value(ty: &Type, words: &[Word]) -> Value {
    let scalars = ty.scalars();
    let bits = |(scalar, word): (&Scalar, &Word)| {
        if *scalar == Scalar::Float { word.float_bits() } else { word.0 }
    };
    Value {
        type_name: ty.to_string(),
        bits: scalars.iter().zip(words).map(bits).collect(),
        scalars: scalars.iter().map(|&scalar| ['b', 'i', 'u', 'f'][scalar as usize]).collect(),
    }
}

pub fn declaration(function: &glsl::Declaration) -> Declaration {
    let slot = |name: &str, direction: Direction, ty: &Type| {
        let Value { type_name, scalars, .. } = value(ty, &[]);
        Slot {
            name: name.into(),
            direction: ["in", "out", "inout"][direction as usize],
            type_name,
            scalars,
        }
    };
    Declaration {
        name: function.name.clone(),
        line: function.position.line,
        result: slot("", Direction::Out, &function.result),
        parameters: function
            .parameters
            .iter()
            .map(|it| slot(&it.name, it.direction, &it.ty))
            .collect(),
    }
}

pub fn textures(uniforms: &[BoundUniform]) -> Vec<TextureUse> {
    let describe = |(uniform, bound): (u32, &BoundUniform)| {
        let it = bound.texture.as_ref()?;
        Some(TextureUse {
            uniform,
            label: it.label.clone(),
            size: it.size.into(),
            sampler: it.sampler.clone(),
            is_cube: it.is_cube,
            drawn_by: it.drawn_by.clone(),
            buffer: it.buffer.clone(),
        })
    };
    (0..).zip(uniforms).filter_map(describe).collect()
}

/// Turns the numbers that `#line` gave a stage's files back into paths.
pub struct Reporter<'a> {
    paths: &'a [String],
    stage: usize,
}

impl<'a> Reporter<'a> {
    pub fn new(paths: &'a [String], stage: usize) -> Self {
        Self { paths, stage }
    }

    fn path(&self, position: Position) -> Option<String> {
        let included = self.paths.get(position.file as usize).filter(|_| position.file > 0);
        included.or(self.paths.get(self.stage)).cloned()
    }

    pub fn problem(&self, glsl::Problem { position, message }: &glsl::Problem) -> Problem {
        let Position { line, column, .. } = *position;
        Problem {
            key: message.key,
            blanks: Named(message.blanks.clone()),
            path: self.path(*position),
            line,
            column,
        }
    }

    pub fn built_in(&self, (name, position): (&str, Position)) -> BuiltInCall {
        BuiltInCall { name: name.into(), path: self.path(position), line: position.line }
    }

    fn site(&self, site: &glsl::Site) -> Site {
        let kind = match site.kind {
            SiteKind::Value => "value",
            SiteKind::Parameter => "parameter",
            SiteKind::Input => "input",
            SiteKind::Condition => "condition",
            SiteKind::Return => "return",
            SiteKind::Call => "call",
            SiteKind::Discard => "discard",
            SiteKind::Texture => "texture",
            SiteKind::Round => "round",
            SiteKind::LoopEnd => "loopEnd",
        };
        let (path, line) = (self.path(site.position).unwrap_or_default(), site.position.line);
        Site {
            kind,
            name: site.name.clone(),
            path,
            line,
            can_be_drawn: self.stage == 1 && site.can_be_watched(),
        }
    }

    pub fn run(
        &self,
        shader: &Shader,
        invocation: &Invocation,
        error: Option<&glsl::Problem>,
    ) -> Run {
        let tap =
            |&glsl::Tap { texture, level, at: [x, y, face], weight, value: words }: &glsl::Tap| {
                Tap {
                    uniform: texture,
                    level,
                    x,
                    y,
                    face,
                    weight,
                    value: value(&Type::vector(Scalar::Float, 4), &words),
                }
            };
        let step = |event: &glsl::Event| Step {
            site: event.site,
            depth: event.depth,
            value: value(&shader.sites()[event.site].ty, &event.value),
            taps: event.taps.iter().map(tap).collect(),
            undefined: event.undefined.iter().map(|problem| self.problem(problem)).collect(),
        };
        let shared = |it: &glsl::Variable| Shared {
            name: it.name.clone(),
            is_uniform: it.storage == Storage::Uniform,
            is_flat: it.flat,
            path: self.path(it.position).unwrap_or_default(),
            line: it.position.line,
            value: value(&it.ty, invocation.get(it)),
        };
        Run {
            path: self.paths[self.stage].clone(),
            sites: shader.sites().iter().map(|site| self.site(site)).collect(),
            steps: invocation.events.iter().map(step).collect(),
            shared: shader
                .variables()
                .iter()
                .filter(|it| it.storage != Storage::Input)
                .map(shared)
                .collect(),
            is_cut: invocation.trace_is_cut,
            error: error.map(|problem| self.problem(problem)),
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    #[test]
    fn the_typescript_types_are_up_to_date() {
        crate::json::check_generated(
            "src/debugger/reports.rs",
            "www/glsl/reports.ts",
            &super::typescript(),
        );
    }
}
