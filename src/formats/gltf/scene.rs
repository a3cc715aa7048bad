//! Which meshes the default scene shows, and where.

use glam::{DMat4, DQuat, DVec3, DVec4};
use gltf::json::{self, Index};

use super::document::{Document, typed};
use crate::formats::Diagnostic;
use crate::formats::limits::GLTF_ITEMS;
use crate::formats::node::Node;

pub struct Scene<'a> {
    pub instances: Vec<Instance<'a>>,
    /// For each node that is in the scene.
    pub node_to_world: Vec<Option<DMat4>>,
}

pub struct Instance<'a> {
    pub mesh: Index<json::Mesh>,
    pub to_world: DMat4,
    pub skin: Option<Index<json::Skin>>,
    /// Of the morph targets, if they are not the mesh's own.
    pub weights: Option<&'a [f32]>,
}

impl<'a> Scene<'a> {
    pub fn read(document: &'a Document) -> Result<Self, Diagnostic> {
        let nodes = &document.nodes;
        let mut scene = Self { instances: Vec::new(), node_to_world: vec![None; nodes.count()] };
        if nodes.count() == 0 {
            let alone =
                |mesh| Instance { mesh, to_world: DMat4::IDENTITY, skin: None, weights: None };
            scene.instances.extend(document.meshes.indices().map(alone));
        }
        scene.walk(document, &roots(document)?)?;
        if scene.instances.is_empty() {
            return Err(Diagnostic::new("", "gltf.no_meshes", &[]));
        }
        Ok(scene)
    }

    /// Depth first, without recursion, since a file may chain all its nodes.
    fn walk(
        &mut self,
        document: &'a Document,
        roots: &[Index<json::Node>],
    ) -> Result<(), Diagnostic> {
        let nodes = &document.nodes;
        // For each ancestor: itself, its place in the world, and the children that are still to come.
        let mut path = vec![(None, DMat4::IDENTITY, roots.iter())];
        let (mut is_ancestor, mut visits) = (vec![false; nodes.count()], 0);
        while let Some((parent, parent_to_world, children)) = path.last_mut() {
            let Some(&index) = children.next() else {
                parent.inspect(|parent: &Index<_>| is_ancestor[parent.value()] = false);
                path.pop();
                continue;
            };
            let node = nodes.get(index)?;
            if std::mem::replace(&mut is_ancestor[index.value()], true) {
                return Err(Diagnostic::new(&nodes.place(index), "gltf.cycle", &[]));
            }
            visits += 1;
            if visits > GLTF_ITEMS {
                return Err(Diagnostic::new("nodes", "limit.items", &[&(GLTF_ITEMS / 1_000_000)]));
            }
            let to_world = *parent_to_world * transform(&nodes.json(index))?;
            self.node_to_world[index.value()] = Some(to_world);
            if let Some(mesh) = node.mesh {
                document.meshes.check(mesh).map_err(|flaw| flaw.at(&nodes.place(index)))?;
                let (skin, weights) = (node.skin, node.weights.as_deref());
                self.instances.push(Instance { mesh, to_world, skin, weights });
            }
            path.push((Some(index), to_world, node.children.as_deref().unwrap_or_default().iter()));
        }
        Ok(())
    }
}

/// Those of the default scene, or of the first. With no scene, every node that is nobody's child.
fn roots(document: &Document) -> Result<Vec<Index<json::Node>>, Diagnostic> {
    let (scenes, nodes) = (&document.scenes, &document.nodes);
    if scenes.count() > 0 {
        let chosen = typed::<Option<_>>(document.root.field("scene"))?.unwrap_or(Index::new(0));
        scenes.check(chosen).map_err(|flaw| flaw.at("scene"))?;
        if scenes.count() > 1 {
            document.note(Diagnostic::new("", "gltf.scenes", &[&scenes.count()]));
        }
        // The crate's scene must have nodes, which the standard does not ask.
        return Ok(typed::<Option<_>>(scenes.json(chosen).field("nodes"))?.unwrap_or_default());
    }
    let mut is_child = vec![false; nodes.count()];
    for index in nodes.indices() {
        for &child in nodes.get(index)?.children.iter().flatten() {
            nodes.check(child).map_err(|flaw| flaw.at(&nodes.place(index)))?;
            is_child[child.value()] = true;
        }
    }
    // If every node is a child there is a cycle, which the walk will name.
    let has_root = is_child.contains(&false);
    Ok(nodes.indices().filter(|index| !has_root || !is_child[index.value()]).collect())
}

/// In double precision, which the crate's node lacks: a surveyed model is far from the origin.
fn transform(node: &Node) -> Result<DMat4, Diagnostic> {
    let triple = |key| typed::<Option<[f64; 3]>>(node.field(key));
    let rotation = typed::<Option<[f64; 4]>>(node.field("rotation"))?.map_or(DVec4::W, DVec4::from);
    let parts = DMat4::from_scale_rotation_translation(
        triple("scale")?.map_or(DVec3::ONE, DVec3::from),
        DQuat::from_vec4(rotation.normalize_or(DVec4::W)),
        triple("translation")?.map_or(DVec3::ZERO, DVec3::from),
    );
    let matrix = typed::<Option<[f64; 16]>>(node.field("matrix"))?;
    // Some exporters write the identity beside the parts.
    let matrix = matrix.map(|it| DMat4::from_cols_array(&it)).filter(|it| *it != DMat4::IDENTITY);
    Ok(matrix.unwrap_or(parts))
}
