//! The triangles of all the primitives, gathered into one model.

use glam::{DVec3, Vec2, Vec3, Vec4};

use super::document::Document;
use super::pictures::Pictures;
use super::pose::{Corner, Posed};
use crate::formats::Diagnostic;
use crate::formats::arrange::{Mesh, Worn};
use crate::formats::limits::{GLTF_VERTICES, check_number};
use crate::formats::pbr::Finish;
use crate::world::{Model, PbrMaterial, Vertex};

const NONE: u32 = u32::MAX;

#[derive(Default)]
pub struct Surface {
    model: Model,
    /// Of the model's vertices, kept exactly until it is centred.
    positions: Vec<DVec3>,
    textures: Vec<Option<Worn>>,
    finish: Finish,
    area: f64,
    painted: bool,
    /// How many triangles were left out, and why the first was.
    broken: usize,
    flaw: Option<Diagnostic>,
    /// By its number in the primitive at hand, where a vertex is among those met so far. Many
    /// primitives may share one long list of vertices, so only those that are used are worked out.
    slots: Vec<u32>,
    /// For each new vertex of the model, its number in its primitive. Only a rig asks for these.
    sources: Option<Vec<usize>>,
}

struct Met {
    vertex: usize,
    corner: Corner,
    is_sound: bool,
    /// Its latest copy in the model.
    copy: u32,
}

impl Surface {
    pub fn keeping_sources() -> Self {
        Self { sources: Some(Vec::new()), ..Self::default() }
    }

    pub fn take_sources(&mut self) -> Vec<usize> {
        self.sources.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn add(
        &mut self,
        document: &Document,
        posed: &Posed,
        pictures: &mut Pictures,
    ) -> Result<(), Diagnostic> {
        let (primitive, first) = (posed.primitive, self.model.vertices.len());
        let count = primitive.positions.count;
        if count > GLTF_VERTICES {
            return Err(Diagnostic::new("", "limit.vertices", &[&(GLTF_VERTICES / 1_000_000)]));
        }
        self.slots.resize(count.max(self.slots.len()), NONE);
        // Fresh memory is slow to touch, so none is left behind by growing.
        let most = count.min(primitive.corner_count());
        let (mut met, mut mended) = (Vec::with_capacity(most), false);
        self.positions.reserve(most);
        self.model.vertices.reserve(most);
        self.model.indices.reserve(3 * primitive.triangle_count());
        for [a, b, c] in primitive.triangles() {
            let mut meet = |vertex| self.meet(posed, vertex, &mut met);
            match [meet(a), meet(b), meet(c)] {
                [Some(a), Some(b), Some(c)] if met[a].corner.mirrored => {
                    mended |= self.add_triangle([a, c, b], &mut met);
                }
                [Some(a), Some(b), Some(c)] => mended |= self.add_triangle([a, b, c], &mut met),
                _ => self.broken += 1,
            }
        }
        met.iter().for_each(|met| self.slots[met.vertex] = NONE);
        if mended && primitive.normals.is_some() {
            document.note(Diagnostic::new("", "model.normals", &[]));
        }

        let vertices = &mut self.model.vertices[first..];
        for vertex in vertices.iter_mut().filter(|vertex| !vertex.uv.is_finite()) {
            vertex.uv = Vec2::ZERO;
            document.note(Diagnostic::new("", "gltf.uv", &[]));
        }
        let (maps, clamped) = pictures.put_on(document, primitive.textures(), vertices);
        let mut material = primitive.material.map_or(PbrMaterial::PAINT, |it| it.factors);
        material.maps = maps.map(|picture| picture.unwrap_or(PbrMaterial::NO_MAP));
        material.flags |= if clamped { PbrMaterial::CLAMPED } else { 0 };
        let triangles = self.textures.len()..self.model.triangle_count();
        self.textures.resize(triangles.end, maps[0].map(|picture| Worn { picture, clamped }));
        self.finish.runs.push((triangles, material));
        self.painted |= primitive.is_painted();
        Ok(())
    }

    /// Where the vertex is in `met`, unless it has no position that can be used.
    fn meet(&mut self, posed: &Posed, vertex: usize, met: &mut Vec<Met>) -> Option<usize> {
        let count = posed.primitive.positions.count;
        if vertex >= count {
            self.flaw.get_or_insert_with(|| Diagnostic::new("", "gltf.vertex", &[&vertex, &count]));
            return None;
        }
        if self.slots[vertex] == NONE {
            let corner = posed.corner(vertex);
            let flaw = corner.position.to_array().into_iter().try_for_each(check_number).err();
            self.slots[vertex] = met.len() as u32;
            met.push(Met { vertex, corner, is_sound: flaw.is_none(), copy: NONE });
            self.flaw = self.flaw.take().or(flaw);
        }
        Some(self.slots[vertex] as usize).filter(|&slot| met[slot].is_sound)
    }

    /// A corner with no normal takes the triangle's own. Says whether a corner that shows did.
    fn add_triangle(&mut self, slots: [usize; 3], met: &mut [Met]) -> bool {
        let position = |corner: usize| met[slots[corner]].corner.position;
        let [a, b, c] = [position(0), position(1), position(2)];
        let across = (b - a).cross(c - a);
        self.area += across.length() / 2.0;
        for slot in slots {
            let Met {
                corner: Corner { position, normal, tangent, color, uv, .. },
                copy,
                vertex,
                ..
            } = &mut met[slot];
            let normal = normal.unwrap_or_else(|| across.normalize_or(DVec3::Y).as_vec3());
            let vertices = &mut self.model.vertices;
            if vertices.get(*copy as usize).is_none_or(|latest| latest.normal != normal) {
                *copy = vertices.len() as u32;
                vertices.push(Vertex { position: Vec3::ZERO, normal, color: *color, uv: *uv });
                self.positions.push(*position);
                self.sources.iter_mut().for_each(|sources| sources.push(*vertex));
                if let Some(tangent) = *tangent {
                    self.finish.tangents.resize(*copy as usize, Vec4::ZERO);
                    self.finish.tangents.push(tangent);
                }
            }
            self.model.indices.push(*copy);
        }
        across != DVec3::ZERO && slots.iter().any(|&slot| met[slot].corner.normal.is_none())
    }

    fn report_flaws(&mut self, document: &Document) -> Result<(), Diagnostic> {
        let flaw = self.flaw.take();
        if self.model.indices.is_empty() {
            return Err(flaw.unwrap_or_else(|| Diagnostic::new("", "model.no_faces", &[])));
        }
        if let Some(flaw) = flaw {
            document.note(flaw);
            document.note(Diagnostic::new("", "model.broken_faces", &[&self.broken]));
        }
        Ok(())
    }

    /// In the file's own coordinates.
    pub fn uncentred(mut self, document: &Document) -> Result<Mesh, Diagnostic> {
        self.report_flaws(document)?;
        let Self { mut model, positions, textures, area, painted, .. } = self;
        for (vertex, position) in model.vertices.iter_mut().zip(positions) {
            vertex.position = position.as_vec3();
        }
        Ok(Mesh { model, textures, area, painted })
    }

    pub fn centred(mut self, document: &Document) -> Result<(Mesh, Finish), Diagnostic> {
        self.report_flaws(document)?;
        let Self { mut model, positions, textures, finish, area, painted, .. } = self;
        let (low, high) = positions
            .iter()
            .fold((DVec3::MAX, DVec3::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        let (centre, unit) = (low.midpoint(high), (high - low).max_element() / 2.0);
        if area <= 1e-12 * unit * unit {
            return Err(Diagnostic::new("", "model.no_area", &[]));
        }
        for (vertex, position) in model.vertices.iter_mut().zip(positions) {
            vertex.position = ((position - centre) / unit).as_vec3();
        }
        Ok((Mesh { model, textures, area, painted }, finish))
    }
}
