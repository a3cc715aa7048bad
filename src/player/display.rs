//! The player's share of a context: a renderer, and framebuffers of the canvas's size.

use glam::UVec2;

use super::inspector::Bench;
use crate::gl::{Commands, Edits, Gl, Multisampled, Renderer, Target};

pub struct Display {
    pub renderer: Renderer,
    picture: Target,
    multisampled: Option<Multisampled>,
    /// Made when the inspector first needs it.
    pub bench: Option<Bench>,
    /// What the inspector shows in place of the picture.
    pub inspected: Option<Target>,
}

impl Display {
    pub fn new(gl: Gl, edits: Edits) -> Self {
        Self {
            picture: gl.target("picture", UVec2::ONE),
            multisampled: None,
            bench: None,
            inspected: None,
            renderer: Renderer::new(gl, edits),
        }
    }

    /// The single-sampled picture, at this size.
    pub fn picture(&mut self, size: UVec2) -> Target {
        if self.picture.size() != size {
            self.picture = self.renderer.gl.target("picture", size);
            self.multisampled = None;
        }
        self.picture.clone()
    }

    pub fn draw(&mut self, commands: &Commands, size: UVec2, multisample: bool) -> Target {
        let picture = self.picture(size);
        if multisample {
            let gl = &self.renderer.gl;
            let samples = self.multisampled.get_or_insert_with(|| gl.multisampled("picture", size));
            self.renderer.run(commands, &commands.list, samples);
            samples.resolve(&picture);
        } else {
            self.renderer.run(commands, &commands.list, &picture);
        }
        picture
    }
}
