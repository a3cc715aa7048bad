//! The default scene with its nodes, skins and animations kept, so that a lesson can pose it.

use std::collections::BTreeMap;

use glam::{DMat4, Vec4};
use gltf::json::{self, Index};

use super::document::Document;
use super::pose::Posed;
use super::scene::{self, Instance, Scene};
use super::skin::Influences;
use super::surface::Surface;
use super::{Contents, animation, container};
use crate::formats::limits::{RIG_JOINTS, check_number};
use crate::formats::pbr::Materials;
use crate::formats::{Diagnostic, File, rig};
use crate::world::{Influence, Joint, Rig, RigNode};

pub fn read_rig(file: File) -> Result<Rig, Diagnostic> {
    let (json, binary) = container::unpack(file.bytes()?)?;
    let document = Document::new(file, &json, binary, Materials::Colors)?;
    let Contents { scene, meshes, skins, mut pictures } = Contents::read(&document)?;
    let nodes = nodes(&document, &scene)?;
    let mut uses = BTreeMap::<_, Vec<u32>>::new();
    for (visit, number) in scene.visits.iter().zip(0..) {
        uses.entry(visit.node).or_default().push(number);
    }
    let clips = animation::clips(&document, &uses);
    // A clip may lie in a buffer of its own.
    file.wait_for_companions()?;

    let (mut joints, mut ranges) = (Joints::default(), BTreeMap::new());
    for (index, skin) in &skins {
        ranges.insert(index, (joints.list.len(), skin.joints.len()));
        for ((node, inverse_bind), at_rest) in skin.bindings.iter().zip(&skin.joints) {
            // Of a node that the scene shows twice, a skin follows the last.
            let node = uses[node].last().copied().unwrap_or_default();
            joints.add(node, *inverse_bind, *at_rest)?;
        }
    }

    let (mut surface, mut influences) = (Surface::default(), Vec::new());
    for instance in &scene.instances {
        let range = instance.skin.and_then(|skin| ranges.get(&skin).copied());
        let (unplaced, mut own) = (Instance { to_world: DMat4::IDENTITY, ..*instance }, None);
        for primitive in &meshes[&instance.mesh] {
            let posed = Posed::new(&document, primitive, &unplaced, None)?;
            surface.add(&document, &posed, &mut pictures)?;
            let (sources, sets) = (surface.take_sources(), &primitive.influences);
            document.count_reads(sources.len(), 2 * range.map_or(0, |_| sets.len()))?;
            for vertex in sources {
                let skinned = range.and_then(|range| strongest(&document, sets, vertex, range));
                if skinned.is_none() && own.is_none() {
                    let node = instance.visit.unwrap_or_default() as u32;
                    own = Some(joints.add(node, DMat4::IDENTITY, instance.to_world)?);
                }
                influences.extend(skinned.or(own.map(Influence::only)));
            }
        }
    }
    let still = rig::still(surface.uncentred(&document)?, pictures.list);
    let mut rig = Rig { influences, nodes, joints: joints.list, clips, ..still };
    rig.area = rig::fit(&mut rig, &joints.at_rest)? as f32;
    if rig.clips.is_empty() {
        let cause = if skins.is_empty() { "model.no_rig" } else { "gltf.no_clips" };
        document.note(Diagnostic::new("", cause, &[]));
    }
    Ok(rig)
}

fn too_many() -> Diagnostic {
    Diagnostic::new("", "limit.joints", &[&(RIG_JOINTS / 1000)])
}

#[derive(Default)]
struct Joints {
    list: Vec<Joint>,
    at_rest: Vec<DMat4>,
}

impl Joints {
    fn add(&mut self, node: u32, inverse_bind: DMat4, at_rest: DMat4) -> Result<usize, Diagnostic> {
        if self.list.len() == RIG_JOINTS {
            return Err(too_many());
        }
        inverse_bind.to_cols_array().into_iter().try_for_each(check_number)?;
        self.list.push(Joint { node, inverse_bind: inverse_bind.as_mat4() });
        self.at_rest.push(at_rest);
        Ok(self.list.len() - 1)
    }
}

/// One for each visit of the scene, or one for them all if its meshes have no nodes.
fn nodes(document: &Document, scene: &Scene) -> Result<Vec<RigNode>, Diagnostic> {
    if scene.visits.len() > RIG_JOINTS {
        return Err(too_many());
    }
    if scene.visits.is_empty() {
        return Ok(vec![RigNode { parent: None, rest: RigNode::UNMOVED }]);
    }
    let rest = |index: Index<json::Node>| {
        let (scale, rotation, translation) = scene::parts(&document.nodes.json(index))?;
        let placed = |flaw: Diagnostic| flaw.at(&document.nodes.place(index));
        check_number(scale.abs().max(translation.abs()).max_element()).map_err(placed)?;
        let [translation, scale] = [translation, scale].map(|it| it.as_vec3().extend(0.0));
        Ok::<_, Diagnostic>([translation, rotation.as_quat().into(), scale])
    };
    let node = |visit: &scene::Visit| {
        Ok(RigNode { parent: visit.parent.map(|it| it as u32), rest: rest(visit.node)? })
    };
    scene.visits.iter().map(node).collect()
}

/// The four joints with the greatest weights, unless none of the skin's has a hold on the vertex.
fn strongest(
    document: &Document,
    sets: &[Influences],
    vertex: usize,
    (first, count): (usize, usize),
) -> Option<Influence> {
    let pairs = sets.iter().flat_map(|Influences { joints, weights }| {
        joints.vector(vertex).to_array().into_iter().zip(weights.vector(vertex).to_array())
    });
    let holds = pairs
        .filter(|&(joint, weight)| (joint as usize) < count && weight > 0.0 && weight.is_finite());
    let mut holds = Vec::from_iter(holds);
    holds.sort_by(|a, b| b.1.total_cmp(&a.1));
    if holds.len() > 4 {
        document.note(Diagnostic::new("", "gltf.influences", &[]));
        holds.truncate(4);
    }
    let total: f64 = holds.iter().map(|hold| hold.1).sum();
    let mut influence = Influence { joints: Vec4::splat(first as f32), weights: Vec4::ZERO };
    for (at, &(joint, weight)) in holds.iter().enumerate() {
        influence.joints[at] = (first + joint as usize) as f32;
        influence.weights[at] = (weight / total) as f32;
    }
    (total > 0.0).then_some(influence)
}
