//! A frame as data: the list of its clears and draws. Each is complete in itself, so the
//! inspector can replay any part of the list and get the same pixels.

use std::ops::Range;
use std::panic::Location;

use glam::{IVec2, Mat3, Mat4, Vec2, Vec3, Vec4};

use super::{Clear, Mesh, Primitive, Program, Sampler, State, Target, Texture};
use crate::math::{Color, PixelRect};

/// The vectors are emptied for each frame, not freed, so a steady frame allocates nothing.
#[derive(Default)]
pub struct Commands {
    pub list: Vec<Command>,
    pub uniforms: Vec<(&'static str, Uniform)>,
    /// The numbers of all float uniforms.
    pub floats: Vec<f32>,
    /// Vertices made for this frame only.
    pub stream: Vec<f32>,
    /// They let the inspector turn depths back into distances.
    pub projections: Vec<Mat4>,
}

impl Commands {
    /// Of all the draws, counting a vertex once for each index to it.
    pub fn vertices(&self) -> u64 {
        self.list.iter().filter_map(Command::call).map(|call| call.range.len() as u64).sum()
    }

    pub fn clear(&mut self) {
        self.list.clear();
        self.uniforms.clear();
        self.floats.clear();
        self.stream.clear();
        self.projections.clear();
    }
}

#[derive(Clone)]
pub struct Command {
    pub label: &'static str,
    /// The line of the lesson that asked for it.
    pub origin: &'static Location<'static>,
    /// `None` is the picture itself.
    pub target: Option<Target>,
    pub state: State,
    pub action: Action,
}

impl Command {
    pub fn call(&self) -> Option<&DrawCall> {
        match &self.action {
            Action::Draw(call) => Some(call),
            Action::Clear(_) => None,
        }
    }
}

#[derive(Clone)]
pub enum Action {
    Clear(Clear),
    Draw(DrawCall),
}

#[derive(Clone)]
pub struct DrawCall {
    pub program: Program,
    pub geometry: Geometry,
    /// `None` is the mesh's own.
    pub primitive: Option<Primitive>,
    /// Of indices, or of vertices if there are none.
    pub range: Range<u32>,
    /// In [`Commands::uniforms`].
    pub uniforms: Range<usize>,
    pub viewport: PixelRect,
    /// Sets its program, textures, uniforms and vertex array even where they are set already.
    pub rebinds: bool,
    /// In [`Commands::projections`].
    pub projection: usize,
}

#[derive(Clone)]
pub enum Geometry {
    Mesh(Mesh),
    /// Starts at this float of [`Commands::stream`].
    Stream {
        start: usize,
        attributes: &'static [u8],
    },
}

#[derive(Clone)]
pub enum Uniform {
    /// One or more values of `width` floats each, in [`Commands::floats`].
    Floats {
        width: u8,
        range: Range<usize>,
    },
    Int(i32),
    Int2(IVec2),
    Texture(Texture, Sampler),
}

impl Uniform {
    /// Whether both come from one setting of a float uniform, so that they need no comparing.
    pub(super) fn shares_floats_with(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Floats { range: a, .. }, Self::Floats { range: b, .. }) if a == b)
    }
}

/// What can be passed to a shader.
pub trait UniformValue {
    fn store(self, floats: &mut Vec<f32>) -> Uniform;
}

fn store_floats(floats: &mut Vec<f32>, width: u8, values: &[f32]) -> Uniform {
    floats.extend_from_slice(values);
    Uniform::Floats { width, range: floats.len() - values.len()..floats.len() }
}

macro_rules! float_uniforms {
    ($($type:ty: $width:literal),+) => {$(
        impl UniformValue for $type {
            fn store(self, floats: &mut Vec<f32>) -> Uniform {
                [self][..].store(floats)
            }
        }

        impl UniformValue for &[$type] {
            fn store(self, floats: &mut Vec<f32>) -> Uniform {
                store_floats(floats, $width, bytemuck::cast_slice(self))
            }
        }
    )+};
}
float_uniforms!(f32: 1, Vec2: 2, Vec3: 3, Vec4: 4, Mat3: 9, Mat4: 16);

/// A colour is a `vec4`.
impl UniformValue for Color {
    fn store(self, floats: &mut Vec<f32>) -> Uniform {
        self.vec4().store(floats)
    }
}

impl UniformValue for i32 {
    fn store(self, _: &mut Vec<f32>) -> Uniform {
        Uniform::Int(self)
    }
}

impl UniformValue for IVec2 {
    fn store(self, _: &mut Vec<f32>) -> Uniform {
        Uniform::Int2(self)
    }
}

impl UniformValue for bool {
    fn store(self, _: &mut Vec<f32>) -> Uniform {
        Uniform::Int(self.into())
    }
}
