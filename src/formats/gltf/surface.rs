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

/// In place of a copy: the vertex has not been met, or has no position that can be used.
const UNMET: u32 = u32::MAX;
const UNSOUND: u32 = UNMET - 1;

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
    /// By its number in the primitive at hand, a vertex's latest copy in the model. Many primitives
    /// may share one long list of vertices, so only those that are met are worked out.
    copies: Vec<u32>,
    /// The numbers to forget when the primitive ends.
    met: Vec<u32>,
    /// One for each vertex of the model.
    origins: Vec<Origin>,
    /// Those before it have had their sources taken.
    sources_taken: usize,
}

/// What the file said of a vertex.
#[derive(Clone, Copy)]
struct Origin {
    /// Its number in its primitive.
    source: u32,
    has_normal: bool,
    mirrored: bool,
}

impl Surface {
    /// For each vertex that is new since this was last asked, its number in its primitive.
    pub fn take_sources(&mut self) -> Vec<usize> {
        let first = std::mem::replace(&mut self.sources_taken, self.origins.len());
        self.origins[first..].iter().map(|origin| origin.source as usize).collect()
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
        self.copies.resize(count.max(self.copies.len()), UNMET);
        // Fresh memory is slow to touch, so none is left behind by growing.
        let most = count.min(primitive.corner_count());
        self.met.reserve(most);
        self.origins.reserve(most);
        self.positions.reserve(most);
        self.model.vertices.reserve(most);
        self.model.indices.reserve(3 * primitive.triangle_count());
        let (broken, first_index, mut mended) = (self.broken, self.model.indices.len(), false);
        for triangle in 0..primitive.triangle_count() {
            mended |= self.add_triangle(posed, triangle);
        }
        self.met.drain(..).for_each(|vertex| self.copies[vertex as usize] = UNMET);
        if self.broken > broken {
            self.drop_unused(first, first_index);
        }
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

    /// The vertex's latest copy, or [`UNSOUND`].
    #[inline(always)]
    fn meet(&mut self, posed: &Posed, vertex: usize) -> u32 {
        match vertex < posed.primitive.positions.count && self.copies[vertex] != UNMET {
            true => self.copies[vertex],
            false => self.meet_first(posed, vertex),
        }
    }

    /// A vertex that lacks a normal has a zero one, until a triangle gives it its own.
    fn meet_first(&mut self, posed: &Posed, vertex: usize) -> u32 {
        let count = posed.primitive.positions.count;
        if vertex >= count {
            self.flaw.get_or_insert_with(|| Diagnostic::new("", "gltf.vertex", &[&vertex, &count]));
            return UNSOUND;
        }
        self.met.push(vertex as u32);
        let Corner { position, normal, tangent, color, uv, mirrored } = posed.corner(vertex);
        if let Err(flaw) = position.to_array().into_iter().try_for_each(check_number) {
            self.flaw.get_or_insert(flaw);
            self.copies[vertex] = UNSOUND;
            return UNSOUND;
        }
        if let Some(tangent) = tangent {
            self.finish.tangents.resize(self.model.vertices.len(), Vec4::ZERO);
            self.finish.tangents.push(tangent);
        }
        let origin = Origin { source: vertex as u32, has_normal: normal.is_some(), mirrored };
        let normal = normal.unwrap_or_default();
        self.push(Vertex { position: Vec3::ZERO, normal, color, uv }, position, origin)
    }

    #[inline(always)]
    fn push(&mut self, vertex: Vertex, position: DVec3, origin: Origin) -> u32 {
        let copy = self.model.vertices.len() as u32;
        self.model.vertices.push(vertex);
        self.positions.push(position);
        self.origins.push(origin);
        self.copies[origin.source as usize] = copy;
        copy
    }

    /// A corner with no normal takes the triangle's own. Says whether a corner that shows did.
    // A browser optimises a function between calls, never in the middle of one long loop.
    #[inline(never)]
    fn add_triangle(&mut self, posed: &Posed, triangle: usize) -> bool {
        let [a, b, c] = posed.primitive.triangle(triangle);
        let [a, b, c] = [self.meet(posed, a), self.meet(posed, b), self.meet(posed, c)];
        if a.max(b).max(c) == UNSOUND {
            self.broken += 1;
            return false;
        }
        let [b, c] = if self.origins[a as usize].mirrored { [c, b] } else { [b, c] };
        let from_first = |copy: u32| self.positions[copy as usize] - self.positions[a as usize];
        let across = from_first(b).cross(from_first(c));
        self.area += across.length() / 2.0;
        let has_normal = |copy: u32| self.origins[copy as usize].has_normal;
        if has_normal(a) && has_normal(b) && has_normal(c) {
            self.model.indices.extend_from_slice(&[a, b, c]);
            return false;
        }
        let flat = across.normalize_or(DVec3::Y).as_vec3();
        let corners = [a, b, c].map(|copy| self.with_normal(copy, flat));
        self.model.indices.extend_from_slice(&corners);
        across != DVec3::ZERO
    }

    /// A copy of the vertex that has a normal: the file's, or else `flat`.
    fn with_normal(&mut self, copy: u32, flat: Vec3) -> u32 {
        let origin = self.origins[copy as usize];
        let latest = self.copies[origin.source as usize];
        let vertex = &mut self.model.vertices[latest as usize];
        if vertex.normal == Vec3::ZERO {
            vertex.normal = flat;
        }
        if origin.has_normal || vertex.normal == flat {
            return latest;
        }
        let vertex = Vertex { normal: flat, ..*vertex };
        self.push(vertex, self.positions[latest as usize], origin)
    }

    /// Of the vertices from `first` on, those that only a broken triangle had.
    fn drop_unused(&mut self, first: usize, first_index: usize) {
        fn keep<T: Copy>(items: &mut Vec<T>, first: usize, kept: &[u32]) {
            let own = items.split_off(first.min(items.len()));
            items.extend(kept.iter().filter_map(|&copy| own.get(copy as usize - first)));
        }
        let indices = &mut self.model.indices[first_index..];
        let mut is_used = vec![false; self.model.vertices.len() - first];
        indices.iter().for_each(|&copy| is_used[copy as usize - first] = true);
        let kept = (first as u32..).zip(is_used).filter(|it| it.1).map(|it| it.0);
        let kept = Vec::from_iter(kept);
        for copy in indices {
            *copy = (first + kept.partition_point(|before| before < copy)) as u32;
        }
        keep(&mut self.model.vertices, first, &kept);
        keep(&mut self.positions, first, &kept);
        keep(&mut self.origins, first, &kept);
        keep(&mut self.finish.tangents, first, &kept);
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
