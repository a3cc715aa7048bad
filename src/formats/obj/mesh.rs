//! From faces, which index three lists apart, to triangles of whole vertices.

use glam::{DVec3, Vec2, Vec3};

use super::materials::Material;
use super::normals::Normals;
use super::polygon::{Cutter, area_vector};
use super::source::{Face, Source};
use crate::formats::Diagnostic;
use crate::formats::arrange::{Mesh, Worn, clay};
use crate::world::{Model, Vertex, corner_normals};

pub fn build(source: &Source, materials: &[Material]) -> Result<Mesh, Diagnostic> {
    let no_area = || Diagnostic::new("", "model.no_area", &[]);
    let (positions, unit) = centred(source).ok_or_else(no_area)?;
    let outline = |face: &Face, points: &mut Vec<DVec3>| {
        points.clear();
        points.extend(source.corners(face).iter().map(|corner| positions[corner.position()]));
    };
    let (mut normals, mut cutter) = (smoothed(source, &outline), Cutter::default());
    let mut pool = Pool::new(positions.len());
    let (mut indices, mut textures, mut twice_area) = (Vec::new(), Vec::new(), 0.0);
    let (mut points, mut numbers, mut painted) =
        (Vec::new(), Vec::new(), !source.colors.is_empty());

    for face in &source.faces {
        outline(face, &mut points);
        let (corners, material) = (source.corners(face), materials[face.material]);
        let texture =
            material.texture.filter(|_| corners.iter().all(|&at| source.uv(at).is_some()));
        painted |= material.color.is_some() || texture.is_some();
        let is_bare = texture.is_none() && source.colors.is_empty();
        let color = material.color.unwrap_or(if is_bare { clay() } else { Vec3::ONE });
        let flat = area_vector(&points).normalize_or(DVec3::Y).as_vec3();

        numbers.clear();
        for (&corner, point) in corners.iter().zip(&points) {
            let (at, group) = (corner.position(), group_of(face, source));
            let vertex = Vertex {
                position: point.as_vec3(),
                normal: source.normal(corner).or_else(|| normals.at(at, group)).unwrap_or(flat),
                color: color * source.colors.get(at).unwrap_or(&Vec3::ONE),
                uv: texture.zip(source.uv(corner)).map_or(Vec2::ZERO, |(map, uv)| map.place(uv)),
            };
            numbers.push(pool.number(at, vertex));
        }
        for triangle in cutter.cut(&points) {
            twice_area += area_vector(&triangle.map(|corner| points[corner as usize])).length();
            indices.extend(triangle.map(|corner| numbers[corner as usize]));
            textures.push(texture.map(|map| Worn { picture: map.picture, clamped: map.clamped }));
        }
    }
    if twice_area < 1e-12 {
        return Err(no_area());
    }
    let model = Model { vertices: pool.vertices, indices };
    Ok(Mesh { model, textures, area: twice_area / 2.0 * unit * unit, painted })
}

/// The positions from −1 to 1, and what 1 was in the file. Those that no face uses do not count.
fn centred(source: &Source) -> Option<(Vec<DVec3>, f64)> {
    let used = source.faces.iter().flat_map(|face| source.corners(face));
    let (low, high) = used
        .map(|corner| source.positions[corner.position()])
        .fold((DVec3::MAX, DVec3::MIN), |(low, high), at| (low.min(at), high.max(at)));
    let (centre, unit) = (low.midpoint(high), (high - low).max_element() / 2.0);
    let fitted = source.positions.iter().map(|position| (position - centre) / unit);
    unit.is_normal().then(|| (fitted.collect(), unit))
}

fn group_of(face: &Face, source: &Source) -> u32 {
    if source.has_smoothing { face.group } else { 1 }
}

fn smoothed(source: &Source, outline: &dyn Fn(&Face, &mut Vec<DVec3>)) -> Normals {
    let lacks_normals = |face| source.corners(face).iter().any(|&at| source.normal(at).is_none());
    let faces =
        || source.faces.iter().filter(|face| group_of(face, source) != 0 && lacks_normals(face));
    let (mut normals, mut cutter) = (Normals::new(source.positions.len()), Cutter::default());
    let mut points = Vec::new();
    for face in faces() {
        outline(face, &mut points);
        for triangle in cutter.cut(&points) {
            let weighted = corner_normals(triangle.map(|corner| points[corner as usize].as_vec3()));
            for (&corner, weighted) in triangle.iter().zip(weighted) {
                let position = source.corners(face)[corner as usize].position();
                normals.add(position, group_of(face, source), weighted);
            }
        }
    }
    for face in faces().filter(|_| !source.has_smoothing) {
        outline(face, &mut points);
        let flat = area_vector(&points).normalize_or_zero().as_vec3();
        for corner in source.corners(face) {
            normals.crease_if_steep(corner.position(), group_of(face, source), flat);
        }
    }
    normals
}

/// Lets corners that are alike share one vertex.
struct Pool {
    vertices: Vec<Vertex>,
    /// By position, its latest few vertices. A repeat of an older one costs only memory.
    latest: Vec<[u32; 4]>,
}

impl Pool {
    fn new(positions: usize) -> Self {
        Self { vertices: Vec::new(), latest: vec![[u32::MAX; 4]; positions] }
    }

    fn number(&mut self, position: usize, vertex: Vertex) -> u32 {
        let latest = &mut self.latest[position];
        let is_it = |&number: &u32| self.vertices.get(number as usize) == Some(&vertex);
        latest.iter().copied().find(is_it).unwrap_or_else(|| {
            latest.rotate_right(1);
            latest[0] = self.vertices.len() as u32;
            self.vertices.push(vertex);
            latest[0]
        })
    }
}
