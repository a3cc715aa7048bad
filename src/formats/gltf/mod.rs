//! glTF 2.0, as text or binary. The default scene is posed and flattened into one model, or
//! kept as a rig.
//!
//! The `gltf` crate gives the types of the JSON. Its readers and its validator are not used: they
//! panic on a stray index, refuse a whole file for a flaw that does not show, and take no quantised
//! mesh.

mod accessor;
mod animation;
mod container;
mod document;
mod extensions;
mod material;
mod pictures;
mod pose;
mod primitive;
mod rig;
mod scene;
mod skin;
mod surface;
#[cfg(test)]
mod tests;
mod wrapping;

use std::collections::{BTreeMap, BTreeSet};

use gltf::json::{self, Index};

use super::arrange::Mesh;
use super::files::all;
use super::limits::MODEL_TRIANGLES;
use super::pbr::{Finish, Materials};
use super::{Diagnostic, File};
use crate::world::Image;
use document::Document;
use pictures::Pictures;
use pose::Posed;
use primitive::Primitive;
pub use rig::read_rig;
use scene::Scene;
use skin::Skin;
use surface::Surface;

pub fn read(file: File, drawn: Materials) -> Result<(Mesh, Finish, Vec<Image>), Diagnostic> {
    let (json, binary) = container::unpack(file.bytes()?)?;
    let document = Document::new(file, &json, binary, drawn)?;
    let Contents { scene, meshes, skins, mut pictures } = Contents::read(&document)?;
    if !document.root.value["animations"][0].is_null() {
        document.note(Diagnostic::new("", "gltf.animations", &[]));
    }
    file.wait_for_companions()?;

    let mut surface = Surface::default();
    for instance in &scene.instances {
        let skin = instance.skin.and_then(|skin| skins.get(&skin));
        for primitive in &meshes[&instance.mesh] {
            let posed = Posed::new(&document, primitive, instance, skin)?;
            surface.add(&document, &posed, &mut pictures)?;
        }
    }
    let (mesh, finish) = surface.centred(&document)?;
    Ok((mesh, finish, pictures.list))
}

/// What the default scene uses.
struct Contents<'a> {
    scene: Scene<'a>,
    meshes: BTreeMap<Index<json::Mesh>, Vec<Primitive<'a>>>,
    skins: BTreeMap<Index<json::Skin>, Skin>,
    pictures: Pictures,
}

impl<'a> Contents<'a> {
    fn read(document: &'a Document) -> Result<Self, Diagnostic> {
        extensions::check(document)?;
        let scene = Scene::read(document)?;

        // What many nodes share is read once.
        let shown = BTreeSet::from_iter(scene.instances.iter().map(|instance| instance.mesh));
        let meshes = shown.into_iter().map(|mesh| Ok((mesh, Primitive::all_of(document, mesh)?)));
        let meshes = BTreeMap::from_iter(all(meshes)?);
        check_size(&scene, &meshes)?;
        let skins =
            BTreeSet::from_iter(scene.instances.iter().filter_map(|instance| instance.skin));
        let skins = BTreeMap::from_iter(skins.into_iter().filter_map(|skin| {
            Some((skin, document.or_note(Skin::read(document, &scene, skin))?))
        }));
        if document.materials_drawn == Materials::Colors {
            let materials = Vec::from_iter(meshes.values().flatten().filter_map(|it| it.material));
            material::note_unshown(document, &materials);
        }
        let textures = meshes.values().flatten().flat_map(Primitive::textures).flatten();
        let pictures = Pictures::gather(document, &Vec::from_iter(textures));
        Ok(Self { scene, meshes, skins, pictures })
    }
}

fn check_size(
    scene: &Scene,
    meshes: &BTreeMap<Index<json::Mesh>, Vec<Primitive>>,
) -> Result<(), Diagnostic> {
    let mut triangles = 0_usize;
    for primitive in scene.instances.iter().flat_map(|instance| &meshes[&instance.mesh]) {
        triangles = triangles.saturating_add(primitive.triangle_count());
        if triangles > MODEL_TRIANGLES {
            return Err(Diagnostic::new("", "limit.triangles", &[&(MODEL_TRIANGLES / 1_000_000)]));
        }
    }
    Ok(())
}
