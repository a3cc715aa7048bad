//! Which meshes the default scene shows, and where.

use glam::{DMat3, DMat4, DQuat, DVec3, DVec4};
use gltf::json::{self, Index};

use super::document::{Document, typed};
use crate::formats::Diagnostic;
use crate::formats::limits::GLTF_ITEMS;
use crate::formats::node::Node;

pub struct Scene<'a> {
    pub instances: Vec<Instance<'a>>,
    /// For each node that is in the scene.
    pub node_to_world: Vec<Option<DMat4>>,
    /// Each time that the scene comes to a node, with parents before their children.
    pub visits: Vec<Visit>,
}

pub struct Visit {
    pub node: Index<json::Node>,
    pub parent: Option<usize>,
}

pub struct Instance<'a> {
    pub mesh: Index<json::Mesh>,
    pub visit: Option<usize>,
    pub to_world: DMat4,
    pub skin: Option<Index<json::Skin>>,
    /// Of the morph targets, if they are not the mesh's own.
    pub weights: Option<&'a [f32]>,
}

impl<'a> Scene<'a> {
    pub fn read(document: &'a Document) -> Result<Self, Diagnostic> {
        let nodes = &document.nodes;
        let mut scene = Self {
            instances: Vec::new(),
            node_to_world: vec![None; nodes.count()],
            visits: Vec::new(),
        };
        if nodes.count() == 0 {
            let alone = |mesh| Instance {
                mesh,
                visit: None,
                to_world: DMat4::IDENTITY,
                skin: None,
                weights: None,
            };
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
        // For each ancestor: its visit, its place in the world, and the children that are still to come.
        let mut path = vec![(None, DMat4::IDENTITY, roots.iter())];
        let mut is_ancestor = vec![false; nodes.count()];
        while let Some((parent, parent_to_world, children)) = path.last_mut() {
            let Some(&index) = children.next() else {
                parent.inspect(|&parent: &usize| {
                    is_ancestor[self.visits[parent].node.value()] = false
                });
                path.pop();
                continue;
            };
            let node = nodes.get(index)?;
            if std::mem::replace(&mut is_ancestor[index.value()], true) {
                return Err(Diagnostic::new(&nodes.place(index), "gltf.cycle", &[]));
            }
            let visit = Some(self.visits.len());
            self.visits.push(Visit { node: index, parent: *parent });
            if self.visits.len() > GLTF_ITEMS {
                return Err(Diagnostic::new("nodes", "limit.items", &[&(GLTF_ITEMS / 1_000_000)]));
            }
            let to_world = *parent_to_world * transform(&nodes.json(index))?;
            self.node_to_world[index.value()] = Some(to_world);
            if let Some(mesh) = node.mesh {
                document.meshes.check(mesh).map_err(|flaw| flaw.at(&nodes.place(index)))?;
                let (skin, weights) = (node.skin, node.weights.as_deref());
                self.instances.push(Instance { mesh, visit, to_world, skin, weights });
            }
            path.push((visit, to_world, node.children.as_deref().unwrap_or_default().iter()));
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
    let (scale, rotation, translation) = written_parts(node)?;
    Ok(matrix(node)?.unwrap_or(DMat4::from_scale_rotation_translation(
        scale,
        rotation,
        translation,
    )))
}

fn matrix(node: &Node) -> Result<Option<DMat4>, Diagnostic> {
    let matrix = typed::<Option<[f64; 16]>>(node.field("matrix"))?;
    // Some exporters write the identity beside the parts.
    Ok(matrix.map(|it| DMat4::from_cols_array(&it)).filter(|it| *it != DMat4::IDENTITY))
}

fn written_parts(node: &Node) -> Result<(DVec3, DQuat, DVec3), Diagnostic> {
    let triple = |key| typed::<Option<[f64; 3]>>(node.field(key));
    let rotation = typed::<Option<[f64; 4]>>(node.field("rotation"))?.map_or(DVec4::W, DVec4::from);
    Ok((
        triple("scale")?.map_or(DVec3::ONE, DVec3::from),
        DQuat::from_vec4(rotation.normalize_or(DVec4::W)),
        triple("translation")?.map_or(DVec3::ZERO, DVec3::from),
    ))
}

/// Its scale, rotation and translation. glTF allows only a matrix that is made of those.
pub fn parts(node: &Node) -> Result<(DVec3, DQuat, DVec3), Diagnostic> {
    let Some(matrix) = matrix(node)? else { return written_parts(node) };
    let [x, y, z] = [0, 1, 2].map(|axis| matrix.col(axis).truncate());
    // An axis that is scaled to nothing takes its direction from the other two.
    let along = x.try_normalize().unwrap_or(y.cross(z).normalize_or(DVec3::X));
    let up = [y.reject_from_normalized(along), z.cross(along)]
        .into_iter()
        .find_map(DVec3::try_normalize);
    let up = up.unwrap_or(along.any_orthonormal_vector());
    let axes = DMat3::from_cols(along, up, along.cross(up));
    let scale = DVec3::new(x.dot(along), y.dot(up), z.dot(axes.z_axis));
    Ok((scale, DQuat::from_mat3(&axes).normalize(), matrix.w_axis.truncate()))
}
