//! Pictures and tables of numbers on the GPU.

use std::cell::Cell;
use std::rc::Rc;

use glam::UVec2;
use js_sys::{Float32Array, Object, Uint8Array, Uint32Array};
use web_sys::WebGlTexture;

use super::bindings::TEXTURE_UNITS;
use super::trace::{Arg, Trace, log};
use super::{Context, Format, Gl, Sampler};
use crate::world::{CubeMap, Image};

/// The first face of a cube map. The others follow it.
pub(super) const CUBE_FACES: u32 = Context::TEXTURE_CUBE_MAP_POSITIVE_X;

/// Its first row of texels is at v = 0. Clones share the texels.
#[derive(Clone)]
pub struct Texture(Rc<Texels>);

struct Texels {
    gl: Gl,
    label: &'static str,
    serial: u32,
    object: Option<WebGlTexture>,
    size: UVec2,
    format: Format,
    is_cube: bool,
    has_mipmaps: Cell<bool>,
    sampler: Cell<Option<Sampler>>,
}

impl Gl {
    pub fn texture(&self, label: &'static str, image: &Image) -> Texture {
        self.texture_as(label, image, Format::Rgba8)
    }

    /// `format` is one of four bytes a texel.
    pub fn texture_as(&self, label: &'static str, image: &Image, format: Format) -> Texture {
        let mut texture = self.empty_texture(label, image.size, format, false);
        texture.write_level(0, image);
        texture
    }

    /// A picture of colours, with its mipmaps. They are made here, since a software renderer takes
    /// ten times as long over those of an sRGB texture.
    pub fn srgb_texture(&self, label: &'static str, image: &Image) -> Texture {
        let mut texture = self.texture_as(label, image, Format::Srgb8Alpha8);
        for (level, smaller) in (1..).zip(image.srgb_levels()) {
            texture.write_level(level, &smaller);
        }
        texture
    }

    /// All zeros, until [`Texture::write`] fills it.
    pub fn blank_texture(&self, label: &'static str, size: UVec2, format: Format) -> Texture {
        let texture = self.empty_texture(label, size, format, false);
        texture.define_level(0, size, None);
        texture
    }

    /// Each of `levels` has half the side of the one before it.
    pub fn cube(&self, label: &'static str, levels: &[CubeMap]) -> Texture {
        let texture = self.blank_cube(label, levels[0].side, Format::Rgb9E5, levels.len());
        for (level, cube) in (0..).zip(levels) {
            for (face, texels) in (0..).zip(cube.faces()) {
                let (size, bytes) = (UVec2::splat(cube.side), bytemuck::cast_slice(texels));
                texture.write_bytes(CUBE_FACES + face, level, UVec2::ZERO, size, bytes);
            }
        }
        texture
    }

    pub(super) fn blank_cube(
        &self,
        label: &'static str,
        side: u32,
        format: Format,
        levels: usize,
    ) -> Texture {
        let texture = self.empty_texture(label, UVec2::splat(side), format, true);
        let (kind, side) = (Context::TEXTURE_CUBE_MAP, side as i32);
        texture.bind().tex_storage_2d(kind, levels as i32, format.codes().0, side, side);
        texture
    }

    fn empty_texture(
        &self,
        label: &'static str,
        size: UVec2,
        format: Format,
        is_cube: bool,
    ) -> Texture {
        debug_assert!(self.allows(size), "{label} is larger than the device allows");
        Texture(Rc::new(Texels {
            gl: self.clone(),
            label,
            serial: self.0.bound.next_serial(),
            object: self.0.create_texture(),
            size,
            format,
            is_cube,
            has_mipmaps: Cell::new(false),
            sampler: Cell::new(None),
        }))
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

    pub fn format(&self) -> Format {
        self.0.format
    }

    pub fn holds_depths(&self) -> bool {
        self.0.format == Format::Depth24Stencil8
    }

    pub fn is_cube(&self) -> bool {
        self.0.is_cube
    }

    /// What it is bound to, and the name of that.
    fn kind(&self) -> (u32, &'static str) {
        match self.0.is_cube {
            true => (Context::TEXTURE_CUBE_MAP, "TEXTURE_CUBE_MAP"),
            false => (Context::TEXTURE_2D, "TEXTURE_2D"),
        }
    }

    pub(super) fn object(&self) -> Option<&WebGlTexture> {
        self.0.object.as_ref()
    }

    fn bind(&self) -> &Context {
        let gl = &self.0.gl.0;
        gl.bind_texture(self.kind().0, self.object());
        gl.bound.textures[gl.bound.unit.get()].set(self.0.serial);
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
        self.write_bytes(Context::TEXTURE_2D, 0, corner, size, bytemuck::cast_slice(texels));
    }

    fn write_bytes(&self, face: u32, level: i32, corner: UVec2, size: UVec2, bytes: &[u8]) {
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
            face,
            level,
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
        self.make_mipmaps();
        self
    }

    pub(super) fn make_mipmaps(&self) {
        self.0.has_mipmaps.set(true);
        self.bind().generate_mipmap(self.kind().0);
    }

    pub(super) fn has_mipmaps(&self) -> bool {
        self.0.has_mipmaps.get()
    }

    /// Supplies one mip level by hand.
    pub fn write_level(&mut self, level: i32, image: &Image) {
        self.define_level(level, image.size, Some(image.pixels.as_flattened()));
    }

    /// Sets the filters and wrapping now, as each draw otherwise does.
    pub fn set_sampler(&mut self, sampler: Sampler) {
        self.bind_with(sampler, &mut Trace::default());
    }

    /// Without `always`, it makes no call if the unit has it already.
    pub(super) fn bind_to(&self, unit: usize, sampler: Sampler, always: bool, trace: &mut Trace) {
        let gl = &self.0.gl.0;
        let is_bound = gl.bound.textures[unit].get() == self.0.serial;
        if is_bound && self.0.sampler.get() == Some(sampler) && !always {
            return;
        }
        if gl.bound.unit.replace(unit) != unit || always {
            gl.active_texture(Context::TEXTURE0 + unit as u32);
            log!(trace, "activeTexture", &[Arg::Name(TEXTURE_UNITS[unit])]);
        }
        self.bind_with(sampler, trace);
    }

    fn bind_with(&self, sampler: Sampler, trace: &mut Trace) {
        let (gl, (kind, kind_name)) = (self.bind(), self.kind());
        log!(trace, "bindTexture", &[Arg::Name(kind_name), Arg::Object(self.0.label)]);
        let before = self.0.sampler.replace(Some(sampler)).filter(|_| trace.0.is_none());
        if before == Some(sampler) {
            return;
        }
        let (before, count) =
            (before.map(Sampler::parameters), 4 + usize::from(self.holds_depths()));
        for (index, parameter) in sampler.parameters()[..count].iter().enumerate() {
            if before.is_none_or(|before| before[index].value != parameter.value) {
                gl.tex_parameteri(kind, parameter.code, parameter.value as i32);
                let names = [kind_name, parameter.name, parameter.value_name];
                log!(trace, "texParameteri", &names.map(Arg::Name));
            }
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
