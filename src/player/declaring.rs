//! Parameters that come and go with the shaders, in a lesson that lets those declare them.

use super::Player;
use super::schema::param_specs;
use crate::gl::ShaderError;
use crate::lessons::{AnyLesson, Declaring, Shaders};
use crate::reports::ParamSpec;

impl Player {
    /// It is a constant in the other lessons' modules, so they are spared all that follows.
    fn declaring(&self) -> Option<Declaring> {
        if cfg!(feature = "sandbox") { self.entry.declaring } else { None }
    }

    pub(super) fn shows_file(&self) -> bool {
        let asked = self.declaring().map(|it| (it.shows_file)(&*self.lesson, &self.setup));
        asked.unwrap_or(self.setup.has_file())
    }

    /// Another of the lesson, with the same list of parameters, to try things on.
    pub(super) fn spare(&self) -> Box<dyn AnyLesson> {
        self.declaring().map_or_else(self.entry.create, |it| (it.copy)(&*self.lesson))
    }

    /// `None` where they are always those of the catalog.
    pub fn declared(&self) -> Option<Vec<ParamSpec>> {
        self.declaring().map(|it| param_specs((it.copy)(&*self.lesson).params()))
    }

    pub(super) fn check_declarations(&self, shaders: Shaders) -> Result<(), ShaderError> {
        self.declaring().map_or(Ok(()), |it| (it.declare)(&mut *self.spare(), shaders))
    }

    pub(super) fn declare(&mut self, shaders: Shaders) -> Result<(), ShaderError> {
        let Some(declaring) = self.declaring() else { return Ok(()) };
        (declaring.declare)(&mut *self.lesson, shaders)?;
        (self.specs, self.params_changed) = (self.lesson.params().specs(), true);
        self.note_params();
        // The journal knows the parameters by their positions.
        (self.playback, self.input.is_replayed) = (None, false);
        self.begin_journal();
        Ok(())
    }
}
