use crate::lessons::prelude::*;

/// The mistake `split_hull`, in place of `hull_normals`: the hull swells along the normals that
/// light the model, and its faces part company at every hard edge.
pub fn lighting_normals(asset: &ModelAsset) -> Vec<Vec3> {
    asset.model.vertices.iter().map(|vertex| vertex.normal).collect()
}
