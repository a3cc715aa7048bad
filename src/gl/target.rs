//! Textures to draw into. Unlike the canvas's, their depth and stencil can be read back.

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use glam::UVec2;
use js_sys::Array;
use wasm_bindgen::JsValue;

use super::texture::CUBE_FACES;
use super::{Context, Format, Framebuffer, Gl, Multisampled, Texture};
use crate::math::PixelRect;
use crate::world::Image;

/// Somewhere to draw, with 24 bits of depth and 8 of stencil. A texture's first row, at v = 0, is
/// the bottom of the picture.
#[derive(Clone)]
pub struct Target(Rc<Attachments>);

pub struct Attachments {
    framebuffer: Framebuffer,
    /// One for each of the fragment shader's outputs, by location. A shadow map has none.
    pub colors: Vec<Texture>,
    pub depth_stencil: Texture,
    /// Which face its colour is, if that is a cube map.
    pub face: Option<u32>,
    samples: OnceCell<Multisampled>,
}

impl Deref for Target {
    type Target = Attachments;

    fn deref(&self) -> &Attachments {
        &self.0
    }
}

impl Gl {
    /// With one colour of four bytes.
    pub fn target(&self, label: &'static str, size: UVec2) -> Target {
        self.target_of(label, size, vec![self.blank_texture(label, size, Format::Rgba8)], None)
    }

    /// The smaller levels of its colour are made again at the end of each pass. They are first made
    /// before it is attached, or Firefox can lose what is drawn.
    pub fn mipmapped_target(&self, label: &'static str, size: UVec2) -> Target {
        let color = self.texture(label, &Image::blank(size)).with_mipmaps();
        self.target_of(label, size, vec![color], None)
    }

    /// With these colour attachments, each under a label of its own: up to four, or none.
    pub fn target_with(
        &self,
        label: &'static str,
        size: UVec2,
        colors: &[(&'static str, Format)],
    ) -> Target {
        let textures =
            colors.iter().map(|&(label, format)| self.blank_texture(label, size, format));
        let target = self.target_of(label, size, textures.collect(), None);
        let slots = (Context::COLOR_ATTACHMENT0..).take(colors.len());
        self.0.draw_buffers(&slots.map(JsValue::from).collect::<Array>());
        target
    }

    /// The faces of one cube map, in GL's order: +x, −x, +y, −y, +z, −z.
    pub fn cube_targets(&self, label: &'static str, side: u32) -> [Target; 6] {
        let (cube, size) = (self.blank_cube(label, side, Format::Rgba8, 1), UVec2::splat(side));
        [0, 1, 2, 3, 4, 5].map(|face| self.target_of(label, size, vec![cube.clone()], Some(face)))
    }

    fn target_of(
        &self,
        label: &'static str,
        size: UVec2,
        colors: Vec<Texture>,
        face: Option<u32>,
    ) -> Target {
        let depth_stencil = self.blank_texture(label, size, Format::Depth24Stencil8);
        let framebuffer = self.framebuffer(label, size, colors.len() as i32);
        let attach = |slot, kind, texture: &Texture| {
            self.0.framebuffer_texture_2d(Context::FRAMEBUFFER, slot, kind, texture.object(), 0);
        };
        attach(Context::DEPTH_STENCIL_ATTACHMENT, Context::TEXTURE_2D, &depth_stencil);
        for (slot, texture) in (Context::COLOR_ATTACHMENT0..).zip(&colors) {
            attach(slot, face.map_or(Context::TEXTURE_2D, |face| CUBE_FACES + face), texture);
        }
        let samples = OnceCell::new();
        Target(Rc::new(Attachments { framebuffer, colors, depth_stencil, face, samples }))
    }
}

impl Target {
    /// Its edges are smoothed whenever the picture's are. Its depth can then not be read.
    pub fn multisampled(self) -> Self {
        self.samples
            .get_or_init(|| self.framebuffer.gl.multisampled(self.label(), self.size(), true));
        self
    }

    pub fn label(&self) -> &'static str {
        self.framebuffer.label
    }

    pub fn size(&self) -> UVec2 {
        self.framebuffer.size
    }

    /// The first attachment.
    pub fn color(&self) -> &Texture {
        &self.colors[0]
    }

    pub(super) fn drawn_into(&self, multisample: bool) -> &Framebuffer {
        let samples = self.samples.get().filter(|_| multisample);
        samples.map_or(&self.framebuffer, |samples| &samples.framebuffer)
    }

    /// Makes what a pass has drawn ready to be read.
    pub(super) fn end_pass(&self, multisample: bool) {
        if let Some(samples) = self.samples.get().filter(|_| multisample) {
            samples.resolve(&self.framebuffer);
        }
        self.colors.iter().filter(|color| color.has_mipmaps()).for_each(Texture::make_mipmaps);
    }

    /// Reads colours back, top row first. This waits for the GPU to finish.
    pub fn read(&self, area: PixelRect) -> Image {
        self.read_attachment(0, area)
    }

    /// One that it lacks reads as transparent black.
    pub fn read_attachment(&self, attachment: usize, area: PixelRect) -> Image {
        let (gl, PixelRect { x, y, width, height }) = (&self.framebuffer.gl.0, area);
        let mut image = Image::blank(UVec2::new(width as u32, height as u32));
        if attachment < self.colors.len() {
            gl.bind_framebuffer(Context::READ_FRAMEBUFFER, self.framebuffer.object.as_ref());
            gl.read_buffer(Context::COLOR_ATTACHMENT0 + attachment as u32);
            let (format, kind) = (Context::RGBA, Context::UNSIGNED_BYTE);
            let bytes = Some(image.pixels.as_flattened_mut());
            gl.read_pixels_with_opt_u8_array(x, y, width, height, format, kind, bytes).ok();
        }
        image.flip_rows();
        image
    }

    /// Shows the colours on the canvas, which has no alpha, stretched if that is larger.
    pub fn present(&self, canvas: UVec2) {
        let (gl, from, to) =
            (self.framebuffer.bind_for_copy(None), self.size().as_ivec2(), canvas.as_ivec2());
        let filter = if from == to { Context::NEAREST } else { Context::LINEAR };
        let colors = Context::COLOR_BUFFER_BIT;
        gl.blit_framebuffer(0, 0, from.x, from.y, 0, 0, to.x, to.y, colors, filter);
    }

    pub fn copy_depth_stencil(&self, to: &Self, area: PixelRect) {
        let buffers = Context::DEPTH_BUFFER_BIT | Context::STENCIL_BUFFER_BIT;
        self.framebuffer.copy(&to.framebuffer, area, buffers);
    }
}

impl PartialEq for Target {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl AsRef<Framebuffer> for Target {
    fn as_ref(&self) -> &Framebuffer {
        &self.framebuffer
    }
}
