//! Framebuffers of our own. Unlike the canvas's, their depth and stencil can be read back.

use std::rc::Rc;

use glam::UVec2;
use web_sys::{WebGlFramebuffer, WebGlRenderbuffer};

use super::{Context, Format, Gl, Texture};
use crate::math::PixelRect;
use crate::world::Image;

/// Somewhere to draw: RGBA8 colour, with 24 bits of depth and 8 of stencil.
#[derive(Clone)]
pub struct Target {
    pub(super) framebuffer: Rc<Framebuffer>,
    /// Its first row, at v = 0, is the bottom of the picture.
    pub color: Texture,
    pub depth_stencil: Texture,
}

/// A target with four samples a pixel. It has to be resolved to be seen.
pub struct Multisampled {
    pub(super) framebuffer: Framebuffer,
    buffers: [Option<WebGlRenderbuffer>; 2],
    has_alpha: bool,
}

pub struct Framebuffer {
    gl: Gl,
    pub(super) object: Option<WebGlFramebuffer>,
    pub(super) label: &'static str,
    pub(super) size: UVec2,
}

impl Gl {
    pub fn target(&self, label: &'static str, size: UVec2) -> Target {
        let depth_stencil = self.blank_texture(label, size, Format::Depth24Stencil8);
        let color = self.blank_texture(label, size, Format::Rgba8);
        let framebuffer = Rc::new(self.framebuffer(label, size));
        for (slot, texture) in [
            (Context::COLOR_ATTACHMENT0, &color),
            (Context::DEPTH_STENCIL_ATTACHMENT, &depth_stencil),
        ] {
            let (target, kind) = (Context::FRAMEBUFFER, Context::TEXTURE_2D);
            self.0.framebuffer_texture_2d(target, slot, kind, texture.object(), 0);
        }
        Target { framebuffer, color, depth_stencil }
    }

    /// Every WebGL2 device has four samples for these formats.
    pub fn multisampled(&self, label: &'static str, size: UVec2, has_alpha: bool) -> Multisampled {
        let (gl, kind) = (&self.0, Context::RENDERBUFFER);
        let framebuffer = self.framebuffer(label, size);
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
        Framebuffer { gl: self.clone(), object: None, label: "canvas", size: UVec2::ZERO }
    }

    fn framebuffer(&self, label: &'static str, size: UVec2) -> Framebuffer {
        let object = self.0.create_framebuffer();
        self.0.bind_framebuffer(Context::FRAMEBUFFER, object.as_ref());
        Framebuffer { gl: self.clone(), object, label, size }
    }
}

impl Target {
    pub fn size(&self) -> UVec2 {
        self.framebuffer.size
    }

    /// Reads colours back, top row first. This waits for the GPU to finish.
    pub fn read(&self, PixelRect { x, y, width, height }: PixelRect) -> Image {
        let gl = &self.framebuffer.gl.0;
        let mut image = Image::blank(UVec2::new(width as u32, height as u32));
        gl.bind_framebuffer(Context::READ_FRAMEBUFFER, self.framebuffer.object.as_ref());
        let (format, kind) = (Context::RGBA, Context::UNSIGNED_BYTE);
        let bytes = Some(image.pixels.as_flattened_mut());
        gl.read_pixels_with_opt_u8_array(x, y, width, height, format, kind, bytes).ok();
        image.flip_rows();
        image
    }

    /// Shows the colours on the canvas, which has no alpha, stretched if that is larger.
    pub fn present(&self, canvas: UVec2) {
        let (gl, from, to) =
            (self.framebuffer.bind_for_copy(None), self.size().as_ivec2(), canvas.as_ivec2());
        let filter = if from == to { Context::NEAREST } else { Context::LINEAR };
        gl.blit_framebuffer(
            0,
            0,
            from.x,
            from.y,
            0,
            0,
            to.x,
            to.y,
            Context::COLOR_BUFFER_BIT,
            filter,
        );
    }

    pub fn copy_depth_stencil(&self, to: &Self, area: PixelRect) {
        let buffers = Context::DEPTH_BUFFER_BIT | Context::STENCIL_BUFFER_BIT;
        self.framebuffer.copy(&to.framebuffer, area, buffers);
    }
}

impl Multisampled {
    pub fn is(&self, size: UVec2, has_alpha: bool) -> bool {
        (self.framebuffer.size, self.has_alpha) == (size, has_alpha)
    }

    /// Averages each pixel's samples into a framebuffer of the same size and format.
    pub fn resolve(&self, to: &Framebuffer) {
        let all = PixelRect::covering(self.framebuffer.size);
        self.framebuffer.copy(to, all, Context::COLOR_BUFFER_BIT);
    }
}

impl PartialEq for Target {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.framebuffer, &other.framebuffer)
    }
}

impl AsRef<Framebuffer> for Target {
    fn as_ref(&self) -> &Framebuffer {
        &self.framebuffer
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
    fn bind_for_copy(&self, to: Option<&Self>) -> &Context {
        let gl = &self.gl.0;
        gl.bind_framebuffer(Context::READ_FRAMEBUFFER, self.object.as_ref());
        gl.bind_framebuffer(Context::DRAW_FRAMEBUFFER, to.and_then(|to| to.object.as_ref()));
        gl
    }

    fn copy(&self, to: &Self, PixelRect { x, y, width, height }: PixelRect, buffers: u32) {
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
