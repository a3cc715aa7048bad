//! Drawing that lessons share. The technique that a lesson teaches stays in its own file.

mod grid_order;
mod pinhole;
pub mod pixel_scene;
mod plot;
mod preview;
mod refinement;
mod sketch;
mod sketch_cells;
mod sketch_figures;
mod sketch_vectors;
mod sprites;
mod stage;
mod stage_asset;
mod stage_diagram;
mod stage_sky;
mod surroundings;
mod texture_patch;
mod tiles;

pub use grid_order::cells_in_quick_order;
pub use pinhole::{Pinhole, PixelPicker};
pub use plot::Plot;
pub use preview::{Preview, Shown};
pub use refinement::{Band, Job, Refinement};
pub use sketch::{Sketch, Stroke};
pub use sprites::Sprites;
pub use stage::{Shadow, Stage};
pub use stage_asset::AssetMesh;
pub use surroundings::draw_surroundings;
pub use texture_patch::TexturePatch;
pub use tiles::{TileRenderer, TileRules};
