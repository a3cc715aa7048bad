//! The work that would freeze the page if a lesson did it: sorting, searching and welding.

use std::collections::HashMap;

use glam::{DMat3, DVec3, Vec3};

use crate::math::palette::{AMBER, BRICK};
use crate::world::{Image, Model, ModelAsset, Part, TriangleTree, courses};

/// What a reader of models makes of its file.
pub struct Mesh {
    /// Within 1 of the origin along each axis.
    pub model: Model,
    /// For each triangle.
    pub textures: Vec<Option<Worn>>,
    /// In the file's units.
    pub area: f64,
    pub painted: bool,
}

/// A picture as a triangle wears it.
#[derive(Clone, Copy, PartialEq)]
pub struct Worn {
    pub picture: u32,
    pub clamped: bool,
}

/// For faces of no colour. Unlike white, it lets a highlight show.
pub fn clay() -> Vec3 {
    BRICK.mix(AMBER, 0.45).vec3()
}

pub fn asset(mesh: Mesh, pictures: Vec<Image>) -> ModelAsset {
    let mut model = mesh.model;
    let (mut parts, mut numbers) = (Vec::new(), HashMap::new());
    let mut part_of = Vec::with_capacity(mesh.textures.len());
    for run in mesh.textures.chunk_by(PartialEq::eq) {
        let (picture, clamped) =
            run[0].map_or((None, false), |map| (Some(map.picture), map.clamped));
        let number = *numbers.entry((picture, clamped)).or_insert_with(|| {
            parts.push(Part { picture, clamped, ..Part::default() });
            parts.len() - 1
        });
        part_of.extend(run.iter().map(|_| number));
    }
    let courses = courses::sort(&mut model, &mut parts, &part_of).runs;
    ModelAsset {
        area: mesh.area as f32,
        closed: is_closed(&model),
        painted: mesh.painted,
        pictures: pictures.into(),
        parts,
        courses,
        welded_normals: model.welded_normals(),
        tree: TriangleTree::new(&model, along_a_z_curve(&model)),
        model,
    }
}

/// The triangles in Morton's order, which keeps neighbours together at every scale.
fn along_a_z_curve(model: &Model) -> Vec<u32> {
    let spread: [u64; 1024] =
        std::array::from_fn(|cell| (0..10).map(|bit| (cell as u64 >> bit & 1) << (3 * bit)).sum());
    let key = |(centre, triangle): (Vec3, u64)| {
        let [x, y, z] =
            centre.to_array().map(|at| spread[(((at + 1.0) * 512.0) as usize).min(1023)]);
        (x << 2 | y << 1 | z) << 32 | triangle
    };
    let mut keys: Vec<u64> = model.centres().zip(0..).map(key).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32).collect()
}

/// By the divergence theorem, the normals of a closed surface add up to nothing, and each times its
/// place adds up to the volume times the identity. Unlike matching edges, this forgives seams.
fn is_closed(model: &Model) -> bool {
    let (mut normals, mut moments, mut area) = (DVec3::ZERO, DMat3::ZERO, 0.0);
    for triangle in model.triangles() {
        let [a, b, c] = triangle.map(|corner| corner.position.as_dvec3());
        let (normal, centre) = ((b - a).cross(c - a), (a + b + c) / 3.0);
        normals += normal;
        moments += DMat3::from_cols(normal * centre.x, normal * centre.y, normal * centre.z);
        area += normal.length();
    }
    let (volume, tolerance) = (moments.x_axis.x, 1e-5 * area);
    normals.length() < tolerance
        && volume > -tolerance
        && moments.abs_diff_eq(DMat3::IDENTITY * volume, tolerance)
}
