//! What a map costs as tiles, and as one picture.

use super::tools;
use crate::lessons::prelude::*;

/// In bytes, at four an id and four a pixel.
pub struct Footprint {
    pub ids: u64,
    pub atlas: u64,
    pub one_picture: u64,
}

impl Footprint {
    pub fn of(map: &TileMap) -> Self {
        let bytes = |size: Vec2| (size.x as u64 * size.y as u64).saturating_mul(4);
        Self {
            ids: bytes(map.bounds().size().as_vec2()) * tools::tile_layers(map).count() as u64,
            atlas: map.pictures.iter().map(|picture| bytes(picture.size.as_vec2())).sum(),
            one_picture: bytes(map.rect_round(map.bounds()).size()),
        }
    }
}
