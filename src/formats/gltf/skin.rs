//! A skeleton in the pose that its nodes have while no animation plays.

use glam::DMat4;
use gltf::json::accessor::Type;
use gltf::json::{self, Index};

use super::accessor::Accessor;
use super::document::Document;
use super::scene::Scene;
use crate::formats::Diagnostic;

pub struct Skin {
    /// For each joint, from the mesh's space to the world.
    pub joints: Vec<DMat4>,
    /// For each joint, its node and its inverse bind matrix.
    pub bindings: Vec<(Index<json::Node>, DMat4)>,
}

/// Four joints for each vertex, and how much it follows each.
pub struct Influences<'a> {
    pub joints: Accessor<'a>,
    pub weights: Accessor<'a>,
}

impl Skin {
    pub fn read(
        document: &Document,
        scene: &Scene,
        index: Index<json::Skin>,
    ) -> Result<Self, Diagnostic> {
        let skin = document.skins.get(index)?;
        document.count_reads(skin.joints.len(), size_of::<DMat4>())?;
        let open = |matrices| Accessor::open(document, matrices, &[Type::Mat4], skin.joints.len());
        let unbind = skin.inverse_bind_matrices.map(open).transpose()?;
        let bindings = Vec::from_iter(skin.joints.iter().enumerate().map(|(number, &node)| {
            (node, unbind.as_ref().map_or(DMat4::IDENTITY, |unbind| unbind.matrix(number)))
        }));
        let joints = bindings
            .iter()
            .map(|&(node, unbind)| Some((*scene.node_to_world.get(node.value())?)? * unbind));
        let outside = || Diagnostic::new(&document.skins.place(index), "gltf.joint", &[]);
        Ok(Self { joints: joints.collect::<Option<_>>().ok_or_else(outside)?, bindings })
    }

    /// From the mesh's space to the world, unless no joint has a hold on the vertex.
    pub fn blend(&self, influences: &[Influences], vertex: usize) -> Option<DMat4> {
        let (mut sum, mut total) = (DMat4::ZERO, 0.0);
        for Influences { joints, weights } in influences {
            let joints = joints.vector(vertex).to_array().map(|at| self.joints.get(at as usize));
            for (joint, weight) in joints.into_iter().zip(weights.vector(vertex).to_array()) {
                if let Some(&joint) = joint.filter(|_| weight > 0.0) {
                    sum += joint * weight;
                    total += weight;
                }
            }
        }
        (total > 0.0).then(|| sum * total.recip())
    }
}
