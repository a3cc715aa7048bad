//! Pictures and tables of numbers on the GPU.

use std::cell::Cell;
use std::rc::Rc;

use glam::UVec2;
use js_sys::{Float32Array, Object, Uint8Array, Uint32Array};
use web_sys::WebGlTexture;

use super::trace::{Arg, Trace};
use super::{Context, Filter, Gl, Wrap};
use crate::world::Image;

/// How a draw reads a texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampler {
    pub min: Filter,
    pub mag: Filter,
    pub wrap_s: Wrap,
    pub wrap_t: Wrap,
}

impl Sampler {
    /// For pixel art, and the only way to read a table of floats or integers.
    pub const NEAREST: Self = Self {
        min: Filter::Nearest,
        mag: Filter::Nearest,
        wrap_s: Wrap::Clamp,
        wrap_t: Wrap::Clamp,
    };
    pub const LINEAR: Self = Self { min: Filter::Linear, mag: Filter::Linear, ..Self::NEAREST };
    /// Needs [`Texture::with_mipmaps`].
    pub const TRILINEAR: Self = Self { min: Filter::LinearMipmapLinear, ..Self::LINEAR };

    pub const fn wrapping(self, wrap: Wrap) -> Self {
        Self { wrap_s: wrap, wrap_t: wrap, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Rgba8,
    /// Holds what `Rgba8` does. A read decodes red, green and blue to light, before it filters.
    Srgb8Alpha8,
    R32F,
    Rgba32F,
    Depth24Stencil8,
}

impl Format {
    /// Internal format, format and type.
    fn codes(self) -> (u32, u32, u32) {
        match self {
            Self::Rgba8 => (Context::RGBA8, Context::RGBA, Context::UNSIGNED_BYTE),
            Self::Srgb8Alpha8 => (Context::SRGB8_ALPHA8, Context::RGBA, Context::UNSIGNED_BYTE),
            Self::R32F => (Context::R32F, Context::RED, Context::FLOAT),
            Self::Rgba32F => (Context::RGBA32F, Context::RGBA, Context::FLOAT),
            Self::Depth24Stencil8 => {
                (Context::DEPTH24_STENCIL8, Context::DEPTH_STENCIL, Context::UNSIGNED_INT_24_8)
            }
        }
    }
}

/// Its first row of texels is at v = 0. Clones share the texels.
#[derive(Clone)]
pub struct Texture(Rc<Texels>);

struct Texels {
    gl: Gl,
    label: &'static str,
    object: Option<WebGlTexture>,
    size: UVec2,
    format: Format,
    sampler: Cell<Option<Sampler>>,
}

impl Gl {
    pub fn texture(&self, label: &'static str, image: &Image) -> Texture {
        let mut texture = self.blank_texture(label, image.size, Format::Rgba8);
        texture.write(UVec2::ZERO, image.size, &image.pixels);
        texture
    }

    /// All zeros, until [`Texture::write`] fills it.
    pub fn blank_texture(&self, label: &'static str, size: UVec2, format: Format) -> Texture {
        debug_assert!(self.allows(size), "{label} is larger than the device allows");
        let (gl, object, sampler) = (self.clone(), self.0.create_texture(), Cell::new(None));
        let texture = Texture(Rc::new(Texels { gl, label, object, size, format, sampler }));
        texture.define_level(0, size, None);
        texture
    }

    /// The tests' contexts allow 4096 texels a side, whatever they run on.
    fn allows(&self, size: UVec2) -> bool {
        let side = self.0.get_parameter(Context::MAX_TEXTURE_SIZE).ok().and_then(|it| it.as_f64());
        side.is_none_or(|side| f64::from(size.max_element()) <= side)
    }
}

impl Texture {
    pub fn label(&self) -> &'static str {
        self.0.label
    }

    pub fn size(&self) -> UVec2 {
        self.0.size
    }

    #[cfg(debug_assertions)]
    pub fn format(&self) -> Format {
        self.0.format
    }

    pub(super) fn object(&self) -> Option<&WebGlTexture> {
        self.0.object.as_ref()
    }

    fn bind(&self) -> &Context {
        let gl = &self.0.gl.0;
        gl.bind_texture(Context::TEXTURE_2D, self.object());
        gl
    }

    fn define_level(&self, level: i32, size: UVec2, bytes: Option<&[u8]>) {
        let (internal, format, kind) = self.0.format.codes();
        let (width, height) = (size.x as i32, size.y as i32);
        self.bind()
            .tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
                Context::TEXTURE_2D,
                level,
                internal as i32,
                width,
                height,
                0,
                format,
                kind,
                bytes,
            )
            .ok();
    }

    /// Replaces a rectangle of texels, straight from wasm memory.
    pub fn write<T: bytemuck::Pod>(&mut self, corner: UVec2, size: UVec2, texels: &[T]) {
        self.write_bytes(corner, size, bytemuck::cast_slice(texels));
    }

    fn write_bytes(&self, corner: UVec2, size: UVec2, bytes: &[u8]) {
        let (_, format, kind) = self.0.format.codes();
        let (gl, corner, size) = (self.bind(), corner.as_ivec2(), size.as_ivec2());
        // SAFETY: nothing allocates, so wasm memory cannot move, before GL has copied the view.
        let view: Object = unsafe {
            match kind {
                Context::FLOAT => Float32Array::view(bytemuck::cast_slice(bytes)).into(),
                Context::UNSIGNED_BYTE => Uint8Array::view(bytes).into(),
                _ => Uint32Array::view(bytemuck::cast_slice(bytes)).into(),
            }
        };
        gl.tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_array_buffer_view(
            Context::TEXTURE_2D,
            0,
            corner.x,
            corner.y,
            size.x,
            size.y,
            format,
            kind,
            Some(&view),
        )
        .ok();
    }

    /// Has GL make every smaller level from the full picture.
    pub fn with_mipmaps(self) -> Self {
        self.bind().generate_mipmap(Context::TEXTURE_2D);
        self
    }

    /// Supplies one mip level by hand.
    pub fn write_level(&mut self, level: i32, image: &Image) {
        self.define_level(level, image.size, Some(image.pixels.as_flattened()));
    }

    /// Sets the filters and wrapping now, as each draw otherwise does.
    pub fn set_sampler(&mut self, sampler: Sampler) {
        self.bind_with(sampler, &mut Trace::default());
    }

    pub(super) fn has(&self, sampler: Sampler) -> bool {
        self.0.sampler.get() == Some(sampler)
    }

    pub(super) fn bind_with(&self, sampler: Sampler, trace: &mut Trace) {
        let gl = self.bind();
        trace.log("bindTexture", &[Arg::Name("TEXTURE_2D"), Arg::Object(self.0.label)]);
        if self.0.sampler.replace(Some(sampler)) == Some(sampler) && trace.0.is_none() {
            return;
        }
        let Sampler { min, mag, wrap_s, wrap_t } = sampler;
        for (parameter, parameter_name, value, value_name) in [
            (Context::TEXTURE_MIN_FILTER, "TEXTURE_MIN_FILTER", min.code(), min.name()),
            (Context::TEXTURE_MAG_FILTER, "TEXTURE_MAG_FILTER", mag.code(), mag.name()),
            (Context::TEXTURE_WRAP_S, "TEXTURE_WRAP_S", wrap_s.code(), wrap_s.name()),
            (Context::TEXTURE_WRAP_T, "TEXTURE_WRAP_T", wrap_t.code(), wrap_t.name()),
        ] {
            gl.tex_parameteri(Context::TEXTURE_2D, parameter, value as i32);
            trace.log("texParameteri", &["TEXTURE_2D", parameter_name, value_name].map(Arg::Name));
        }
    }
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Drop for Texels {
    fn drop(&mut self) {
        self.gl.0.delete_texture(self.object.as_ref());
    }
}
