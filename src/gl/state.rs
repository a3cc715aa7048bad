//! The fixed-function state of one draw, as data in GL's own words.

use super::trace::Arg::{Flag, Float, Name, Whole};
use super::trace::{Trace, log};
use super::{Compare, Context, Equation, Face, Factor, StencilAction, Winding};
use crate::math::{Color, PixelRect};

/// `None` disables a test. A lesson names what differs from [`State::GL_DEFAULT`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub scissor: Option<PixelRect>,
    pub cull_face: Option<Face>,
    pub front_face: Winding,
    /// Factor and units.
    pub polygon_offset: Option<(f32, f32)>,
    pub stencil_func: Option<StencilFunc>,
    pub stencil_op: StencilOp,
    pub stencil_mask: u8,
    pub depth_func: Option<Compare>,
    pub depth_mask: bool,
    pub blend: Option<Blend>,
    pub color_mask: [bool; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StencilFunc {
    pub test: Compare,
    pub reference: u8,
    pub mask: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StencilOp {
    pub fail: StencilAction,
    pub depth_fail: StencilAction,
    pub pass: StencilAction,
}

impl StencilOp {
    pub const KEEP: Self = Self::on_pass(StencilAction::Keep);

    pub const fn on_pass(pass: StencilAction) -> Self {
        Self { fail: StencilAction::Keep, depth_fail: StencilAction::Keep, pass }
    }
}

/// Factors are (source, destination).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blend {
    pub color: (Factor, Factor),
    pub alpha: (Factor, Factor),
    pub equation: Equation,
    pub constant: Color,
}

impl Blend {
    pub const ALPHA: Self = Self::new(Factor::SrcAlpha, Factor::OneMinusSrcAlpha);
    pub const PREMULTIPLIED: Self = Self::new(Factor::One, Factor::OneMinusSrcAlpha);
    pub const ADDITIVE: Self = Self::new(Factor::One, Factor::One);

    /// These factors for colour. Alpha adds up as coverage, so an opaque picture stays opaque.
    pub const fn new(source: Factor, destination: Factor) -> Self {
        Self {
            color: (source, destination),
            alpha: (Factor::One, Factor::OneMinusSrcAlpha),
            equation: Equation::Add,
            constant: Color::hex(0).alpha(0.0),
        }
    }
}

impl State {
    /// The state of a new context.
    pub const GL_DEFAULT: Self = Self {
        scissor: None,
        cull_face: None,
        front_face: Winding::CounterClockwise,
        polygon_offset: None,
        stencil_func: None,
        stencil_op: StencilOp::KEEP,
        stencil_mask: 0xFF,
        depth_func: None,
        depth_mask: true,
        blend: None,
        color_mask: [true; 4],
    };

    /// Opaque, closed 3D shapes.
    pub const SOLID: Self =
        Self { depth_func: Some(Compare::Less), cull_face: Some(Face::Back), ..Self::GL_DEFAULT };

    /// Blended over whatever is there: sprites and diagrams.
    pub const OVERLAY: Self = Self { blend: Some(Blend::ALPHA), ..Self::GL_DEFAULT };

    /// Blended into a 3D scene: hidden by what is nearer, but hiding nothing itself.
    pub const TRANSLUCENT: Self =
        Self { depth_func: Some(Compare::LessEqual), depth_mask: false, ..Self::OVERLAY };

    /// Whether the colour that results depends on the alpha that was stored.
    pub fn reads_stored_alpha(&self) -> bool {
        use Factor::{DstAlpha, OneMinusDstAlpha, SrcAlphaSaturate};
        let reads = |factor| matches!(factor, DstAlpha | OneMinusDstAlpha | SrcAlphaSaturate);
        self.blend.is_some_and(|blend| reads(blend.color.0) || reads(blend.color.1))
    }

    fn stencil(&self) -> (Option<StencilFunc>, StencilOp, u8) {
        (self.stencil_func, self.stencil_op, self.stencil_mask)
    }

    /// Sets what differs from `before`, or all of it, in the order in which a fragment meets it.
    pub(super) fn apply(&self, before: Option<Self>, gl: &Context, trace: &mut Trace) {
        let differs = |test: fn(&Self, &Self) -> bool| before.is_none_or(|it| test(self, &it));
        let switch = |trace: &mut Trace, on: bool, capability, name| {
            if on {
                gl.enable(capability)
            } else {
                gl.disable(capability)
            }
            log!(trace, if on { "enable" } else { "disable" }, &[Name(name)]);
        };

        if differs(|a, b| a.cull_face != b.cull_face) {
            switch(trace, self.cull_face.is_some(), Context::CULL_FACE, "CULL_FACE");
            if let Some(face) = self.cull_face {
                gl.cull_face(face.code());
                log!(trace, "cullFace", &[Name(face.name())]);
            }
        }
        if differs(|a, b| a.front_face != b.front_face) {
            gl.front_face(self.front_face.code());
            log!(trace, "frontFace", &[Name(self.front_face.name())]);
        }
        if differs(|a, b| a.polygon_offset != b.polygon_offset) {
            let offset = self.polygon_offset;
            switch(trace, offset.is_some(), Context::POLYGON_OFFSET_FILL, "POLYGON_OFFSET_FILL");
            if let Some((factor, units)) = offset {
                gl.polygon_offset(factor, units);
                log!(trace, "polygonOffset", &[Float(factor), Float(units)]);
            }
        }
        if differs(|a, b| a.scissor != b.scissor) {
            switch(trace, self.scissor.is_some(), Context::SCISSOR_TEST, "SCISSOR_TEST");
            if let Some(PixelRect { x, y, width, height }) = self.scissor {
                gl.scissor(x, y, width, height);
                log!(trace, "scissor", &[x, y, width, height].map(Whole));
            }
        }
        if differs(|a, b| a.stencil() != b.stencil()) {
            switch(trace, self.stencil_func.is_some(), Context::STENCIL_TEST, "STENCIL_TEST");
            if let Some(StencilFunc { test, reference, mask }) = self.stencil_func {
                gl.stencil_func(test.code(), reference.into(), mask.into());
                log!(
                    trace,
                    "stencilFunc",
                    &[Name(test.name()), Whole(reference.into()), Whole(mask.into())]
                );
                let StencilOp { fail, depth_fail, pass } = self.stencil_op;
                gl.stencil_op(fail.code(), depth_fail.code(), pass.code());
                log!(
                    trace,
                    "stencilOp",
                    &[fail, depth_fail, pass].map(|action| Name(action.name()))
                );
            }
            gl.stencil_mask(self.stencil_mask.into());
            log!(trace, "stencilMask", &[Whole(self.stencil_mask.into())]);
        }
        if differs(|a, b| a.depth_func != b.depth_func) {
            switch(trace, self.depth_func.is_some(), Context::DEPTH_TEST, "DEPTH_TEST");
            if let Some(test) = self.depth_func {
                gl.depth_func(test.code());
                log!(trace, "depthFunc", &[Name(test.name())]);
            }
        }
        if differs(|a, b| a.depth_mask != b.depth_mask) {
            gl.depth_mask(self.depth_mask);
            log!(trace, "depthMask", &[Flag(self.depth_mask)]);
        }
        if differs(|a, b| a.blend != b.blend) {
            switch(trace, self.blend.is_some(), Context::BLEND, "BLEND");
            if let Some(Blend { color, alpha, equation, constant }) = self.blend {
                gl.blend_func_separate(
                    color.0.code(),
                    color.1.code(),
                    alpha.0.code(),
                    alpha.1.code(),
                );
                let factors = [color.0, color.1, alpha.0, alpha.1];
                log!(trace, "blendFuncSeparate", &factors.map(|factor| Name(factor.name())));
                gl.blend_equation(equation.code());
                log!(trace, "blendEquation", &[Name(equation.name())]);
                gl.blend_color(constant.r, constant.g, constant.b, constant.a);
                log!(trace, "blendColor", &constant.vec4().to_array().map(Float));
            }
        }
        if differs(|a, b| a.color_mask != b.color_mask) {
            let [red, green, blue, alpha] = self.color_mask;
            gl.color_mask(red, green, blue, alpha);
            log!(trace, "colorMask", &self.color_mask.map(Flag));
        }
    }
}
