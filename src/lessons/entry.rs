//! Hides each lesson's own types, so that all fit in one list and one player runs any of them.

use std::any::Any;

use super::{DeclaresParams, Shaders};
use super::{EditsFiles, Exported, Lesson, Memory, Opens, OpensFiles, ReadersWork, Setup};
use crate::frame::Frame;
use crate::gl::{Gl, ShaderError};
use crate::input::{Input, Key, Tick};
use crate::params::ParamSet;

pub struct Entry {
    pub id: &'static str,
    pub art: &'static [&'static str],
    pub keys: &'static [Key],
    pub actions: &'static [&'static str],
    pub multisample: bool,
    pub create: fn() -> Box<dyn AnyLesson>,
    pub opening: Option<Opening>,
    pub editing: Option<Editing>,
    pub declaring: Option<Declaring>,
}

/// [`OpensFiles`], for what the same entry has created.
#[derive(Clone, Copy)]
pub struct Opening {
    pub opens: Opens,
    pub opened: fn(&mut dyn AnyLesson, &Setup),
}

/// [`EditsFiles`] likewise. There is no answer until the lesson has started.
#[derive(Clone, Copy)]
pub struct Editing {
    pub exports: &'static [&'static str],
    pub work: fn(&mut dyn AnyLesson) -> Option<&mut dyn ReadersWork>,
    pub export: fn(&mut dyn AnyLesson, &Gl, &str) -> Option<Exported>,
}

/// [`DeclaresParams`] likewise.
#[derive(Clone, Copy)]
pub struct Declaring {
    pub declare: fn(&mut dyn AnyLesson, Shaders) -> Result<(), ShaderError>,
    /// Another that has the same parameters, at their defaults.
    pub copy: fn(&dyn AnyLesson) -> Box<dyn AnyLesson>,
    pub shows_file: fn(&dyn AnyLesson, &Setup) -> bool,
}

impl Entry {
    pub const fn of<L: Lesson>(id: &'static str) -> Self {
        Self {
            id,
            art: L::ART,
            keys: L::KEYS,
            actions: L::ACTIONS,
            multisample: L::MULTISAMPLE,
            create: || Parts::<L>::with(L::Params::default()),
            opening: None,
            editing: None,
            declaring: None,
        }
    }

    pub const fn opening<L: OpensFiles>(id: &'static str) -> Self {
        let opened = |any: &mut dyn AnyLesson, setup: &Setup| {
            if let Parts { lesson: Some(lesson), params, .. } = Parts::<L>::of(any) {
                lesson.opened(setup, params);
            }
        };
        Self { opening: Some(Opening { opens: L::OPENS, opened }), ..Self::of::<L>(id) }
    }

    pub const fn editing<L: EditsFiles>(id: &'static str) -> Self {
        let editing = Editing {
            exports: L::EXPORTS,
            work: |any| Some(Parts::<L>::of(any).lesson.as_mut()?.work()),
            export: |any, gl, format| {
                let (lesson, gpu, params) = Parts::<L>::of(any).uploaded(gl)?;
                Some(lesson.export(gpu, params, format))
            },
        };
        Self { editing: Some(editing), ..Self::opening::<L>(id) }
    }

    pub const fn declaring<L: DeclaresParams>(id: &'static str) -> Self {
        let declaring = Declaring {
            declare: |any, shaders| L::declare(&mut Parts::<L>::of(any).params, shaders),
            copy: |any| Parts::<L>::with(L::defaults(Parts::<L>::params_of(any))),
            shows_file: |any, setup| L::shows_file(Parts::<L>::params_of(any), setup),
        };
        Self { declaring: Some(declaring), ..Self::opening::<L>(id) }
    }
}

/// A lesson with its parameters and GPU objects. Until `restart` it has only the parameters.
pub trait AnyLesson: Any {
    fn params(&mut self) -> &mut dyn ParamSet;
    fn restart(&mut self, setup: &Setup);
    fn forget_gpu(&mut self);
    /// Says whether it changed a parameter.
    fn input(&mut self, input: &Input) -> bool;
    fn moves(&self) -> bool;
    fn memory(&self) -> Memory;
    fn update(&mut self, tick: &Tick);
    fn draw(&mut self, gl: &Gl, frame: &mut Frame);
}

struct Parts<L: Lesson> {
    params: L::Params,
    lesson: Option<L>,
    gpu: Option<L::Gpu>,
    ignores_ticks: bool,
}

impl<L: Lesson> Parts<L> {
    fn with(params: L::Params) -> Box<dyn AnyLesson> {
        Box::new(Self { params, lesson: None, gpu: None, ignores_ticks: false })
    }

    fn of(lesson: &mut dyn AnyLesson) -> &mut Self {
        (lesson as &mut dyn Any).downcast_mut().expect("created by another entry")
    }

    fn params_of(lesson: &dyn AnyLesson) -> &L::Params {
        &(lesson as &dyn Any).downcast_ref::<Self>().expect("created by another entry").params
    }

    fn uploaded(&mut self, gl: &Gl) -> Option<(&L, &L::Gpu, &L::Params)> {
        let lesson = self.lesson.as_ref()?;
        let gpu = self.gpu.get_or_insert_with(|| lesson.upload(gl));
        lesson.refresh(gl, gpu, &self.params);
        Some((lesson, gpu, &self.params))
    }
}

impl<L: Lesson> AnyLesson for Parts<L> {
    fn params(&mut self) -> &mut dyn ParamSet {
        &mut self.params
    }

    fn restart(&mut self, setup: &Setup) {
        self.gpu = None;
        match &mut self.lesson {
            Some(lesson) => lesson.restart(setup, &self.params),
            None => self.lesson = Some(L::new(setup, &self.params)),
        }
    }

    fn forget_gpu(&mut self) {
        self.gpu = None;
    }

    fn input(&mut self, input: &Input) -> bool {
        let before = self.params.clone();
        if let Some(lesson) = &mut self.lesson {
            lesson.input(&mut self.params, input);
        }
        self.params != before
    }

    fn moves(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.moves(&self.params))
    }

    fn memory(&self) -> Memory {
        let lesson = self.lesson.as_ref().filter(|_| !self.ignores_ticks);
        lesson.map_or(Memory::None, |lesson| lesson.memory(&self.params))
    }

    fn update(&mut self, tick: &Tick) {
        if let Some(lesson) = &mut self.lesson {
            lesson.update(&self.params, tick);
            self.ignores_ticks = tick.is_ignored.get();
        }
    }

    fn draw(&mut self, gl: &Gl, frame: &mut Frame) {
        if let Some((lesson, gpu, params)) = self.uploaded(gl) {
            lesson.draw(gpu, params, frame);
        }
    }
}
