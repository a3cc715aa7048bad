use super::net::Edge;
use crate::lessons::prelude::*;

/// The mistake `unwelded`, in place of `weld`: each face keeps corners of its own, as it has in a
/// vertex buffer with flat normals. No face then has a neighbour, and each shrinks by itself.
pub fn always_new(points: &mut Vec<Vec3>, place: Vec3) -> usize {
    points.push(place);
    points.len() - 1
}

/// The mistake `shrinking_boundary`, in place of `is_boundary`: the usual rules are used there too.
/// All that they take the mean of lies on one side, so the boundary is pulled that way.
pub fn never_a_boundary(_: &Edge) -> bool {
    false
}
