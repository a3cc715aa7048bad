//! Every WebGL call in the suite is made in this module.

mod bindings;
mod clear;
mod command;
mod enums;
mod fence;
mod fitted_target;
mod float_view;
mod format;
mod framebuffer;
mod linked;
mod mesh;
mod program;
mod programs;
mod sampler;
mod state;
mod submit;
mod target;
mod texture;
mod trace;
mod uniform;
mod vertex_readback;

use std::ops::Deref;
use std::rc::Rc;

use web_sys::WebGl2RenderingContext as Context;

use bindings::Bindings;
pub use clear::Clear;
pub use command::{Action, Command, Commands, DrawCall, Geometry, Uniform, UniformValue};
pub use enums::*;
pub use fence::Fence;
pub use fitted_target::FittedTarget;
pub use format::Format;
pub use framebuffer::{Framebuffer, Multisampled};
pub use mesh::{Indices, Mesh, MeshData};
pub(crate) use program::program;
pub use program::{Edits, Program, ShaderError, Source};
pub use programs::Count;
pub use sampler::Sampler;
pub use state::{Blend, State, StencilFunc, StencilOp};
pub use submit::Renderer;
pub use target::Target;
pub use texture::Texture;
pub use vertex_readback::RESTART;

/// A WebGL2 context. Clones share it. What is made from it is deleted when dropped.
#[derive(Clone)]
pub struct Gl(Rc<Shared>);

struct Shared {
    context: Context,
    bound: Bindings,
}

impl Deref for Shared {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}

/// A restored context is another one: nothing that was made before is in it.
impl PartialEq for Gl {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Gl {
    pub fn new(context: Context) -> Self {
        context.pixel_storei(Context::UNPACK_ALIGNMENT, 1);
        // Dithering is on by default, and would make exact pixels differ between devices.
        context.disable(Context::DITHER);
        // The context may have served before.
        context.active_texture(Context::TEXTURE0);
        Self(Rc::new(Shared { context, bound: Bindings::default() }))
    }

    /// The name of the oldest error not yet taken. This waits for the GPU, so ask rarely.
    pub fn take_error(&self) -> Option<&'static str> {
        match self.0.get_error() {
            Context::NO_ERROR => None,
            Context::INVALID_ENUM => Some("INVALID_ENUM"),
            Context::INVALID_VALUE => Some("INVALID_VALUE"),
            Context::INVALID_OPERATION => Some("INVALID_OPERATION"),
            Context::INVALID_FRAMEBUFFER_OPERATION => Some("INVALID_FRAMEBUFFER_OPERATION"),
            Context::OUT_OF_MEMORY => Some("OUT_OF_MEMORY"),
            _ => Some("CONTEXT_LOST_WEBGL"),
        }
    }
}
