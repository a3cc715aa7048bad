//! The player's share of a context: a renderer, and framebuffers of the canvas's size.

use glam::UVec2;

use super::inspector::Bench;
use crate::gl::{Commands, Edits, Fence, Framebuffer, Gl, Multisampled, Renderer, Target};

#[derive(Clone, Copy)]
pub struct Showing {
    /// What is drawn, which is stretched over the canvas if that is larger.
    pub size: UVec2,
    pub canvas: UVec2,
    pub multisample: bool,
    /// Leaves the canvas alone until the frame is finished; see [`Display::present_finished`].
    pub aside: bool,
}

pub struct Display {
    pub renderer: Renderer,
    canvas: Framebuffer,
    picture: Option<Target>,
    multisampled: Option<Multisampled>,
    /// Whether the browser resolves samples straight onto the canvas, once that has been tried.
    canvas_takes_samples: Option<bool>,
    /// A frame that is being drawn aside.
    unfinished: Option<(Target, Fence)>,
    /// Made when the inspector first needs it.
    pub bench: Option<Bench>,
    /// What the inspector shows in place of the picture.
    pub inspected: Option<Target>,
}

impl Display {
    pub fn new(gl: Gl, edits: Edits) -> Self {
        Self {
            canvas: gl.canvas(),
            picture: None,
            multisampled: None,
            canvas_takes_samples: None,
            unfinished: None,
            bench: None,
            inspected: None,
            renderer: Renderer::new(gl, edits),
        }
    }

    /// The single-sampled picture, at this size.
    pub fn picture(&mut self, size: UVec2) -> Target {
        self.picture.take_if(|picture| picture.size() != size);
        self.picture.get_or_insert_with(|| self.renderer.gl.target("picture", size)).clone()
    }

    pub fn show(&mut self, commands: &Commands, showing: Showing) {
        let Showing { size, canvas, multisample, aside } = showing;
        // Going by way of a picture costs a copy, which is slow on a software renderer.
        let mut on_screen = commands.list.iter().filter(|command| command.target.is_none());
        let is_direct = !aside
            && size == canvas
            && !on_screen.any(|command| command.state.reads_stored_alpha())
            && (!multisample || self.canvas_takes_samples(size));
        let picture = (!is_direct).then(|| self.picture(size));
        let samples = multisample.then(|| self.take_samples(size, !is_direct));

        let framebuffer = picture.as_ref().map_or(&self.canvas, AsRef::as_ref);
        if let Some(samples) = samples {
            self.renderer.run(commands, &commands.list, &samples);
            samples.resolve(framebuffer);
            self.multisampled = Some(samples);
        } else {
            self.renderer.run(commands, &commands.list, framebuffer);
        }
        if aside {
            // A capture meanwhile gets a picture of its own.
            self.unfinished = self.picture.take().zip(Some(self.renderer.gl.fence()));
        } else if let Some(picture) = picture {
            picture.present(canvas);
        }
    }

    pub fn is_unfinished(&self) -> bool {
        self.unfinished.is_some()
    }

    pub fn abandon_unfinished(&mut self) {
        self.unfinished = None;
    }

    /// Without a GPU, the page stands still from a change of the canvas until all is drawn.
    pub fn present_finished(&mut self, canvas: UVec2) {
        if let Some((picture, _)) = self.unfinished.take_if(|(_, fence)| fence.is_passed()) {
            picture.present(canvas);
            self.picture = Some(picture);
        }
    }

    fn take_samples(&mut self, size: UVec2, has_alpha: bool) -> Multisampled {
        let kept = self.multisampled.take().filter(|samples| samples.is(size, has_alpha));
        kept.unwrap_or_else(|| self.renderer.gl.multisampled("picture", size, has_alpha))
    }

    /// The formats must match, and a browser may give an opaque canvas a hidden alpha.
    fn canvas_takes_samples(&mut self, size: UVec2) -> bool {
        if self.canvas_takes_samples.is_none() {
            let samples = self.take_samples(size, false);
            samples.resolve(&self.canvas);
            self.multisampled = Some(samples);
            self.canvas_takes_samples = Some(self.renderer.gl.take_error().is_none());
        }
        self.canvas_takes_samples == Some(true)
    }
}
