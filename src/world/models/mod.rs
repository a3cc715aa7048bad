//! Triangle models, and what is worked out from them.

mod asset;
pub mod courses;
mod model;
mod pbr;
mod rig;
pub mod shapes;
mod surface_point;
mod triangle_tree;
mod weld;

pub use asset::{ModelAsset, Part};
pub use model::{Model, Vertex};
pub use pbr::{LitModel, PbrMaterial, PbrModel, PbrPart};
pub use rig::{Clip, Influence, Interpolation, Joint, Local, Property, Rig, RigNode, Track};
pub use surface_point::SurfacePoint;
pub use triangle_tree::{Bounds, TriangleTree};
pub use weld::corner_normals;
