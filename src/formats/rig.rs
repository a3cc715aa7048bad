//! A mesh as the lesson on skinning draws it: in its bind pose, with a draw for each picture.

use std::collections::BTreeMap;

use glam::{DMat4, DVec3, Mat4, dvec3};

use super::Diagnostic;
use super::arrange::Mesh;
use crate::world::{Image, Influence, Joint, Part, Rig, RigNode};

/// At rest, a model just fits a box of this size that stands on the origin.
const ROOM: DVec3 = dvec3(3.2, 2.4, 3.2);

/// A model that nothing moves. It follows one joint.
pub fn still(Mesh { mut model, textures, area, .. }: Mesh, pictures: Vec<Image>) -> Rig {
    let mut by_picture = BTreeMap::<_, Vec<u32>>::new();
    for (corners, worn) in model.indices.chunks(3).zip(textures) {
        by_picture.entry(worn.map(|it| (it.picture, it.clamped))).or_default().extend(corners);
    }
    model.indices.clear();
    let mut parts = Vec::new();
    for (worn, mut indices) in by_picture {
        let (first, count) = (model.triangle_count() as u32, indices.len() as u32 / 3);
        let (picture, clamped) = worn.unzip();
        parts.push(Part { first, count, picture, clamped: clamped == Some(true) });
        model.indices.append(&mut indices);
    }
    Rig {
        influences: vec![Influence::only(0); model.vertices.len()],
        nodes: vec![RigNode { parent: None, rest: RigNode::UNMOVED }],
        joints: vec![Joint { node: 0, inverse_bind: Mat4::IDENTITY }],
        clips: Vec::new(),
        root: Mat4::IDENTITY,
        area: area as f32,
        model,
        parts,
        pictures,
    }
}

/// Stands it in the room, and gives its area. `at_rest` has each joint's matrix in the rest pose.
pub fn fit(rig: &mut Rig, at_rest: &[DMat4]) -> Result<f64, Diagnostic> {
    let places = rig.model.vertices.iter().zip(&rig.influences).map(|(vertex, influence)| {
        let (point, weights) = (vertex.position.as_dvec3(), influence.weights.as_dvec4());
        let pull = |at: usize| {
            at_rest[influence.joints[at] as usize].transform_point3(point) * weights[at]
        };
        (0..4).map(pull).sum::<DVec3>() / weights.element_sum()
    });
    let places = Vec::from_iter(places);
    let (low, high) = places
        .iter()
        .fold((DVec3::MAX, DVec3::MIN), |(low, high), &at| (low.min(at), high.max(at)));
    let areas = rig.model.indices.as_chunks::<3>().0.iter().map(|corners| {
        let [a, b, c] = corners.map(|vertex| places[vertex as usize]);
        (b - a).cross(c - a).length() / 2.0
    });
    let (area, excess) = (areas.sum::<f64>(), ((high - low) / ROOM).max_element());
    let foot = low.midpoint(high).with_y(low.y);
    rig.root =
        (DMat4::from_scale(DVec3::splat(1.0 / excess)) * DMat4::from_translation(-foot)).as_mat4();
    super::limits::check_number(low.abs().max(high.abs()).max_element())?;
    let shows = area > 1e-12 * excess * excess && rig.root.is_finite();
    shows.then_some(area).ok_or_else(|| Diagnostic::new("", "model.no_area", &[]))
}
