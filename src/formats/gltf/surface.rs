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
    met: Vec<Met>,
    /// The corners that are not yet of any sound triangle.
    waiting: Vec<Corner>,
    /// For each new vertex of the model, its number in its primitive. Only a rig asks for these.
    sources: Option<Vec<usize>>,
}

/// It is small, since a large model comes back to each of them six times.
#[derive(Clone, Copy)]
struct Met {
    vertex: u32,
    place: Place,
    has_normal: bool,
    mirrored: bool,
}

#[derive(Clone, Copy)]
enum Place {
    /// It has no position that can be used.
    Unsound,
    /// In [`Surface::waiting`].
    Waiting(u32),
    /// Its latest copy in the model.
    Copied(u32),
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
        self.met.reserve(most);
        self.positions.reserve(most);
        self.model.vertices.reserve(most);
        self.model.indices.reserve(3 * primitive.triangle_count());
        let mut mended = false;
        for triangle in 0..primitive.triangle_count() {
            mended |= self.add_triangle(posed, triangle);
        }
        self.met.drain(..).for_each(|met| self.slots[met.vertex as usize] = NONE);
        self.waiting.clear();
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
    #[inline(always)]
    fn meet(&mut self, posed: &Posed, vertex: usize) -> Option<usize> {
        if vertex >= posed.primitive.positions.count || self.slots[vertex] == NONE {
            self.meet_first(posed, vertex)?;
        }
        let slot = self.slots[vertex] as usize;
        (!matches!(self.met[slot].place, Place::Unsound)).then_some(slot)
    }

    fn meet_first(&mut self, posed: &Posed, vertex: usize) -> Option<()> {
        let count = posed.primitive.positions.count;
        if vertex >= count {
            self.flaw.get_or_insert_with(|| Diagnostic::new("", "gltf.vertex", &[&vertex, &count]));
            return None;
        }
        let corner = posed.corner(vertex);
        let (has_normal, mirrored) = (corner.normal.is_some(), corner.mirrored);
        let place = match corner.position.to_array().into_iter().try_for_each(check_number) {
            Ok(()) => {
                self.waiting.push(corner);
                Place::Waiting(self.waiting.len() as u32 - 1)
            }
            Err(flaw) => {
                self.flaw.get_or_insert(flaw);
                Place::Unsound
            }
        };
        self.slots[vertex] = self.met.len() as u32;
        self.met.push(Met { vertex: vertex as u32, place, has_normal, mirrored });
        Some(())
    }

    /// A corner with no normal takes the triangle's own. Says whether a corner that shows did.
    // A browser optimises a function between calls, never in the middle of one long loop.
    #[inline(never)]
    fn add_triangle(&mut self, posed: &Posed, triangle: usize) -> bool {
        let ([a, b, c], waited) = (posed.primitive.triangle(triangle), self.waiting.len());
        let slots = match [self.meet(posed, a), self.meet(posed, b), self.meet(posed, c)] {
            [Some(a), Some(b), Some(c)] if self.met[a].mirrored => [a, c, b],
            [Some(a), Some(b), Some(c)] => [a, b, c],
            _ => {
                self.broken += 1;
                return false;
            }
        };
        let [a, b, c] = [self.position(slots[0]), self.position(slots[1]), self.position(slots[2])];
        let across = (b - a).cross(c - a);
        self.area += across.length() / 2.0;
        let mut lacks_normal = false;
        for slot in slots {
            let met = self.met[slot];
            let copy = match met.place {
                Place::Copied(copy) if met.has_normal => copy,
                _ => self.copy(met, across),
            };
            self.met[slot].place = Place::Copied(copy);
            self.model.indices.push(copy);
            lacks_normal |= !met.has_normal;
        }
        self.waiting.truncate(waited);
        lacks_normal && across != DVec3::ZERO
    }

    #[inline(always)]
    fn position(&self, slot: usize) -> DVec3 {
        match self.met[slot].place {
            Place::Copied(copy) => self.positions[copy as usize],
            Place::Waiting(index) => self.waiting[index as usize].position,
            Place::Unsound => DVec3::NAN,
        }
    }

    /// A vertex of the model for a corner of a triangle that faces along `across`.
    fn copy(&mut self, met: Met, across: DVec3) -> u32 {
        let flat = || across.normalize_or(DVec3::Y).as_vec3();
        let new = self.model.vertices.len();
        let (vertex, position) = match met.place {
            Place::Waiting(index) => {
                let Corner { position, normal, tangent, color, uv, .. } =
                    self.waiting[index as usize];
                if let Some(tangent) = tangent {
                    self.finish.tangents.resize(new, Vec4::ZERO);
                    self.finish.tangents.push(tangent);
                }
                let normal = normal.unwrap_or_else(flat);
                (Vertex { position: Vec3::ZERO, normal, color, uv }, position)
            }
            Place::Copied(copy) => {
                let (latest, normal) = (self.model.vertices[copy as usize], flat());
                if latest.normal == normal {
                    return copy;
                }
                (Vertex { normal, ..latest }, self.positions[copy as usize])
            }
            Place::Unsound => unreachable!("its triangle is left out"),
        };
        self.model.vertices.push(vertex);
        self.positions.push(position);
        self.sources.iter_mut().for_each(|sources| sources.push(met.vertex as usize));
        new as u32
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
