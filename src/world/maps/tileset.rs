//! Which texels each tile has: one picture cut into a grid, or a list of rectangles of any pictures.

use std::ops::Range;
use std::rc::Rc;

use glam::{UVec2, Vec2, uvec2};

use crate::math::{Color, Rect};
use crate::world::marshal;

#[derive(Clone, PartialEq)]
pub struct Tileset {
    pub name: String,
    /// The global id of tile 0.
    pub first_gid: u32,
    /// Texels of exactly this colour are not drawn.
    pub color_key: Option<Color>,
    /// Moves every tile, in pixels.
    pub offset: Vec2,
    /// `tilerendersize="grid"`: in a layer, a tile is scaled to the size of a cell.
    pub fills_cell: bool,
    /// `fillmode="preserve-aspect-fit"`: a scaled tile keeps its shape, in the middle of its place.
    pub keeps_aspect: bool,
    /// The point of an object that is at its position: (0, 0) is top left, (1, 1) bottom right.
    /// Unspecified, it is bottom left, or the middle of the bottom on an isometric map.
    pub alignment: Option<Vec2>,
    /// A collection has none.
    pub grid: Option<TileGrid>,
    /// A collection's tiles, in order of id.
    listed: Rc<Vec<Tile>>,
    /// In order of id.
    animations: Rc<Vec<Animation>>,
    /// The greatest width and the greatest height.
    largest: Vec2,
    smallest: Vec2,
}
marshal!(Tileset {
    name,
    first_gid,
    color_key,
    offset,
    fills_cell,
    keeps_aspect,
    alignment,
    grid,
    listed,
    animations,
    largest,
    smallest
});

/// Equal tiles, numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileGrid {
    /// Among the map's pictures.
    pub picture: u32,
    pub tile_size: UVec2,
    pub margin: u32,
    pub spacing: u32,
    /// Columns and rows.
    pub count: UVec2,
}
marshal!(TileGrid { picture, tile_size, margin, spacing, count });

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub id: u32,
    /// Among the map's pictures.
    pub picture: u32,
    /// Its texels there. Any that lie outside the picture are transparent.
    pub source: Rect,
}
marshal!(Tile { id, picture, source });

/// The tile `id` shows these tiles in turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    pub id: u32,
    pub frames: Vec<AnimationFrame>,
}
marshal!(Animation { id, frames });

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnimationFrame {
    pub id: u32,
    pub milliseconds: u32,
}
marshal!(AnimationFrame { id, milliseconds });

impl TileGrid {
    /// As many whole tiles as fit, which is how Tiled counts them whatever the file declares.
    pub fn new(picture: u32, size: UVec2, tile_size: UVec2, margin: u32, spacing: u32) -> Self {
        let [margins, spacings] = [margin, spacing].map(UVec2::splat);
        let pitch = tile_size.saturating_add(spacings).max(UVec2::ONE);
        let count = size.saturating_add(spacings).saturating_sub(margins) / pitch;
        Self { picture, tile_size, margin, spacing, count }
    }

    fn tile(self, id: u32) -> Option<Tile> {
        let place = uvec2(id.checked_rem(self.count.x)?, id / self.count.x);
        let pitch = self.tile_size.as_vec2() + self.spacing as f32;
        let source =
            Rect::at(place.as_vec2() * pitch + self.margin as f32, self.tile_size.as_vec2());
        (place.y < self.count.y).then_some(Tile { id, picture: self.picture, source })
    }
}

impl Animation {
    /// Two tiles side by side in the atlas, shown by turns.
    pub fn flicker(id: u32, milliseconds: u32) -> Self {
        Self { id, frames: [id, id + 1].map(|id| AnimationFrame { id, milliseconds }).into() }
    }

    pub fn milliseconds(seconds: f32) -> u64 {
        (f64::from(seconds) * 1000.0) as u64
    }

    /// The id that shows at a time in milliseconds, and from when until when it does.
    /// A frame of no length stops the animation, as in Tiled.
    pub fn frame_at(&self, now: u64) -> (u32, Range<u64>) {
        let length = |frame: &AnimationFrame| u64::from(frame.milliseconds);
        let cycle = self.frames.iter().map(length).sum();
        let loops = self.frames.iter().all(|frame| frame.milliseconds > 0);
        let mut start = if loops { now - now.checked_rem(cycle).unwrap_or(now) } else { 0 };
        for frame in &self.frames {
            let end = if frame.milliseconds > 0 { start + length(frame) } else { u64::MAX };
            if now < end {
                return (frame.id, start..end);
            }
            start = end;
        }
        (self.id, 0..u64::MAX)
    }
}

impl Tileset {
    pub fn grid(grid: TileGrid) -> Self {
        let size = grid.tile_size.max(UVec2::ONE).as_vec2();
        Self { grid: Some(grid), largest: size, smallest: size, ..Self::listing(Vec::new()) }
    }

    /// A collection. Give the tiles in order of id. Ids may be skipped, and sizes may differ.
    pub fn listing(tiles: Vec<Tile>) -> Self {
        debug_assert!(tiles.is_sorted_by_key(|tile| tile.id));
        let sizes = tiles.iter().map(|tile| tile.source.size().max(Vec2::ONE));
        Self {
            name: String::new(),
            first_gid: 1,
            color_key: None,
            offset: Vec2::ZERO,
            fills_cell: false,
            keeps_aspect: false,
            alignment: None,
            grid: None,
            largest: sizes.clone().fold(Vec2::ONE, Vec2::max),
            smallest: sizes.fold(Vec2::MAX, Vec2::min),
            listed: Rc::new(tiles),
            animations: Rc::default(),
        }
    }

    /// Give them in order of id.
    pub fn animate(&mut self, animations: Vec<Animation>) {
        debug_assert!(animations.is_sorted_by_key(|animation| animation.id));
        self.animations = Rc::new(animations);
    }

    pub fn animations(&self) -> &[Animation] {
        &self.animations
    }

    pub fn animation(&self, id: u32) -> Option<&Animation> {
        self.animations.get(self.animations.binary_search_by_key(&id, |known| known.id).ok()?)
    }

    /// How many tiles it has.
    pub fn count(&self) -> u32 {
        self.grid.map_or(self.listed.len() as u32, |grid| grid.count.element_product())
    }

    /// Counts the tiles that there are, from 0, whatever their ids.
    pub fn nth(&self, index: u32) -> Option<Tile> {
        self.grid.map_or_else(|| self.listed.get(index as usize).copied(), |grid| grid.tile(index))
    }

    pub fn tile(&self, id: u32) -> Option<Tile> {
        let listed = || self.listed.binary_search_by_key(&id, |tile| tile.id).ok();
        self.nth(if self.grid.is_some() { id } else { listed()? as u32 })
    }

    pub fn tile_at_time(&self, id: u32, seconds: f32) -> Option<Tile> {
        let now = Animation::milliseconds(seconds);
        self.tile(self.animation(id).map_or(id, |animation| animation.frame_at(now).0))
    }

    /// The greatest width of a tile, and the greatest height.
    pub fn largest(&self) -> Vec2 {
        self.largest
    }

    pub fn smallest(&self) -> Vec2 {
        self.smallest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_animation_loops_unless_a_frame_has_no_length() {
        let mut animation = Animation::flicker(4, 100);
        animation.frames[1].milliseconds = 50;
        assert_eq!(animation.frame_at(0), (4, 0..100));
        assert_eq!(animation.frame_at(449), (5, 400..450));
        animation.frames[1].milliseconds = 0;
        assert_eq!(animation.frame_at(449), (5, 100..u64::MAX));
    }

    #[test]
    fn a_grid_has_only_whole_tiles_past_its_margin_and_spacing() {
        let tileset = Tileset::grid(TileGrid::new(0, uvec2(36, 35), uvec2(16, 16), 2, 2));
        assert_eq!(tileset.tile(1).map(|tile| tile.source), Some(Rect::new(20.0, 2.0, 16.0, 16.0)));
        assert_eq!(tileset.tile(2), None);
    }
}
