//! A model, in either of the formats that hold one.

use glam::DMat4;

use super::arrange::{self, Mesh};
use super::pbr::{self, Finish, Materials};
use super::{Diagnostic, File, obj, panorama, rig};
use crate::world::{Image, LitModel, ModelAsset, PbrModel, Rig};

pub fn rank(file: File) -> Option<u8> {
    matches!(&*file.extension(), "obj" | "gltf" | "glb").then_some(1)
}

/// The model is centred, and reaches 1 from the origin along its longest side.
pub fn read(file: File) -> Result<ModelAsset, Diagnostic> {
    let (mesh, _, pictures) = read_mesh(file, Materials::Colors)?;
    Ok(arrange::asset(mesh, pictures))
}

pub fn rank_lit(file: File) -> Option<u8> {
    rank(file).or(panorama::rank(file))
}

/// A model or a panorama, and the other of the two if that came with it.
pub fn read_lit(file: File) -> Result<LitModel, Diagnostic> {
    fn partner<T>(
        file: File,
        rank: fn(File) -> Option<u8>,
        read: fn(File) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let partner = super::opening::likeliest(file.company(), rank).first().copied()?;
        read(partner).map_err(|flaw| partner.note(flaw)).ok()
    }

    Ok(if panorama::is_one(file)? {
        let surroundings = Some(panorama::read(file)?);
        LitModel { surroundings, model: partner(file, rank, read_pbr) }
    } else {
        let model = Some(read_pbr(file)?);
        LitModel { model, surroundings: partner(file, panorama::rank, panorama::read) }
    })
}

fn read_pbr(file: File) -> Result<PbrModel, Diagnostic> {
    let (mesh, finish, pictures) = read_mesh(file, Materials::Whole)?;
    Ok(pbr::model(mesh, finish, pictures))
}

/// With its skins and animations, if it has any.
pub fn read_rigged(file: File) -> Result<Rig, Diagnostic> {
    if !is_gltf(file)? {
        let (mesh, pictures) = obj::read(file)?;
        let mut rig = rig::still(mesh, pictures);
        rig::fit(&mut rig, &[DMat4::IDENTITY])?;
        file.note(Diagnostic::new("", "model.no_rig", &[]));
        return Ok(rig);
    }
    #[cfg(feature = "codecs")]
    return super::gltf::read_rig(file);
    #[cfg(not(feature = "codecs"))]
    Err(file.ask_for_codecs())
}

fn is_gltf(file: File) -> Result<bool, Diagnostic> {
    Ok(matches!(&*file.extension(), "gltf" | "glb") || file.bytes()?.starts_with(b"glTF"))
}

fn read_mesh(file: File, materials: Materials) -> Result<(Mesh, Finish, Vec<Image>), Diagnostic> {
    if !is_gltf(file)? {
        let (mesh, pictures) = obj::read(file)?;
        let finish = (materials == Materials::Whole).then(|| Finish::of_paint(&mesh));
        return Ok((mesh, finish.unwrap_or_default(), pictures));
    }
    #[cfg(feature = "codecs")]
    return super::gltf::read(file, materials);
    #[cfg(not(feature = "codecs"))]
    Err(file.ask_for_codecs())
}

#[cfg(test)]
pub mod samples;
