//! What a texel holds.

use super::Context;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Rgba8,
    /// What the canvas holds. It is only for drawing into.
    Rgb8,
    /// Holds what `Rgba8` does. A read decodes red, green and blue to light, before it filters.
    Srgb8Alpha8,
    /// Four times the steps of `Rgba8`, for a target in which many small amounts are added up.
    Rgb10A2,
    /// Light of up to 65,408. It can be filtered, but not drawn into.
    Rgb9E5,
    R32F,
    Rgba32F,
    Depth24Stencil8,
}

impl Format {
    /// Internal format, format and type.
    pub(super) fn codes(self) -> (u32, u32, u32) {
        match self {
            Self::Rgba8 => (Context::RGBA8, Context::RGBA, Context::UNSIGNED_BYTE),
            Self::Rgb8 => (Context::RGB8, Context::RGB, Context::UNSIGNED_BYTE),
            Self::Srgb8Alpha8 => (Context::SRGB8_ALPHA8, Context::RGBA, Context::UNSIGNED_BYTE),
            Self::Rgb10A2 => {
                (Context::RGB10_A2, Context::RGBA, Context::UNSIGNED_INT_2_10_10_10_REV)
            }
            Self::Rgb9E5 => (Context::RGB9_E5, Context::RGB, Context::UNSIGNED_INT_5_9_9_9_REV),
            Self::R32F => (Context::R32F, Context::RED, Context::FLOAT),
            Self::Rgba32F => (Context::RGBA32F, Context::RGBA, Context::FLOAT),
            Self::Depth24Stencil8 => {
                (Context::DEPTH24_STENCIL8, Context::DEPTH_STENCIL, Context::UNSIGNED_INT_24_8)
            }
        }
    }
}
