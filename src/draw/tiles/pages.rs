//! A map's pictures as textures. Small ones share a page, so that a collection takes one draw,
//! and one that is too large for a page is cut into blocks.

use std::rc::Rc;

use glam::{UVec2, Vec2, uvec2};

use crate::gl::{Format, Gl, Texture};
use crate::math::{Color, Rect};
use crate::world::{Image, LayerKind, TileMap, Tileset};

/// The side of a texture that every device has.
const PAGE: u32 = 4096;

/// A picture's index, and the colour that is left out of it.
type Sheet = (u32, Option<[u8; 4]>);

pub struct Block {
    sheet: Sheet,
    /// Its texels in the picture.
    pub part: Rect,
    pub page: usize,
    /// From there to its texels in the page.
    pub shift: Vec2,
}

pub struct Pages {
    pub textures: Vec<Texture>,
    /// In order of sheet.
    blocks: Vec<Block>,
    /// What they were made from.
    pictures: Vec<Rc<Image>>,
    tilesets: Vec<Tileset>,
}

impl Pages {
    pub fn new(gl: &Gl, map: &TileMap) -> Self {
        let mut blocks = cut(map);
        let blank = |size| gl.blank_texture("tile atlas", size, Format::Rgba8);
        let mut textures: Vec<_> = pack(&mut blocks).into_iter().map(blank).collect();
        for block in &blocks {
            let (corner, size) = ((block.part.min + block.shift).as_uvec2(), block.part.size());
            let (picture, page) =
                (&map.pictures[block.sheet.0 as usize], &mut textures[block.page]);
            if block.sheet.1.is_none() && size == picture.size.as_vec2() {
                page.write(corner, picture.size, &picture.pixels);
            } else {
                page.write(corner, size.as_uvec2(), &block.texels(picture));
            }
        }
        Self { textures, blocks, pictures: map.pictures.clone(), tilesets: map.tilesets.clone() }
    }

    pub fn suit(&self, map: &TileMap) -> bool {
        self.pictures.iter().map(Rc::as_ptr).eq(map.pictures.iter().map(Rc::as_ptr))
            && self.tilesets == map.tilesets
    }

    pub fn blocks(&self, picture: u32, color_key: Option<Color>) -> impl Iterator<Item = &Block> {
        let sheet = (picture, color_key.map(Color::bytes));
        let first = self.blocks.partition_point(|block| block.sheet < sheet);
        self.blocks[first..].iter().take_while(move |block| block.sheet == sheet)
    }
}

impl Block {
    /// The key is left out here, once, and not by every fragment.
    fn texels(&self, picture: &Image) -> Vec<[u8; 4]> {
        let (first, size) = (self.part.min.as_uvec2(), self.part.size().as_uvec2());
        let mut texels = Vec::with_capacity(size.element_product() as usize);
        for y in first.y..first.y + size.y {
            let row = &picture.pixels[(y * picture.size.x + first.x) as usize..][..size.x as usize];
            texels.extend(row.iter().map(|&it| if Some(it) == self.sheet.1 { [0; 4] } else { it }));
        }
        texels
    }
}

/// Every sheet that the map can draw from, in blocks that each fit a page.
fn cut(map: &TileMap) -> Vec<Block> {
    let mut keys: Vec<Vec<Option<[u8; 4]>>> = vec![Vec::new(); map.pictures.len()];
    let mut want = |picture: u32, color_key: Option<Color>| {
        let key = color_key.map(Color::bytes);
        if let Some(keys) = keys.get_mut(picture as usize)
            && let Err(place) = keys.binary_search(&key)
        {
            keys.insert(place, key);
        }
    };
    for tileset in map.tilesets.iter().chain(&map.marker) {
        let count = if tileset.grid.is_some() { 1 } else { tileset.count() };
        let tiles = (0..count).filter_map(|index| tileset.nth(index));
        tiles.for_each(|tile| want(tile.picture, tileset.color_key));
    }
    for layer in &map.layers {
        if let LayerKind::Picture(backdrop) = layer.kind {
            backdrop.picture.into_iter().for_each(|picture| want(picture, None));
        }
    }

    let mut blocks = Vec::new();
    for ((picture, keys), index) in map.pictures.iter().zip(keys).zip(0..) {
        let count = (picture.size + (PAGE - 1)) / PAGE;
        for (key, number) in
            keys.iter().flat_map(|&key| (0..count.x * count.y).map(move |n| (key, n)))
        {
            let min = uvec2(number % count.x, number / count.x) * PAGE;
            let part = Rect { min: min.as_vec2(), max: (min + PAGE).min(picture.size).as_vec2() };
            blocks.push(Block { sheet: (index, key), part, page: 0, shift: Vec2::ZERO });
        }
    }
    blocks
}

/// Puts the blocks on shelves, the tallest first. Gives the size of each page.
fn pack(blocks: &mut [Block]) -> Vec<UVec2> {
    let area: f32 = blocks.iter().map(|block| block.part.size().element_product()).sum();
    let width = ((2.0 * area.sqrt()) as u32).min(PAGE);
    let (mut pages, mut next) = (vec![UVec2::ONE], UVec2::ZERO);
    let height_class = |block: &Block| (block.part.size().y as u32).next_power_of_two();
    for class in (0..=PAGE.ilog2()).rev() {
        for block in blocks.iter_mut().filter(|block| height_class(block) == 1 << class) {
            let size = block.part.size().as_uvec2();
            if next.x > 0 && next.x + size.x > width {
                next = uvec2(0, pages[pages.len() - 1].y);
            }
            if next.y + size.y > PAGE {
                pages.push(UVec2::ONE);
                next = UVec2::ZERO;
            }
            (block.page, block.shift) = (pages.len() - 1, next.as_vec2() - block.part.min);
            pages[block.page] = pages[block.page].max(next + size);
            next.x += size.x;
        }
    }
    pages
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;
    use crate::world::Tile;

    #[test]
    fn every_texel_of_every_picture_has_a_place_of_its_own() {
        for_seeds(|rng| {
            let mut map = TileMap::new(UVec2::ONE, UVec2::ONE);
            let longest = [40, 900, 8193][rng.usize(..3)];
            let tiles = (0..rng.u32(1..12)).map(|id| {
                let size = uvec2(rng.u32(1..=longest), rng.u32(1..=longest));
                let picture = map.add_picture(Image { size, pixels: Vec::new() });
                Tile { id, picture, source: Rect::default() }
            });
            map.tilesets = vec![Tileset::listing(tiles.collect())];
            let mut blocks = cut(&map);
            let pages = pack(&mut blocks);

            let texels = |block: &Block| block.part.size().as_uvec2().element_product();
            let all: u32 = map.pictures.iter().map(|it| it.size.element_product()).sum();
            assert_eq!(blocks.iter().map(texels).sum::<u32>(), all);
            let place = |block: &Block| Rect::at(block.part.min + block.shift, block.part.size());
            for (index, block) in blocks.iter().enumerate() {
                assert!(pages[block.page].max_element() <= PAGE);
                assert!(place(block).max.cmple(pages[block.page].as_vec2()).all());
                let mut before = blocks[..index].iter().filter(|other| other.page == block.page);
                assert!(before.all(|other| !place(other).overlaps(place(block))));
            }
        });
    }
}
