//! How a draw reads a texture.

use super::{Context, Filter, Wrap};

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
    /// Needs a texture with mipmaps.
    pub const TRILINEAR: Self = Self { min: Filter::LinearMipmapLinear, ..Self::LINEAR };
    /// For a `sampler2DShadow`. GL cannot blend depths, only the results of comparing them, so a
    /// texture of depths is set to compare whenever it is read with a linear filter.
    pub const SHADOW: Self = Self::LINEAR;

    pub const fn wrapping(self, wrap: Wrap) -> Self {
        Self { wrap_s: wrap, wrap_t: wrap, ..self }
    }

    /// The last is only for a texture of depths.
    pub(super) fn parameters(self) -> [Parameter; 5] {
        let Self { min, mag, wrap_s, wrap_t } = self;
        let (mode, mode_name) = match mag == Filter::Linear {
            true => (Context::COMPARE_REF_TO_TEXTURE, "COMPARE_REF_TO_TEXTURE"),
            false => (Context::NONE, "NONE"),
        };
        let one = |code, name, value, value_name| Parameter { code, name, value, value_name };
        [
            one(Context::TEXTURE_MIN_FILTER, "TEXTURE_MIN_FILTER", min.code(), min.name()),
            one(Context::TEXTURE_MAG_FILTER, "TEXTURE_MAG_FILTER", mag.code(), mag.name()),
            one(Context::TEXTURE_WRAP_S, "TEXTURE_WRAP_S", wrap_s.code(), wrap_s.name()),
            one(Context::TEXTURE_WRAP_T, "TEXTURE_WRAP_T", wrap_t.code(), wrap_t.name()),
            one(Context::TEXTURE_COMPARE_MODE, "TEXTURE_COMPARE_MODE", mode, mode_name),
        ]
    }
}

/// What one call of `texParameteri` sets.
#[derive(Clone, Copy)]
pub(super) struct Parameter {
    pub code: u32,
    pub name: &'static str,
    pub value: u32,
    pub value_name: &'static str,
}
