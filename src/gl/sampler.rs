//! How a draw reads a texture.

use super::{Filter, Wrap};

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
}
