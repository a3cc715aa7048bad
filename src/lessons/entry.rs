//! Hides each lesson's own types, so that all fit in one list and one player runs any of them.

use super::{Lesson, Memory, Opens, ReadersWork, Setup};
use crate::frame::{Frame, Poster};
use crate::gl::Gl;
use crate::input::{Input, Key, Tick};
use crate::params::ParamSet;

pub struct Entry {
    pub id: &'static str,
    pub art: &'static [&'static str],
    pub keys: &'static [Key],
    pub actions: &'static [&'static str],
    pub multisample: bool,
    pub opens: Option<Opens>,
    pub exports: &'static [&'static str],
    pub keeps_work: bool,
    pub create: fn() -> Box<dyn AnyLesson>,
}

impl Entry {
    pub const fn of<L: Lesson>(id: &'static str) -> Self {
        Self {
            id,
            art: L::ART,
            keys: L::KEYS,
            actions: L::ACTIONS,
            multisample: L::MULTISAMPLE,
            opens: L::OPENS,
            exports: L::EXPORTS,
            keeps_work: L::WORK.is_some(),
            create: || {
                Box::new(Parts::<L> {
                    params: L::Params::default(),
                    lesson: None,
                    gpu: None,
                    ignores_ticks: false,
                })
            },
        }
    }
}

/// A lesson with its parameters and GPU objects. Until `restart` it has only the parameters.
pub trait AnyLesson {
    fn params(&mut self) -> &mut dyn ParamSet;
    fn restart(&mut self, setup: &Setup);
    fn opened(&mut self, setup: &Setup);
    fn work(&mut self) -> Option<&mut dyn ReadersWork>;
    fn export(&self, format: &str) -> Option<Vec<u8>>;
    fn poster(&mut self, gl: &Gl) -> Option<Poster>;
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

    fn opened(&mut self, setup: &Setup) {
        if let Some(lesson) = &mut self.lesson {
            lesson.opened(setup, &mut self.params);
        }
    }

    fn work(&mut self) -> Option<&mut dyn ReadersWork> {
        Some(L::WORK?(self.lesson.as_mut()?))
    }

    fn export(&self, format: &str) -> Option<Vec<u8>> {
        Some(self.lesson.as_ref()?.export(format, &self.params))
    }

    fn poster(&mut self, gl: &Gl) -> Option<Poster> {
        let lesson = self.lesson.as_ref().filter(|_| L::EXPORTS.contains(&"map-png"))?;
        let gpu = self.gpu.get_or_insert_with(|| lesson.upload(gl));
        lesson.refresh(gl, gpu, &self.params);
        lesson.poster(gpu, &self.params)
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
        if let Some(lesson) = &self.lesson {
            let gpu = self.gpu.get_or_insert_with(|| lesson.upload(gl));
            lesson.refresh(gl, gpu, &self.params);
            lesson.draw(gpu, &self.params, frame);
        }
    }
}
