//! Answers questions about a frame by replaying its commands on the GPU. It changes no lesson,
//! and no lesson has a line of code for it.

mod describe;
mod explain;
mod fragment;
mod readback;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod uniforms;
mod views;

use glam::UVec2;

use super::Player;
use super::display::Display;
use super::scratch::Scratch;
use crate::frame::Finish;
use crate::gl::{Command, Commands, Renderer, Target};
use crate::params::choices;

choices! {
    Buffer {
        Color = "color", Depth = "depth", Stencil = "stencil", Overdraw = "overdraw",
        Color1 = "color1", Color2 = "color2", Color3 = "color3",
    }
}

/// A target's colour attachments, in order.
const ATTACHMENTS: [Buffer; 4] = [Buffer::Color, Buffer::Color1, Buffer::Color2, Buffer::Color3];

/// What the canvas shows. The default is the lesson's own picture.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewing {
    buffer: Buffer,
    pub last_draw: Option<usize>,
    /// One sample a pixel, so that what is seen is what is explained.
    exact: bool,
}

impl Default for Viewing {
    fn default() -> Self {
        Self { buffer: Buffer::Color, last_draw: None, exact: false }
    }
}

impl Viewing {
    pub fn shows_picture(self) -> bool {
        self.buffer == Buffer::Color && self.last_draw.is_none()
    }
}

impl Player {
    pub fn set_view(&mut self, buffer: &str, last_draw: Option<u32>, exact: bool) {
        let buffer = Buffer::ALL
            .iter()
            .copied()
            .find(|known| known.name() == buffer)
            .unwrap_or(Buffer::Color);
        self.viewing = Viewing { buffer, last_draw: last_draw.map(|draw| draw as usize), exact };
        self.name_stop(None);
    }

    pub fn inspect(&mut self) -> Result<Inspector<'_>, String> {
        self.inspector(self.input.screen, Finish::AsItIs)
    }

    /// For one more question about the frame that was last inspected, without recording it again.
    pub fn inspect_again(&mut self) -> Option<Inspector<'_>> {
        let (commands, size) = (&self.frame.commands, self.input.screen.pixels);
        Some(Inspector::new(self.display.as_mut()?, commands, size, self.viewing))
    }
}

pub struct Inspector<'a> {
    renderer: &'a mut Renderer,
    scratch: &'a mut Option<Scratch>,
    screen: &'a mut Option<Target>,
    commands: &'a Commands,
    picture: Target,
    viewing: Viewing,
}

impl<'a> Inspector<'a> {
    pub fn new(
        display: &'a mut Display,
        commands: &'a Commands,
        size: UVec2,
        viewing: Viewing,
    ) -> Self {
        let picture = display.picture(size, true);
        let Display { renderer, scratch, inspected: screen, .. } = display;
        Self { renderer, scratch, screen, commands, picture, viewing }
    }

    /// The commands up to the one where the reader has stopped the frame.
    fn shown(&self) -> &'a [Command] {
        let all = &self.commands.list[..];
        self.viewing.last_draw.and_then(|last| all.get(..=last)).unwrap_or(all)
    }

    fn run(&mut self, list: &[Command]) {
        self.renderer.run(self.commands, list, &self.picture);
    }

    /// Where a command draws.
    fn target_of(&self, command: &Command) -> Target {
        command.target.as_ref().unwrap_or(&self.picture).clone()
    }

    /// What is on show: the picture, unless the frame is stopped on a draw into another target.
    fn subject(&self) -> Target {
        self.shown().last().map_or(self.picture.clone(), |last| self.target_of(last))
    }

    /// Which colour of a target is on show: its first, unless it has the one that was chosen.
    fn attachment_of(&self, target: &Target) -> usize {
        let mut own = ATTACHMENTS.iter().take(target.colors.len());
        own.position(|&buffer| buffer == self.viewing.buffer).unwrap_or(0)
    }

    /// Scratch targets of this size.
    fn scratch(&mut self, size: UVec2) -> Scratch {
        self.scratch.take_if(|scratch| scratch.probe.size() != size);
        self.scratch.get_or_insert_with(|| Scratch::new(&self.renderer.gl, size)).clone()
    }
}
