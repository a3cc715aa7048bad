//! One draw of a mesh: its attributes and its triangles.

use gltf::json::accessor::{ComponentType, Type};
use gltf::json::mesh::{self, Mode, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, Index};

use super::accessor::Accessor;
use super::document::{Document, invalid};
use super::material::{Maps, Material, Texture};
use super::skin::Influences;
use crate::formats::Diagnostic;
use crate::world::PbrMaterial;

pub struct Primitive<'a> {
    pub material: Option<Material>,
    mode: Mode,
    indices: Option<Accessor<'a>>,
    pub positions: Accessor<'a>,
    pub normals: Option<Accessor<'a>>,
    /// Only where a normal map is drawn.
    pub tangents: Option<Accessor<'a>>,
    pub colors: Option<Accessor<'a>>,
    /// The set that the material's texture follows.
    pub uvs: Option<Accessor<'a>>,
    pub influences: Vec<Influences<'a>>,
    pub targets: &'a [mesh::MorphTarget],
    /// Of the targets, unless a node has its own.
    pub weights: &'a [f32],
}

impl<'a> Primitive<'a> {
    /// Those that have triangles.
    pub fn all_of(
        document: &'a Document,
        index: Index<json::Mesh>,
    ) -> Result<Vec<Self>, Diagnostic> {
        let mesh = document.meshes.get(index)?;
        let mut primitives = Vec::new();
        for (number, primitive) in mesh.primitives.iter().enumerate() {
            let written = || document.meshes.json(index).field("primitives").item(number);
            match primitive.mode {
                Valid(Mode::Points) => document.note(Diagnostic::new("", "model.points", &[])),
                Valid(Mode::Lines | Mode::LineLoop | Mode::LineStrip) => {
                    document.note(Diagnostic::new("", "model.lines", &[]));
                }
                Valid(mode) => {
                    let place = format!("meshes[{index}].primitives[{number}]");
                    let read = Self::read(document, mesh, primitive, mode, &place);
                    primitives.extend(read.map_err(|flaw| flaw.at(&place))?);
                }
                _ => return Err(invalid(written().field("mode"))),
            }
        }
        Ok(primitives)
    }

    fn read(
        document: &'a Document,
        mesh: &'a json::Mesh,
        primitive: &'a mesh::Primitive,
        mode: Mode,
        place: &str,
    ) -> Result<Option<Self>, Diagnostic> {
        let attribute = |semantic| primitive.attributes.get(&Valid(semantic)).copied();
        let Some(positions) = attribute(Semantic::Positions) else {
            document.note(Diagnostic::new(place, "gltf.no_positions", &[]));
            return Ok(None);
        };
        let positions = Accessor::open(document, positions, &[Type::Vec3], 0)?;
        let count = positions.count;
        let optional = |semantic, types| {
            let accessor = Accessor::open(document, attribute(semantic)?, types, count);
            document.or_note(accessor.map_err(|flaw| flaw.at(place)))
        };
        let material = primitive.material.and_then(|index| {
            document.or_note(Material::read(document, index).map_err(|flaw| flaw.at(place)))
        });
        let texture = material.and_then(|material| material.first_texture());
        let uvs = texture.and_then(|it| optional(Semantic::TexCoords(it.set), &[Type::Vec2]));
        if texture.is_some() && uvs.is_none() {
            document.note(Diagnostic::new("", "model.no_uvs", &[]));
        }
        let mut colors = optional(Semantic::Colors(0), &[Type::Vec3, Type::Vec4]);
        // Whole numbers can mean nothing else here, though not every exporter says so.
        colors.iter_mut().for_each(|colors| colors.normalized = true);
        let influences = (0..).map_while(|set| {
            let joints = optional(Semantic::Joints(set), &[Type::Vec4])?;
            Some(Influences { joints, weights: optional(Semantic::Weights(set), &[Type::Vec4])? })
        });
        let normal_map = material.and_then(|it| it.textures[PbrMaterial::NORMAL_MAP]);
        let read = Self {
            tangents: normal_map.and_then(|_| optional(Semantic::Tangents, &[Type::Vec4])),
            indices: primitive.indices.map(|index| indices(document, index)).transpose()?,
            normals: optional(Semantic::Normals, &[Type::Vec3]),
            influences: influences.collect(),
            targets: primitive.targets.as_deref().unwrap_or_default(),
            weights: mesh.weights.as_deref().unwrap_or_default(),
            material,
            mode,
            positions,
            colors,
            uvs,
        };
        let corners = read.corner_count();
        if (mode == Mode::Triangles && !corners.is_multiple_of(3)) || corners < 3 {
            document.note(Diagnostic::new("", "model.thin_faces", &[]));
        }
        Ok((read.triangle_count() > 0).then_some(read))
    }

    pub fn texture(&self) -> Option<Texture> {
        self.textures().into_iter().flatten().next()
    }

    pub fn textures(&self) -> Maps<Texture> {
        self.material.filter(|_| self.uvs.is_some()).map(|it| it.textures).unwrap_or_default()
    }

    pub fn is_painted(&self) -> bool {
        self.material.is_some() || self.colors.is_some()
    }

    pub fn corner_count(&self) -> usize {
        self.indices.as_ref().unwrap_or(&self.positions).count
    }

    pub fn triangle_count(&self) -> usize {
        match self.mode {
            Mode::Triangles => self.corner_count() / 3,
            _ => self.corner_count().saturating_sub(2),
        }
    }

    /// The numbers of its vertices, which need not exist.
    pub fn triangle(&self, at: usize) -> [usize; 3] {
        let [a, b, c] = match self.mode {
            Mode::TriangleStrip => [at, at + 1 + at % 2, at + 2 - at % 2],
            Mode::TriangleFan => [at + 1, at + 2, 0],
            _ => [3 * at, 3 * at + 1, 3 * at + 2],
        };
        self.indices.as_ref().map_or([a, b, c], |it| [it.whole(a), it.whole(b), it.whole(c)])
    }
}

fn indices<'a>(
    document: &'a Document,
    index: Index<json::Accessor>,
) -> Result<Accessor<'a>, Diagnostic> {
    let mut indices = Accessor::open(document, index, &[Type::Scalar], 0)?;
    if !matches!(indices.component, ComponentType::U8 | ComponentType::U16 | ComponentType::U32) {
        return Err(invalid(document.accessors.json(index).field("componentType")));
    }
    indices.normalized = false;
    Ok(indices)
}
