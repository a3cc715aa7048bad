//! The sandbox's parameters: those of its scenes, and one for each uniform of its shaders.
//!
//! The engine takes names and sources to be `'static`, so those that are made here are leaked. That
//! is one source for a course's lesson, and a short list each time that a declaration changes.

use std::rc::Rc;

use super::tokens::{Token, tokens};
use super::uniforms::{Declared, Refusal, Setting, Surroundings, declared};
use super::{MODEL, PLANE, Params, Scene};
use crate::lessons::prelude::*;

/// A shader that names none of these makes a still picture.
const CLOCKS: [&str; 4] = ["iTime", "iFrame", "iDate", "iChannelTime"];

/// What the reader writes for one scene.
#[derive(Clone, PartialEq)]
pub struct Shader {
    scene: Scene,
    pub program: Program,
    pub reads_time: bool,
    /// As it was last read.
    source: Rc<str>,
}

impl Shader {
    fn file(&self) -> &'static Source {
        own_file(&self.program)
    }

    /// The scene's fragment shader, which includes that file.
    fn given(&self) -> &'static str {
        self.program.sources[1].text
    }
}

#[derive(Clone, PartialEq)]
struct Knob {
    scene: Scene,
    declared: Declared<'static>,
    setting: Setting,
}

/// Where a parameter's value is: at this position among the fixed ones, or among the knobs.
#[derive(Clone, Copy)]
enum Slot {
    Fixed(usize),
    Knob(usize),
}

#[derive(Clone)]
pub struct Controls {
    pub fixed: Params,
    /// A course's lesson has only one.
    shaders: Vec<Shader>,
    knobs: Vec<Knob>,
    specs: &'static [Spec],
    slots: &'static [Slot],
}

impl PartialEq for Controls {
    fn eq(&self, other: &Self) -> bool {
        self.fixed == other.fixed && self.knobs == other.knobs
    }
}

impl Default for Controls {
    fn default() -> Self {
        Self::of(Scene::Model, &[(Scene::Model, MODEL), (Scene::Plane, PLANE)])
            .expect("the examples are sound")
    }
}

impl ParamSet for Controls {
    fn specs(&self) -> &'static [Spec] {
        self.specs
    }

    fn value(&mut self, index: usize) -> &mut dyn Value {
        match self.slots[index] {
            Slot::Fixed(index) => self.fixed.value(index),
            Slot::Knob(index) => self.knobs[index].setting.value(),
        }
    }
}

impl Controls {
    fn of(scene: Scene, programs: &[(Scene, Program)]) -> Result<Self, ShaderError> {
        let shaders = programs.iter().map(|&(scene, program)| Shader {
            scene,
            program,
            reads_time: false,
            source: "".into(),
        });
        let fixed = Params { scene, ..Params::default() };
        Self { fixed, shaders: shaders.collect(), knobs: Vec::new(), specs: &[], slots: &[] }
            .edited(&Edits::default())
    }

    /// The scene's program, with the author's source as `shaders/<id>/technique.glsl`.
    pub fn authored(id: &str, scene: &str, source: &str) -> Result<Self, ShaderError> {
        let (scene, program) =
            if scene == "plane" { (Scene::Plane, PLANE) } else { (Scene::Model, MODEL) };
        let (mut sources, name) = (program.sources.to_vec(), format!("{id}/technique.glsl"));
        let example = own_file(&program).path.trim_start_matches("shaders/");
        sources[1] = Source {
            path: format!("shaders/{id}/scene.frag").leak(),
            text: sources[1].text.replace(example, &name).leak(),
        };
        sources.pop();
        sources.push(Source {
            path: format!("shaders/{name}").leak(),
            text: source.to_owned().leak(),
        });
        Self::of(scene, &[(scene, Program::of(sources.leak()))])
    }

    /// A uniform keeps its value, unless its default has changed or the value is now out of range.
    pub fn edited(&self, edits: &Edits) -> Result<Self, ShaderError> {
        let mut next = Self { knobs: Vec::new(), ..self.clone() };
        let is_edited = |shader: &Shader| edits.text(shader.file()) != shader.file().text;
        // An example gives up a name to the reader's shader. Of two of the reader's, the one that
        // has just changed is read last, so that a clash is its mistake.
        let mut shaders = Vec::from_iter(&mut next.shaders);
        if let [first, second] = &shaders[..]
            && is_edited(second)
            && (!is_edited(first) || edits.text(first.file()) != &*first.source)
        {
            shaders.reverse();
        }
        for shader in shaders {
            let source = edits.text(shader.file());
            let tokens = tokens(source);
            let taken = next.knobs.iter().filter(|_| is_edited(shader)).map(|knob| knob.declared);
            let surroundings = Surroundings { given: shader.given(), taken: taken.collect() };
            let uniforms = require_entry(&tokens, shader.scene)
                .and_then(|()| declared(&tokens, &surroundings))
                .map_err(|Refusal { line, cause, name }| ShaderError {
                    path: shader.file().path,
                    line,
                    message: format!("uniform.{cause} {name}"),
                    defines: Vec::new(),
                    refused: None,
                })?;
            shader.reads_time = tokens.iter().any(|token| CLOCKS.contains(&token.text));
            shader.source = source.into();
            next.knobs.extend(uniforms.into_iter().map(|it| self.knob(shader.scene, it)));
        }
        let declarations =
            |it: &Self| Vec::from_iter(it.knobs.iter().map(|knob| (knob.scene, knob.declared)));
        if next.specs.is_empty() || declarations(&next) != declarations(self) {
            next.list();
        }
        Ok(next)
    }

    pub fn defaults(&self) -> Self {
        let fixed = Params { scene: self.shaders[0].scene, ..Params::default() };
        let knobs = self.knobs.iter().map(|knob| Knob { setting: knob.declared.default, ..*knob });
        Self { fixed, knobs: knobs.collect(), ..self.clone() }
    }

    fn knob(&self, scene: Scene, Declared { name, default, range }: Declared) -> Knob {
        // The first of a name is the one that has had the control.
        let known = self.knobs.iter().find(|knob| knob.declared.name == name);
        let name = known.map_or_else(|| &*name.to_owned().leak(), |knob| knob.declared.name);
        let (declared, mut setting) = (Declared { name, default, range }, default);
        if let Some(mut kept) = known.filter(|it| it.declared.default == default).cloned() {
            // A value that is refused leaves the default.
            let _ = setting.value().read(&kept.setting.value().text(), &declared.control());
        }
        Knob { scene, declared, setting }
    }

    /// The choice of scene, the uniforms, and then whatever else the scenes have under other names.
    fn list(&mut self) {
        let (mut specs, mut slots) = (Vec::<Spec>::new(), Vec::new());
        let (is_authored, scene) = (self.shaders.len() == 1, self.fixed.scene);
        let mut offer = |name: &'static str, mut control: Control, slot| {
            if is_authored && let Some(clauses) = control.when.strip_prefix("scene=") {
                let Some(rest) = clauses.strip_prefix(scene.name()) else { return };
                control.when = rest.trim_start_matches('&');
            }
            if specs.iter().all(|spec| !spec.name.eq_ignore_ascii_case(name)) {
                specs.push(Spec { name, control });
                slots.push(slot);
            }
        };
        // A course's lesson has one scene, and a text of its own.
        let mut fixed = (self.fixed.specs().iter().enumerate())
            .filter(|(_, spec)| !is_authored || !["scene", "title", "words"].contains(&spec.name))
            .peekable();
        if let Some((index, spec)) = fixed.next_if(|(_, spec)| spec.name == "scene") {
            offer(spec.name, spec.control, Slot::Fixed(index));
        }
        for (index, knob) in self.knobs.iter().enumerate() {
            let is_shared = self.knobs.iter().filter(|other| other.is_like(knob)).count() > 1;
            let when = match knob.scene {
                _ if is_shared => "",
                Scene::Model => "scene=model",
                Scene::Plane => "scene=plane",
            };
            offer(knob.declared.name, knob.declared.control().when(when), Slot::Knob(index));
        }
        for (index, spec) in fixed {
            offer(spec.name, spec.control, Slot::Fixed(index));
        }
        (self.specs, self.slots) = (specs.leak(), slots.leak());
    }

    /// Whether this parameter of the scenes has a control.
    pub fn offers(&self, name: &str) -> bool {
        let mut all = self.specs.iter().zip(self.slots);
        all.any(|(spec, slot)| spec.name == name && matches!(slot, Slot::Fixed(_)))
    }

    pub fn shader(&self) -> &Shader {
        let found = self.shaders.iter().find(|shader| shader.scene == self.fixed.scene);
        found.expect("the scene is one of those on offer")
    }

    pub fn set_uniforms(&self, draw: &mut Draw) {
        for knob in self.knobs.iter().filter(|knob| knob.scene == self.fixed.scene) {
            let controlled = self.knobs.iter().find(|other| other.is_like(knob)).unwrap_or(knob);
            controlled.setting.send(knob.declared.name, draw);
        }
    }
}

impl Knob {
    /// One control then serves both.
    fn is_like(&self, other: &Self) -> bool {
        self.declared == other.declared
    }
}

fn own_file(program: &Program) -> &'static Source {
    &program.sources[program.sources.len() - 1]
}

/// The reader's file is only a part of a shader. Left to itself, the compiler would blame the rest.
fn require_entry(tokens: &[Token], scene: Scene) -> Result<(), Refusal<'static>> {
    let (name, types) = match scene {
        Scene::Model => ("shade", &["Surface"][..]),
        Scene::Plane => ("mainImage", &["vec4", "vec2"][..]),
    };
    if let Some([sign, _]) =
        tokens.windows(2).find(|it| it[0].text == "#" && it[1].text == "version")
    {
        return Err(Refusal { line: sign.line, cause: "given", name: "#version" });
    }
    let mut line = 1;
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.text == name) {
        let list = tokens[at + 1..].iter().map(|token| token.text).take_while(|text| *text != ")");
        let commas = list.clone().filter(|text| *text == ",").count();
        if commas + 1 == types.len()
            && list.filter(|it| types.contains(it)).eq(types.iter().copied())
        {
            return Ok(());
        }
        line = token.line;
    }
    Err(Refusal { line, cause: name, name })
}
