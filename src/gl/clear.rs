//! A clear, as data and as GL calls.

use super::Context;
use super::trace::Arg::{Bits, Float, Whole};
use super::trace::{Trace, log};
use crate::math::{Color, PixelRect};

/// Which buffers to clear, and to what.
#[derive(Clone, Copy, Default)]
pub struct Clear {
    pub color: Option<Color>,
    pub depth: Option<f32>,
    pub stencil: Option<u8>,
    pub scissor: Option<PixelRect>,
}

impl Clear {
    /// All three buffers, as a frame usually starts.
    pub fn all(color: Color) -> Self {
        Self::color(color).depth(1.0).stencil(0)
    }

    pub fn color(color: Color) -> Self {
        Self { color: Some(color), ..Self::default() }
    }

    pub fn depth(self, depth: f32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    pub fn stencil(self, stencil: u8) -> Self {
        Self { stencil: Some(stencil), ..self }
    }

    /// A clear ignores the viewport; only the scissor test confines it.
    pub fn within(self, scissor: PixelRect) -> Self {
        Self { scissor: Some(scissor), ..self }
    }

    /// GL keeps the values that it clears to. `known` has those that it was last given.
    pub(super) fn run(&self, known: &mut Self, gl: &Context, trace: &mut Trace) {
        if let Some(color) = self.color
            && known.color.replace(color) != self.color
        {
            gl.clear_color(color.r, color.g, color.b, color.a);
            log!(trace, "clearColor", &color.vec4().to_array().map(Float));
        }
        if let Some(depth) = self.depth
            && known.depth.replace(depth) != self.depth
        {
            gl.clear_depth(depth);
            log!(trace, "clearDepth", &[Float(depth)]);
        }
        if let Some(stencil) = self.stencil
            && known.stencil.replace(stencil) != self.stencil
        {
            gl.clear_stencil(stencil.into());
            log!(trace, "clearStencil", &[Whole(stencil.into())]);
        }
        let buffers = self.color.map_or(0, |_| Context::COLOR_BUFFER_BIT)
            | self.depth.map_or(0, |_| Context::DEPTH_BUFFER_BIT)
            | self.stencil.map_or(0, |_| Context::STENCIL_BUFFER_BIT);
        gl.clear(buffers);
        log!(trace, "clear", &[Bits(buffers, BUFFERS)]);
    }
}

const BUFFERS: &[(u32, &str)] = &[
    (Context::COLOR_BUFFER_BIT, "COLOR_BUFFER_BIT"),
    (Context::DEPTH_BUFFER_BIT, "DEPTH_BUFFER_BIT"),
    (Context::STENCIL_BUFFER_BIT, "STENCIL_BUFFER_BIT"),
];
