//! One layer of a tile map: a grid of tiles, a picture, or tiles placed freely.

use glam::{IVec2, UVec2, Vec2, ivec2};

use super::chunks::{Chunks, Written};
use crate::math::{Color, palette};
use crate::world::{Cell, CellRange, LayerKind, marshal};

/// There are no groups. A reader folds them in: it adds up the offsets, multiplies the tints,
/// opacities and parallax factors, and hides the layers of a hidden group.
///
/// A clone costs a pointer for every 1,024 cells, so one can be kept for undo.
#[derive(Clone, PartialEq)]
pub struct Layer {
    /// Ties it to its element in [`TileMap::source`](crate::world::TileMap::source), in whatever way the
    /// reader and the writers agree on. It is 0 for a layer that was made here.
    pub id: u32,
    pub name: String,
    pub visible: bool,
    /// In pixels.
    pub offset: Vec2,
    /// Multiplies each tile. Its alpha is the tint's alpha times the layer's opacity.
    pub tint: Color,
    /// How far it scrolls when the camera moves by one.
    pub parallax: Vec2,
    pub kind: LayerKind,
    /// Its first cell. An infinite map's layers can start anywhere.
    pub origin: IVec2,
    cells: Chunks,
}
marshal!(Layer { id, name, visible, offset, tint, parallax, kind, origin, cells });

impl Layer {
    /// Empty cells, from (0, 0).
    pub fn new(name: &str, size: UVec2) -> Self {
        Self {
            id: 0,
            name: name.into(),
            visible: true,
            offset: Vec2::ZERO,
            tint: palette::WHITE,
            parallax: Vec2::ONE,
            kind: LayerKind::Tiles,
            origin: IVec2::ZERO,
            cells: Chunks::new(size),
        }
    }

    /// Empty cells over a range, such as the one round all the chunks of an infinite map's layer.
    /// Land that stays empty takes no memory.
    pub fn covering(name: &str, range: CellRange) -> Self {
        Self { origin: range.first, ..Self::new(name, range.size().as_uvec2()) }
    }

    pub fn has_cells(&self) -> bool {
        matches!(self.kind, LayerKind::Tiles)
    }

    pub fn has_objects(&self) -> bool {
        matches!(self.kind, LayerKind::Objects { .. })
    }

    /// Whether to draw it, given whether the reader wants objects.
    pub fn shows(&self, objects: bool) -> bool {
        self.visible && (objects || !self.has_objects())
    }

    /// Changes whenever a cell does, and differs between layers that were made apart.
    pub fn edition(&self) -> u64 {
        self.cells.edition
    }

    pub(super) fn written(&self) -> Written {
        self.cells.written
    }

    pub fn bounds(&self) -> CellRange {
        CellRange::at(self.origin, self.cells.size())
    }

    /// Empty outside the layer.
    pub fn get(&self, cell: IVec2) -> Cell {
        self.cells.get(cell - self.origin)
    }

    /// Does nothing outside the layer.
    pub fn set(&mut self, cell: IVec2, value: Cell) {
        self.cells.set(cell - self.origin, value);
    }

    /// Sets a range, row by row, as far as it lies in the layer. For many cells, it is the quick way.
    pub fn set_all(&mut self, range: CellRange, values: &[Cell]) {
        for (row, y) in values.chunks(range.size().x.max(1) as usize).zip(range.first.y..) {
            self.cells.set_row(range.first.with_y(y) - self.origin, row);
        }
    }

    /// One whole row of the layer, into a slice of its width.
    pub fn get_row(&self, y: i32, values: &mut [Cell]) {
        self.cells.get_row(ivec2(0, y - self.origin.y), values);
    }

    /// Short pieces of rows, each with its first cell, in no useful order. Empty land is skipped.
    fn each_run(&self, visit: &mut dyn FnMut(IVec2, &[Cell])) {
        self.cells.each_run(&mut |start, run| visit(start + self.origin, run));
    }

    /// Each cell that is not empty, in no useful order.
    pub fn each_tile(&self, visit: &mut dyn FnMut(IVec2, Cell)) {
        self.each_run(&mut |start, run| {
            let tiles = run.iter().zip(start.x..).filter(|(cell, _)| **cell != Cell::EMPTY);
            tiles.for_each(|(&cell, x)| visit(start.with_x(x), cell));
        });
    }

    /// The least range that holds all its tiles.
    pub fn filled(&self) -> CellRange {
        let mut range = CellRange::EMPTY;
        self.each_tile(&mut |cell, _| range = range.with(CellRange { first: cell, last: cell }));
        range
    }

    /// The same tiles in the same places, cut off or padded to other bounds.
    pub fn reframed(&self, bounds: CellRange) -> Self {
        let cells = Chunks::new(bounds.size().as_uvec2());
        let mut layer = Self { origin: bounds.first, cells, ..self.clone() };
        self.each_run(&mut |start, run| layer.cells.set_row(start - bounds.first, run));
        layer
    }

    /// This layer, whose sides are multiples of 32, over and over until it fills `size`.
    pub fn repeated(&self, size: UVec2) -> Self {
        Self { cells: self.cells.repeated(size), ..self.clone() }
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;
    use crate::testing::for_seeds;

    fn speckled(rng: &mut fastrand::Rng) -> Layer {
        let mut layer = Layer::new("", uvec2(rng.u32(1..40), rng.u32(1..12)));
        layer.bounds().cells().for_each(|cell| layer.set(cell, Cell(rng.u32(..2))));
        layer
    }

    #[test]
    fn what_a_resize_cuts_off_does_not_come_back() {
        let from_origin = |size| CellRange::at(IVec2::ZERO, size);
        for_seeds(|rng| {
            let (layer, size) = (speckled(rng), uvec2(rng.u32(1..40), rng.u32(1..12)));
            let regrown = layer.reframed(from_origin(size)).reframed(from_origin(uvec2(40, 12)));
            for cell in regrown.bounds().cells() {
                let kept = cell.cmplt(size.as_ivec2()).all();
                assert_eq!(regrown.get(cell), if kept { layer.get(cell) } else { Cell::EMPTY });
            }
        });
    }

    #[test]
    fn setting_a_block_at_once_is_setting_each_cell() {
        for_seeds(|rng| {
            let mut range = || {
                let first = ivec2(rng.i32(-40..9), rng.i32(-40..9));
                CellRange::at(first, uvec2(rng.u32(..80), rng.u32(..40)))
            };
            let (mut at_once, block) = (Layer::covering("", range()), range());
            let mut each = at_once.clone();
            let values: Vec<_> = block.cells().map(|_| Cell(rng.u32(..3))).collect();
            at_once.set_all(block, &values);
            block.cells().zip(values).for_each(|(cell, value)| each.set(cell, value));
            assert!(at_once == each);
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
