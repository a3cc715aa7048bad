//! Sharp shadows on the ground: the model itself, squashed flat along the sunlight.

use glam::{Mat4, Vec4, vec4};

use super::Stage;
use crate::frame::Frame;
use crate::gl::{Compare, Mesh, State, StencilAction, StencilFunc, StencilOp};
use crate::math::Color;

impl Stage {
    pub const SHADE: Color = Color::hex(0x0a172e).alpha(0.35);

    /// A squashed model overlaps itself. The stencil lets each pixel darken only once.
    pub const SHADE_ONCE: State = State {
        stencil_func: Some(StencilFunc { test: Compare::Equal, reference: 0, mask: 0xFF }),
        stencil_op: StencilOp::on_pass(StencilAction::Increment),
        polygon_offset: Some((-1.0, -2.0)),
        ..State::TRANSLUCENT
    };

    /// Takes a point to its shadow on y = 0.
    pub fn flatten(&self) -> Mat4 {
        let slant = self.to_sun / self.to_sun.y;
        Mat4::from_cols(Vec4::X, vec4(-slant.x, 0.0, -slant.z, 0.0), Vec4::Z, Vec4::W)
    }

    /// Draw it after the ground. `placement` is the model's `u_model`.
    #[track_caller]
    pub fn cast_shadow(&self, frame: &mut Frame, mesh: &Mesh, placement: Mat4) {
        Self { sunlight: Color::hex(0), ..*self }
            .lit(frame)
            .uniform("u_model", self.flatten() * placement)
            .uniform("u_tint", Self::SHADE)
            .draw("shadow: the model squashed flat", mesh, Self::SHADE_ONCE);
    }
}
