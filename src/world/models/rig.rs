//! A model that moves: its mesh, the tree of nodes that carries it, and the clips that pose those.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec4};

use crate::world::{Image, Inflow, Marshal, Model, Part, Sink, marshal};

pub struct Rig {
    /// In the bind pose.
    pub model: Model,
    /// One for each vertex.
    pub influences: Vec<Influence>,
    pub parts: Vec<Part>,
    pub pictures: Vec<Image>,
    /// A parent comes before its children.
    pub nodes: Vec<RigNode>,
    /// A mesh with no skin follows one joint, which is at its own node.
    pub joints: Vec<Joint>,
    pub clips: Vec<Clip>,
    /// Carries the nodes that have no parent.
    pub root: Mat4,
    /// Of the surface at rest, in the units that the model came in.
    pub area: f32,
}
marshal!(Rig { model, influences, parts, pictures, nodes, joints, clips, root, area });

/// The numbers of four joints, and how much a vertex follows each. Not all the weights are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Influence {
    pub joints: Vec4,
    pub weights: Vec4,
}
marshal!(plain Influence, Mat4, Local);

impl Influence {
    pub fn only(joint: usize) -> Self {
        Self { joints: Vec4::X * joint as f32, weights: Vec4::X }
    }
}

/// A node within its parent, by [`Property`]: its translation, its quaternion and its scale.
pub type Local = [Vec4; 3];

pub struct RigNode {
    pub parent: Option<u32>,
    pub rest: Local,
}
marshal!(RigNode { parent, rest });

impl RigNode {
    pub const UNMOVED: Local = [Vec4::ZERO, Vec4::W, Vec4::new(1.0, 1.0, 1.0, 0.0)];
}

pub struct Joint {
    pub node: u32,
    pub inverse_bind: Mat4,
}
marshal!(Joint { node, inverse_bind });

pub struct Clip {
    pub name: String,
    /// The time of its last key.
    pub seconds: f32,
    pub tracks: Vec<Track>,
}
marshal!(Clip { name, seconds, tracks });

/// The keys of one property of one node.
#[derive(Clone)]
pub struct Track {
    pub node: u32,
    pub property: Property,
    pub interpolation: Interpolation,
    /// There is at least one, and none is earlier than the one before it.
    pub times: Vec<f32>,
    pub values: Vec<Vec4>,
    /// For a cubic track: how much the value changes in a second, just before and after each key.
    pub arriving: Vec<Vec4>,
    pub leaving: Vec<Vec4>,
}
marshal!(Track { node, property, interpolation, times, values, arriving, leaving });

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Translation,
    Rotation,
    Scale,
}

impl Marshal for Property {
    fn put(&self, out: &mut impl Sink) {
        out.take_in(&[*self as u8]);
    }

    fn take(from: &mut Inflow) -> Self {
        [Self::Translation, Self::Rotation, Self::Scale][usize::from(u8::take(from))]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interpolation {
    Step,
    Linear,
    Cubic,
}

impl Marshal for Interpolation {
    fn put(&self, out: &mut impl Sink) {
        out.take_in(&[*self as u8]);
    }

    fn take(from: &mut Inflow) -> Self {
        [Self::Step, Self::Linear, Self::Cubic][usize::from(u8::take(from))]
    }
}
