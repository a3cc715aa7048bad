//! glTF 2.0, as text or binary. The default scene is posed and flattened into one model.
//!
//! The `gltf` crate gives the types of the JSON. Its readers and its validator are not used: they
//! panic on a stray index, refuse a whole file for a flaw that does not show, and take no quantised
//! mesh.

mod accessor;
mod container;
mod document;
mod extensions;
mod material;
mod pictures;
mod pose;
mod primitive;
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
use super::model::Materials;
use super::pbr::Finish;
use super::{Diagnostic, File};
use crate::world::Image;
use document::Document;
use pictures::Pictures;
use pose::Posed;
use primitive::Primitive;
use scene::Scene;
use skin::Skin;
use surface::Surface;

pub fn read(file: File, drawn: Materials) -> Result<(Mesh, Finish, Vec<Image>), Diagnostic> {
    let (json, binary) = container::unpack(file.bytes()?)?;
    let document = Document::new(file, &json, binary, drawn)?;
    extensions::check(&document)?;
    let scene = Scene::read(&document)?;

    // What many nodes share is read once.
    let shown = BTreeSet::from_iter(scene.instances.iter().map(|instance| instance.mesh));
    let meshes = shown.into_iter().map(|mesh| Ok((mesh, Primitive::all_of(&document, mesh)?)));
    let meshes = BTreeMap::from_iter(all(meshes)?);
    check_size(&scene, &meshes)?;
    let skins = BTreeSet::from_iter(scene.instances.iter().filter_map(|instance| instance.skin));
    let skins =
        BTreeMap::from_iter(skins.into_iter().filter_map(|skin| {
            Some((skin, document.or_note(Skin::read(&document, &scene, skin))?))
        }));
    if drawn == Materials::Colors {
        let materials = Vec::from_iter(meshes.values().flatten().filter_map(|it| it.material));
        material::note_unshown(&document, &materials);
    }
    let textures = meshes.values().flatten().flat_map(Primitive::textures).flatten();
    let mut pictures = Pictures::gather(&document, &Vec::from_iter(textures));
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
