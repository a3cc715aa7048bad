//! The suite's own props, tiles and land.

pub mod countryside;
pub mod props;
pub mod terrace;
pub mod tile_art;
