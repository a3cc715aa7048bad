//! What a lesson is: five steps, kept apart. That split alone gives every lesson replay,
//! inspection, recovery from a lost context, and repeatable tests.

use std::any::Any;

use fastrand::Rng;

use crate::frame::Frame;
use crate::gl::Gl;
use crate::input::{Input, Key, Tick};
use crate::params::ParamSet;
use crate::world::Image;

pub trait Lesson: Sized + 'static {
    type Params: ParamSet + Default + Clone + PartialEq;
    /// Meshes, textures and targets: all that dies with the context.
    type Gpu;

    /// The pictures of `assets/` that [`Setup::art`] will be asked for.
    const ART: &[&str] = &[];
    /// The keys that it takes while it has the focus.
    const KEYS: &[Key] = Key::CAMERA;
    /// Buttons among its controls; see [`Input::action`].
    const ACTIONS: &[&str] = &[];
    /// Smooths the edges of triangles for viewing. Pixel art has no need of it, and so is also
    /// never drawn at a lower resolution.
    const MULTISAMPLE: bool = true;

    /// CPU state. It outlives the WebGL context.
    fn new(setup: &Setup, params: &Self::Params) -> Self;

    /// Back to tick 0. A lesson that holds the reader's own work keeps it here.
    fn restart(&mut self, setup: &Setup, params: &Self::Params) {
        *self = Self::new(setup, params);
    }

    /// Runs after each restart, and again after every context loss.
    fn upload(&self, gl: &Gl) -> Self::Gpu;

    /// Once a frame, paused or not: drags, brushes, cameras. Only this changes parameters.
    fn input(&mut self, _params: &mut Self::Params, _input: &Input) {}

    /// Whether ticks change the picture. A still one is not redrawn.
    fn moves(&self, _params: &Self::Params) -> bool {
        true
    }

    /// What a paused link has to carry of the way to its tick. With no `update`, that is nothing.
    fn memory(&self, _params: &Self::Params) -> Memory {
        Memory::Ticks
    }

    /// One fixed tick. It knows nothing of GL or the canvas, so a link replays it anywhere.
    fn update(&mut self, _params: &Self::Params, tick: &Tick) {
        tick.is_ignored.set(true);
    }

    /// Just before `draw`: copies to the GPU whatever has changed since `upload`.
    fn refresh(&self, _gl: &Gl, _gpu: &mut Self::Gpu, _params: &Self::Params) {}

    /// Changes nothing, so the inspector can replay it.
    fn draw(&self, gpu: &Self::Gpu, params: &Self::Params, frame: &mut Frame);
}

/// How much of the past the picture depends on.
#[derive(Clone, Copy, PartialEq)]
pub enum Memory {
    /// It follows from the time and the parameters as they are now.
    None,
    /// Also from the parameters and keys that each tick met.
    Ticks,
    /// Even from a change between two ticks or before the first, as after a head start.
    EveryChange,
}

/// What a lesson starts from.
#[derive(Default)]
pub struct Setup {
    pub seed: u32,
    art: Vec<(String, Image)>,
    pub(crate) file: Option<Box<dyn Any>>,
}

impl Setup {
    /// Ask it for fixed-width numbers only: `usize` and `shuffle` differ between platforms.
    pub fn rng(&self) -> Rng {
        Rng::with_seed(self.seed.into())
    }

    pub fn art(&self, path: &str) -> &Image {
        &self.art.iter().find(|(known, _)| known == path).expect("not among the lesson's ART").1
    }

    /// The reader's own file. It is kept here, so it outlasts every restart and every context.
    pub fn file<T: 'static>(&self) -> Option<&T> {
        self.file.as_ref()?.downcast_ref()
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn add_art(&mut self, path: String, image: Image) {
        self.art.push((path, image));
    }
}
