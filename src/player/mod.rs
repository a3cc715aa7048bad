//! Runs one lesson. The player owns its time, its input and its place on the GPU.

#[cfg(debug_assertions)]
mod audit;
mod clock;
mod declaring;
mod display;
mod emphasis;
mod events;
mod files;
mod inspector;
mod journal;
mod large_image;
mod notes;
mod params;
mod replay;
mod schema;
mod scratch;
mod shaders;
mod stop;
mod work;

use glam::UVec2;

pub use files::Export;
pub use schema::catalog;

use crate::frame::{Finish, Frame};
use crate::gl::{Commands, Edits, Gl, Program, Target};
use crate::input::{Handle, Input, Keys, Tick};
use crate::lessons::{AnyLesson, CHAPTERS, Entry, Setup, StandIn, StandIns};
use crate::math::{PixelRect, Screen};
use crate::params::Spec;
use crate::world::Image;
use clock::Clock;
use display::{Display, Showing};
use emphasis::Parts;
use inspector::{Inspector, Viewing};
use replay::{Playback, Recorder};

const NO_CONTEXT: &str = "no WebGL2 context";

/// Whether a frame is drawn offscreen; see [`display`].
#[derive(Clone, Copy, PartialEq)]
pub enum Offscreen {
    Never,
    IfHeavy,
    Always,
}

pub struct Rendered {
    pub is_offscreen: bool,
    pub has_overlay: bool,
}

pub struct Player {
    entry: &'static Entry,
    lesson: Box<dyn AnyLesson>,
    stand_ins: StandIns,
    pub setup: Setup,
    started: bool,
    clock: Clock,
    tick: u32,

    input: Input,
    /// Presses wait here for the next tick, which may be several frames away.
    tick_keys: Keys,
    held_handle: Option<Handle>,

    specs: &'static [Spec],
    /// Each parameter as it was last seen, to notice when the lesson changes one.
    param_texts: Vec<String>,
    pub params_changed: bool,
    recorder: Recorder,
    playback: Option<Playback>,

    display: Option<Display>,
    multisample: bool,
    /// The share of the canvas's width and height that `render` draws.
    resolution: f32,
    frame: Frame,
    viewing: Viewing,
    stop_name: Option<String>,
    omitted: Parts,
    lit: Parts,
    /// Every program that the lesson has drawn with.
    programs: Vec<Program>,
    /// Those that it draws with under any setting, once someone has asked.
    surveyed: Option<Vec<Program>>,
    edits: Edits,
    /// The state has changed since a frame was last submitted.
    stale: bool,
}

impl Player {
    pub fn new(id: &str) -> Result<Self, String> {
        let mut entries = CHAPTERS.iter().flat_map(|(_, entries)| *entries);
        entries
            .find(|entry| entry.id == id)
            .map(Self::of)
            .ok_or_else(|| format!("no lesson \"{id}\" in this module"))
    }

    fn of(entry: &'static Entry) -> Self {
        let mut lesson = (entry.create)();
        let mut player = Self {
            entry,
            specs: lesson.params().specs(),
            lesson,
            stand_ins: StandIns::default(),
            setup: Setup::default(),
            started: false,
            clock: Clock::default(),
            tick: 0,
            input: Input::default(),
            tick_keys: Keys::default(),
            held_handle: None,
            param_texts: Vec::new(),
            params_changed: false,
            recorder: Recorder::default(),
            playback: None,
            display: None,
            multisample: false,
            resolution: 1.0,
            frame: Frame::default(),
            viewing: Viewing::default(),
            stop_name: None,
            omitted: Parts::default(),
            lit: Parts::default(),
            programs: Vec::new(),
            surveyed: None,
            edits: Edits::default(),
            stale: true,
        };
        player.note_params();
        player
    }

    pub fn restart(&mut self, seed: u32) {
        self.setup.seed = seed;
        self.tick_keys.forget_presses();
        self.lesson.restart(&self.setup);
        (self.started, self.stale) = (true, true);
        (self.clock, self.tick) = (Clock::default(), 0);
        (self.playback, self.input.is_replayed) = (None, false);
        self.begin_journal();
    }

    /// A restart does not use it, since a head start in the interpreter would hold up the page.
    pub fn set_stand_in(&mut self, name: String, stand_in: Option<StandIn>) {
        self.stand_ins.set(name, stand_in);
        // Meshes may have been built by the function that it replaces.
        self.lesson.forget_gpu();
        self.stale = true;
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn moves(&self) -> bool {
        self.lesson.moves()
    }

    pub fn advance(&mut self, seconds: f64, budget: f64) {
        self.input.seconds = seconds.min(0.25) as f32;
        let due = self.clock.ticks_due(seconds);
        self.step(due, budget);
    }

    /// A setting too heavy for the device runs out of `budget`: it slows down, and the page lives.
    pub fn step(&mut self, ticks: u32, budget: f64) -> u32 {
        if self.playback.is_none() {
            self.take_input();
        }
        let deadline = if ticks > 1 { js_sys::Date::now() + budget } else { 0.0 };
        for done in 0..ticks {
            if done > 0 && js_sys::Date::now() > deadline {
                return done;
            }
            self.play_back();
            self.record_keys();
            self.stale |= self.lesson.moves();
            let tick = Tick::new(self.tick, self.tick_keys);
            self.stand_ins.during(|| self.lesson.update(&tick));
            self.tick_keys.forget_presses();
            self.tick += 1;
        }
        ticks
    }

    pub fn attach(&mut self, gl: Option<Gl>) {
        self.frame.commands.clear();
        self.lesson.forget_gpu();
        self.display = gl.map(|gl| Display::new(gl, self.edits.clone(), self.entry.multisample));
        self.stale = true;
    }

    pub fn resize(&mut self, screen: Screen, multisample: bool) {
        (self.input.screen, self.multisample) = (screen, multisample);
        self.stale = true;
    }

    pub fn set_resolution(&mut self, share: f32) {
        self.stale |= share != self.resolution;
        self.resolution = share;
    }

    /// Has the lesson describe its frame, and makes the GPU ready to run it.
    fn record(
        &mut self,
        screen: Screen,
        finish: Finish,
    ) -> Result<(&mut Display, &Commands, Viewing), &'static str> {
        self.frame.progress.finish = finish;
        let gl = &self.display.as_ref().ok_or(NO_CONTEXT)?.renderer.gl;
        loop {
            let acting = self.stand_ins.count();
            self.frame.begin(screen, self.tick as f32 * Tick::SECONDS);
            self.stand_ins.during(|| self.lesson.draw(gl, &mut self.frame));
            if self.stand_ins.count() == acting {
                break;
            }
            // One has failed part of the way through, so the frame is made again without it.
            self.lesson.forget_gpu();
        }
        shaders::note_programs(&self.frame, &mut self.programs);
        self.run_groundwork();
        self.drop_omitted();
        if self.viewing == Viewing::default() {
            self.draw_spotlight();
        }
        self.find_stop();
        let display = self.display.as_mut().ok_or(NO_CONTEXT)?;
        display.renderer.upload(&self.frame.commands);
        Ok((display, &self.frame.commands, self.viewing))
    }

    /// It must run exactly once, and a frame may be run in part, many times or never.
    fn run_groundwork(&mut self) {
        let (count, commands) = (self.frame.progress.groundwork, &mut self.frame.commands);
        if let Some(display) = self.display.as_mut().filter(|_| count > 0) {
            display.renderer.run(commands, &commands.list[..count], &display.canvas);
            commands.list = commands.list[count..].to_vec();
        }
    }

    /// The current frame, ready to be replayed with one sample a pixel.
    fn inspector(&mut self, screen: Screen, finish: Finish) -> Result<Inspector<'_>, String> {
        let (display, commands, viewing) = self.record(screen, finish)?;
        Ok(Inspector::new(display, commands, screen.pixels, viewing))
    }

    /// Draws nothing if nothing has changed, or if there is no context.
    pub fn render(&mut self, offscreen: Offscreen) -> Option<Rendered> {
        if !self.stale {
            return None;
        }
        let screen = self.input.screen;
        let multisample = self.multisample && self.entry.multisample;
        let is_plain = self.viewing == Viewing::default();
        let drawn = if is_plain { screen.reduced(self.resolution) } else { screen };
        let finish = if is_plain { Finish::Gradually(screen) } else { Finish::AsItIs };
        let (display, commands, viewing) = self.record(drawn, finish).ok()?;
        let offscreen = offscreen == Offscreen::Always
            || (offscreen == Offscreen::IfHeavy && display.finds_heavy(commands));
        let showing = Showing { size: drawn.pixels, canvas: screen.pixels, multisample, offscreen };
        if is_plain {
            display.show(commands, showing);
        } else {
            let view = Inspector::new(display, commands, screen.pixels, viewing).show(true);
            display.hand_over(view, showing, 0);
        }
        self.stale = self.frame.progress.is_unfinished;
        Some(Rendered { is_offscreen: offscreen, has_overlay: self.frame.notes.has_overlay() })
    }

    pub fn offscreen_is_ready(&self) -> Option<bool> {
        self.display.as_ref()?.offscreen_is_ready()
    }

    pub fn present(&mut self) {
        if let Some(display) = &mut self.display {
            display.present(self.input.screen.pixels);
        }
    }

    pub fn capture(&mut self, size: UVec2) -> Result<Image, String> {
        let canvas = self.input.screen;
        // At another size the handles and labels of this recording do not fit the canvas.
        self.stale |= size != canvas.pixels;
        let screen =
            if size == canvas.pixels { canvas } else { Screen { pixels: size, scale: 1.0 } };
        Ok(opaque(&self.inspector(screen, Finish::Fully)?.show(false)))
    }

    /// The canvas as it looks at its best, with `width` pixels across. The notes are then of this.
    pub fn figure(&mut self, width: u32, height: u32) -> Result<Image, String> {
        let canvas = self.input.screen;
        let (pixels, scale) = (UVec2::new(width, height), width as f32 / canvas.area().size().x);
        let multisample = self.entry.multisample && self.viewing.shows_picture();
        self.stale = true;
        if !multisample {
            return Ok(opaque(
                &self.inspector(Screen { pixels, scale }, Finish::Fully)?.show(true),
            ));
        }
        let (display, commands, _) = self.record(Screen { pixels, scale }, Finish::Fully)?;
        Ok(opaque(&display.smoothed(commands, pixels)))
    }
}

fn opaque(target: &Target) -> Image {
    let mut image = target.read(PixelRect::covering(target.size()));
    image.pixels.iter_mut().for_each(|pixel| pixel[3] = 255);
    image
}
