//! The outline by inverted hull: after the model, draw the inside of a slightly larger copy in ink.

use crate::lessons::prelude::*;

/// At a hard edge several vertices share a position, each with the normal of its own face. A welded
/// normal is the mean of those, so the vertices stay together when the hull swells.
pub fn hull_normals(asset: &ModelAsset) -> Vec<Vec3> {
    asset.welded_normals.clone()
}

/// Only the hull's far side is drawn. The model hides all of that but a margin, which is the line.
pub fn inside_only() -> State {
    State { cull_face: Some(Face::Front), ..State::SOLID }
}
