//! One model for every tile map, ours or a reader's. It follows Tiled's, so that its files fit.
//!
//! Nothing that uses it panics on an id or a picture's index that names nothing: that tile is
//! marked or not drawn. What a reader must see to is that numbers are finite, that a cell is at least
//! a pixel each way, that no cell is further than [`TileMap::FURTHEST_CELL`] out, and its limits on size.
//! A layer with any tile in it takes at least 4 KB.

use std::rc::Rc;

use glam::{IVec2, UVec2, Vec2};

use crate::math::Color;
use crate::world::{Cell, CellRange, Image, Layer, Orientation, Tile, TileGrid, Tileset, marshal};

/// A clone shares the pictures, the source and the cells.
#[derive(Clone, PartialEq)]
pub struct TileMap {
    pub orientation: Orientation,
    /// In cells, as the file declares it. An infinite map keeps it too, since the height sets
    /// where an isometric map's first cell lies; see [`TileMap::bounds`].
    pub size: UVec2,
    /// Its layers' cells can be anywhere, even at negative places.
    pub infinite: bool,
    /// Of a cell's bounding rectangle, in pixels. A tile's picture may be larger.
    pub tile_size: UVec2,
    /// From 1.10.1, Tiled no longer rounds a hexagon's length down to an even number of pixels.
    pub keeps_odd_hexagons: bool,
    /// The direction in which an orthogonal map's columns and rows are drawn: each is 1 or −1.
    /// `right-up` is (1, −1).
    pub render_order: IVec2,
    /// With the middle of the view here, parallax moves no layer.
    pub parallax_origin: Vec2,
    pub background: Option<Color>,
    /// Those of tilesets and of image layers, each once, at its full size: the renderer cuts up
    /// one that is larger than a texture, and packs small ones together.
    pub pictures: Vec<Rc<Image>>,
    /// In order of their first ids.
    pub tilesets: Vec<Tileset>,
    /// Its one tile stands for every gid that has none. A map gets it if its file had such gids.
    pub marker: Option<Tileset>,
    /// From the back to the front. There may be none.
    pub layers: Vec<Layer>,
    /// What the writers need of the file that this came from. Only `formats` looks inside.
    pub source: Rc<Vec<u8>>,
}
marshal!(TileMap {
    orientation,
    size,
    infinite,
    tile_size,
    keeps_odd_hexagons,
    render_order,
    parallax_origin,
    background,
    pictures,
    tilesets,
    marker,
    layers,
    source
});

impl TileMap {
    pub const FURTHEST_CELL: i32 = 1 << 20;

    /// Orthogonal, with no tilesets or layers yet.
    pub fn new(size: UVec2, tile_size: UVec2) -> Self {
        Self {
            orientation: Orientation::Orthogonal,
            size,
            infinite: false,
            tile_size,
            keeps_odd_hexagons: false,
            render_order: IVec2::ONE,
            parallax_origin: Vec2::ZERO,
            background: None,
            pictures: Vec::new(),
            tilesets: Vec::new(),
            marker: None,
            layers: Vec::new(),
            source: Rc::default(),
        }
    }

    /// Gives the index by which tiles and image layers name it.
    pub fn add_picture(&mut self, picture: impl Into<Rc<Image>>) -> u32 {
        self.pictures.push(picture.into());
        self.pictures.len() as u32 - 1
    }

    /// With one tileset: `atlas`, cut into tiles the size of a cell.
    pub fn with_atlas(mut self, atlas: &Image) -> Self {
        let grid = TileGrid::new(self.add_picture(atlas.clone()), atlas.size, self.tile_size, 0, 0);
        Self { tilesets: vec![Tileset::grid(grid)], ..self }
    }

    /// All its cells. Those of an infinite map are the cells of its layers, and never none.
    pub fn bounds(&self) -> CellRange {
        let declared = CellRange::at(IVec2::ZERO, self.size);
        if !self.infinite {
            return declared;
        }
        let used = self.layers.iter().map(Layer::bounds).fold(CellRange::EMPTY, CellRange::with);
        if used.is_empty() { CellRange::at(IVec2::ZERO, UVec2::ONE) } else { used }
    }

    /// The index of the tileset that a cell's tile would be in, and its id there.
    pub fn tileset_of(&self, cell: Cell) -> Option<(usize, u32)> {
        let after = self.tilesets.partition_point(|tileset| tileset.first_gid <= cell.gid());
        let index = after.checked_sub(1).filter(|_| cell.gid() != 0)?;
        Some((index, cell.gid() - self.tilesets[index].first_gid))
    }

    /// A cell's tileset, by index, and its tile as it looks after `seconds`.
    pub fn tile(&self, cell: Cell, seconds: f32) -> Option<(usize, Tile)> {
        let (index, id) = self.tileset_of(cell)?;
        Some((index, self.tilesets[index].tile_at_time(id, seconds)?))
    }

    /// Whether a cell shows anything: its tile, or the marker.
    pub fn draws(&self, cell: Cell) -> bool {
        cell.gid() != 0 && (self.marker.is_some() || self.tile(cell, 0.0).is_some())
    }

    pub fn is_animated(&self) -> bool {
        self.tilesets.iter().any(|tileset| !tileset.animations().is_empty())
    }
}

#[cfg(test)]
mod tests {
    use glam::{ivec2, uvec2};

    use super::*;
    use crate::world::{Animation, Backdrop, LayerKind, Marshal, TileObject};

    #[test]
    fn a_map_is_marshalled_whole_and_its_empty_land_takes_no_room() {
        let mut map = TileMap::new(uvec2(9, 9), uvec2(4, 2)).with_atlas(&Image::blank(uvec2(8, 2)));
        map.orientation = Orientation::Staggered { axis: 1, shift_even: true, hex_side: Some(0) };
        map.tilesets[0].animate(vec![Animation::flicker(0, 90)]);
        let mut land = Layer::covering("land", CellRange::at(ivec2(-2000, -16), uvec2(4096, 4096)));
        land.set(ivec2(-3, 700), Cell(2 | Cell::FLIP_Y));
        let (position, size) = (Vec2::X, Vec2::ZERO);
        let object = TileObject { cell: Cell(1), position, size, rotation: 30.0, opacity: 1.0 };
        let backdrop = Backdrop { picture: Some(0), repeat_x: true, repeat_y: false };
        let of = |kind| {
            let mut layer = Layer::new("", UVec2::ZERO);
            layer.kind = kind;
            layer
        };
        map.layers = vec![
            land,
            of(LayerKind::objects(vec![object], Some(map.orientation))),
            of(LayerKind::Picture(backdrop)),
        ];
        let bytes = map.marshal();
        assert!(TileMap::unmarshal(&bytes) == map);
        assert!(bytes.len() < 25_000);
    }
}
