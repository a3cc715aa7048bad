//! Pictures, and the cube maps, height maps and sprite sheets that are made of them.

mod cube_map;
mod height_field;
mod height_map;
mod image;
mod sprite_sheet;

pub use cube_map::CubeMap;
pub use height_field::{Census, HeightField};
pub use height_map::{HeightMap, PackedHeights};
pub use image::Image;
pub use sprite_sheet::{FrameRun, SheetGrid, SpriteFrame, SpriteSheet};
