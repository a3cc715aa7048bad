//! A mesh as the lesson on materials draws it: one part for each material, and tangents.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use bevy_mikktspace::{Geometry, TangentSpace, generate_tangents};
use glam::Vec4;

use super::arrange::Mesh;
use crate::world::{Image, Model, PbrMaterial, PbrModel, PbrPart, Vertex};

/// How much of its materials a lesson draws.
#[derive(Clone, Copy, PartialEq)]
pub enum Materials {
    Colors,
    Whole,
}

/// What a mesh has besides its colours.
#[derive(Default)]
pub struct Finish {
    /// Runs of triangles, which together hold them all.
    pub runs: Vec<(Range<usize>, PbrMaterial)>,
    /// The file's own, by vertex. Where it has none they are zero, or the list has ended.
    pub tangents: Vec<Vec4>,
}

impl Finish {
    pub fn of_paint(mesh: &Mesh) -> Self {
        let (mut finish, mut first) = (Self::default(), 0);
        for run in mesh.textures.chunk_by(PartialEq::eq) {
            let mut material = PbrMaterial::PAINT;
            if let Some(worn) = run[0] {
                material.maps[0] = worn.picture;
                material.flags |= if worn.clamped { PbrMaterial::CLAMPED } else { 0 };
            }
            finish.runs.push((first..first + run.len(), material));
            first += run.len();
        }
        finish
    }
}

pub fn model(mesh: Mesh, Finish { runs, mut tangents }: Finish, pictures: Vec<Image>) -> PbrModel {
    let mut model = mesh.model;
    let mut by_material = BTreeMap::<_, Vec<_>>::new();
    for (triangles, material) in runs.into_iter().filter(|(triangles, _)| !triangles.is_empty()) {
        let key: [u32; size_of::<PbrMaterial>() / 4] = bytemuck::cast(material);
        let ranges = by_material.entry((material.is(PbrMaterial::BLENDED), key)).or_default();
        ranges.push(3 * triangles.start..3 * triangles.end);
    }
    let mut indices = std::mem::take(&mut model.indices);
    if by_material.len() > 1 {
        let ranges = by_material.values().flatten();
        indices = Vec::from_iter(ranges.map(|range| &indices[range.clone()])).concat();
    }
    let (mut parts, mut rest) = (Vec::new(), &mut indices[..]);
    for ((_, key), ranges) in by_material {
        let (material, count): (PbrMaterial, usize) =
            (bytemuck::cast(key), ranges.iter().map(Range::len).sum());
        let own;
        (own, rest) = rest.split_at_mut(count);
        if material.maps[PbrMaterial::NORMAL_MAP] != PbrMaterial::NO_MAP {
            add_missing_tangents(&mut model, own, &mut tangents);
        }
        parts.push(PbrPart { triangles: count as u32 / 3, material });
    }
    model.indices = indices;
    if !tangents.is_empty() {
        tangents.resize(model.vertices.len(), Vec4::ZERO);
    }
    let reaches = model.vertices.iter().map(|vertex| vertex.position.length_squared());
    let radius = reaches.fold(0.0, f32::max).sqrt();
    model.vertices.iter_mut().for_each(|vertex| vertex.position /= radius);
    PbrModel { model, tangents, area: mesh.area as f32, pictures, parts }
}

/// By MikkTSpace, as glTF lays down, since that is what normal maps are baked against.
fn add_missing_tangents(model: &mut Model, indices: &mut [u32], tangents: &mut Vec<Vec4>) {
    tangents.resize(model.vertices.len(), Vec4::ZERO);
    let triangles = indices.as_chunks_mut().0.iter_mut();
    let triangles = triangles.filter(|[first, _, _]| tangents[*first as usize].w == 0.0).collect();
    let mut lacking = Lacking { vertices: &model.vertices, triangles, found: Vec::new() };
    lacking.found.resize(lacking.triangles.len(), [Vec4::ZERO; 3]);
    if lacking.triangles.is_empty() || generate_tangents(&mut lacking).is_err() {
        return;
    }
    // Where the texture is mirrored or cut, one vertex has two tangents, and so needs a copy.
    let (Lacking { triangles, found, .. }, mut copies) = (lacking, HashMap::new());
    for (index, &tangent) in triangles.into_iter().flatten().zip(found.as_flattened()) {
        let vertex = *index as usize;
        if tangents[vertex].w == 0.0 {
            tangents[vertex] = tangent;
        } else if tangents[vertex] != tangent {
            let key = (vertex, tangent.to_array().map(f32::to_bits));
            *index = *copies.entry(key).or_insert_with(|| {
                model.vertices.push(model.vertices[vertex]);
                tangents.push(tangent);
                tangents.len() as u32 - 1
            });
        }
    }
}

struct Lacking<'a, 'b> {
    vertices: &'a [Vertex],
    triangles: Vec<&'b mut [u32; 3]>,
    found: Vec<[Vec4; 3]>,
}

impl Lacking<'_, '_> {
    fn vertex(&self, face: usize, corner: usize) -> &Vertex {
        &self.vertices[self.triangles[face][corner] as usize]
    }
}

impl Geometry for Lacking<'_, '_> {
    fn num_faces(&self) -> usize {
        self.triangles.len()
    }

    fn num_vertices_of_face(&self, _: usize) -> usize {
        3
    }

    fn position(&self, face: usize, corner: usize) -> [f32; 3] {
        self.vertex(face, corner).position.into()
    }

    fn normal(&self, face: usize, corner: usize) -> [f32; 3] {
        self.vertex(face, corner).normal.into()
    }

    /// A normal map's green points up the picture, while v runs down it.
    fn tex_coord(&self, face: usize, corner: usize) -> [f32; 2] {
        let uv = self.vertex(face, corner).uv;
        [uv.x, -uv.y]
    }

    fn set_tangent(&mut self, space: Option<TangentSpace>, face: usize, corner: usize) {
        let tangent = space.map(|it| Vec4::from(it.tangent_encoded())).filter(|it| it.is_finite());
        self.found[face][corner] = tangent.unwrap_or(Vec4::X + Vec4::W);
    }
}
