//! All that a lesson may use. It has no web-sys, and no other lesson.

pub use std::f32::consts::{PI, TAU};

pub use fastrand::Rng;
pub use glam::{FloatExt, IVec2, IVec3, Mat3, Mat4, Quat, UVec2, Vec2, Vec3, Vec3Swizzles, Vec4};
pub use glam::{ivec2, uvec2, vec2, vec3, vec4};

pub use super::opened_model::{OpenedModel, UpAxis};
pub(super) use super::stand_in;
pub use super::{
    Change, DeclaresParams, EditsFiles, Exported, Lesson, Memory, Opens, OpensFiles, ReadersWork,
    Setup, Shaders,
};
pub use crate::draw::*;
pub use crate::frame::{Draw, Frame, Pass, Side};
pub(crate) use crate::gl::program;
pub use crate::gl::*;
pub use crate::input::{Drag, Input, Key, Sound, Sounds, Tick, Timing};
pub use crate::math::palette::*;
pub use crate::math::*;
pub use crate::params::*;
pub(crate) use crate::params::{choices, params};
pub use crate::world::*;
