//! The pictures of a map's tiles, in one atlas.

use std::rc::Rc;

use glam::{UVec2, Vec2, uvec2};

use super::Image;
use crate::math::{Color, Rect};

#[derive(Clone)]
pub struct Tileset {
    /// The global id of tile 0.
    pub first_gid: u32,
    pub atlas: Rc<Image>,
    /// Texels of exactly this colour are not drawn.
    pub color_key: Option<Color>,
    /// Moves every tile, in pixels.
    pub offset: Vec2,
    /// In order of id. A collection of pictures may skip ids, and its tiles may differ in size.
    pub tiles: Vec<Tile>,
}

#[derive(Clone)]
pub struct Tile {
    pub id: u32,
    /// Its texels in the atlas.
    pub source: Rect,
    /// The ids to show in turn, each with its milliseconds. Empty for a still tile.
    pub animation: Vec<(u32, u32)>,
}

impl Tileset {
    /// Cuts an atlas into equal tiles, numbered row by row.
    pub fn grid(atlas: Rc<Image>, tile_size: UVec2, margin: u32, spacing: u32) -> Self {
        let count =
            (atlas.size + spacing).saturating_sub(UVec2::splat(margin)) / (tile_size + spacing);
        let tile = |id| {
            let corner = uvec2(id % count.x, id / count.x) * (tile_size + spacing) + margin;
            Tile {
                id,
                source: Rect::at(corner.as_vec2(), tile_size.as_vec2()),
                animation: Vec::new(),
            }
        };
        let tiles = (0..count.element_product()).map(tile).collect();
        Self { first_gid: 1, atlas, color_key: None, offset: Vec2::ZERO, tiles }
    }

    fn tile(&self, id: u32) -> Option<&Tile> {
        let in_place = self.tiles.get(id as usize).filter(|tile| tile.id == id);
        in_place
            .or_else(|| self.tiles.get(self.tiles.binary_search_by_key(&id, |tile| tile.id).ok()?))
    }

    pub fn tile_at_time(&self, id: u32, seconds: f32) -> Option<&Tile> {
        let tile = self.tile(id)?;
        let cycle: u32 = tile.animation.iter().map(|(_, milliseconds)| milliseconds).sum();
        let Some(mut left) = ((seconds * 1000.0) as u32).checked_rem(cycle) else {
            return Some(tile);
        };
        for &(id, milliseconds) in &tile.animation {
            let Some(rest) = left.checked_sub(milliseconds) else { return self.tile(id) };
            left = rest;
        }
        Some(tile)
    }

    /// The furthest that a tile can stick out of its cell, even when flipped on its side.
    pub fn overhang(&self, cell_size: UVec2) -> f32 {
        let longest =
            self.tiles.iter().map(|tile| tile.source.size().max_element()).fold(0.0, f32::max);
        (longest - cell_size.min_element() as f32).max(0.0) + self.offset.abs().max_element()
    }
}
