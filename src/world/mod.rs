//! Plain data that lessons show: pictures, models, maps. Nothing here touches GL.

mod image;
mod model;
pub mod props;
pub mod shapes;

pub use image::Image;
pub use model::{Model, Vertex};
