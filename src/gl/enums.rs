//! GL's constants as Rust enums. Each can be a lesson's parameter, under GL's own names.

use super::Context;
use crate::params::choices;

macro_rules! gl_enum {
    ($(#[$doc:meta])* $name:ident { $($case:ident = $constant:ident),+ $(,)? }) => {
        choices! { $(#[$doc])* $name { $($case = stringify!($constant)),+ } }

        impl $name {
            pub(super) fn code(self) -> u32 {
                [$(Context::$constant),+][self as usize]
            }
        }
    };
}

gl_enum! {
    /// The test that a fragment's depth, or the stencil reference, must pass against the buffer.
    Compare {
        Never = NEVER, Less = LESS, Equal = EQUAL, LessEqual = LEQUAL,
        Greater = GREATER, NotEqual = NOTEQUAL, GreaterEqual = GEQUAL, Always = ALWAYS,
    }
}

gl_enum! {
    StencilAction {
        Keep = KEEP, Zero = ZERO, Replace = REPLACE, Increment = INCR, IncrementWrap = INCR_WRAP,
        Decrement = DECR, DecrementWrap = DECR_WRAP, Invert = INVERT,
    }
}

gl_enum! {
    Factor {
        Zero = ZERO, One = ONE,
        SrcColor = SRC_COLOR, OneMinusSrcColor = ONE_MINUS_SRC_COLOR,
        DstColor = DST_COLOR, OneMinusDstColor = ONE_MINUS_DST_COLOR,
        SrcAlpha = SRC_ALPHA, OneMinusSrcAlpha = ONE_MINUS_SRC_ALPHA,
        DstAlpha = DST_ALPHA, OneMinusDstAlpha = ONE_MINUS_DST_ALPHA,
        ConstantColor = CONSTANT_COLOR, OneMinusConstantColor = ONE_MINUS_CONSTANT_COLOR,
        ConstantAlpha = CONSTANT_ALPHA, OneMinusConstantAlpha = ONE_MINUS_CONSTANT_ALPHA,
        SrcAlphaSaturate = SRC_ALPHA_SATURATE,
    }
}

gl_enum! {
    Equation {
        Add = FUNC_ADD, Subtract = FUNC_SUBTRACT, ReverseSubtract = FUNC_REVERSE_SUBTRACT,
        Min = MIN, Max = MAX,
    }
}

gl_enum! { Face { Back = BACK, Front = FRONT, FrontAndBack = FRONT_AND_BACK } }

gl_enum! { Winding { CounterClockwise = CCW, Clockwise = CW } }

gl_enum! {
    Primitive {
        Points = POINTS, Lines = LINES, LineStrip = LINE_STRIP, LineLoop = LINE_LOOP,
        Triangles = TRIANGLES, TriangleStrip = TRIANGLE_STRIP, TriangleFan = TRIANGLE_FAN,
    }
}

gl_enum! {
    Filter {
        Nearest = NEAREST, Linear = LINEAR,
        NearestMipmapNearest = NEAREST_MIPMAP_NEAREST, LinearMipmapNearest = LINEAR_MIPMAP_NEAREST,
        NearestMipmapLinear = NEAREST_MIPMAP_LINEAR, LinearMipmapLinear = LINEAR_MIPMAP_LINEAR,
    }
}

gl_enum! { Wrap { Repeat = REPEAT, Clamp = CLAMP_TO_EDGE, Mirror = MIRRORED_REPEAT } }
