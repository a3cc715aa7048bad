//! The player's share of a context: a renderer, and the ways from a frame to the canvas.
//!
//! Without a GPU, a page stands still from any change of its canvas until all has been drawn. So a
//! slow frame is drawn offscreen, and copied to the canvas once it is finished.

use glam::UVec2;
use js_sys::Date;

use super::scratch::Scratch;
use crate::gl::{Commands, Edits, Fence, Format, Framebuffer, Gl, Multisampled, Renderer, Target};

/// A frame of this many vertices takes a software renderer about half a second.
const HEAVY_FRAME: u64 = 1_500_000;
/// A frame that is finished within this many milliseconds need not have been drawn offscreen.
const QUICK: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Showing {
    /// What is drawn, which is stretched over the canvas if that is larger.
    pub size: UVec2,
    pub canvas: UVec2,
    pub multisample: bool,
    pub offscreen: bool,
}

/// A frame that is being drawn offscreen.
struct Unfinished {
    picture: Target,
    fence: Fence,
    began: f64,
    vertices: u64,
}

pub struct Display {
    pub renderer: Renderer,
    pub canvas: Framebuffer,
    /// Whether the browser resolves samples straight onto the canvas.
    canvas_takes_samples: bool,
    picture: Option<Target>,
    multisampled: Option<Multisampled>,
    unfinished: Option<Unfinished>,
    /// More vertices than this may be slow. It rises as the device proves itself.
    heavy: u64,
    /// Made when the inspector first needs it.
    pub scratch: Option<Scratch>,
    /// What the inspector shows in place of the picture.
    pub inspected: Option<Target>,
}

impl Display {
    pub fn new(gl: Gl, edits: Edits, will_multisample: bool) -> Self {
        let canvas = gl.canvas();
        // The formats must match, and a browser may give an opaque canvas a hidden alpha.
        let canvas_takes_samples = will_multisample && {
            gl.multisampled("trial", UVec2::ONE, false).resolve(&canvas);
            gl.take_error().is_none()
        };
        Self {
            renderer: Renderer::new(gl, edits),
            canvas,
            canvas_takes_samples,
            picture: None,
            multisampled: None,
            unfinished: None,
            heavy: HEAVY_FRAME,
            scratch: None,
            inspected: None,
        }
    }

    /// The single-sampled picture, at this size.
    pub fn picture(&mut self, size: UVec2, has_alpha: bool) -> Target {
        let format = if has_alpha { Format::Rgba8 } else { Format::Rgb8 };
        self.picture
            .take_if(|picture| picture.size() != size || picture.color().format() != format);
        let new = || self.renderer.gl.target_with("picture", size, &[("picture", format)]);
        self.picture.get_or_insert_with(new).clone()
    }

    pub fn finds_heavy(&self, commands: &Commands) -> bool {
        commands.vertices() > self.heavy
    }

    pub fn show(&mut self, commands: &Commands, showing: Showing) {
        let Showing { size, canvas, multisample, offscreen } = showing;
        // A driver may compile every shader again for another format, so the canvas's is kept to.
        let mut on_screen = commands.list.iter().filter(|command| command.target.is_none());
        let has_alpha = on_screen.any(|command| command.state.reads_stored_alpha())
            || (multisample && !self.canvas_takes_samples);
        // Going by way of a picture costs a copy, which is slow on a software renderer.
        let picture =
            (offscreen || has_alpha || size != canvas).then(|| self.picture(size, has_alpha));

        let framebuffer = picture.as_ref().map_or(&self.canvas, AsRef::as_ref);
        if multisample {
            let gl = &self.renderer.gl;
            self.multisampled.take_if(|samples| !samples.is(size, has_alpha));
            let samples = self
                .multisampled
                .get_or_insert_with(|| gl.multisampled("picture", size, has_alpha));
            self.renderer.run_smoothed(commands, samples, framebuffer);
        } else {
            self.renderer.run(commands, &commands.list, framebuffer);
        }
        self.unfinished = None;
        if let Some(picture) = picture {
            self.hand_over(picture, showing, commands.vertices());
        }
    }

    /// The frame with smooth edges, in a target of its own.
    pub fn smoothed(&mut self, commands: &Commands, size: UVec2) -> Target {
        let gl = &self.renderer.gl;
        let (samples, picture) = (gl.multisampled("figure", size, true), gl.target("figure", size));
        self.renderer.run_smoothed(commands, &samples, picture.as_ref());
        picture
    }

    /// Copies a picture to the canvas: now, or in [`Display::present`] if it is drawn offscreen.
    pub fn hand_over(&mut self, picture: Target, showing: Showing, vertices: u64) {
        self.unfinished = None;
        if !showing.offscreen {
            return picture.present(showing.canvas);
        }
        // A capture meanwhile gets a target of its own.
        for kept in [&mut self.picture, &mut self.inspected] {
            kept.take_if(|kept| *kept == picture);
        }
        let fence = self.renderer.gl.fence();
        self.unfinished = Some(Unfinished { picture, fence, began: Date::now(), vertices });
    }

    /// Whether the frame drawn offscreen is finished, if there is one.
    pub fn offscreen_is_ready(&self) -> Option<bool> {
        self.unfinished.as_ref().map(|frame| frame.fence.is_passed())
    }

    pub fn present(&mut self, canvas: UVec2) {
        let Some(Unfinished { picture, began, vertices, .. }) = self.unfinished.take() else {
            return;
        };
        if Date::now() - began < QUICK {
            self.heavy = self.heavy.max(2 * vertices);
        }
        picture.present(canvas);
        self.picture = Some(picture);
    }
}
