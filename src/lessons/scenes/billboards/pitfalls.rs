use crate::lessons::prelude::*;

/// The mistake `unsorted`, in place of `drawing_order`: the trees are drawn as they were planted,
/// so far ones cover near ones.
pub fn planting_order(planes: &[(Vec3, Vec3)], _eye: Vec3) -> Vec<usize> {
    Vec::from_iter(0..planes.len())
}
