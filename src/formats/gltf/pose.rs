//! A primitive's vertices as one node shows them: morphed, skinned, placed and painted.

use glam::{Affine2, DMat3, DMat4, DVec3, Vec2, Vec3, Vec4};
use gltf::json::accessor::Type;
use gltf::json::{self, Index, mesh};

use super::accessor::Accessor;
use super::document::Document;
use super::material::to_srgb;
use super::primitive::Primitive;
use super::scene::Instance;
use super::skin::Skin;
use crate::formats::Diagnostic;
use crate::formats::arrange::clay;

pub struct Posed<'a> {
    pub primitive: &'a Primitive<'a>,
    to_world: DMat4,
    to_uv: Affine2,
    /// For vertices with no colour of their own.
    paint: Vec3,
    skin: Option<&'a Skin>,
    /// The morph targets, each with its weight.
    position_shifts: Vec<(Accessor<'a>, f64)>,
    normal_shifts: Vec<(Accessor<'a>, f64)>,
}

/// A vertex in the world.
pub struct Corner {
    pub position: DVec3,
    /// Unless the file has none that can be used.
    pub normal: Option<Vec3>,
    /// Likewise.
    pub tangent: Option<Vec4>,
    pub color: Vec3,
    pub uv: Vec2,
    /// Whether its triangles are wound the other way.
    pub mirrored: bool,
}

impl<'a> Posed<'a> {
    pub fn new(
        document: &'a Document,
        primitive: &'a Primitive<'a>,
        instance: &Instance,
        skin: Option<&'a Skin>,
    ) -> Result<Self, Diagnostic> {
        let weights = instance.weights.unwrap_or(primitive.weights);
        document.count_reads(primitive.targets.len().min(weights.len()), 1)?;
        let used = || primitive.targets.iter().zip(weights).filter(|(_, weight)| **weight != 0.0);
        let joint_sets = skin.map_or(0, |_| primitive.influences.len());
        let vertices = primitive.positions.count.min(primitive.corner_count());
        document.count_reads(vertices, 2 * (used().count() + joint_sets))?;
        let shifts = |of: fn(&mesh::MorphTarget) -> Option<Index<json::Accessor>>| {
            let open =
                |index| Accessor::open(document, index, &[Type::Vec3], primitive.positions.count);
            let shifts = used().filter_map(|(target, &weight)| {
                Some((document.or_note(open(of(target)?))?, f64::from(weight)))
            });
            shifts.collect()
        };
        Ok(Self {
            primitive,
            to_world: instance.to_world,
            to_uv: primitive.texture().map(|it| it.transform).unwrap_or_default(),
            paint: primitive.material.map_or(clay(), |material| to_srgb(material.color)),
            skin,
            position_shifts: shifts(|target| target.positions),
            normal_shifts: shifts(|target| target.normals),
        })
    }

    pub fn corner(&self, vertex: usize) -> Corner {
        let Primitive { positions, normals, tangents, colors, uvs, influences, material, .. } =
            self.primitive;
        let triple = |accessor: &Accessor| accessor.vector(vertex).truncate();
        let morphed = |base, shifts: &[(Accessor, f64)]| {
            shifts.iter().fold(triple(base), |sum, (shift, weight)| sum + triple(shift) * *weight)
        };
        // Joints alone place a skinned mesh. Its own node has no say.
        let skinned = self.skin.and_then(|skin| skin.blend(influences, vertex));
        let to_world = skinned.unwrap_or(self.to_world);
        let DMat3 { x_axis: x, y_axis: y, z_axis: z } = DMat3::from_mat4(to_world);
        // The inverse transpose times the determinant, which a flattened node has too.
        let cofactors = DMat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
        let mirrored = x.dot(cofactors.x_axis) < 0.0;
        let normal = normals.as_ref().and_then(|normals| {
            let normal = (cofactors * morphed(normals, &self.normal_shifts)).try_normalize()?;
            Some(if mirrored { -normal } else { normal }.as_vec3())
        });
        let tangent = tangents.as_ref().zip(normal).and_then(|(tangents, _)| {
            let given = tangents.vector(vertex);
            let along = to_world.transform_vector3(given.truncate()).try_normalize()?;
            Some(along.as_vec3().extend(if (given.w < 0.0) == mirrored { 1.0 } else { -1.0 }))
        });

        let base = material.as_ref().map_or(Vec3::ONE, |material| material.color);
        let uv =
            uvs.as_ref().map(|uvs| self.to_uv.transform_point2(triple(uvs).truncate().as_vec2()));
        Corner {
            position: to_world.transform_point3(morphed(positions, &self.position_shifts)),
            color: colors
                .as_ref()
                .map_or(self.paint, |colors| to_srgb(base * triple(colors).as_vec3())),
            uv: uv.unwrap_or_default(),
            normal,
            tangent,
            mirrored,
        }
    }
}
