//! What GL draws into: the canvas, a target's textures, or a set of samples.

use glam::UVec2;
use web_sys::{WebGlFramebuffer, WebGlRenderbuffer};

use super::{Context, Gl};
use crate::math::PixelRect;

pub struct Framebuffer {
    pub(super) gl: Gl,
    pub(super) object: Option<WebGlFramebuffer>,
    pub(super) label: &'static str,
    pub(super) size: UVec2,
    /// How many colour attachments it has.
    pub(super) colors: i32,
}

/// Four samples a pixel. It has to be resolved to be seen.
pub struct Multisampled {
    pub(super) framebuffer: Framebuffer,
    buffers: [Option<WebGlRenderbuffer>; 2],
    has_alpha: bool,
}

impl Gl {
    /// Every WebGL2 device has four samples for these formats.
    pub fn multisampled(&self, label: &'static str, size: UVec2, has_alpha: bool) -> Multisampled {
        let (gl, kind) = (&self.0, Context::RENDERBUFFER);
        let framebuffer = self.framebuffer(label, size, 1);
        let attach = |(slot, format)| {
            let buffer = gl.create_renderbuffer();
            gl.bind_renderbuffer(kind, buffer.as_ref());
            gl.renderbuffer_storage_multisample(kind, 4, format, size.x as i32, size.y as i32);
            gl.framebuffer_renderbuffer(Context::FRAMEBUFFER, slot, kind, buffer.as_ref());
            buffer
        };
        let buffers = [
            (Context::COLOR_ATTACHMENT0, if has_alpha { Context::RGBA8 } else { Context::RGB8 }),
            (Context::DEPTH_STENCIL_ATTACHMENT, Context::DEPTH24_STENCIL8),
        ];
        Multisampled { buffers: buffers.map(attach), framebuffer, has_alpha }
    }

    /// The canvas itself. It has depth and stencil, but no alpha.
    pub fn canvas(&self) -> Framebuffer {
        Framebuffer {
            gl: self.clone(),
            object: None,
            label: "canvas",
            size: UVec2::ZERO,
            colors: 1,
        }
    }

    /// It is left bound, for its attachments.
    pub(super) fn framebuffer(&self, label: &'static str, size: UVec2, colors: i32) -> Framebuffer {
        let object = self.0.create_framebuffer();
        self.0.bind_framebuffer(Context::FRAMEBUFFER, object.as_ref());
        Framebuffer { gl: self.clone(), object, label, size, colors }
    }
}

impl Multisampled {
    pub fn is(&self, size: UVec2, has_alpha: bool) -> bool {
        (self.framebuffer.size, self.has_alpha) == (size, has_alpha)
    }

    /// Averages each pixel's samples into a framebuffer of the same size and format.
    pub fn resolve(&self, to: &Framebuffer) {
        self.framebuffer.copy_color(to);
    }
}

impl AsRef<Framebuffer> for Multisampled {
    fn as_ref(&self) -> &Framebuffer {
        &self.framebuffer
    }
}

impl AsRef<Framebuffer> for Framebuffer {
    fn as_ref(&self) -> &Framebuffer {
        self
    }
}

impl Framebuffer {
    pub(super) fn bind_for_copy(&self, to: Option<&Self>) -> &Context {
        let gl = &self.gl.0;
        gl.bind_framebuffer(Context::READ_FRAMEBUFFER, self.object.as_ref());
        gl.bind_framebuffer(Context::DRAW_FRAMEBUFFER, to.and_then(|to| to.object.as_ref()));
        gl
    }

    pub fn copy_color(&self, to: &Self) {
        self.copy(to, PixelRect::covering(self.size), Context::COLOR_BUFFER_BIT);
    }

    pub(super) fn copy(&self, to: &Self, area: PixelRect, buffers: u32) {
        let PixelRect { x, y, width, height } = area;
        let (gl, right, top) = (self.bind_for_copy(Some(to)), x + width, y + height);
        gl.blit_framebuffer(x, y, right, top, x, y, right, top, buffers, Context::NEAREST);
    }
}

impl Drop for Framebuffer {
    fn drop(&mut self) {
        self.gl.0.delete_framebuffer(self.object.as_ref());
    }
}

impl Drop for Multisampled {
    fn drop(&mut self) {
        for buffer in &self.buffers {
            self.framebuffer.gl.0.delete_renderbuffer(buffer.as_ref());
        }
    }
}
