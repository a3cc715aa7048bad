//! One layer of a tile map.

use std::rc::Rc;

use glam::{IVec2, UVec2, Vec2};

use super::CellRange;
use crate::math::{Color, palette};

/// Tiled's global tile id: 0 is empty, and the top four bits flip or turn the tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(pub u32);

impl Cell {
    pub const EMPTY: Self = Self(0);
    pub const FLIP_X: u32 = 1 << 31;
    pub const FLIP_Y: u32 = 1 << 30;
    /// Swaps x and y before the other flips. On a hexagonal map it turns by 60° instead.
    pub const FLIP_DIAGONAL: u32 = 1 << 29;
    /// On a hexagonal map only.
    pub const TURN_120: u32 = 1 << 28;

    /// From an id that counts a map's first tileset from 0. A negative one is empty.
    pub fn from_id(id: i32) -> Self {
        Self((id + 1).max(0) as u32)
    }

    /// The reverse of [`Cell::from_id`]: −1 if it is empty.
    pub fn id(self) -> i32 {
        self.gid() as i32 - 1
    }

    pub fn gid(self) -> u32 {
        self.0 & (Self::TURN_120 - 1)
    }

    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }
}

const CHUNK: u32 = 32;
type Chunk = [Cell; (CHUNK * CHUNK) as usize];

/// Cells are kept in square chunks that are shared until written to. So empty or repeated land
/// costs almost nothing, and neither does a clone kept for undo.
#[derive(Clone, PartialEq)]
pub struct Layer {
    pub name: String,
    pub visible: bool,
    /// In pixels.
    pub offset: Vec2,
    /// Multiplies each tile. Its alpha is the layer's opacity.
    pub tint: Color,
    /// How far it scrolls when the camera moves by one.
    pub parallax: Vec2,
    /// Its first cell. An infinite map's layers can start anywhere.
    pub origin: IVec2,
    size: UVec2,
    chunks: Vec<Rc<Chunk>>,
}

impl Layer {
    pub fn new(name: &str, size: UVec2) -> Self {
        let empty = Rc::new([Cell::EMPTY; (CHUNK * CHUNK) as usize]);
        Self {
            name: name.into(),
            visible: true,
            offset: Vec2::ZERO,
            tint: palette::WHITE,
            parallax: Vec2::ONE,
            origin: IVec2::ZERO,
            size,
            chunks: std::iter::repeat_n(empty, chunk_count(size).element_product() as usize)
                .collect(),
        }
    }

    pub fn bounds(&self) -> CellRange {
        CellRange { first: self.origin, last: self.origin + self.size.as_ivec2() - 1 }
    }

    /// The index of a cell's chunk, and its index within that.
    fn locate(&self, cell: IVec2) -> Option<(usize, usize)> {
        let place = (cell - self.origin).as_uvec2();
        let (chunk, within) = (place / CHUNK, place % CHUNK);
        place.cmplt(self.size).all().then(|| {
            (
                (chunk.y * chunk_count(self.size).x + chunk.x) as usize,
                (within.y * CHUNK + within.x) as usize,
            )
        })
    }

    /// Empty outside the layer.
    pub fn get(&self, cell: IVec2) -> Cell {
        self.locate(cell).map_or(Cell::EMPTY, |(chunk, index)| self.chunks[chunk][index])
    }

    /// Does nothing outside the layer.
    pub fn set(&mut self, cell: IVec2, value: Cell) {
        if let Some((chunk, index)) = self.locate(cell).filter(|_| self.get(cell) != value) {
            Rc::make_mut(&mut self.chunks[chunk])[index] = value;
        }
    }

    /// Cut off, or padded with empty cells, on the right and below.
    pub fn resized(&self, size: UVec2) -> Self {
        let mut layer = Self { size, chunks: Self::new("", size).chunks, ..self.clone() };
        for cell in self.bounds().within(layer.bounds()).cells() {
            layer.set(cell, self.get(cell));
        }
        layer
    }

    /// What a flood fill covers: the cells like `start` that join it edge to edge.
    pub fn region(&self, start: IVec2) -> Vec<IVec2> {
        let wanted = self.get(start);
        let mut seen = vec![false; self.size.element_product() as usize];
        let (mut region, mut waiting) = (Vec::new(), vec![start]);
        while let Some(cell) = waiting.pop() {
            if self.bounds().contains(cell) && self.get(cell) == wanted {
                let place = (cell - self.origin).as_uvec2();
                if !std::mem::replace(&mut seen[(place.y * self.size.x + place.x) as usize], true) {
                    region.push(cell);
                    waiting.extend([
                        cell + IVec2::X,
                        cell - IVec2::X,
                        cell + IVec2::Y,
                        cell - IVec2::Y,
                    ]);
                }
            }
        }
        region
    }

    /// This layer, whose sides are multiples of 32, over and over until it fills `size`.
    pub fn repeated(&self, size: UVec2) -> Self {
        let (own, wanted) = (chunk_count(self.size), chunk_count(size));
        let source =
            |index: u32| (index / wanted.x % own.y * own.x + index % wanted.x % own.x) as usize;
        let chunks = (0..wanted.element_product()).map(|index| self.chunks[source(index)].clone());
        Self { size, chunks: chunks.collect(), ..self.clone() }
    }
}

fn chunk_count(size: UVec2) -> UVec2 {
    (size + (CHUNK - 1)) / CHUNK
}

#[cfg(test)]
mod tests {
    use glam::{ivec2, uvec2};

    use super::*;
    use crate::testing::for_seeds;

    fn speckled(rng: &mut fastrand::Rng) -> Layer {
        let mut layer = Layer::new("", uvec2(rng.u32(1..40), rng.u32(1..12)));
        layer.bounds().cells().for_each(|cell| layer.set(cell, Cell(rng.u32(..2))));
        layer
    }

    #[test]
    fn what_a_resize_cuts_off_does_not_come_back() {
        for_seeds(|rng| {
            let (layer, size) = (speckled(rng), uvec2(rng.u32(1..40), rng.u32(1..12)));
            let regrown = layer.resized(size).resized(uvec2(40, 12));
            for cell in regrown.bounds().cells() {
                let kept = cell.cmplt(size.as_ivec2()).all();
                assert_eq!(regrown.get(cell), if kept { layer.get(cell) } else { Cell::EMPTY });
            }
        });
    }

    #[test]
    fn a_region_is_joined_up_and_stops_only_at_other_cells() {
        for_seeds(|rng| {
            let layer = speckled(rng);
            let region = layer.region(IVec2::ZERO);
            let touches = |cell: IVec2, others: &[IVec2]| {
                others.iter().any(|other| (cell - other).abs().element_sum() == 1)
            };
            assert!((1..region.len()).all(|index| touches(region[index], &region[..index])));
            for cell in layer.bounds().cells().skip(1) {
                let belongs = layer.get(cell) == layer.get(IVec2::ZERO) && touches(cell, &region);
                assert_eq!(
                    region.iter().filter(|&&found| found == cell).count(),
                    usize::from(belongs)
                );
            }
        });
    }

    #[test]
    fn a_write_changes_one_cell_and_no_copy() {
        for_seeds(|rng| {
            let mut pattern = Layer::new("", uvec2(64, 32));
            pattern.set(ivec2(3, 5), Cell(7));
            let mut layer = pattern.repeated(uvec2(rng.u32(1..150), rng.u32(1..80)));
            let (before, written) = (layer.clone(), ivec2(rng.i32(-9..160), rng.i32(-9..90)));
            layer.set(written, Cell(9));
            for cell in layer.bounds().cells() {
                let repeated =
                    if cell % ivec2(64, 32) == ivec2(3, 5) { Cell(7) } else { Cell::EMPTY };
                assert_eq!(before.get(cell), repeated);
                assert_eq!(layer.get(cell), if cell == written { Cell(9) } else { repeated });
            }
        });
    }
}
